import type { BuildFields } from '../builds/types.ts';
import type { ProjectileKind } from '../facts.ts';
import type { Mechanic } from '../mechanics.ts';
import type { RulesetName } from '../ruleset.ts';
import type { FightStage } from '../stats.ts';
import type { TalentChoice } from '../talents.ts';

export const CHECK_CODES = [
  'NO_SUCH_MOVE',
  'NO_SUCH_PART',
  'OWNS_COUNTER',
  'IN_MOVE',
  'WINDOW',
  'COUNTERABLE',
  'PRIORITY',
  'AUTO_LOCK',
  'HAS_BOX',
  'FACING',
  'PARRYABLE',
  'REFLECTABLE',
  'TARGETED',
  'HAS_GUARD',
  'STAMINA',
  'BLOCKABLE',
  'GUARD_HOLDS',
  'HAS_BEAT_BACK',
  'HAS_DODGE',
  'AVOIDABLE',
  'DISPUTED',
] as const;
export type CheckCode = (typeof CHECK_CODES)[number];

/** `SOME` is at least one row, and not known to be all. */
export const COVERAGES = ['ALL', 'SOME', 'NONE', 'UNKNOWN'] as const;
export type Coverage = (typeof COVERAGES)[number];

/** What is left out is taken in the defender's favour. The build is the hero's, on whichever side. */
export interface VerdictQuery extends FightStage, BuildFields {
  mechanic: Mechanic;
  /** Fighters go by id or slug. */
  defender: number | string;
  attacker?: number | string;
  trap?: number | 'any';
  move?: number;
  part?: number;
  /** The defender's move and part. */
  using?: number;
  usingPart?: number;
  /** How far the defender's animation has run, 0 to 1. */
  fraction?: number;
  /** The length of the defender's part in seconds. */
  duration?: number;
  talents?: TalentChoice;
  rules?: RulesetName;
  lang?: string;
  /** Metres. */
  distance?: number;
  /** Degrees from the defender's facing to the attacker, positive to the right. */
  bearing?: number;
  /** Degrees between the two facings. */
  facing?: number;
  /** The attacker's. */
  resilience?: number;
  /** The defender's. */
  stamina?: number;
  /** How many hits the defender has blocked in this stance. */
  blockedHits?: number;
  /** Whether the defender is among the shot's targets. */
  targeted?: boolean;
  shooterAlive?: boolean;
  // What-ifs, which stand in for the attacker's row.
  priority?: number;
  counterable?: boolean;
  parryable?: boolean;
  blockable?: boolean;
  rebound?: boolean;
  guardBreak?: number;
  projectile?: ProjectileKind;
  /** A what-if for the attacker's size. */
  huge?: boolean;
  // What-ifs for the defender's row.
  usingPriority?: number;
  usingGuard?: number;
}
