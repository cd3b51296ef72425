import type { Snapshot } from '../../db/snapshot.ts';
import type { Steps } from '../../resolvers/steps.ts';
import { batchResults } from '../../resolvers/verdicts/batch.ts';
import type { Fields } from './parameters.ts';

/** Keeps only the text of each result. Holding hundreds as objects costs a third more, in garbage collection. */
export function* batchJson(snapshot: Snapshot, { queries }: Fields): Steps<Buffer> {
  const texts = yield* batchResults(snapshot, queries as unknown[], (result) => JSON.stringify(result));
  const pieces = ['{"results":[', ...texts.map((text, index) => (index === 0 ? text : `,${text}`)), ']}'];
  // Not joined: one Chinese name would make the whole a string of two bytes a letter, which is slow to encode.
  const bytes = Buffer.allocUnsafe(pieces.reduce((size, piece) => size + Buffer.byteLength(piece), 0));
  let written = 0;
  for (const piece of pieces) written += bytes.write(piece, written);
  return bytes;
}
