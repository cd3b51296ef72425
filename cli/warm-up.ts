import { performance } from 'node:perf_hooks';
import { InputError } from '../core/errors.ts';
import type { Snapshot } from '../db/snapshot.ts';
import { operations } from '../resolvers/index.ts';
import { warmGrid } from '../resolvers/matchups/grid.ts';

/** A warm-up works for this long in each tick, and only if the server was busy for less than that since the last. */
const WORK_MS = 3;
const TICK_MS = 8;

/** Code is several times slower on its first run, so every example is answered before anyone can be kept waiting. */
export function rehearse(snapshot: Snapshot): void {
  for (const { examples, run } of operations) {
    for (const example of examples) {
      try {
        run(snapshot, example);
      } catch (error) {
        // Corrections may have renamed what an example asks about.
        if (!(error instanceof InputError)) throw error;
      }
    }
  }
}

/**
 * Works out the grid while the server is idle, which also has V8 optimise the rules before a table needs them. It never
 * keeps the process alive. Returns a function that stops it.
 */
export function warmUp(snapshot: Snapshot, onError: (error: unknown) => void): () => void {
  const squares = warmGrid(snapshot);
  let last = performance.eventLoopUtilization();
  const timer = setInterval(() => {
    const isIdle = performance.eventLoopUtilization(last).active < WORK_MS;
    const deadline = performance.now() + WORK_MS;
    try {
      while (isIdle && performance.now() < deadline) if (squares.next().done) return stop();
    } catch (error) {
      stop();
      onError(error);
    }
    last = performance.eventLoopUtilization();
  }, TICK_MS).unref();
  const stop = (): void => clearInterval(timer);
  return stop;
}
