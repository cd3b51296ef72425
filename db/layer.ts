import type {
  AttributeCurve,
  CurveKind,
  Curves,
  Element,
  FighterFacts,
  Layer,
  MoveFacts,
  PartFacts,
  PoolName,
  PriorityCount,
  StatBlock,
  StatName,
  StatusFacts,
  TalentFacts,
  Totals,
  Translations,
  TrophyFacts,
} from '../core/facts.ts';
import { ENTRY_KEYS, type EntryRecords } from './entries.ts';

/**
 * What one layer states. Several records may share a key, so that each field keeps its own source; where two of them
 * state the same field, the later one wins. A list may be left out.
 */
export interface LayerRecords extends EntryRecords {
  fighters?: FighterRecord[];
  stats?: StatRecord[];
  moves?: MoveRecord[];
  parts?: PartRecord[];
  windows?: WindowRecord[];
  talents?: TalentRecord[];
  traps?: TrapRecord[];
  attributeCurves?: AttributeCurveRecord[];
  trophies?: TrophyRecord[];
  statuses?: StatusRecord[];
  totals?: TotalsRecord[];
  pools?: PoolRecord[];
  tuning?: TuningRecord[];
  credits?: CreditRecord[];
}

/** A field that is left out or `null` is not stated, and never erases what an earlier layer says. */
export type Stated<Fields> = { [Field in keyof Fields]?: Fields[Field] | null };

export interface Sourced {
  /** A wiki page or a file, several joined by `;`. */
  source: string;
}

/** A fighter that no layer gives a slug, a pronoun and so on gets defaults. */
export interface FighterRecord extends Sourced, Stated<FighterFacts> {
  fighter: number;
  slug?: string | null;
  aliases?: string[] | null;
  translations?: Translations | null;
  /** Every counter, parry and beat-back window of the fighter is stated, so a part that has none stated has none. */
  allWindowsStated?: boolean | null;
}

/** A stat block with a field for each elemental figure, so that a layer can state one of them alone. */
export type StatFigures = Omit<StatBlock, 'context' | 'source' | 'attacks' | 'resistances'> &
  Record<`${Element}${'Attack' | 'Resistance'}`, number | null>;

export interface StatRecord extends Sourced, Stated<StatFigures> {
  fighter: number;
  context: string;
}

/** A move with this number or a higher one is a variant. */
export const FIRST_VARIANT = 1000;

export interface MoveRecord extends Sourced, Stated<MoveFacts> {
  fighter: number;
  move: number;
  /** How many parts the move has. A move exists once a layer states this; until then its records lie dormant. */
  parts?: number | null;
  aliases?: string[] | null;
}

export interface RowKey {
  fighter: number;
  move: number;
  part: number;
}

export interface PartRecord extends Sourced, RowKey, Stated<PartFacts> {}

/** An empty curve states that the part has no such window. */
export interface WindowRecord extends Sourced, RowKey, Stated<Curves> {
  disputes?: Partial<Record<CurveKind, string>> | null;
}

export interface TalentRecord extends Sourced, Stated<TalentFacts> {
  fighter: number;
  talent: number;
  translations?: Translations | null;
}

export interface TrapRecord extends Sourced {
  trap: number;
  name?: string | null;
  translations?: Translations | null;
  priority?: number | null;
  damage?: number[] | null;
}

export interface AttributeCurveRecord extends Sourced {
  stat: StatName;
  points: AttributeCurve;
}

export interface TrophyRecord extends Sourced, Stated<TrophyFacts> {
  trophy: number;
  translations?: Translations | null;
}

export interface StatusRecord extends Sourced, Stated<StatusFacts> {
  status: number;
}

export interface TotalsRecord extends Sourced, Stated<Omit<Totals, 'source' | 'prioritiesSource'>> {
  fighter: number;
}

export interface PoolRecord extends Sourced {
  pool: PoolName;
  priorities: PriorityCount[];
  unaccounted: number;
}

export interface TuningRecord extends Sourced {
  mechanic: string;
  setting: string;
  /** JSON text. */
  json: string;
  note: string;
}

/** Whom to thank for the source of this name. */
export interface CreditRecord extends Sourced, Omit<Credit, 'name'> {}

export type AllLayers = Record<Layer, LayerRecords>;
export type RecordList = keyof LayerRecords;
export type AnyRecord = Sourced & Record<string, unknown>;

/** The fields that say what a record is about. Its other fields, but for `source`, are facts. */
export const RECORD_KEYS: Record<RecordList, readonly string[]> = {
  fighters: ['fighter'],
  stats: ['fighter', 'context'],
  moves: ['fighter', 'move'],
  parts: ['fighter', 'move', 'part'],
  windows: ['fighter', 'move', 'part'],
  talents: ['fighter', 'talent'],
  traps: ['trap'],
  attributeCurves: ['stat'],
  trophies: ['trophy'],
  statuses: ['status'],
  totals: ['fighter'],
  pools: ['pool'],
  tuning: ['mechanic', 'setting'],
  credits: ['title'],
  ...ENTRY_KEYS,
};

export const RECORD_LISTS = Object.keys(RECORD_KEYS) as RecordList[];

export function recordsOf(records: LayerRecords, list: RecordList): AnyRecord[] {
  return (records[list] ?? []) as Sourced[] as AnyRecord[];
}

/** The fields for which a record gives a fact. */
export function statedFields(list: RecordList, record: AnyRecord): string[] {
  const keys = RECORD_KEYS[list];
  return Object.keys(record).filter((field) => record[field] != null && field !== 'source' && !keys.includes(field));
}

export interface Credit {
  name: string;
  title: string;
  url: string | null;
  credit: string;
}
