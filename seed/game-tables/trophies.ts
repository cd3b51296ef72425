import { type Range, type StatName, TROPHY_CATEGORIES, type TrophyBonus } from '../../core/facts.ts';
import type { TrophyRecord } from '../../db/layer.ts';
import { statWithId } from './attributes.ts';
import type { LuaTable } from './lua/index.ts';
import { type Names, sortNames } from './names.ts';

const SOURCE = 'ES_TrophyData.lua';
const FIRST_CATEGORY = 601;
const MAX_PLUS = 5;
const SLOTS = ['Property1', 'Property2', 'Property3', 'Property4'];

/** By `PropertyId`. A stat that builds don't have is undefined. */
type Properties<Value> = Map<number, { stat: StatName | undefined; value: Value }>;

export interface TrophyProperties {
  fixed?: Properties<number>;
  rolled?: Properties<Range>;
}

/** The records of one trophy, the lowest id first. */
type Family = [LuaTable, ...LuaTable[]];

function readProperties<Value>(table: LuaTable, read: (record: LuaTable) => Value): Properties<Value> {
  return new Map(
    table
      .records()
      .map((record) => [
        record.integer('PropertyId'),
        { stat: statWithId(record.integer('PropertyType')), value: read(record) },
      ]),
  );
}

export function readFixedProperties(table: LuaTable): Properties<number> {
  return readProperties(table, (record) => record.number('PropertyValue'));
}

export function readRolledProperties(table: LuaTable): Properties<Range> {
  return readProperties(table, (record) => {
    const max = record.number('PropertyValueUpper');
    return { min: Math.min(record.number('PropertyValueLower') + record.number('Step'), max), max };
  });
}

/** The game has a record for each enhancement and each roll in which a trophy is found. Those become one trophy. */
export function readTrophies(table: LuaTable, properties: TrophyProperties, names: Names): TrophyRecord[] {
  const families = new Map<string, Family>();
  for (const record of table.records().sort((a, b) => a.integer('ItemId') - b.integer('ItemId'))) {
    const key = `${record.integer('Type')} ${record.name('Name') ?? record.integer('ItemId')}`;
    const family = families.get(key);
    if (family) family.push(record);
    else families.set(key, [record]);
  }
  return [...families.values()].flatMap((family): TrophyRecord[] => {
    const [first, ...others] = family;
    const trophy = first.integer('ItemId');
    const named = names.trophies.get(trophy);
    const naming = sortNames(named, first.name('Name'));
    // The makers' own test items are the ones that the English text leaves untranslated.
    if (named?.en !== undefined && named.en === naming.translations.zh) return [];
    const isRolled = first.number('RandomProperty') > 0;
    const highestFound = isRolled
      ? 0
      : Math.max(...family.map((record) => record.integer('Level', 1, MAX_PLUS + 1) - 1));
    const maxPlus = first.number('EmotionType') === 1 ? highestFound : MAX_PLUS;
    const type = first.integer('LogicType');
    const facts: TrophyRecord = {
      source: SOURCE,
      trophy,
      category: TROPHY_CATEGORIES[first.integer('Type', FIRST_CATEGORY, FIRST_CATEGORY + 2) - FIRST_CATEGORY],
      otherIds: others.map((record) => record.integer('ItemId')),
      group: first.integer('EquipUniqueId'),
      maxPlus,
      bonuses: isRolled
        ? properties.rolled && rolledBonuses(family, properties.rolled)
        : properties.fixed && fixedBonuses(first, maxPlus, properties.fixed),
      effect: type === 0 ? null : { type, value: spanOf(family.map((record) => record.number('LogicParam'))) },
    };
    return [facts, { source: named ? 'GameTextData' : SOURCE, trophy, ...naming }];
  });
}

function fixedBonuses(record: LuaTable, maxPlus: number, properties: Properties<number>): TrophyBonus[] {
  return SLOTS.filter((slot) => record.integer(slot) !== 0).flatMap((slot) => {
    const steps = Array.from({ length: maxPlus + 1 }, (_, plus) =>
      propertyOf(record, slot, properties, plus + 1 - record.integer('Level')),
    );
    const stat = steps[0]?.stat;
    return stat ? { stat, values: steps.map(({ value }) => value), roll: null } : [];
  });
}

function rolledBonuses(family: Family, properties: Properties<Range>): TrophyBonus[] {
  const rolls = family.flatMap((record) =>
    SLOTS.filter((slot) => record.integer(slot) !== 0).map((slot) => propertyOf(record, slot, properties)),
  );
  return [...new Set(rolls.flatMap(({ stat }) => stat ?? []))].map((stat) => {
    const ends = rolls.filter((roll) => roll.stat === stat).flatMap(({ value }) => [value.min, value.max]);
    return { stat, values: [], roll: spanOf(ends) };
  });
}

function propertyOf<Value>(
  record: LuaTable,
  slot: string,
  properties: Properties<Value>,
  shift = 0,
): { stat: StatName | undefined; value: Value } {
  const id = record.integer(slot) + shift;
  const property = properties.get(id);
  if (!property) throw record.error(slot, `${slot} leads to property ${id}, which the table of properties lacks`);
  return property;
}

function spanOf(values: number[]): Range {
  return { min: Math.min(...values), max: Math.max(...values) };
}
