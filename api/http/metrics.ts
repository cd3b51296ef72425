import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { RELEASE } from '../../db/package-root.ts';
import type { AppContext } from '../context.ts';

export interface Metrics {
  /** `route` is a pattern, never a URL, so that callers cannot make the metrics grow. */
  record(route: string, status: number, seconds: number): void;
  contentType: string;
  scrape(): Promise<string>;
}

export function createMetrics(context: AppContext, cachedBytes: () => number): Metrics {
  const registry = new Registry();
  const registers = [registry];
  const requests = new Counter({
    name: 'riposte_requests_total',
    help: 'Finished requests.',
    labelNames: ['route', 'status'],
    registers,
  });
  const durations = new Histogram({
    name: 'riposte_request_duration_seconds',
    help: 'The time from the headers of a request to the end of its reply.',
    labelNames: ['route'],
    buckets: [0.001, 0.005, 0.01, 0.025, 0.05, 0.25, 1],
    registers,
  });
  new Gauge({
    name: 'riposte_info',
    help: 'The release, and the version of the dataset being served.',
    labelNames: ['release', 'version'],
    registers,
    collect() {
      this.reset();
      this.set({ release: RELEASE, version: context.snapshot().facts.version }, 1);
    },
  });
  new Gauge({
    name: 'riposte_cache_bytes',
    help: 'The size of the answers kept ready to send.',
    registers,
    collect() {
      this.set(cachedBytes());
    },
  });

  let isWatchingProcess = false;
  return {
    record(route, status, seconds) {
      requests.inc({ route, status });
      durations.observe({ route }, seconds);
    },
    contentType: registry.contentType,
    scrape() {
      // Only from the first scrape, since its watch on the event loop never stops.
      if (!isWatchingProcess) collectDefaultMetrics({ register: registry });
      isWatchingProcess = true;
      return registry.metrics();
    },
  };
}
