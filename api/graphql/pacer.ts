import { setImmediate as nextTurn } from 'node:timers/promises';
import type { GraphQLSchema } from 'graphql';
import { giveWay, SLICE_MS } from '../../resolvers/steps.ts';

/** A request of fewer points is not paced. Its cohort would use up its time, and its work would escape the backlog. */
const LARGE_REQUEST = 3000;

/** Spreads a large request over turns of the event loop, so that other requests are served in between. */
export class Pacer {
  readonly #deadline: number;
  #lastTurn: Promise<void> | undefined;

  constructor(startedAt: number, expectedCost: number) {
    this.#deadline = expectedCost < LARGE_REQUEST ? Infinity : startedAt + SLICE_MS;
  }

  /** At once, until a large request has had its slice of time. */
  soon<Result>(work: () => Result): Result | Promise<Result> {
    return performance.now() < this.#deadline ? work() : this.later(work);
  }

  later<Result>(work: () => Result): Promise<Result> {
    this.#lastTurn = this.#lastTurn?.then(() => nextTurn()) ?? giveWay();
    return this.#lastTurn.then(work);
  }

  /** The same value, with each object in its outermost lists promised for a turn of its own. */
  itemByItem(value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map((item) => (typeof item === 'object' ? this.later(() => item) : item));
    return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, this.itemByItem(field)]));
  }
}

/** The schema for execution, in which `__schema { types }` finds promises, and so describes one type in each turn. */
export function pacedSchema(schema: GraphQLSchema, pacer: Pacer): GraphQLSchema {
  return Object.assign(Object.create(schema), {
    getType: (name: string) => schema.getType(name),
    getTypeMap: () => Object.values(schema.getTypeMap()).map((type) => pacer.later(() => type)),
  });
}
