import { closest, distance } from 'fastest-levenshtein';
import { fold } from './cells.ts';
import { located, type Place, quote, SheetError } from './sheet-error.ts';

const MAX_LINES_ABOVE_HEADER = 50;
const MAX_COLUMNS = 200;
const MAX_TYPO_DISTANCE = 2;
const DELIMITERS = [',', ';', '\t'];

/** By folded header. */
export type FieldIndex = Map<string, string>;

/** What a column holds: a field, nothing (it has no header), or something that is not read. */
export type ColumnUse = { field: string } | 'NOTHING' | 'IGNORED';

export function headerOf(field: string): string {
  return field.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}

/** The header is the first line that names the required columns. Whatever stands above it is a title. */
export function findHeader(
  file: string,
  lines: string[],
  fieldByHeader: FieldIndex,
  required: readonly string[],
): { index: number; delimiter: string } {
  let nearest = { row: 0, missing: required };
  for (const [index, line] of lines.slice(0, MAX_LINES_ABOVE_HEADER + 1).entries()) {
    for (const delimiter of DELIMITERS) {
      const fields = line.split(delimiter, MAX_COLUMNS).map((header) => fieldByHeader.get(fold(header)));
      const missing = required.filter((field) => !fields.includes(field));
      if (missing.length === 0) return { index, delimiter };
      if (missing.length < nearest.missing.length) nearest = { row: index + 1, missing };
    }
  }
  const missing = nearest.missing.map(headerOf).join(', ');
  if (nearest.row > 0) throw new SheetError({ file, row: nearest.row }, `the header lacks the column ${missing}`);
  const isEmpty = lines.every((line) => line.trim() === '');
  throw new SheetError(
    { file },
    `${isEmpty ? 'the file is empty' : 'no header was found'}. It needs the columns ${missing}`,
  );
}

/** With `warn`, a column of the author's own is ignored. One that resembles ours is always refused, as a likely slip. */
export function readHeaders(
  place: Place,
  headers: string[],
  fieldByHeader: FieldIndex,
  warn?: (warning: string) => void,
): ColumnUse[] {
  if (headers.findLastIndex(Boolean) >= MAX_COLUMNS) {
    throw new SheetError(place, `the header has more than the limit of ${MAX_COLUMNS} columns`);
  }
  const present = new Set(headers.map((header) => fieldByHeader.get(fold(header))));
  // Beside `source`, "Source URL" is a column of the author's own.
  const absent = new Map([...fieldByHeader].filter(([, field]) => !present.has(field)));
  const seen = new Set<string>();
  return headers.map((header) => {
    if (header === '') return 'NOTHING';
    const field = fieldByHeader.get(fold(header));
    if (field === undefined) {
      const similar = absent.size > 0 ? similarHeaders(header, absent) : [];
      if (similar.length > 0 || !warn) {
        const advice = similar.length > 0 ? `. Nearest: ${similar.join(', ')}` : '';
        const ownColumn = warn ? '. If it is a column of your own, give it a header unlike these' : '';
        throw new SheetError(place, `there is no column ${quote(header)}${advice}${ownColumn}`);
      }
      warn(located(place, `the column ${quote(header)} is not one that Riposte reads, and was ignored`));
      return 'IGNORED';
    }
    if (seen.has(field)) throw new SheetError({ ...place, column: headerOf(field) }, 'the column appears twice');
    seen.add(field);
    return { field };
  });
}

/**
 * The header that this is a misspelling of, or else those with a word that one of its words begins.
 * "Name" does not count, since editors and pages have names too.
 */
function similarHeaders(header: string, fieldByHeader: FieldIndex): string[] {
  const start = header.slice(0, 100).toLowerCase();
  const near = closest(fold(start), [...fieldByHeader.keys()]);
  // A short header is close to many real words: "date" is one letter from "rate".
  if (distance(fold(start), near) <= Math.min(MAX_TYPO_DISTANCE, Math.floor((near.length - 2) / 3))) {
    return [headerOf(fieldByHeader.get(near) as string)];
  }
  const words = (start.match(/\p{L}{3,}/gu) ?? []).filter((word) => word !== 'name');
  return [...new Set(fieldByHeader.values())]
    .map(headerOf)
    .filter((known) => known.split('_').some((knownWord) => words.some((word) => knownWord.startsWith(word))));
}
