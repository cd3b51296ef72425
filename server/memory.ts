import { Session } from 'node:inspector';
import { setFlagsFromString } from 'node:v8';
import type { FastifyInstance } from 'fastify';

/** Longer than the worker waits for a task, so that it has stopped by then. */
const QUIET_MS = 20_000;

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
