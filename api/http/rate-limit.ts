import type { FastifyReply } from 'fastify';
import ipaddr from 'ipaddr.js';
import { LRUCache } from 'lru-cache';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { LIMITS } from '../limits.ts';
import { HttpError } from '../problems.ts';

export const WINDOW_SECONDS = 60;

/** What a client has used of the minute that began with its first request. */
interface Usage {
  requests: number;
  endsAt: number;
}

/** Adds to a count that several replicas share. It gives nothing while the store can't be reached, and never rejects. */
export type SharedCounts = (client: string, requests: number) => Promise<RateLimiterRes | undefined>;

/** A home or a phone has a whole IPv6 /64 to choose its address from, so the network is the client. */
export function clientOf(address: string | undefined = ''): string {
  if (!address.includes(':') || !ipaddr.IPv6.isValid(address)) return address.slice(0, 45);
  const parsed = ipaddr.IPv6.parse(address);
  return parsed.isIPv4MappedAddress() ? parsed.toIPv4Address().toString() : parsed.parts.slice(0, 4).join(':');
}

/** Counts in this process always, so that the limit holds for each replica alone while the shared store is down. */
export class RateLimiter {
  private readonly counts: RateLimiterMemory;
  /** The library's latest word on each client, for work that must be refused or begun without waiting. */
  private readonly latest = new LRUCache<string, Usage>({
    maxSize: LIMITS.rateLimitClients,
    sizeCalculation: () => 1,
    dispose: (_usage, client, reason) => reason === 'evict' && this.counts.delete(client),
  });
  private readonly limit: number;
  private readonly policy: string;
  private readonly shared: SharedCounts | undefined;

  constructor(limit: number, shared?: SharedCounts) {
    this.counts = new RateLimiterMemory({ points: limit, duration: WINDOW_SECONDS, keyPrefix: '' });
    this.limit = limit;
    this.policy = `"minute";q=${limit};w=${WINDOW_SECONDS}`;
    this.shared = shared;
  }

  /** Counts one request, and gives the refusal if it is one too many. */
  async count(reply: FastifyReply): Promise<HttpError | undefined> {
    const client = clientOf(reply.request.ip);
    const own = this.counts.penalty(client, 1);
    const { consumedPoints, msBeforeNext } = (this.shared && (await this.shared(client, 1))) ?? (await own);
    const usage = { requests: consumedPoints, endsAt: Date.now() + msBeforeNext };
    this.latest.set(client, usage);
    return this.judge(reply, usage);
  }

  /** The refusal for a request that was let in, if others have used up its client's limit since. */
  check(reply: FastifyReply): HttpError | undefined {
    const usage = this.latest.get(clientOf(reply.request.ip));
    return usage && usage.endsAt > Date.now() ? this.judge(reply, usage) : undefined;
  }

  /**
   * Adds to the count of a request that was let in. The addition may pass the limit, and only later work is refused
   * for it: otherwise a request larger than the limit could never be served.
   */
  add(reply: FastifyReply, requests: number): void {
    const client = clientOf(reply.request.ip);
    void this.counts.penalty(client, requests);
    void this.shared?.(client, requests);
    const usage = this.latest.get(client);
    if (!usage) return;
    usage.requests += requests;
    this.report(reply, usage);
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
