import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Steps } from '../core/steps.ts';

export { atOnce, type Steps } from '../core/steps.ts';

/** How long one request keeps the event loop before others get it. */
export const SLICE_MS = 5;

/** Pauses the work after each slice of time. Work that fits in one slice, as most does, costs no promise. */
export function inSlices<Result>(steps: Steps<Result>): Result | Promise<Result> {
  const deadline = performance.now() + SLICE_MS;
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() > deadline) return giveWay().then(() => inSlices(steps));
  }
}

/** Lets waiting requests in. One turn would not: after a socket's callback it comes before any socket is read again. */
export async function giveWay(): Promise<void> {
  await nextTurn();
  await nextTurn();
}
