import type { Operation } from '../../resolvers/operation.ts';

/** Where an operation is served. Each `:name` in the path fills the parameter of that name. */
export interface Route {
  method: 'GET' | 'POST';
  path: string;
  /** The heading under which the API reference lists it. */
  tag: string;
  operation: Operation;
  /** A quicker way to the text that `JSON.stringify` gives for the operation's answer. */
  toJson?(output: never): string;
}
