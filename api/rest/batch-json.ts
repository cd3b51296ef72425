import type { Snapshot } from '../../db/snapshot.ts';
import type { Steps } from '../../resolvers/steps.ts';
import { batchResults } from '../../resolvers/verdicts/batch.ts';
import type { Fields } from './parameters.ts';

/** Text is turned into bytes in pieces of about this length: large enough to be few, and small enough to die young. */
const PIECE_LENGTH = 30_000;

/** Writes each result as soon as it is made. Holding hundreds of them costs more in garbage collection than judging. */
export function* batchJson(snapshot: Snapshot, { queries }: Fields): Steps<Buffer> {
  const pieces: Buffer[] = [];
  let text = '{"results":[';
  let separator = '';
  for (const result of batchResults(snapshot, queries as unknown[])) {
    text += separator + JSON.stringify(result);
    separator = ',';
    if (text.length < PIECE_LENGTH) continue;
    pieces.push(Buffer.from(text));
    text = '';
    yield;
  }
  return Buffer.concat([...pieces, Buffer.from(`${text}]}`)]);
}
