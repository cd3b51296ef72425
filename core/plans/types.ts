import type { BuildFields, Entries, TypedStat } from '../builds/types.ts';
import type { FightStage } from '../stats.ts';

export const GOALS = ['DAMAGE', 'SURVIVAL', 'BALANCED'] as const;
export type Goal = (typeof GOALS)[number];

export const PLAN_KINDS = ['BEST', 'NO_LUCK', 'OTHER_TROPHIES', 'OTHER_POINTS'] as const;

interface Contest extends FightStage {
  /** An id, slug or name. */
  hero: number | string;
  /** The hero's attack that the damage is about, by number or name. By default, the hardest light attack. */
  using?: number | string;
  lang?: string;
}

/** The attributes given are a floor, and `level` is the level to plan for. */
export interface PlanQuery extends Contest, Omit<BuildFields, TypedStat | 'hypothetical'> {
  /** An enemy by id, slug or name. By default, the bosses still ahead. */
  against?: number | string;
  goal?: Goal;
  /** The trophies to choose from, beside those worn, or `none` or `all`. By default, what can be had by the fight. */
  owned?: Entries;
}

export interface ComparisonQuery extends Contest {
  against: number | string;
  builds: readonly (BuildFields & { label?: string })[];
}

export const COMPARED_BUILDS = { min: 2, max: 4 };
