import type { Operation } from '../../resolvers/operation.ts';

/** Where an operation is served. Each `:name` in the path fills the parameter of that name. */
export interface Route {
  method: 'GET' | 'POST';
  path: string;
  /** The heading under which the API reference lists it. */
  tag: string;
  operation: Operation;
}
