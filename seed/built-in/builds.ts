import {
  ATTRIBUTES,
  type Attribute,
  type AttributeScores,
  STAT_NAMES,
  STATUS_EFFECTS,
  type StatName,
  TROPHY_CATEGORIES,
  type TrophyBonus,
} from '../../core/facts.ts';
import type { AttributeCurveRecord, FighterRecord, StatusRecord, TrophyRecord } from '../../db/layer.ts';
import {
  type CellReader,
  choice,
  countFromOne,
  decimal,
  label,
  listOf,
  range,
  refuse,
  whole,
} from '../sheets/cells.ts';
import type { SeedFiles } from './files.ts';
import { byFighter, ensure, joinSources, readTable } from './table.ts';

export const statName = choice(STAT_NAMES);

const ATTRIBUTE_COLUMNS = Object.fromEntries(ATTRIBUTES.map((name) => [name, whole])) as Record<
  Attribute,
  typeof whole
>;
const CURVE_COLUMNS = { attack: whole, defence: whole, critDamage: whole, critRate: whole, hp: whole, stamina: whole };
type CurveColumn = keyof typeof CURVE_COLUMNS;

/** These grow along the curve of physical defence. */
const RESISTANCES = STAT_NAMES.filter((stat) => stat.endsWith('Resistance'));

export function readAttributes(seed: SeedFiles, fighter: CellReader<number>): FighterRecord[] {
  const rows = readTable(seed, 'attributes.csv', {
    columns: { fighter, context: choice(['start', 'arcade']), ...ATTRIBUTE_COLUMNS },
    key: ['fighter', 'context'],
    required: ATTRIBUTES,
  });
  return rows.map(({ cells: { fighter, context, source, ...scores } }) => ({
    source,
    fighter,
    [context === 'start' ? 'attributes' : 'arcadeAttributes']: scores satisfies AttributeScores,
  }));
}

export function readScaling(seed: SeedFiles, fighter: CellReader<number>): FighterRecord[] {
  const columns = { fighter, stat: statName, ...ATTRIBUTE_COLUMNS, flat: decimal };
  return byFighter(readTable(seed, 'scaling.csv', { columns, key: ['fighter', 'stat'] })).map(({ rows, ...about }) => {
    const scaling = rows.map((row) => {
      const weights = Object.fromEntries(ATTRIBUTES.filter((name) => row[name]).map((name) => [name, row[name]]));
      return [row.stat, { weights, flat: row.flat ?? 0 }];
    });
    return { ...about, scaling: Object.fromEntries(scaling) };
  });
}

export function readAttributeCurves(seed: SeedFiles): AttributeCurveRecord[] {
  const names = Object.keys(CURVE_COLUMNS) as CurveColumn[];
  const rows = readTable(seed, 'attribute-curves.csv', {
    columns: { score: countFromOne, ...CURVE_COLUMNS },
    key: ['score'],
    required: names,
  }).sort((a, b) => a.cells.score - b.cells.score);
  const source = joinSources(rows.map(({ cells }) => cells.source));
  return names.flatMap((name) => {
    const points = rows.map(({ place, cells }, index) => {
      ensure(cells[name] >= (rows[index - 1]?.cells[name] ?? 0), place, name, 'it is less than at a lower score');
      return [cells.score, cells[name]] as const;
    });
    const stats: StatName[] = name === 'defence' ? [name, ...RESISTANCES] : [name];
    return stats.map((stat) => ({ source, stat, points }));
  });
}

const ENHANCEMENTS = [0, 1, 2, 3, 4, 5];

/** `attack=15/45` rises evenly from +0 to +5, other lists give each value from +0, and a bare `attack` is rolled. */
function bonus(cell: string): TrophyBonus {
  const [, name = '', listed] = /^([^=]+)(?:=(.+))?$/.exec(cell) ?? refuse(cell, 'is not like attack=15/45');
  const given = listed?.split('/').map((value) => decimal(value)) ?? [];
  const [first = 0, last = 0] = given;
  const values = given.length === 2 ? ENHANCEMENTS.map((plus) => first + ((last - first) * plus) / 5) : given;
  return { stat: statName(name), values, roll: null };
}

export function readTrophies(seed: SeedFiles): TrophyRecord[] {
  const rows = readTable(seed, 'trophies.csv', {
    columns: {
      trophy: countFromOne,
      name: label,
      category: choice(TROPHY_CATEGORIES),
      group: whole,
      maxPlus: whole,
      bonuses: listOf(bonus),
      effect: countFromOne,
      effectValue: range,
    },
    key: ['trophy'],
    required: ['name', 'category'],
  });
  return rows.map(({ place, cells: { effect: type, effectValue: value, ...facts } }) => {
    ensure(!type === !value, place, 'effectValue', 'an effect and its value go together');
    return { ...facts, effect: type && value ? { type, value } : null };
  });
}

export function readStatuses(seed: SeedFiles): StatusRecord[] {
  const columns = {
    status: countFromOne,
    name: label,
    group: whole,
    effect: choice(STATUS_EFFECTS),
    stat: statName,
    flat: decimal,
    perMille: decimal,
    maxStacks: countFromOne,
    seconds: decimal,
  };
  return readTable(seed, 'statuses.csv', { columns, key: ['status'], required: ['name', 'effect'] }).map(
    ({ cells }) => cells,
  );
}
