import fc from 'fast-check';
import { builtInSnapshot } from '../support/snapshots.ts';

const IS_LONG = import.meta.env.MODE === 'fuzz';

/** Short and seeded in `npm test`. `npm run fuzz` tries 40 times as many, from a new seed that a failure prints. */
export function runs(count) {
  return { includeErrorInReport: true, ...(IS_LONG ? { numRuns: count * 40 } : { numRuns: count, seed: 31 }) };
}

const { fighters } = builtInSnapshot().facts;

/** Text that has tripped parsers before. */
export const awkward = fc.constantFrom(
  ...['', ' ', '\t', '\n', '\r\n', '\0', '\ufeff', '\u00a0', '\u202e', '’', "'", '"', '\\', '%', '%00', ',', ';', '|'],
  ...['__proto__', 'constructor', 'toString', 'null', 'NaN', 'Infinity', '-0', '-1', '0x1', '1e999', '1e-999', '２'],
  ...['9007199254740993', '2147483648', '<script>', '{{', '=1+1', '$&', '(', '[', '*', 'İ', 'ß', '泰伦斯', '🗡️'],
);

export const anyText = fc.oneof(awkward, fc.string(), fc.string({ unit: 'binary', maxLength: 20 }));

/** The text with up to `edits` stretches replaced by `pieces`. */
export function mutated(original, pieces = anyText, edits = 2) {
  const edit = fc.tuple(fc.noBias(fc.nat(100_000)), fc.nat(4), pieces);
  return fc.tuple(original, fc.array(edit, { maxLength: edits })).map(([text, changes]) =>
    changes.reduce((edited, [place, length, piece]) => {
      const at = place % (edited.length + 1);
      return (edited.slice(0, at) + piece + edited.slice(at + length)).toWellFormed();
    }, text),
  );
}

export const fighter = fc.oneof(
  fc.constantFrom(...fighters),
  fc.constantFrom(...fighters.filter(({ playable }) => playable)),
);
export const fighterName = fighter.chain(({ id, slug, name, aliases }) =>
  fc.constantFrom(`${id}`, slug, name, ...aliases),
);
export const moveName = fc.oneof(
  fc.nat(32).map(String),
  fc.constantFrom(...fighters.flatMap(({ moves }) => moves.flatMap(({ number, name }) => [`${number}`, name]))),
);
