import type { Operation } from '../operation.ts';

export const askOperations: Operation[] = [];
