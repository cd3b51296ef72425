import { STONES, type StatName, TALENT_TYPES, type TalentCost, type TalentFacts } from '../../core/facts.ts';
import { parseCondition } from '../../core/talents.ts';
import type { LayerRecords, MoveRecord, PartRecord, TalentRecord } from '../../db/layer.ts';
import { statWithId } from './attributes.ts';
import type { LuaTable } from './lua/index.ts';
import { type Names, sortNames } from './names.ts';

const SOURCE = 'ES_HeroTalent.lua';
const TYPE_NAMES = new Map<number, string>(Object.entries(TALENT_TYPES).map(([name, type]) => [type, name]));

/** Their `Condition` lists stats. */
const STAT_TYPES: number[] = [
  TALENT_TYPES.PropertyAdd,
  TALENT_TYPES.SanPropertyChangeRate,
  TALENT_TYPES.SanPropertyChangeValue,
];

export function readTalents(table: LuaTable, names: Names): TalentRecord[] {
  const seen = new Set<number>();
  return table.records().flatMap((record): TalentRecord[] => {
    const key = { fighter: record.integer('HeroId'), talent: record.integer('TalentId') };
    if (seen.has(key.talent)) throw record.error('TalentId', `talent ${key.talent} is listed twice`);
    seen.add(key.talent);
    const type = record.integer('Type');
    const startsUnlocked = record.number('DefaultOpen') > 0;
    const costs = record.has('StoneLevel') ? readCosts(record, startsUnlocked) : null;
    const facts: TalentRecord = {
      source: SOURCE,
      ...key,
      type: TYPE_NAMES.get(type),
      covers: readCovers(record, type),
      value: record.number('Value'),
      valuePerLevel: record.number('ValueAdd'),
      stats: STAT_TYPES.includes(type) ? readStats(record) : null,
      startsUnlocked,
      costs,
      maxLevel: costs?.length,
      parent: record.integer('PreTalent') || null,
    };
    const naming = sortNames(names.talents.get(key.talent), record.name('TalentName'));
    return [facts, { source: names.talents.has(key.talent) ? 'GameTextData' : SOURCE, ...key, ...naming }];
  });
}

function readCosts(record: LuaTable, startsUnlocked: boolean): TalentCost[] {
  const list = record.text('StoneLevel').trim();
  const stones = list === '' ? ['ACHIEVEMENT' as const] : list.split(',').map((stone) => STONES[Number(stone) - 1]);
  return stones.map((cost, level) => {
    if (!cost) throw record.error('StoneLevel', `StoneLevel must be stones from 1 to ${STONES.length} joined by ","`);
    return startsUnlocked && level === 0 ? 'FREE' : cost;
  });
}

function readStats(record: LuaTable): StatName[] {
  return record
    .text('Condition')
    .split(';')
    .flatMap((id) => statWithId(Number(id)) ?? []);
}

/** Other types use `Condition` for items, statuses and properties. */
function readCovers(record: LuaTable, type: number): TalentFacts['covers'] {
  if (type === TALENT_TYPES.ParryUse) return [];
  if (type < 11 || type > 40) return null;
  const covers = parseCondition(record.text('Condition'));
  if (!covers) throw record.error('Condition', 'Condition must be move,part pairs joined by ";"');
  return covers;
}

/**
 * The moves that a talent unlocks and that the built-in layer calls free. A talent also lists the free moves that lead
 * into the one it opens, so a move counts only when every part is known to need an unlock.
 */
export function unlockRecords(talents: TalentRecord[], figures: PartRecord[], builtIn: LayerRecords): MoveRecord[] {
  const locked = new Map<string, boolean>();
  for (const { fighter, move, unlockValue } of figures) {
    const key = `${fighter} ${move}`;
    locked.set(key, (locked.get(key) ?? true) && (unlockValue ?? 0) > 0);
  }
  for (const { fighter, move, needsTalent } of builtIn.moves ?? []) {
    if (needsTalent) locked.delete(`${fighter} ${move}`);
  }
  const records: MoveRecord[] = [];
  for (const { fighter, talent, type, covers } of talents) {
    if (type !== 'SkillOpen') continue;
    for (const { move, part } of covers ?? []) {
      if (part !== 0 || !locked.get(`${fighter} ${move}`)) continue;
      locked.delete(`${fighter} ${move}`);
      records.push({ source: `${SOURCE};ES_SkillData.lua`, fighter, move, needsTalent: talent });
    }
  }
  return records;
}
