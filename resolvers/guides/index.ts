import type { Operation } from '../operation.ts';

export const guideOperations: Operation[] = [];
