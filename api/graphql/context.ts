import type { Snapshot } from '../../db/snapshot.ts';
import type { Meter } from './limits.ts';

/** What the resolvers of one request share. */
export interface QueryContext {
  snapshot: Snapshot;
  meter: Meter;
}
