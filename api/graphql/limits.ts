import { refusal } from './errors.ts';

/**
 * What one HTTP request may cost, a batch included. A point is the work of giving one value of the reply, and the
 * prices below put the other work on that scale.
 */
export const MAX_COST = 30_000;

export const PRICES = {
  /** Each query of a batch. */
  query: 300,
  character: 0.25,
  /** Each word or sign of the query's text, which has to be parsed and validated. */
  token: 10,
  /** Each pair of fields under one name, which validation compares. */
  pair: 8,
  /** Each value within the variables. */
  variable: 3,
  /** Each field of `Query`, and so each alias of one. */
  question: 100,
  /** Each object of the reply, beside its values. */
  object: 2,
  /** Each list of a fighter's moves or talents. */
  listLink: 10,
  /** Each row that a question has to judge. */
  row: 5,
} as const;

/** Introspection is spread over many turns of the event loop, so it is priced at this share of other work. */
export const INTROSPECTION_SHARE = 0.5;

/** The rate limit counts rows. At this rate an ordinary query is one request, as it would be in REST. */
export const POINTS_PER_CHARGED_ROW = 20;

export const MAX_QUERY_NESTING = 32;

/** Adds up what a request costs, and refuses it as soon as that passes the limit. */
export class Budget {
  cost = 0;

  get isExceeded(): boolean {
    return this.cost > MAX_COST;
  }

  spend(points: number): void {
    this.cost += points;
    this.check();
  }

  check(): void {
    if (!this.isExceeded) return;
    const cost = Math.ceil(this.cost);
    const advice = 'Ask for fewer fields, or take a long list in pages with limit and offset.';
    throw refusal(
      'LIMIT_EXCEEDED',
      `The cost of this request is at least ${cost}; the limit is ${MAX_COST}. ${advice}`,
      {
        cost,
        limit: MAX_COST,
      },
    );
  }
}
