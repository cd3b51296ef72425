import type { Operation } from '../operation.ts';

export const verdictOperations: Operation[] = [];
