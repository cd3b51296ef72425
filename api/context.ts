import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Snapshot } from '../db/snapshot.ts';
import type { Content } from './content.ts';
import type { Settings } from './settings.ts';
import type { Job, ResultOf, TaskOf } from './workers/jobs.ts';

/**
 * What the app gives to each part that adds routes. CORS, security headers, the request id, the dataset version,
 * compression, metrics and the first unit of the rate limit are applied to every route already. An `InputError` or `HttpError`
 * that a handler throws becomes a problem reply.
 */
export interface AppContext {
  settings: Settings;
  /** The snapshot that was current when the request began, or without a request the current one. */
  snapshot(request?: FastifyRequest): Snapshot;
  /**
   * Counts work of this many rows against the client's rate limit. Call it before the work. It throws an `HttpError`
   * (429 or 503) if the work must not be done.
   */
  charge(reply: FastifyReply, rows: number): void;
  /** Counts work whose size was known only once it was done. It refuses nothing. */
  chargeAfter(reply: FastifyReply, rows: number): void;
  /** Charges for the rows, and does the job off the event loop. It throws as `charge` does, and if too many wait. */
  inWorker<Name extends Job>(reply: FastifyReply, job: Name, task: TaskOf<Name>, rows: number): Promise<ResultOf<Name>>;
  /** Whether requests are being refused now, for the work that has piled up. */
  isOverloaded(): boolean;
  /** For a route with `config: { rateLimit: false }`: counts this request after all, and rejects with a 429. */
  count(reply: FastifyReply): Promise<void>;
  /**
   * Answers a GET with an ETag and Cache-Control: 304 if the client has it, else from memory if it is large and was
   * made before, else from `make`. Return the result from the handler.
   */
  sendCached(reply: FastifyReply, answer: CacheableAnswer): Promise<Content['body'] | undefined>;
}

export interface CacheableAnswer {
  /** Everything but the snapshot that the content depends on. */
  key: string;
  /** The base of the links in the content. It stays out of the ETag, which is then equal on every replica. */
  origin?: string;
  /** Keep it in memory even if it is small. */
  isCostly?: boolean;
  /**
   * Throws if the request is wrong. This is the place to `charge`, before any promise is returned: others who ask the
   * same meanwhile share that promise, and must not get this client's 429.
   */
  make(): Content | Promise<Content>;
}

declare module 'fastify' {
  interface FastifyContextConfig {
    /** `false` leaves the route's requests out of the rate limit. */
    rateLimit?: false;
    /** Its caller gives up quickly, so its requests wait for no others, and are not refused under overload. */
    urgent?: true;
  }
}
