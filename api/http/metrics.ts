import { Counter, collectDefaultMetrics, Gauge, type Metric, Registry } from 'prom-client';
import { RELEASE } from '../../db/package-root.ts';
import type { AppContext } from '../context.ts';
import { DURATION_BUCKETS, type RequestTally } from './request-tally.ts';

/** Each metric reads its numbers when it is scraped. */
export function createRegistry(context: AppContext, tally: RequestTally, cachedBytes: () => number): Registry {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  registry.registerMetric(durationHistogram(tally));

  new Counter({
    name: 'riposte_requests_total',
    help: 'Finished requests.',
    labelNames: ['route', 'status'],
    registers,
    collect() {
      this.reset();
      for (const [route, { byStatus }] of tally.routes) {
        for (const [status, count] of byStatus) this.inc({ route, status }, count);
      }
    },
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
  return registry;
}

/** prom-client's own histogram can only be fed one request at a time, but its registry takes whatever has `get`. */
function durationHistogram(tally: RequestTally): Metric {
  const name = 'riposte_request_duration_seconds';
  const values = (): object[] =>
    [...tally.routes].flatMap(([route, { byDuration, seconds }]) => {
      let count = 0;
      const buckets = DURATION_BUCKETS.map((bound, index) => {
        count += byDuration[index] ?? 0;
        return {
          metricName: `${name}_bucket`,
          labels: { route, le: bound === Infinity ? '+Inf' : bound },
          value: count,
        };
      });
      return [
        ...buckets,
        { metricName: `${name}_sum`, labels: { route }, value: seconds },
        { metricName: `${name}_count`, labels: { route }, value: count },
      ];
    });
  const help = 'The time from the headers of a request to the end of its reply.';
  return { name, get: () => ({ name, help, type: 'histogram', values: values() }) } as unknown as Metric;
}
