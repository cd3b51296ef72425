import type { StatName } from './builds.ts';
import type { Entry } from './common.ts';
import type { ProjectileKind } from './moves.ts';

/** What one fighter's own script does, unlike the others'. */
export interface Traits extends Entry {
  /** Per mille of the base that being Abnormal adds to a stat. */
  abnormalRates?: Partial<Record<StatName, number>>;
  abnormalPoise?: number;
  /** Per mille more damage, while Abnormal and below half health. */
  lowHealthBonus?: number;
  /** What a perfect guard gives back. */
  perfectGuard?: { griminess: number; staminaShare: number };
  /** A melee parry in part 1 of either move of a pair goes on to part 2 of one of them, by the attacker's size. */
  parryFollowUps?: [variant1: number, variant2: number][];
  /** The achievement that this fighter's reflections count toward. */
  reflectionStreak?: { reflections: number; seconds: number };
  /** Counters without owning move 105, and measures the angle from the left. */
  countersSideways?: boolean;
  /** The shots for which the script switches reflection off. */
  optsOut?: ProjectileKind | 'ALL';
  /** A gauge that this hero alone has. */
  gauge?: string;
  /** How the hero is played, in a sentence. */
  style?: string;
}

export const BEAT_BACK_EFFECTS = ['RECHARGE', 'FREE_FOLLOW_UP', 'GRID', 'CURSE', 'RAGE'] as const;
export const BEAT_BACK_CAVEATS = ['INFERRED_TALENT', 'UNTRACED_MOVE'] as const;

/** Something that a hero's script adds to a hit that is beaten back. */
export interface BeatBack extends Entry {
  number: number;
  /** All moves and parts, but for what these say. */
  moves?: number[];
  exceptMoves?: number[];
  part?: number;
  exceptPart?: number;
  /** The talent that it needs. */
  talent?: number;
  /** The part of the same move that the hero goes on to. */
  nextPart?: number;
  /** No source says how much Rage a `GRID` is. */
  rage?: number;
  invulnerableSeconds?: number;
  effect?: (typeof BEAT_BACK_EFFECTS)[number];
  /** What the sources infer or leave untraced. */
  caveat?: (typeof BEAT_BACK_CAVEATS)[number];
}
