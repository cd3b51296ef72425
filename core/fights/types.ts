import type { BuildQuery, Entries } from '../builds/types.ts';
import type { Attribute } from '../facts.ts';
import { GUARD_RESULTS } from '../rules/guard.ts';
import type { RulesetName } from '../ruleset.ts';
import type { FightStage } from '../stats.ts';

export interface FightQuery extends BuildQuery, FightStage {
  /** An id, slug or name. The name of an encounter picks that encounter. */
  enemy: number | string;
  /** The enemy's stat block by its `context`. It wins over `journey` and `phase`. */
  enemyStats?: string;
  enemyStatuses?: Entries;
  /** The hero's attack that the summary and the advice are about, by number or name. */
  using?: number | string;
  /** Every hit of the hero's lands on a weak point. */
  weakPoint?: boolean;
  /** Whether the enemy is bleeding, which can make criticals likelier. */
  bleeding?: boolean;
  /** The Sanity bar on screen at the start, from 0 to 1. By default it is full. */
  sanityBar?: number;
  rules?: RulesetName;
  /** The attribute to draw `curve` for. */
  rising?: Attribute | Uppercase<Attribute>;
}

/** From best to worst. */
export const BLOCK_RESULTS = [...GUARD_RESULTS, 'UNBLOCKABLE'] as const;

export interface NextTalentsQuery extends BuildQuery, Omit<FightStage, 'phase'> {
  /** An enemy by id, slug or name. By default, every boss. */
  against?: number | string;
  rules?: RulesetName;
}

export const GAIN_KINDS = ['ANSWERS', 'DAMAGE', 'WEAKENING', 'SURVIVAL'] as const;
