import type { BuildFields, Entries } from '../builds/types.ts';
import type { DamageType, Range } from '../facts.ts';
import type { FighterRef } from '../lookup.ts';
import type { DamageStepCode } from '../rules/damage.ts';
import type { FightStage } from '../stats.ts';

/** The caller's own figures for one hit. Each stands in for the stored one. */
export interface DamageFigures {
  /** The attack stat and the defence, whatever the hit's type. */
  attack?: number;
  defence?: number;
  rate?: number;
  power?: number;
  damageType?: DamageType;
  critical?: boolean;
  /** Per mille, as are `reduction` and `bonus`. */
  critDamage?: number;
  /** Degrees from the victim's facing to the striker. */
  bearing?: number;
  backMultiplier?: number;
  backDamageRate?: number;
  reduction?: number;
  bonus?: number;
  /** How far the victim's own move has run. */
  fraction?: number;
  weakPoint?: boolean;
  weakMultiplier?: number;
  /** Metres, as are the two ends of the fall-off. */
  distance?: number;
  falloffMin?: number;
  falloffMax?: number;
  /** Flat damage: the shields that Benita's Annihilation bursts. */
  shields?: number;
}

/** The build is the hero's, on whichever side. Between two heroes it is the defender's. */
export interface DamageQuery extends FightStage, DamageFigures, BuildFields {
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
  /** The statuses of the fighter who is not the hero. */
  enemyStatuses?: Entries;
  /** Whether the defender is bleeding. */
  bleeding?: boolean;
  lang?: string;
}

export interface MissingFigure {
  fact: string;
  /** The input that supplies it. */
  parameter: string;
}

export interface PartDamage {
  part: number | null;
  /** `null` unless the part has one known type. */
  type: DamageType | null;
  types: DamageType[];
  harmless: boolean;
  /** How many times `damage` counts in the total. */
  hits: number;
  rate: Range | null;
  power: Range | null;
  attack: Range | null;
  defence: Range | null;
  raw: Range | null;
  factor: Range | null;
  falloff: number | null;
  /** Before any of `steps`. */
  base: Range | null;
  steps: { code: DamageStepCode; multiplier: number; added: number; damage: Range }[];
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
  /** What the figure leaves out or stands on, as the summary says it. */
  caveat: string | null;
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
