import { isDeepStrictEqual } from 'node:util';
import type { Fighter, Range } from '../core/facts.ts';
import { rowsOfMove } from '../core/lookup.ts';
import { type AnyRecord, type LayerRecords, RECORD_KEYS, recordsOf, statedFields } from './layer.ts';

const CORRECTED_LISTS = ['fighters', 'stats', 'talents', 'moves', 'parts', 'windows'] as const;
export type CorrectedList = (typeof CORRECTED_LISTS)[number];

const ELEMENTAL = /^(\w+)(Attack|Resistance)$/;

/** What a correction is about. It has the keys of its list, and no others. */
export interface Subject {
  fighter: number;
  /** The label of a stat block. */
  context?: string;
  talent?: number;
  move?: number;
  part?: number;
}

/** One corrected fact: the unit in which sheets merge, and in which the history is kept. */
export interface Correction extends Subject {
  list: CorrectedList;
  /** A name in one language is `translations.de` and the like. */
  field: string;
  value: unknown;
  source: string;
}

/** A fact whose correction is new, gone, or has another value or source. */
export interface CorrectionChange {
  before: Correction | undefined;
  after: Correction | undefined;
}

export function subjectKey({ fighter, context, talent, move, part }: Subject): string {
  return [fighter, talent, move, part, context].join();
}

/** Equal for two corrections of the same fact. */
export function factKey(correction: Omit<Correction, 'value' | 'source'>): string {
  return `${correction.field} ${subjectKey(correction)}`;
}

/** The layer fact by fact, in the order of `latestInOrder`. */
export function toCorrections(records: LayerRecords): Correction[] {
  return latestInOrder(
    CORRECTED_LISTS.flatMap((list) =>
      recordsOf(records, list).flatMap((record) => {
        const subject = keysOf(list, record) as unknown as Subject;
        return factsOf(list, record).map(([field, value]) => ({
          list,
          ...subject,
          field,
          value,
          source: record.source,
        }));
      }),
    ),
  );
}

export function toRecords(corrections: Correction[]): LayerRecords {
  const lists: Partial<Record<CorrectedList, AnyRecord[]>> = { moves: [], parts: [], windows: [] };
  const records = new Map<string, AnyRecord>();
  for (const correction of latestInOrder(corrections)) {
    const { list, field, value, source } = correction;
    const key = JSON.stringify([list, subjectKey(correction), source]);
    let record = records.get(key);
    if (!record) {
      record = { ...keysOf(list, { ...correction }), source };
      records.set(key, record);
      lists[list] ??= [];
      lists[list].push(record);
    }
    const [name = field, language] = field.split('.');
    record[name] = language === undefined ? value : { ...(record[name] as object), [language]: value };
  }
  return lists as LayerRecords;
}

/** Cell by cell, the added corrections winning. */
export function mergeCorrections(current: LayerRecords, added: LayerRecords): LayerRecords {
  return toRecords([...toCorrections(current), ...toCorrections(added)]);
}

export function changedCorrections(before: LayerRecords, after: LayerRecords): CorrectionChange[] {
  const [was, is] = [before, after].map(
    (records) => new Map(toCorrections(records).map((correction) => [factKey(correction), correction])),
  ) as [Map<string, Correction>, Map<string, Correction>];
  return latestInOrder([...was.values(), ...is.values()])
    .map((correction) => ({ before: was.get(factKey(correction)), after: is.get(factKey(correction)) }))
    .filter((change) => !isDeepStrictEqual(change.before, change.after));
}

/** The value in force of a fact that can be corrected, whichever layer gives it. Null if it is unknown. */
export function valueIn(fighter: Fighter, fact: Omit<Correction, 'fighter' | 'value' | 'source'>): unknown {
  const { list, field } = fact;
  const move = fact.move === undefined ? undefined : rowsOfMove(fighter, fact.move)?.[0]?.move;
  const part = move?.parts[(fact.part ?? 0) - 1];
  const owners = {
    fighters: () => fighter,
    stats: () => fighter.stats.find(({ context }) => context === fact.context),
    talents: () => fighter.talents.find(({ id }) => id === fact.talent),
    moves: () => move,
    parts: () => part,
    windows: () => part?.curves,
  };
  // A stat block groups its elemental figures, which a record has one by one.
  const path =
    list === 'stats' ? field.replace(ELEMENTAL, (_, element, kind) => `${kind.toLowerCase()}s.${element}`) : field;
  const value = path
    .split('.')
    .reduce<unknown>((owner, key) => (owner as AnyRecord | undefined)?.[key], owners[list]());
  if (value != null || list !== 'parts' || move?.parts.length !== 1) return value ?? null;
  // The figure of a move that has one part is that part's.
  const whole = (move as unknown as Record<string, Partial<Range> | undefined>)[field];
  return whole?.min === whole?.max ? (whole?.min ?? null) : null;
}

/** The last correction of each fact, in one fixed order, so that the same corrections always give the same version. */
function latestInOrder(corrections: Correction[]): Correction[] {
  const compare = (a = '', b = ''): number => Number(a > b) - Number(a < b);
  return [...new Map(corrections.map((correction) => [factKey(correction), correction])).values()].sort(
    (a, b) =>
      a.fighter - b.fighter ||
      (a.move ?? -1) - (b.move ?? -1) ||
      (a.part ?? 0) - (b.part ?? 0) ||
      (a.talent ?? -1) - (b.talent ?? -1) ||
      compare(a.context, b.context) ||
      compare(a.source, b.source) ||
      compare(a.field, b.field),
  );
}

function keysOf(list: CorrectedList, record: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(RECORD_KEYS[list].map((key) => [key, record[key]]));
}

function factsOf(list: CorrectedList, record: AnyRecord): [field: string, value: unknown][] {
  return statedFields(list, record).flatMap((field): [string, unknown][] =>
    field === 'translations'
      ? Object.entries(record[field] as object).map(([language, name]) => [`${field}.${language}`, name])
      : [[field, record[field]]],
  );
}
