import type { FastifyInstance } from 'fastify';
import type { Registry } from 'prom-client';
import { RELEASE } from '../../db/package-root.ts';
import type { AppContext } from '../context.ts';
import { createRegistry } from './metrics.ts';
import { RequestTally } from './request-tally.ts';

/** /healthz, /metrics and the request log. */
export function registerMonitoring(app: FastifyInstance, context: AppContext, cachedBytes: () => number): void {
  const tally = new RequestTally();
  app.addHook('onResponse', (request, reply, done) => {
    const { statusCode: status, elapsedTime } = reply;
    tally.add(request.routeOptions.url ?? 'none', status, elapsedTime / 1000);
    if (context.settings.logRequests) {
      const { method, originalUrl: url, ip } = request;
      request.log.info({ method, url, status, ms: Number(elapsedTime.toFixed(2)), client: ip }, 'request');
    }
    done();
  });

  app.get('/healthz', { config: { rateLimit: false } }, (request, reply) => {
    reply.header('cache-control', 'no-store');
    return { status: 'ok', release: RELEASE, version: request.snapshot.facts.version };
  });

  // Made at the first scrape, since its watch on the event loop never stops.
  let registry: Registry | undefined;
  app.get('/metrics', { config: { rateLimit: false } }, (_request, reply) => {
    registry ??= createRegistry(context, tally, cachedBytes);
    reply.header('cache-control', 'no-store').type(registry.contentType);
    return registry.metrics();
  });
}
