import { Session } from 'node:inspector';
import { setFlagsFromString } from 'node:v8';
import type { FastifyInstance } from 'fastify';

/** Longer than the worker waits for a task, so that it has stopped by then. */
const QUIET_MS = 20_000;

/**
 * Keeps a process that only serves Riposte small. On a large machine V8 lets a heap grow to four times what it holds,
 * and gives nothing back while the program is idle.
 */
export function keepMemoryLow(app: FastifyInstance): void {
  setFlagsFromString('--heap-growing-percent=15');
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
      compactHeap();
    }
    isQuiet = true;
  }, QUIET_MS).unref();
  app.server.once('close', () => clearInterval(timer));
}

/** Unlike `gc()`, this also returns the freed pages to the system. The session is within the process, and opens no port. */
function compactHeap(): void {
  const session = new Session();
  session.connect();
  session.post('HeapProfiler.collectGarbage', () => setImmediate(() => session.disconnect()));
}
