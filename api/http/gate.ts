import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Snapshot } from '../../db/snapshot.ts';
import type { AppContext } from '../context.ts';
import { LIMITS } from '../limits.ts';
import type { HttpError } from '../problems.ts';
import type { Settings } from '../settings.ts';
import { Cohort } from './cohort.ts';
import { bytesOf } from './compression.ts';
import { dropForwardedPorts } from './forwarded.ts';
import { COMMON_HEADERS, PREFLIGHT_HEADERS } from './headers.ts';
import { OverloadGuard } from './overload.ts';
import { RateLimiter, type SharedCounts } from './rate-limit.ts';
import { checkUrl } from './url.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /** The snapshot that was current when the request began. */
    snapshot: Snapshot;
  }
}

export function setCommonHeaders(reply: FastifyReply, snapshot: Snapshot): FastifyReply {
  return reply
    .headers(COMMON_HEADERS)
    .header('x-dataset-version', snapshot.facts.version)
    .header('x-request-id', reply.request.id);
}

/**
 * What every request passes first. It is one callback with fixed headers because the stock plugins for CORS, security
 * headers and rate limits together cost more than a verdict.
 */
export function addGate(
  app: FastifyInstance,
  settings: Settings,
  currentSnapshot: () => Snapshot,
  sharedCounts?: SharedCounts,
): Pick<AppContext, 'charge' | 'chargeAfter' | 'count' | 'isOverloaded'> {
  const limiter = settings.rateLimit > 0 ? new RateLimiter(settings.rateLimit, sharedCounts) : undefined;
  const guard = new OverloadGuard(settings);
  const cohort = new Cohort();

  app.decorateRequest('snapshot');
  app.addHook('onRequest', (request, reply, done) => {
    request.snapshot = currentSnapshot();
    setCommonHeaders(reply, request.snapshot);
    if (request.method === 'OPTIONS') return sendPreflight(reply);
    dropForwardedPorts(request);

    const { rateLimit, urgent } = request.routeOptions.config;
    const refusal = checkUrl(request.originalUrl, request.url) ?? guard.checkUpload(reply);
    // The backlog is checked as the work begins, so that it includes those ahead in the cohort.
    const enter = (earlier?: HttpError): void =>
      urgent ? done(earlier) : cohort.join(() => done(earlier ?? guard.checkBacklog()));
    if (refusal || !limiter || rateLimit === false) enter(refusal);
    else void limiter.count(reply).then(enter);
  });

  app.addHook('onSend', (request, reply, body, done) => {
    const extraRequests = Math.floor(bytesOf(reply, body) / LIMITS.bytesPerRequest);
    const isCounted = extraRequests > 0 && request.method !== 'HEAD' && request.routeOptions.config.rateLimit !== false;
    if (isCounted) limiter?.add(reply, extraRequests);
    done();
  });

  return {
    charge(reply, rows) {
      if (rows < LIMITS.rowsPerRequest) return;
      // A large body is complete some turns after its request passed the gate.
      const refusal = guard.checkBacklog() ?? limiter?.check(reply);
      if (refusal) throw refusal;
      limiter?.add(reply, Math.floor(rows / LIMITS.rowsPerRequest));
    },
    chargeAfter(reply, rows) {
      if (rows >= LIMITS.rowsPerRequest) limiter?.add(reply, Math.floor(rows / LIMITS.rowsPerRequest));
    },
    async count(reply) {
      const refusal = await limiter?.count(reply);
      if (refusal) throw refusal;
    },
    isOverloaded: () => guard.isOverloaded(),
  };
}

function sendPreflight(reply: FastifyReply): void {
  const asked = reply.request.headers['access-control-request-headers'];
  reply.headers(PREFLIGHT_HEADERS).header('vary', 'Access-Control-Request-Headers');
  reply.header('access-control-allow-headers', asked ?? 'Content-Type, If-None-Match');
  reply.code(204).send();
}
