import {
  ATTRIBUTES,
  type AttributeCurve,
  RACES,
  type Scaling,
  STAT_IDS,
  STAT_NAMES,
  type StatName,
} from '../../core/facts.ts';
import type { AttributeCurveRecord, FighterRecord } from '../../db/layer.ts';
import type { LuaTable } from './lua/index.ts';

/** The seventh attribute is hidden, and its score is always 1. */
const HIDDEN = ATTRIBUTES.length + 1;
const CRIT_RESISTANCE = 3;
/** The stats from here on say whether a fighter is of each of `RACES`. */
const FIRST_RACE = 38;

const STAT_BY_ID = new Map<number, StatName>(STAT_NAMES.map((stat) => [STAT_IDS[stat], stat]));
const STATS_READ = [...STAT_BY_ID.keys(), CRIT_RESISTANCE, ...RACES.map((_, index) => FIRST_RACE + index)];

export function statWithId(id: number): StatName | undefined {
  return STAT_BY_ID.get(id);
}

/** By the game's number for a stat. */
export interface Curves {
  /** The six attributes share these. */
  shared: Map<number, AttributeCurve>;
  /** What the hidden attribute is worth. */
  hidden: Map<number, number>;
}

/** By fighter and then by the game's number for a stat: the weight of each of the seven attributes. */
export type Weights = Map<number, Map<number, number[]>>;

/** What the hidden attribute is worth to each stat. Nothing else of an enemy's curves can be used without its level. */
export function readHiddenValues(table: LuaTable): Curves['hidden'] {
  const record = table
    .records()
    .find((each) => each.integer('AttributeId') === HIDDEN && each.integer('AttributePoint') === 1);
  if (!record) throw table.error(null, `it has no record for attribute ${HIDDEN} at score 1`);
  return new Map(STATS_READ.map((id) => [id, record.number(`Property_${id}`)]));
}

export function readHeroCurves(table: LuaTable): Curves {
  const records = table.records().filter((record) => record.integer('AttributeId') < HIDDEN);
  const shared = [...STAT_BY_ID.keys()].map((id) => [id, sharedCurve(records, `Property_${id}`)] as const);
  return { shared: new Map(shared), hidden: readHiddenValues(table) };
}

function sharedCurve(records: LuaTable[], column: string): AttributeCurve {
  const values = new Map<number, number>();
  for (const record of records) {
    const [score, value] = [record.integer('AttributePoint', 1), record.number(column)];
    if ((values.get(score) ?? value) !== value) {
      throw record.error(
        column,
        `${column} differs between attributes at score ${score}; Riposte knows one curve a stat`,
      );
    }
    values.set(score, value);
  }
  return [...values].sort(([a], [b]) => a - b);
}

export function readWeights(table: LuaTable): Weights {
  const weights: Weights = new Map();
  for (const record of table.records()) {
    const [fighter, stat] = [record.integer('HeroId'), record.integer('PropertyId')];
    if (!STATS_READ.includes(stat)) continue;
    const row = Array.from({ length: HIDDEN }, (_, index) => record.number(`Attribute_${index + 1}`));
    weights.set(fighter, (weights.get(fighter) ?? new Map()).set(stat, row));
  }
  return weights;
}

export function curveRecords({ shared }: Curves): AttributeCurveRecord[] {
  return STAT_NAMES.flatMap((stat) => {
    const points = shared.get(STAT_IDS[stat]) ?? [];
    return grows(points) ? { source: 'ES_HeroAttributeData.lua', stat, points } : [];
  });
}

function grows(curve: AttributeCurve = []): boolean {
  return curve.some(([, value]) => value !== 0);
}

function flatValue(weights: Map<number, number[]>, hidden: Curves['hidden'], stat: number): number {
  return ((weights.get(stat)?.[HIDDEN - 1] ?? 0) * (hidden.get(stat) ?? 0)) / 1000;
}

/** How a playable hero's stats grow. */
function scalingRecord(fighter: number, weights: Map<number, number[]>, { shared, hidden }: Curves): FighterRecord {
  const scaling: Partial<Record<StatName, Scaling>> = {};
  for (const [id, stat] of STAT_BY_ID) {
    const row = grows(shared.get(id)) ? (weights.get(id) ?? []) : [];
    const used = ATTRIBUTES.flatMap((attribute, index) => (row[index] ? [[attribute, row[index]]] : []));
    const flat = flatValue(weights, hidden, id);
    if (used.length > 0 || flat !== 0) scaling[stat] = { weights: Object.fromEntries(used), flat };
  }
  return { source: 'ES_HeroPropertyData.lua;ES_HeroAttributeData.lua', fighter, scaling };
}

/** The stats that a fighter has at any level. `table` names the file that `hidden` is from. */
function natureRecord(
  fighter: number,
  weights: Map<number, number[]>,
  hidden: Curves['hidden'],
  table: string,
): FighterRecord {
  return {
    source: `ES_HeroPropertyData.lua;${table}`,
    fighter,
    races: RACES.filter((_, index) => flatValue(weights, hidden, FIRST_RACE + index) >= 1),
    critResistance: Math.floor(flatValue(weights, hidden, CRIT_RESISTANCE)),
  };
}

export interface AttributeTables {
  weights?: Weights;
  heroCurves?: Curves;
  enemyValues?: Curves['hidden'];
}

/** What the tables that are present say of each fighter. */
export function attributeRecords(
  ids: number[],
  playable: Set<number>,
  { weights, heroCurves, enemyValues }: AttributeTables,
): FighterRecord[] {
  return ids.flatMap((id) => {
    const own = weights?.get(id);
    if (!own) return [];
    if (!playable.has(id)) return enemyValues ? natureRecord(id, own, enemyValues, 'ES_EnemyAttributeData.lua') : [];
    if (!heroCurves) return [];
    return [natureRecord(id, own, heroCurves.hidden, 'ES_HeroAttributeData.lua'), scalingRecord(id, own, heroCurves)];
  });
}
