import type { Operation } from '../operation.ts';

export const damageOperations: Operation[] = [];
