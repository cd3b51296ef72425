import type { Operation } from '../operation.ts';

export const tableOperations: Operation[] = [];
