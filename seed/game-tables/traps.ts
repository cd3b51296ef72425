import type { TrapRecord } from '../../db/layer.ts';
import type { LuaTable } from './lua/index.ts';
import { sortNames } from './names.ts';

export function readTraps(table: LuaTable): TrapRecord[] {
  const seen = new Set<number>();
  return table.records().map((record) => {
    const trap = record.integer('TrickId');
    if (seen.has(trap)) throw record.error('TrickId', `trap ${trap} is listed twice`);
    seen.add(trap);
    return {
      source: 'ES_TrickData.lua',
      trap,
      ...sortNames(undefined, record.name('TrickName')),
      priority: record.integer('CounterAttack'),
      damage: [1, 2, 3, 4].map((journey) => record.number(`Damage_${journey}`)),
    };
  });
}
