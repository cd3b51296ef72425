import type { Operation } from '../operation.ts';

export const mechanicOperations: Operation[] = [];
