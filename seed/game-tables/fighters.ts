import { ATTRIBUTES, type AttributeScores, type FighterFacts, type WeakPoint } from '../../core/facts.ts';
import type { FighterRecord, LayerRecords, MoveRecord, PartRecord, Stated } from '../../db/layer.ts';
import type { FighterConfig } from './configs.ts';
import type { LuaTable } from './lua/index.ts';
import { type Names, sortNames } from './names.ts';

export interface HeroData {
  /** Often a working title, such as "the boss of level two". */
  internalName: string | null;
  facts: Stated<FighterFacts>;
}

export function readHeroData(table: LuaTable): Map<number, HeroData> {
  return new Map(
    table.records().map((record) => {
      const playable = record.number('EnableHost') > 0;
      const facts = {
        boss: record.number('Boss') > 0,
        playable,
        huge: record.number('HugeBody') > 0,
        guardStaminaRatio: record.number('GuardEnergyRatio'),
        guardDamageRatio: record.number('GuardDamageRatio'),
        guardBreakDamageRatio: record.number('GuardBreakDamageRatio'),
        backDamageRate: record.number('BackDamageRate'),
        backstabbable: record.has('HitBackstab') ? record.number('HitBackstab') > 0 : null,
        hitDistanceRate: record.optionalNumber('HitDisRate'),
        weakPoint: record.has('WeakDamageMultiplier') ? weakPointOf(record) : null,
        attributes: playable && record.has('Attribute_1') ? attributesOf(record) : null,
      };
      return [record.integer('HeroId'), { internalName: record.name('Name'), facts }];
    }),
  );
}

/** The table gives what a weak point adds, so 1 doubles. */
function weakPointOf(record: LuaTable): WeakPoint {
  const multiplier = (kind: string): number => 1 + record.number(`Weak${kind}Multiplier`);
  return { damage: multiplier('Damage'), poise: multiplier('Toughness'), resilience: multiplier('Weakness') };
}

function attributesOf(record: LuaTable): AttributeScores {
  const scores = ATTRIBUTES.map((attribute, index) => [attribute, record.integer(`Attribute_${index + 1}`, 1)]);
  return Object.fromEntries(scores);
}

export function fighterRecords(
  configs: FighterConfig[],
  heroData: ReadonlyMap<number, HeroData>,
  names: Names,
  builtIn: LayerRecords,
): FighterRecord[] {
  const bosses = new Set(builtIn.fighters?.filter(({ boss }) => boss).map(({ fighter }) => fighter));
  return configs.flatMap(({ id }): FighterRecord[] => {
    const data = heroData.get(id);
    const source = names.fighters.has(id) ? 'GameTextData' : data ? 'ES_HeroData.lua' : configSource(id);
    const naming = { source, fighter: id, ...sortNames(names.fighters.get(id), data?.internalName ?? null) };
    if (!data) return [naming];
    // The flag belongs to the model, and a boss may share one with an ordinary enemy, as Elmar does.
    const boss = bosses.has(id) && !data.facts.boss ? null : data.facts.boss;
    return [naming, { source: 'ES_HeroData.lua', fighter: id, ...data.facts, boss }];
  });
}

export function moveRecords({ id, moves }: FighterConfig): MoveRecord[] {
  return moves.flatMap(({ number, internalName, parts }) => [
    { source: configSource(id), fighter: id, move: number, parts: parts.length },
    {
      source: number < 100 ? `Hero${id}_Define.lua` : 'AnimalBase_Define.lua',
      fighter: id,
      move: number,
      internalName,
    },
  ]);
}

export function flagRecords({ id, moves }: FighterConfig): PartRecord[] {
  const source = configSource(id);
  return moves.flatMap(({ number, parts }) =>
    parts.map((flags, index) => ({ source, fighter: id, move: number, part: index + 1, ...flags })),
  );
}

function configSource(id: number): string {
  return `Hero${id}_Config.lua`;
}
