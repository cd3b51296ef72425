import { performance } from 'node:perf_hooks';
import { readerTasks } from '../ask/prepare.ts';
import type { Snapshot } from '../db/snapshot.ts';
import { gridTasks } from '../resolvers/matchups/grid.ts';

/** A warm-up works for this long in each tick, and only if the server was busy for less than that since the last. */
const WORK_MS = 3;
const TICK_MS = 8;

/**
 * Builds the reader's indexes, and then works out the grid while the server is idle, which also has V8 optimise the rules before a
 * table needs them. It never keeps the process alive. Returns a function that stops it.
 */
export function warmUp(snapshot: Snapshot, onError: (error: unknown) => void): () => void {
  const [first, tasks] = [readerTasks(snapshot), gridTasks(snapshot)];
  let last = performance.eventLoopUtilization();
  const timer = setInterval(() => {
    const isIdle = performance.eventLoopUtilization(last).active < WORK_MS;
    const deadline = performance.now() + WORK_MS;
    try {
      // These don't wait for a quiet moment, or a busy server's first question would do them all in one stretch.
      if (first.length > 0) return void first.shift()?.();
      while (isIdle && tasks.length > 0 && performance.now() < deadline) tasks.shift()?.();
      if (tasks.length === 0) stop();
    } catch (error) {
      stop();
      onError(error);
    }
    last = performance.eventLoopUtilization();
  }, TICK_MS).unref();
  const stop = (): void => clearInterval(timer);
  return stop;
}
