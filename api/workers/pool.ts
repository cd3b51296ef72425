import { setImmediate as nextTurn } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import type { Piscina } from 'piscina';
import { InputError } from '../../core/errors.ts';
import { memoize } from '../../core/memo.ts';
import { packagePath } from '../../db/package-root.ts';
import type { Snapshot } from '../../db/snapshot.ts';
import type { AppContext } from '../context.ts';
import { clientOf } from '../http/rate-limit.ts';
import { LIMITS } from '../limits.ts';
import { HttpError } from '../problems.ts';
import type { Settings } from '../settings.ts';
import type { Job, ResultOf } from './jobs.ts';
import { Lines, tooBusy } from './lines.ts';

const IDLE_MS = 15_000;

/** Shared memory is not copied, so every task can carry its snapshot. The worker parses each one once. */
export interface SharedSnapshot {
  id: number;
  json: SharedArrayBuffer;
}

export interface Message {
  job: Job;
  task: unknown;
  snapshot: SharedSnapshot;
}

export interface Outcome {
  result?: unknown;
  inputError?: ConstructorParameters<typeof InputError>;
  httpError?: ConstructorParameters<typeof HttpError>;
}

let snapshotsShared = 0;

const share = memoize((snapshot: Snapshot): SharedSnapshot => {
  const text = JSON.stringify(snapshot);
  const json = new SharedArrayBuffer(Buffer.byteLength(text));
  Buffer.from(json).write(text);
  return { id: ++snapshotsShared, json };
});

/** One thread for the work that would block the event loop. It starts when first needed, and stops when idle. */
export function addWorker(
  app: FastifyInstance,
  settings: Settings,
  charge: AppContext['charge'],
): AppContext['inWorker'] {
  let pool: Promise<Piscina<Message, Outcome>> | undefined;
  // The pool is given one task at a time: the time limit is then the task's own, and a thread that dies strands none.
  const lines = new Lines();
  let lastStart = Infinity;
  app.addHook('preClose', async () => {
    // What has not begun by then is refused while its connection is still open.
    lastStart = Date.now() + (settings.timeoutSeconds * 1000) / 2;
  });
  app.addHook('onClose', async () => {
    lastStart = 0;
    await (await pool)?.destroy();
  });

  async function run(job: Job, task: unknown, snapshot: Snapshot, startBy: number): Promise<unknown> {
    // Copying a large task can take as long as parsing it did, so others are served in between.
    await nextTurn();
    if (Date.now() > lastStart) throw new HttpError('OVERLOADED', 'The server is stopping.');
    if (Date.now() > startBy) throw tooBusy();
    pool ??= startPool(app);
    const signal = AbortSignal.timeout(LIMITS.workerSeconds * 1000);
    const { result, inputError, httpError } = await (await pool).run(
      { job, task, snapshot: share(snapshot) },
      { signal },
    );
    if (inputError) throw new InputError(...inputError);
    if (httpError) throw new HttpError(...httpError);
    return result;
  }

  return (reply, job, task, rows) => {
    const { ip, snapshot } = reply.request;
    // Neither one client nor one kind of work, such as a page's pictures, can hold up the others.
    const line = `${clientOf(ip)} ${job}`;
    lines.checkRoom(line);
    charge(reply, rows);
    const startBy = Date.now() + LIMITS.workerWaitSeconds * 1000;
    return lines.join(line, () => run(job, task, snapshot, startBy)) as Promise<ResultOf<typeof job>>;
  };
}

async function startPool(app: FastifyInstance): Promise<Piscina<Message, Outcome>> {
  const { Piscina } = await import('piscina');
  const pool = new Piscina<Message, Outcome>({
    filename: packagePath('dist/worker.js'),
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_MS,
    recordTiming: false,
    // Past it the task fails and the thread is replaced, while the server carries on.
    resourceLimits: { maxOldGenerationSizeMb: LIMITS.workerMegabytes, maxYoungGenerationSizeMb: 6 },
  });
  return pool.on('error', (error) => app.log.error({ err: error }, 'the worker failed'));
}
