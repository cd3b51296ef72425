import type { Operation } from '../operation.ts';
import { comparison } from './comparison.ts';
import { plan } from './plan.ts';

export { comparison, plan };

export const planOperations: Operation[] = [plan, comparison];
