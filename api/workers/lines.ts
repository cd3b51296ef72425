import { LIMITS } from '../limits.ts';
import { HttpError } from '../problems.ts';

/** Lines that take turns, one task at a time, so that a long one holds up no other. */
export class Lines {
  readonly #lines = new Map<string, { length: number; last: Promise<unknown> }>();
  #waiting = 0;
  #turn: Promise<unknown> = Promise.resolve();

  /** Throws if the line can take no more. */
  checkRoom(name: string): void {
    if ((this.#lines.get(name)?.length ?? 0) >= LIMITS.workerTasks) {
      throw new HttpError('OVERLOADED', 'Too many of your large requests are waiting. Try again in a moment.');
    }
    if (this.#waiting >= LIMITS.allWorkerTasks) throw tooBusy();
  }

  join(name: string, task: () => Promise<unknown>): Promise<unknown> {
    const line = this.#lines.get(name) ?? { length: 0, last: Promise.resolve() };
    this.#lines.set(name, line);
    line.length += 1;
    this.#waiting += 1;
    const result = line.last.then(() => this.#inTurn(task));
    line.last = Promise.allSettled([result]).then(() => {
      this.#waiting -= 1;
      if (--line.length === 0) this.#lines.delete(name);
    });
    return result;
  }

  #inTurn(task: () => Promise<unknown>): Promise<unknown> {
    const result = this.#turn.then(task);
    this.#turn = Promise.allSettled([result]).then(() => undefined);
    return result;
  }
}

export function tooBusy(): HttpError {
  return new HttpError('OVERLOADED', 'Too many large requests are waiting. Try again in a moment.');
}
