import type { Operation } from '../operation.ts';

export const topicOperations: Operation[] = [];
