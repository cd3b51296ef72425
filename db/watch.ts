import { setTimeout as sleep } from 'node:timers/promises';
import type { Steps } from '../core/steps.ts';
import type { Snapshot } from './snapshot.ts';
import { errorCode } from './store-error.ts';

const INTERVAL_MS = 200;

interface Listeners {
  onChange: (snapshot: Snapshot) => void;
  onError: (error: Error) => void;
}

/**
 * Looks for a snapshot of another version until the returned function is called. It polls, because file events are
 * lost on network and container mounts. Requests are answered between the steps of `read`, which must not wait for a
 * writer's lock.
 */
export function watchSnapshots(
  read: () => Steps<Snapshot>,
  startVersion: string,
  { onChange, onError }: Listeners,
): () => void {
  let version = startVersion;
  let lastProblem: string | undefined;
  let watching = true;

  async function stillWatchingAfter(ms: number): Promise<boolean> {
    await sleep(ms, undefined, { ref: false });
    return watching;
  }

  async function look(): Promise<void> {
    const steps = read();
    let step = steps.next();
    for (; !step.done; step = steps.next()) if (!(await stillWatchingAfter(0))) return;
    lastProblem = undefined;
    if (step.value.facts.version === version) return;
    version = step.value.facts.version;
    onChange(step.value);
  }

  function report(caught: unknown): void {
    const error = caught instanceof Error ? caught : new Error(String(caught));
    if (errorCode(error).startsWith('SQLITE_BUSY') || error.message === lastProblem) return;
    lastProblem = error.message;
    onError(error);
  }

  async function poll(): Promise<void> {
    while (await stillWatchingAfter(INTERVAL_MS)) await look().catch(report);
  }

  void poll();
  return () => {
    watching = false;
  };
}
