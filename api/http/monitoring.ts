import type { FastifyInstance } from 'fastify';
import { RELEASE } from '../../db/package-root.ts';
import type { AppContext } from '../context.ts';
import { HttpError } from '../problems.ts';
import { isFrom } from './forwarded.ts';
import { createMetrics } from './metrics.ts';

/** /healthz, /metrics and the request log. */
export function registerMonitoring(app: FastifyInstance, context: AppContext, cachedBytes: () => number): void {
  const metrics = createMetrics(context, cachedBytes);
  app.addHook('onResponse', (request, reply, done) => {
    const { statusCode: status, elapsedTime } = reply;
    metrics.record(request.routeOptions.url ?? 'none', status, elapsedTime / 1000);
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

  app.get('/metrics', { config: { rateLimit: false } }, (request, reply) => {
    if (!isFrom(request, context.settings.metricsClients)) {
      throw new HttpError('FORBIDDEN', 'The metrics are only for the addresses in RIPOSTE_METRICS_CLIENTS.');
    }
    reply.header('cache-control', 'no-store').type(metrics.contentType);
    return metrics.scrape();
  });
}
