import type { Operation } from '../operation.ts';
import * as mirror from './mirror/operations.ts';
import * as punishCounter from './punish-counter/operations.ts';
import * as special from './special/operations.ts';

export const mechanicOperations: Operation[] = [punishCounter, mirror, special].flatMap((mechanic) =>
  Object.values<Operation>(mechanic),
);
