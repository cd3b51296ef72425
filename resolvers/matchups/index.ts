import type { Operation } from '../operation.ts';
import { answers } from './answers.ts';
import { matchups } from './grid.ts';
import { matchup } from './matchup.ts';

export { answers, matchup, matchups };

export const matchupOperations: Operation[] = [matchup, matchups, answers];
