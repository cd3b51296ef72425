import { setImmediate as nextTurn } from 'node:timers/promises';
import type { GraphQLSchema } from 'graphql';

const SLICE_MS = 5;

/** Spreads a large request over turns of the event loop, so that other requests are served in between. */
export class Pacer {
  readonly #deadline = performance.now() + SLICE_MS;
  #lastTurn: Promise<void> = Promise.resolve();

  /** At once while the request is young, which an ordinary one always is. */
  soon<Result>(work: () => Result): Result | Promise<Result> {
    return performance.now() < this.#deadline ? work() : this.later(work);
  }

  later<Result>(work: () => Result): Promise<Result> {
    this.#lastTurn = this.#lastTurn.then(() => nextTurn());
    return this.#lastTurn.then(work);
  }
}

/** The schema for execution, in which `__schema { types }` finds promises, and so describes one type in each turn. */
export function pacedSchema(schema: GraphQLSchema, pacer: Pacer): GraphQLSchema {
  return Object.assign(Object.create(schema), {
    getType: (name: string) => schema.getType(name),
    getTypeMap: () => Object.values(schema.getTypeMap()).map((type) => pacer.later(() => type)),
  });
}
