import type { Snapshot } from '../../db/snapshot.ts';
import type { Budget } from './limits.ts';

/** What the resolvers of one request share. */
export interface QueryContext {
  snapshot: Snapshot;
  /** What running the request has really cost so far. */
  meter: Budget;
}
