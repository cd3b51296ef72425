import { revisionOf, type Snapshot } from './snapshot.ts';
import { errorCode } from './store-error.ts';

const INTERVAL_MS = 200;

interface Listeners {
  onChange: (snapshot: Snapshot) => void;
  onError: (error: Error) => void;
}

/**
 * Looks for a snapshot of another revision until the returned function is called. It polls, because file events are
 * lost on network and container mounts. `read` must not wait for a writer's lock.
 */
export function watchSnapshots(read: () => Snapshot, start: Snapshot, { onChange, onError }: Listeners): () => void {
  let revision = revisionOf(start);
  let lastProblem: string | undefined;

  function look(): void {
    const snapshot = read();
    lastProblem = undefined;
    if (revisionOf(snapshot) === revision) return;
    revision = revisionOf(snapshot);
    onChange(snapshot);
  }

  function report(caught: unknown): void {
    const error = caught instanceof Error ? caught : new Error(String(caught));
    if (errorCode(error).startsWith('SQLITE_BUSY') || error.message === lastProblem) return;
    lastProblem = error.message;
    onError(error);
  }

  const timer = setInterval(() => {
    try {
      look();
    } catch (error) {
      report(error);
    }
  }, INTERVAL_MS).unref();
  return () => clearInterval(timer);
}
