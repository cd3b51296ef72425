import { closest, distance } from 'fastest-levenshtein';
import { fold } from './cells.ts';
import { SHEET_LIMITS } from './limits.ts';
import { located, type Place, quote, SheetError } from './sheet-error.ts';

const MAX_TYPO_DISTANCE = 2;
const LONGEST_HEADER = 100;

/** What stands in brackets after a header, as in "Priority (1-5)". */
const REMARK = /^(.+?)\s*[([（]([^()[\]]*)[)\]）]$/;
/** A remark that does not change what the cells below it mean. */
const PLAIN_REMARK = /^([\d\s.,/–-]+|\d+ to \d+|y(es)?\W+(or )?no?|optional|required|id|name|text|number|x|#|)$/i;
/** A remark that does. Each cell's reader takes the unit or refuses it. */
export const UNIT = /^(%|‰|per ?(cent|mille)|ms|s|secs?|seconds|frames?)$/i;

/** By folded header. */
type FieldIndex = Map<string, string>;

export interface HeaderRule {
  fieldByHeader: FieldIndex;
  required: readonly string[];
  /** Headers that mean something in another kind of sheet, and so are no slips in this one. */
  elsewhere?: FieldIndex;
}

/** What a column holds: a field, nothing (it has no header), or something that is not read. */
export type ColumnUse = { field: string; unit?: string } | 'NOTHING' | 'IGNORED';

export function headerOf(field: string): string {
  return field.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}

/** `synonyms` are by folded header. */
export function headerRule(
  fields: string[],
  required: readonly string[],
  synonyms: Record<string, string> = {},
): HeaderRule {
  const others = Object.entries(synonyms).filter(([, field]) => fields.includes(field));
  return { fieldByHeader: new Map([...fields.map((field) => [fold(field), field] as const), ...others]), required };
}

/** The field that a header names, with the unit that it gives. */
export function useOf(header: string, { fieldByHeader }: HeaderRule): Exclude<ColumnUse, string> | undefined {
  if (header.length > LONGEST_HEADER) return undefined;
  const [, name = header, remark = ''] = REMARK.exec(header.replace(/^"|"$/g, '').trim()) ?? [];
  const field = fieldByHeader.get(fold(name));
  if (field !== undefined && UNIT.test(remark)) return { field, unit: remark };
  if (field !== undefined && PLAIN_REMARK.test(remark)) return { field };
  const whole = fieldByHeader.get(fold(header));
  return whole === undefined ? undefined : { field: whole };
}

/** The header is the row that names the required columns and the most others. Whatever stands above it is a title. */
export function findHeader<Candidate extends { index: number; cells: string[] }>(
  place: Place,
  candidates: Candidate[],
  rule: HeaderRule,
): Candidate {
  const [best] = candidates
    .map((candidate) => {
      const fields = new Set(candidate.cells.flatMap((header) => useOf(header, rule)?.field ?? []));
      return { candidate, known: fields.size, missing: rule.required.filter((field) => !fields.has(field)) };
    })
    .sort((a, b) => a.missing.length - b.missing.length || b.known - a.known);
  if (best?.missing.length === 0) return best.candidate;
  if (best && (best.known > 1 || best.missing.length < rule.required.length)) {
    const problem = `the header lacks the column ${best.missing.map(headerOf).join(', ')}`;
    throw new SheetError({ ...place, row: best.candidate.index + 1 }, problem);
  }
  const isEmpty = candidates.every(({ cells }) => cells.join('').trim() === '');
  const needed = `It needs the column${rule.required.length > 1 ? 's' : ''} ${rule.required.map(headerOf).join(', ')}`;
  throw new SheetError(place, `${isEmpty ? 'the file is empty' : 'no header was found'}. ${needed}`);
}

/** With `warn`, a column of the author's own is ignored. One that resembles ours is always refused, as a likely slip. */
export function readHeaders(
  place: Place,
  headers: string[],
  rule: HeaderRule,
  warn?: (warning: string) => void,
): ColumnUse[] {
  if (headers.findLastIndex(Boolean) >= SHEET_LIMITS.columns) {
    throw new SheetError(place, `the header has more than the limit of ${SHEET_LIMITS.columns} columns`);
  }
  const present = new Set(headers.map((header) => useOf(header, rule)?.field));
  // Beside `source`, "Source URL" is a column of the author's own.
  const absent = new Map([...rule.fieldByHeader].filter(([, field]) => !present.has(field)));
  const seen = new Set<string>();
  return headers.map((header) => {
    if (header === '') return 'NOTHING';
    const use = useOf(header, rule);
    if (use === undefined) {
      const similar = absent.size > 0 && !rule.elsewhere?.has(fold(header)) ? similarHeaders(header, absent) : [];
      if (similar.length > 0 || !warn) {
        const advice = similar.length > 0 ? `. Nearest: ${similar.join(', ')}` : '';
        const ownColumn = warn ? '. If it is a column of your own, give it a header unlike these' : '';
        throw new SheetError(place, `there is no column ${quote(header)}${advice}${ownColumn}`);
      }
      warn(located(place, `the column ${quote(header)} is not one that Riposte reads, and was ignored`));
      return 'IGNORED';
    }
    if (seen.has(use.field))
      throw new SheetError({ ...place, column: headerOf(use.field) }, 'the column appears twice');
    seen.add(use.field);
    return use;
  });
}

/**
 * The header that this is a misspelling of, or else those with a word that one of its words begins.
 * "Name" and "type" do not count, since many things have one.
 */
function similarHeaders(header: string, fieldByHeader: FieldIndex): string[] {
  const start = header.slice(0, LONGEST_HEADER).toLowerCase();
  const near = closest(fold(start), [...fieldByHeader.keys()]);
  // A short header is close to many real words: "date" is one letter from "rate".
  if (distance(fold(start), near) <= Math.min(MAX_TYPO_DISTANCE, Math.floor((near.length - 2) / 3))) {
    return [headerOf(fieldByHeader.get(near) as string)];
  }
  const words = (start.match(/\p{L}{3,}/gu) ?? []).filter((word) => word !== 'name' && word !== 'type');
  return [...new Set(fieldByHeader.values())]
    .map(headerOf)
    .filter((known) => known.split('_').some((knownWord) => words.some((word) => knownWord.startsWith(word))));
}
