import { performance } from 'node:perf_hooks';
import { askOperation } from '../ask/index.ts';
import { InputError } from '../core/errors.ts';
import type { Snapshot } from '../db/snapshot.ts';
import { gridTasks } from '../resolvers/matchups/grid.ts';

/** A warm-up works for this long in each tick, and only if the server was busy for less than that since the last. */
const WORK_MS = 3;
const TICK_MS = 8;

/** Each makes the reader build more of its indexes: of words, then of misspelt names, then of stray words. */
const QUESTIONS = ['when do I counter', 'frolo hp', 'frolo hp bitte'];

function askOnce(snapshot: Snapshot, q: string): void {
  try {
    askOperation.run(snapshot, { q });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

/**
 * Builds the indexes and works out the grid while the server is idle, which also has V8 optimise the rules before a
 * table needs them. It never keeps the process alive. Returns a function that stops it.
 */
export function warmUp(snapshot: Snapshot, onError: (error: unknown) => void): () => void {
  const tasks = [...QUESTIONS.map((q) => () => askOnce(snapshot, q)), ...gridTasks(snapshot)];
  let last = performance.eventLoopUtilization();
  const timer = setInterval(() => {
    const isIdle = performance.eventLoopUtilization(last).active < WORK_MS;
    const deadline = performance.now() + WORK_MS;
    try {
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
