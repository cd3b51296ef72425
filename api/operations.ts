import { askOperation } from '../ask/index.ts';
import { resolverOperations } from '../resolvers/index.ts';
import type { Operation } from '../resolvers/operation.ts';

/** Every question that the service answers. */
export const operations: Operation[] = [askOperation, ...resolverOperations];
