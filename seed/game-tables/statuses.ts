import type { StatusEffect } from '../../core/facts.ts';
import type { StatusRecord } from '../../db/layer.ts';
import { statWithId } from './attributes.ts';
import type { LuaTable } from './lua/index.ts';

/** By `LogicType`. */
const EFFECTS = new Map<number, StatusEffect>([
  [101, 'RAISE'],
  [102, 'LOWER'],
  [114, 'EXECUTION'],
]);

/** The statuses that change a stat of a build, or a hit. */
export function readStatuses(table: LuaTable): StatusRecord[] {
  return table.records().flatMap((record) => {
    const effect = EFFECTS.get(record.integer('LogicType'));
    if (!effect) return [];
    const stat = effect === 'EXECUTION' ? null : statWithId(record.number('Param1'));
    if (stat === undefined) return [];
    return {
      source: 'ES_StatusData.lua',
      status: record.integer('StatusId'),
      name: record.name('StatusName'),
      group: record.integer('StatusType'),
      effect,
      stat,
      flat: record.number('Param4'),
      perMille: record.number('Param5'),
      maxStacks: record.integer('Overlay') || 1,
      seconds: record.number('Time'),
    };
  });
}
