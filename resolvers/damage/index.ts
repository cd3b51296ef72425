import type { Operation } from '../operation.ts';
import { damage } from './damage.ts';
import { exchange } from './exchange.ts';

export const damageOperations: Operation[] = [damage, exchange];
