import { Session } from 'node:inspector';
import { PerformanceObserver } from 'node:perf_hooks';
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';
import type { FastifyInstance } from 'fastify';

/** Longer than the worker waits for a task, so that it has stopped by then. */
const QUIET_MS = 20_000;
/** A quarter of what V8 would take. Verdicts are as quick with it, and a third slower with half of it. */
const YOUNG_BYTES = 8 * 2 ** 20;

/**
 * Keeps a process that only serves Riposte small. On a large machine V8 lets a heap grow to four times what it holds.
 * Call it before the server's code is loaded.
 */
export async function limitHeaps(): Promise<void> {
  setFlagsFromString('--heap-growing-percent=15');
  // Optimising the rasteriser takes up to 17 MB for one function, and would be done for four at once.
  setFlagsFromString('--wasm-num-compilation-tasks=1');
  // The percentage holds only from the first full collection, which would otherwise come at about 130 MB.
  await compactHeap();
  limitYoungGeneration();
}

/**
 * Its limit can be set only on Node's command line, but the factor that it grows by can be changed at any time. A
 * collection is reported late, so it may get a step too far, and then stays there until V8 shrinks it.
 */
function limitYoungGeneration(): void {
  // The factor holds for every thread, so the worker starts at its full size.
  setFlagsFromString('--min-semi-space-size=4');
  new PerformanceObserver(() => {
    const young = getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space');
    // Each time, because starting a thread puts it back to 2.
    setFlagsFromString(`--semi-space-growth-factor=${young && young.space_size >= YOUNG_BYTES ? 1 : 2}`);
  }).observe({ type: 'gc' });
}

/** V8 gives nothing back while the program is idle. */
export function compactWhenIdle(app: FastifyInstance): void {
  let hasWorked = false;
  let isQuiet = false;
  app.server.on('request', ({ url }) => {
    if (url === '/healthz' || url === '/metrics') return;
    hasWorked = true;
    isQuiet = false;
  });
  const timer = setInterval(() => {
    if (hasWorked && isQuiet) {
      hasWorked = false;
      void compactHeap();
    }
    isQuiet = true;
  }, QUIET_MS).unref();
  app.server.once('close', () => clearInterval(timer));
}

/** Unlike `gc()`, this also returns the freed pages to the system. The session is within the process, and opens no port. */
async function compactHeap(): Promise<void> {
  const session = new Session();
  session.connect();
  await new Promise((resolve) => session.post('HeapProfiler.collectGarbage', () => setImmediate(resolve)));
  session.disconnect();
}
