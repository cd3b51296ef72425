import type { Operation } from '../operation.ts';

export const fightOperations: Operation[] = [];
