import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Snapshot } from '../../db/snapshot.ts';
import type { AppContext } from '../context.ts';
import { LIMITS } from '../limits.ts';
import { HttpError } from '../problems.ts';
import type { Settings } from '../settings.ts';
import { Cohort } from './cohort.ts';
import { COMMON_HEADERS, PREFLIGHT_HEADERS } from './headers.ts';
import { OverloadGuard } from './overload.ts';
import { RateLimiter, type SharedCounts } from './rate-limit.ts';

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
): Pick<AppContext, 'charge' | 'count'> {
  const limiter = settings.rateLimit > 0 ? new RateLimiter(settings.rateLimit, sharedCounts) : undefined;
  const guard = new OverloadGuard(settings.backlogMs);
  const cohort = new Cohort();

  app.decorateRequest('snapshot');
  app.addHook('onRequest', (request, reply, done) => {
    request.snapshot = currentSnapshot();
    setCommonHeaders(reply, request.snapshot);
    if (request.method === 'OPTIONS') return sendPreflight(reply);

    const refusal = checkUrl(request.url) ?? guard.checkUpload(reply);
    // The backlog is checked as the work begins, so that it includes those ahead in the cohort.
    const enter = (earlier?: HttpError): void => cohort.join(() => done(earlier ?? guard.checkBacklog(reply)));
    if (refusal || !limiter || request.routeOptions.config.rateLimit === false) enter(refusal);
    else limiter.count(reply, enter);
  });

  return {
    charge(reply, rows) {
      const extraRequests = Math.floor(rows / LIMITS.rowsPerRequest);
      if (extraRequests < 1) return;
      // A large body is complete some turns after its request passed the gate.
      const refusal = guard.checkBacklog(reply);
      if (refusal) throw refusal;
      limiter?.surcharge(reply, extraRequests);
    },
    async count(reply) {
      const refusal = limiter && (await new Promise<HttpError | undefined>((done) => limiter.count(reply, done)));
      if (refusal) throw refusal;
    },
  };
}

function sendPreflight(reply: FastifyReply): void {
  const asked = reply.request.headers['access-control-request-headers'];
  reply.headers(PREFLIGHT_HEADERS).header('vary', 'Access-Control-Request-Headers');
  reply.header('access-control-allow-headers', asked ?? 'Content-Type, If-None-Match');
  reply.code(204).send();
}

function checkUrl(url: string): HttpError | undefined {
  if (url.length <= LIMITS.urlLength) return undefined;
  return new HttpError('URL_TOO_LONG', `The URL has ${url.length} characters; the limit is ${LIMITS.urlLength}.`);
}
