import type { Range } from '../facts.ts';
import type { FighterRef } from '../lookup.ts';
import type { DamageStepCode } from '../rules/damage.ts';
import type { StatChoice } from '../stats.ts';

/** The caller's own figures for one hit. Each stands in for the stored one. */
export interface DamageFigures {
  rate?: number;
  power?: number;
  critical?: boolean;
  /** Per mille, as are `reduction` and `bonus`. */
  critDamage?: number;
  /** Degrees from the victim's facing to the striker. */
  bearing?: number;
  backMultiplier?: number;
  backDamageRate?: number;
  reduction?: number;
  bonus?: number;
}

export interface DamageQuery extends StatChoice, DamageFigures {
  /** Fighters go by id or slug. */
  attacker?: number | string;
  defender?: number | string;
  move?: number;
  part?: number;
  /** The defender's move and part, which may reduce the damage. */
  using?: number;
  usingPart?: number;
  /** A stat block's `context`. */
  attackerStats?: string;
  defenderStats?: string;
  attack?: number;
  defence?: number;
  casual?: boolean;
  lang?: string;
}

export interface MissingFigure {
  fact: string;
  /** The input that supplies it. */
  parameter: string;
}

export interface PartDamage {
  part: number | null;
  rate: Range | null;
  power: Range | null;
  raw: Range | null;
  factor: Range | null;
  /** Before any of `steps`. */
  base: Range | null;
  steps: { code: DamageStepCode; multiplier: number; damage: Range }[];
  unrounded: Range | null;
  damage: Range | null;
  missing: MissingFigure[];
}

export const UNANSWERED_REASONS = ['NO_SUCH_MOVE', 'NO_SUCH_PART', 'UNKNOWN_FIGURE'] as const;
export type UnansweredReason = (typeof UNANSWERED_REASONS)[number];

export interface Damage {
  summary: string;
  /** All parts together. */
  damage: Range | null;
  /** Why `damage` is `null`. */
  reason: UnansweredReason | null;
  attacker: FighterRef | null;
  defender: FighterRef | null;
  move: number | null;
  part: number | null;
  attackerStats: string | null;
  defenderStats: string | null;
  attack: number | null;
  defence: number | null;
  critChance: number | null;
  parts: PartDamage[];
  missing: MissingFigure[];
  assumptions: string[];
  leftOut: string[];
}
