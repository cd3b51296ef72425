import type { Operation } from '../operation.ts';

export const matchupOperations: Operation[] = [];
