import type { FastifyReply } from 'fastify';
import ipaddr from 'ipaddr.js';
import { LRUCache } from 'lru-cache';
import { LIMITS } from '../limits.ts';
import { HttpError } from '../problems.ts';

export const WINDOW_MS = 60_000;

/** What a client has used of the minute that began with its first request. */
export interface Usage {
  requests: number;
  endsAt: number;
}

/** Counts that several replicas share. */
export interface SharedCounts {
  /** The client's new total, or undefined when the store cannot be reached. It never rejects. */
  add(client: string, requests: number): Promise<Usage | undefined>;
  isUp(): boolean;
  close(): void;
}

/** A home or a phone has a whole IPv6 /64 to choose its address from, so the network is the client. */
export function clientOf(address: string | undefined = ''): string {
  if (!address.includes(':') || !ipaddr.IPv6.isValid(address)) return address.slice(0, 45);
  const parsed = ipaddr.IPv6.parse(address);
  return parsed.isIPv4MappedAddress() ? parsed.toIPv4Address().toString() : parsed.parts.slice(0, 4).join(':');
}

/** Counts in this process always, so that the limit holds for each replica alone while the shared store is down. */
export class RateLimiter {
  private readonly usage = new LRUCache<string, Usage>({ maxSize: LIMITS.rateLimitClients, sizeCalculation: () => 1 });
  private readonly limit: number;
  private readonly policy: string;
  private readonly shared: SharedCounts | undefined;

  constructor(limit: number, shared?: SharedCounts) {
    this.limit = limit;
    this.policy = `"minute";q=${limit};w=${WINDOW_MS / 1000}`;
    this.shared = shared;
  }

  /** Counts one request, and calls `done` with the refusal if it is one too many. */
  count(reply: FastifyReply, done: (refusal?: HttpError) => void): void {
    const client = clientOf(reply.request.ip);
    const usage = this.usageOf(client);
    usage.requests += 1;
    if (!this.shared?.isUp()) {
      done(this.judge(reply, usage));
      return;
    }
    void this.shared.add(client, 1).then((total) => done(this.judge(reply, Object.assign(usage, total))));
  }

  /** The refusal for a request that was let in, if others have used up its client's limit since. */
  check(reply: FastifyReply): HttpError | undefined {
    return this.judge(reply, this.usageOf(clientOf(reply.request.ip)));
  }

  /**
   * Adds to the count of a request that was let in. The addition may pass the limit, and only later work is refused
   * for it: otherwise a request larger than the limit could never be served.
   */
  add(reply: FastifyReply, requests: number): void {
    const client = clientOf(reply.request.ip);
    const usage = this.usageOf(client);
    usage.requests += requests;
    this.report(reply, usage);
    if (this.shared?.isUp()) void this.shared.add(client, requests);
  }

  private usageOf(client: string): Usage {
    const now = Date.now();
    const known = this.usage.get(client);
    if (known && known.endsAt > now) return known;
    const fresh = { requests: 0, endsAt: now + WINDOW_MS };
    this.usage.set(client, fresh);
    return fresh;
  }

  private judge(reply: FastifyReply, usage: Usage): HttpError | undefined {
    const seconds = this.report(reply, usage);
    if (usage.requests <= this.limit) return undefined;
    reply.header('retry-after', seconds);
    return new HttpError('RATE_LIMITED', `The limit is ${this.limit} requests a minute. Try again in ${seconds} s.`);
  }

  /** Sets the headers of the IETF's current draft, and of its first. Returns the seconds until the limit renews. */
  private report(reply: FastifyReply, { requests, endsAt }: Usage): number {
    const remaining = Math.max(0, this.limit - requests);
    const seconds = Math.max(1, Math.ceil((endsAt - Date.now()) / 1000));
    reply.header('ratelimit-policy', this.policy);
    reply.header('ratelimit', `"minute";r=${remaining};t=${seconds}`);
    reply.header('ratelimit-limit', this.limit);
    reply.header('ratelimit-remaining', remaining);
    reply.header('ratelimit-reset', seconds);
    return seconds;
  }
}
