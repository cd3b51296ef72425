import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Snapshot } from '../db/snapshot.ts';
import type { Settings } from './settings.ts';

/**
 * What the app gives to each part that adds routes. CORS, security headers, the request id, the dataset version,
 * metrics and the first unit of the rate limit are applied to every route already. An `InputError` or `HttpError`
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
  /** Throws if the request is wrong. This is the place to `charge`. */
  make(): Content | Promise<Content>;
}

export interface Content {
  contentType: string;
  body: string | Buffer;
}

declare module 'fastify' {
  interface FastifyContextConfig {
    /** `false` leaves the route's requests out of the rate limit. */
    rateLimit?: false;
  }
}
