import type { Fighter, FighterFacts } from '../../core/facts.ts';
import { nameWords } from '../../core/names.ts';
import type { FighterRecord, MoveRecord, PartRecord, Stated } from '../../db/layer.ts';
import type { FighterConfig } from './configs.ts';
import type { LuaTable } from './lua/index.ts';
import { type Names, sortNames } from './names.ts';

/** The built-in layer's fighters, by id. */
export type KnownFighters = ReadonlyMap<number, Fighter>;

export interface HeroData {
  /** Often a working title, such as "the boss of level two". */
  internalName: string | null;
  facts: Stated<FighterFacts>;
}

export function readHeroData(table: LuaTable): Map<number, HeroData> {
  return new Map(
    table.records().map((record) => {
      const facts = {
        boss: record.number('Boss') > 0,
        playable: record.number('EnableHost') > 0,
        huge: record.number('HugeBody') > 0,
        guardStaminaRatio: record.number('GuardEnergyRatio'),
        guardDamageRatio: record.number('GuardDamageRatio'),
        guardBreakDamageRatio: record.number('GuardBreakDamageRatio'),
        backDamageRate: record.number('BackDamageRate'),
      };
      return [record.integer('HeroId'), { internalName: record.name('Name'), facts }];
    }),
  );
}

export function fighterRecords(
  configs: FighterConfig[],
  heroData: ReadonlyMap<number, HeroData>,
  names: Names,
  known: KnownFighters,
): FighterRecord[] {
  const slugs = new Set([...known.values()].map(({ slug }) => slug));
  return configs.flatMap(({ id }): FighterRecord[] => {
    const data = heroData.get(id);
    const { english, translations } = sortNames(names.fighters.get(id), data?.internalName ?? null);
    const aliases = [...new Set([...(english ? [english] : []), ...Object.values(translations)])];
    const source = names.fighters.has(id) ? 'GameTextData' : data ? 'ES_HeroData.lua' : configSource(id);
    const naming: FighterRecord = { source, fighter: id, aliases, translations };
    // A wiki's name stays: the game misspells one boss, and calls two fighters Elena.
    if (!known.has(id)) {
      naming.name = english ?? translations.zh ?? data?.internalName ?? `Fighter ${id}`;
      naming.slug = claimSlug(slugs, english, id);
    }
    if (!data) return [naming];
    // The flag belongs to the model, and a boss may share one with an ordinary enemy, as Elmar does.
    const boss = known.get(id)?.boss && !data.facts.boss ? null : data.facts.boss;
    return [naming, { source: 'ES_HeroData.lua', fighter: id, ...data.facts, boss }];
  });
}

function claimSlug(taken: Set<string>, english: string | null, id: number): string {
  const words = nameWords(english ?? '').join('-');
  const usable = /^[a-z][a-z\d-]*$/.test(words);
  let slug = usable ? words : `fighter-${id}`;
  while (taken.has(slug)) slug += `-${id}`;
  taken.add(slug);
  return slug;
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
