import type { Snapshot } from '../../db/snapshot.ts';
import type { Operation } from '../../resolvers/operation.ts';
import type { Steps } from '../../resolvers/steps.ts';
import type { Fields } from './parameters.ts';

/** Where an operation is served. Each `:name` in the path fills the parameter of that name. */
export interface Route {
  method: 'GET' | 'POST';
  path: string;
  /** The heading under which the API reference lists it. */
  tag: string;
  operation: Operation;
  /** For a POST whose answer is too large to hold as objects: the operation's answer, written as it is worked out. */
  writeJson?(snapshot: Snapshot, input: Fields): Steps<Buffer>;
}
