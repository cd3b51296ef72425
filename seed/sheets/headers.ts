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
  /** A row that names one of these and another column is a header, though it lacks a required one. */
  subjects?: readonly string[];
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

function fieldsIn(cells: string[], rule: HeaderRule): Set<string> {
  return new Set(cells.flatMap((header) => useOf(header, rule)?.field ?? []));
}

export function isHeader(cells: string[], rule: HeaderRule): boolean {
  // Most rows have a number, and so need no closer look.
  if (cells.some((cell) => /^\d{1,3}$/.test(cell))) return false;
  const fields = fieldsIn(cells, rule);
  return fields.size > 1 && Boolean(rule.subjects?.some((field) => fields.has(field)));
}

/**
 * The header is the row that names the required columns and the most others, in the first table if there are several.
 * Whatever stands above it is a title.
 */
export function findHeader<Candidate extends { index: number; cells: string[] }>(
  place: Place,
  candidates: Candidate[],
  rule: HeaderRule,
): Candidate {
  const first = candidates.find(({ cells }) => isHeader(cells, rule));
  const [best] = candidates
    .filter(({ index }) => !first || index <= first.index + 1)
    .map((candidate) => {
      const fields = fieldsIn(candidate.cells, rule);
      return { candidate, known: fields.size, missing: rule.required.filter((field) => !fields.has(field)) };
    })
    .sort((a, b) => a.missing.length - b.missing.length || b.known - a.known);
  if (best && isHeader(best.candidate.cells, rule)) return best.candidate;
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
      throw new SheetError(
        { ...place, column: headerOf(use.field) },
        'the column appears twice. A second table goes below the first',
      );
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
