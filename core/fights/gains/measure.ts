import type { HeroSheet } from '../../builds/read.ts';
import type { Facts, Fighter, Move, Talent } from '../../facts.ts';
import type { RulesetName } from '../../ruleset.ts';
import type { TalentGain } from '../../shapes.ts';
import type { Opponent } from '../opponent.ts';

/** A build as it is now, and whom it is to fight. */
export interface Baseline {
  facts: Facts;
  hero: HeroSheet;
  opponents: readonly Opponent[];
  rules: RulesetName;
}

/** A gain, with its size as a share of what the hero can do already. */
export interface WeighedGain extends TalentGain {
  share: number;
}

/** One thing that talents can add. */
export interface Measure {
  /** Whether the talent can change it. The others are never weighed, which is what keeps the ranking quick. */
  reads(hero: Fighter, talent: Talent): boolean;
  /** Gives a function that weighs `talents`, which it reads, given the hero who has them. */
  from(baseline: Baseline): (talents: readonly Talent[], after: HeroSheet) => WeighedGain[];
}

export function touches(talent: Talent, move: Move): boolean {
  return move.needsTalent === talent.id || !!talent.covers?.some((row) => row.move === move.number);
}

export function meanOf(values: readonly number[]): number {
  return values.length === 0 ? 0 : values.reduce((sum, value) => sum + value, 0) / values.length;
}
