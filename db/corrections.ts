import { isDeepStrictEqual } from 'node:util';
import type { Facts, Fighter, Range } from '../core/facts.ts';
import { rowsOfMove } from '../core/lookup.ts';
import { type AnyRecord, type LayerRecords, RECORD_KEYS, recordsOf, statedFields } from './layer.ts';

export const CORRECTED_ENTRIES = [
  ...(['tips', 'sanity', 'setPieces', 'openers', 'followUps'] as const),
  ...(['chapters', 'storyFights', 'items', 'trophySources'] as const),
];
export type CorrectedEntry = (typeof CORRECTED_ENTRIES)[number];

const CORRECTED_LISTS = ['fighters', 'stats', 'talents', 'moves', 'parts', 'windows', ...CORRECTED_ENTRIES] as const;
export type CorrectedList = (typeof CORRECTED_LISTS)[number];

/** The fields that hold fighters' ids. */
export const FIGHTER_FIELDS = /^(fighter|enemy|forced|summons)$|heroes/i;
const CHOICE_FIELDS =
  /^(stance|projectile|damageTypes?|costs|kind|subject|certainty|pick|when|next|needs|how|answers|cures)$/;
const ELEMENTAL = /^(\w+)(Attack|Resistance)$/;

/** What a correction is about. It has the keys of its list, and no others. */
export interface Subject {
  /** The story and the items belong to none. */
  fighter?: number;
  /** The label of a stat block. */
  context?: string;
  talent?: number;
  move?: number;
  part?: number;
  /** The other keys of a tip, an item or the like. */
  entry?: Record<string, string | number>;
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

export function subjectKey({ fighter, context, talent, move, part, entry = {} }: Subject): string {
  return [fighter, talent, move, part, context, ...Object.values(entry)].join();
}

/** Equal for two corrections of the same fact. */
export function factKey(correction: Omit<Correction, 'value' | 'source'>): string {
  return `${correction.list} ${correction.field} ${subjectKey(correction)}`;
}

/** The layer fact by fact, in the order of `latestInOrder`. */
export function toCorrections(records: LayerRecords): Correction[] {
  return latestInOrder(
    CORRECTED_LISTS.flatMap((list) =>
      recordsOf(records, list).flatMap((record) => {
        const subject = subjectOf(list, record);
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
      record = { ...keysOf(list, { ...correction, ...correction.entry }), source };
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

/** The tip, item or the like that is in force, whichever layers give it. */
export function entryIn(
  facts: Facts,
  { list, fighter, entry = {} }: Pick<Correction, 'list' | 'fighter' | 'entry'>,
): AnyRecord | undefined {
  const owner = fighter === undefined ? facts : facts.fighters.find(({ id }) => id === fighter);
  const keys = RECORD_KEYS[list].filter((key) => key !== 'fighter');
  const entries = (owner as Partial<Record<CorrectedList, AnyRecord[]>> | undefined)?.[list];
  return entries?.find((each) => keys.every((key) => each[key] === entry[key]));
}

/** A value as its column reads it back. */
export function cellText(facts: Facts, field: string, value: unknown): string {
  if (Array.isArray(value)) return value.map((item) => cellText(facts, field, item)).join('; ');
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  const word = (code: string): string => (/^[A-Z_]+$/.test(code) ? code.toLowerCase().replaceAll('_', '-') : code);
  if (typeof value === 'object' && value !== null) {
    const { min, max } = value as Partial<Range>;
    if (min !== undefined) return min === max ? `${min}` : `${min}-${max}`;
    return Object.entries(value)
      .map(([name, amount]) => `${word(name)}=${amount}`)
      .join('; ');
  }
  if (FIGHTER_FIELDS.test(field)) return facts.fighters.find(({ id }) => id === value)?.slug ?? String(value);
  return CHOICE_FIELDS.test(field) ? word(String(value)) : String(value);
}

/** The value in force of a fact that can be corrected, whichever layer gives it. Null if it is unknown. */
export function valueIn(facts: Facts, fact: Omit<Correction, 'value' | 'source'>): unknown {
  if (fact.entry) return entryIn(facts, fact)?.[fact.field] ?? null;
  const fighter = facts.fighters.find(({ id }) => id === fact.fighter);
  return fighter ? fighterValue(fighter, fact) : null;
}

function fighterValue(fighter: Fighter, fact: Omit<Correction, 'value' | 'source'>): unknown {
  const { list, field } = fact;
  const move = fact.move === undefined ? undefined : rowsOfMove(fighter, fact.move)?.[0]?.move;
  const part = move?.parts[(fact.part ?? 0) - 1];
  const owners: Partial<Record<CorrectedList, () => unknown>> = {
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
    .reduce<unknown>((owner, key) => (owner as AnyRecord | undefined)?.[key], owners[list]?.());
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
      (a.fighter ?? 0) - (b.fighter ?? 0) ||
      compare(entryOrder(a), entryOrder(b)) ||
      (a.move ?? -1) - (b.move ?? -1) ||
      (a.part ?? 0) - (b.part ?? 0) ||
      (a.talent ?? -1) - (b.talent ?? -1) ||
      compare(a.context, b.context) ||
      compare(a.source, b.source) ||
      compare(a.field, b.field),
  );
}

/** Sorts tip 2 before tip 10. */
function entryOrder({ list, entry }: Correction): string {
  return entry ? [list, ...Object.values(entry).map((key) => `${key}`.padStart(9))].join() : '';
}

function keysOf(list: CorrectedList, record: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(RECORD_KEYS[list].flatMap((key) => (record[key] == null ? [] : [[key, record[key]]])));
}

function subjectOf(list: CorrectedList, record: AnyRecord): Subject {
  const keys = keysOf(list, record);
  if (!CORRECTED_ENTRIES.some((each) => each === list)) return keys;
  const { fighter, ...entry } = keys;
  return { ...(fighter !== undefined && { fighter }), entry } as Subject;
}

function factsOf(list: CorrectedList, record: AnyRecord): [field: string, value: unknown][] {
  return statedFields(list, record).flatMap((field): [string, unknown][] =>
    field === 'translations'
      ? Object.entries(record[field] as object).map(([language, name]) => [`${field}.${language}`, name])
      : [[field, record[field]]],
  );
}
