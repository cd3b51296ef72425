import { exact } from '../damage/ranges.ts';
import { type Element, type Fighter, type Range, STAT_NAMES, type StatBlock, type StatName } from '../facts.ts';
import { memoize } from '../memo.ts';
import { ownedTalents } from '../talents.ts';
import { finalStat, type Loadout, NO_LOADOUT } from './loadout.ts';

export type Stats = Record<StatName, Range | null>;

/** One side of a hit: a fighter with its final stats, and all else that bears on damage. */
export interface Sheet {
  /** There is none when the caller gives only figures. */
  fighter: Fighter | undefined;
  block: StatBlock | undefined;
  loadout: Loadout;
  stats: Stats;
}

const ELEMENT_OF: Partial<Record<StatName, Element>> = {
  fireResistance: 'fire',
  poisonResistance: 'poison',
  arcaneResistance: 'arcane',
  darkResistance: 'dark',
  pierceResistance: 'pierce',
};

/** A stat as a block gives it, or as all of the fighter's blocks must, since no attribute changes it. */
export function storedStat(fighter: Fighter, block: StatBlock | undefined, stat: StatName): number | null {
  const element = ELEMENT_OF[stat];
  if (element) return block?.resistances?.[element] ?? null;
  if (stat === 'vsHuman' || stat === 'vsBeast' || stat === 'vsSendril') return 0;
  if (stat === 'sanity' || stat === 'power' || stat === 'staminaRegen') return fighter.scaling?.[stat]?.flat ?? null;
  return (block?.[stat as keyof StatBlock] as number | null | undefined) ?? null;
}

function statsBy(value: (stat: StatName) => Range | null): Stats {
  const stats = {} as Stats;
  for (const stat of STAT_NAMES) stats[stat] = value(stat);
  return stats;
}

/** `grown` gives what the attributes alone make of a stat. By default the block does. */
export function sheetOf(
  fighter: Fighter,
  block: StatBlock | undefined,
  loadout: Loadout,
  grown = (stat: StatName): Range | null => exact(storedStat(fighter, block, stat)),
): Sheet {
  return { fighter, block, loadout, stats: statsBy((stat) => finalStat(fighter, loadout, stat, grown(stat))) };
}

function startingLoadout(fighter: Fighter): Loadout {
  return { ...NO_LOADOUT, talents: ownedTalents(fighter, 'starting') };
}

const plainSheets = memoize((fighter: Fighter) =>
  memoize((block: StatBlock) => sheetOf(fighter, block, startingLoadout(fighter))),
);

/** A fighter with no build: as the block has it, and a hero with the starting talents. */
export function plainSheet(fighter: Fighter, block: StatBlock | undefined): Sheet {
  return block ? plainSheets(fighter)(block) : sheetOf(fighter, block, startingLoadout(fighter));
}

/** The side of a hit that the caller describes by figures alone. */
export function namelessSheet(loadout: Loadout): Sheet {
  return { fighter: undefined, block: undefined, loadout, stats: statsBy((stat) => exact(loadout.typed[stat])) };
}
