import { InputError } from '../core/errors.ts';
import type { Snapshot } from '../db/snapshot.ts';
import { operations } from '../resolvers/index.ts';
import { warmGrid } from '../resolvers/matchups/grid.ts';
import { SLICE_MS } from '../resolvers/steps.ts';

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
 * Works out the grid between requests, which also has V8 optimise the rules before a table needs them. It never keeps
 * the process alive. Returns a function that stops it.
 */
export function warmUp(snapshot: Snapshot, onError: (error: unknown) => void): () => void {
  const squares = warmGrid(snapshot);
  const timer = setInterval(() => {
    const deadline = performance.now() + SLICE_MS;
    try {
      while (performance.now() < deadline) if (squares.next().done) return stop();
    } catch (error) {
      stop();
      onError(error);
    }
  }, 2 * SLICE_MS).unref();
  const stop = (): void => clearInterval(timer);
  return stop;
}
