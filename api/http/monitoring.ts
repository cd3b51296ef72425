import type { FastifyInstance } from 'fastify';
import type { Registry } from 'prom-client';
import { RELEASE } from '../../db/package-root.ts';
import { giveWay } from '../../resolvers/steps.ts';
import type { AppContext } from '../context.ts';
import { RequestTally } from './request-tally.ts';

/** /healthz, /metrics and the request log. */
export function registerMonitoring(app: FastifyInstance, context: AppContext, cachedBytes: () => number): void {
  const tally = new RequestTally();
  app.addHook('onResponse', (request, reply, done) => {
    const { statusCode: status, elapsedTime } = reply;
    tally.add(request.routeOptions.url ?? 'none', status, elapsedTime / 1000);
    if (context.settings.logRequests) {
      const { method, url, ip } = request;
      request.log.info({ method, url, status, ms: Number(elapsedTime.toFixed(2)), client: ip }, 'request');
    }
    done();
  });

  app.get('/healthz', { config: { rateLimit: false } }, (request, reply) => {
    reply.header('cache-control', 'no-store');
    return { status: 'ok', release: RELEASE, version: request.snapshot.facts.version };
  });

  // prom-client is loaded at the first scrape: a request only adds to plain numbers.
  let loading: Promise<Registry> | undefined;
  app.get('/metrics', { config: { rateLimit: false } }, async (_request, reply) => {
    loading ??= import('./metrics.ts').then((metrics) => metrics.createRegistry(context, tally, cachedBytes));
    const registry = await loading;
    await giveWay();
    reply.header('cache-control', 'no-store').type(registry.contentType);
    return registry.metrics();
  });
}
