import type { Operation } from '../operation.ts';

export const correctionOperations: Operation[] = [];
