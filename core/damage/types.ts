import type { BuildFields, Entries } from '../builds/types.ts';
import type { DamageType } from '../facts.ts';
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

export const UNANSWERED_REASONS = ['NO_SUCH_MOVE', 'NO_SUCH_PART', 'UNKNOWN_FIGURE'] as const;
export type UnansweredReason = (typeof UNANSWERED_REASONS)[number];
