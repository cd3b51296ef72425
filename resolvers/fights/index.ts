import type { Operation } from '../operation.ts';
import { build } from './build.ts';
import { fight } from './fight.ts';
import { nextTalents } from './next-talents.ts';

export { build, fight, nextTalents };

export const fightOperations: Operation[] = [build, fight, nextTalents];
