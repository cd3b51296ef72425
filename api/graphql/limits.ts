import { refusal } from './errors.ts';

/**
 * What one HTTP request may cost, a batch included. A point is the work of giving one value of the reply, and the
 * prices below put the other work on that scale.
 */
export const MAX_COST = 60_000;

/** A request that passes either is begun again in the worker. The time catches what is slow only until it is cached. */
const ON_EVENT_LOOP = { cost: 10_000, ms: 30 };

export const PRICES = {
  /** Each query of a batch. */
  query: 300,
  character: 0.25,
  /** Each word or sign of the query's text, which has to be parsed and validated. */
  token: 5,
  /** Each pair of fields under one name, which validation compares. */
  pair: 8,
  /** Each character of their arguments. */
  comparedCharacter: 0.6,
  /** Each field of `Query`, and so each alias of one. */
  question: 250,
  /** Each object of the reply, beside its values. */
  object: 2,
  /** Each list of a fighter's moves or talents, and each move that is looked up by its number. */
  link: 10,
  /** Each argument that filters or sorts such a list, and so has to look at all of it. */
  linkFilter: 100,
  /** Each row that a question has to judge. */
  row: 4,
  /** Each value within the variables. It costs one more each time that a question is given it. */
  variable: 3,
} as const;

/** A value costs one more point for each time that its text, with its name, reaches this length. */
export const CHARACTERS_PER_POINT = 100;

/** Every tool begins by reading the whole schema, so that must fit. */
export const INTROSPECTION_SHARE = 0.25;

/** The rate limit counts rows. At this rate an ordinary query is one request, as it would be in REST. */
export const POINTS_PER_CHARGED_ROW = 20;

export const MAX_QUERY_NESTING = 32;

/** An alias is repeated for every item of a list, so its length multiplies. */
export const MAX_QUERY_NAME_LENGTH = 100;

/** Adds up what a request costs, and stops it as soon as that passes a limit. */
export class Meter {
  cost = 0;
  /** Work that was done at less than its price, and that the rate limit counts in full. */
  rowsBeside = 0;
  /** Whether it stopped because the work is too much for the event loop. */
  needsWorker = false;
  readonly #isOnEventLoop: boolean;
  #workBeganAt: number | undefined;

  constructor(isOnEventLoop: boolean) {
    this.#isOnEventLoop = isOnEventLoop;
  }

  spend(points: number): void {
    this.cost += points;
    if (this.cost <= MAX_COST) return;
    const cost = Math.ceil(this.cost);
    const advice = 'Ask for fewer fields, or take a long list in pages with limit and offset.';
    const message = `The cost of this request is at least ${cost}; the limit is ${MAX_COST}. ${advice}`;
    throw refusal('LIMIT_EXCEEDED', message, { cost, limit: MAX_COST });
  }

  /** Call it before each question or link, once that is paid for. */
  beginWork(isSlow = false): void {
    const now = performance.now();
    this.#workBeganAt ??= now;
    this.checkRoom(isSlow || now - this.#workBeganAt > ON_EVENT_LOOP.ms);
  }

  /** Throws if what has been paid for must not be done, or not on this thread. */
  checkRoom(isSlow = false): void {
    this.spend(0);
    this.needsWorker ||= this.#isOnEventLoop && (isSlow || this.cost > ON_EVENT_LOOP.cost);
    if (this.needsWorker) throw new Error('The request is too large for the event loop.');
  }
}
