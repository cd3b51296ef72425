// The worker thread's entry, built to dist/worker.js.
import { InputError } from '../../core/errors.ts';
import type { Snapshot } from '../../db/snapshot.ts';
import { HttpError } from '../problems.ts';
import { JOBS } from './jobs.ts';
import type { Message, Outcome, SharedSnapshot } from './pool.ts';

let held: { id: number; snapshot: Snapshot } | undefined;

function snapshotOf({ id, json }: SharedSnapshot): Snapshot {
  if (held?.id !== id) held = { id, snapshot: JSON.parse(Buffer.from(json).toString()) };
  return held.snapshot;
}

export default async function work({ job, task, snapshot }: Message): Promise<Outcome> {
  try {
    return { result: await JOBS[job](snapshotOf(snapshot), task as never) };
  } catch (error) {
    // A thrown error would arrive without its class, code and details.
    if (error instanceof InputError) return { inputError: [error.code, error.message, error.details] };
    if (error instanceof HttpError) return { httpError: [error.code, error.message, error.details] };
    throw error;
  }
}
