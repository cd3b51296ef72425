import type { Answer, Check } from '../checks.ts';
import type { Window } from '../curves.ts';
import type { Layer, ProjectileKind, Range } from '../facts.ts';
import type { FighterRef } from '../lookup.ts';
import type { Mechanic } from '../mechanics.ts';
import type { Hand, Stagger } from '../rules/counter.ts';
import type { GuardResult } from '../rules/guard.ts';
import type { ReturnPath } from '../rules/reflection.ts';
import type { RulesetName } from '../ruleset.ts';
import type { FightStage } from '../stats.ts';
import type { TalentChoice } from '../talents.ts';
import type { Timing } from '../timing.ts';

export { MECHANICS, type Mechanic } from '../mechanics.ts';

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
] as const;
export type CheckCode = (typeof CHECK_CODES)[number];

/** `SOME` is at least one row, and not known to be all. */
export const COVERAGES = ['ALL', 'SOME', 'NONE', 'UNKNOWN'] as const;
export type Coverage = (typeof COVERAGES)[number];

/** What is left out is taken in the defender's favour. */
export interface VerdictQuery extends FightStage {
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

export interface Verdict {
  mechanic: Mechanic;
  verdict: Answer;
  /** How likely an `UNCERTAIN` is to be `YES`, from 0 to 1, and what that rests on. */
  chance: number | null;
  basis: string | null;
  coverage: Coverage;
  reason: CheckCode | null;
  /** The answer and its reason in at most 140 characters. */
  headline: string;
  summary: string;
  defender: FighterRef;
  attacker: FighterRef | null;
  trap: { id: number | null; name: string } | null;
  move: number | null;
  part: number | null;
  fraction: number | null;
  rules: RulesetName;
  using: Using | null;
  /** The attacker's row that `checks` and `outcome` are about, unless the totals only guarantee that there is one. */
  against: RowRef | null;
  window: Window | null;
  timing: Timing | null;
  checks: VerdictCheck[];
  answerable: Answerable;
  odds: Odds | null;
  requires: TalentRef[];
  parts: PartVerdict[];
  missing: MissingFact[];
  /** The what-ifs without which the answer would differ, each worded to follow "if". */
  whatIfs: string[];
  assumptions: string[];
  caveats: string[];
  outcome: Outcome | null;
  /** The answers for the mechanics that the asker may have meant, or that come first. */
  related: RelatedVerdict[];
}

export interface RowRef {
  move: number;
  part: number;
  name: string;
}

export interface Using extends RowRef {
  priority: number | null;
}

export interface TalentRef {
  id: number;
  name: string;
}

export interface VerdictCheck extends Check<CheckCode> {
  /** `null` when the check rests on the rule or the request, and not on a stored fact. */
  layer: Layer | null;
}

/** How many of the rows asked about can be answered. */
export interface Answerable {
  atLeast: number;
  atMost: number;
  of: number;
}

export interface Odds {
  favourable: number;
  of: number;
  /** Whether it counts a pool of fighters, because the attacker has no count of its own. */
  pooled: boolean;
}

export interface PartVerdict {
  move: number;
  part: number;
  verdict: Answer;
  chance: number | null;
  reason: CheckCode | null;
}

export interface MissingFact {
  check: CheckCode;
  fact: string;
  /** The what-if that supplies it, if there is one. */
  parameter: string | null;
  /** Where an import can get it. */
  import: string;
}

export type RelatedVerdict = Pick<
  Verdict,
  'mechanic' | 'verdict' | 'chance' | 'coverage' | 'reason' | 'headline' | 'summary' | 'using' | 'window' | 'parts'
>;

/** What happens when it works. A figure that the facts lack is `null`. */
export interface Outcome {
  summary: string;
  hitCancelled: boolean;
  damageTaken: Range | null;
  /** The row that the defender goes into. */
  next: RowRef | null;
  strike: StrikePart[];
  /** What the attacker suffers, all parts together. */
  damage: Range | null;
  poiseDamage: number | null;
  resilienceDamage: number | null;
  stagger: Stagger | null;
  hand: Hand | null;
  /** The attacker's, afterwards. */
  resilience: number | null;
  weakened: boolean | null;
  rage: number | null;
  sanity: number | null;
  freezeSeconds: number | null;
  guard: GuardOutcome | null;
  shot: ShotOutcome | null;
  effects: string[];
}

export interface StrikePart {
  move: number;
  part: number;
  rate: number | null;
  power: number | null;
  damage: Range | null;
  poiseDamage: number | null;
  resilienceDamage: number | null;
  armour: number | null;
  rageOnUse: number | null;
  rageOnHit: number | null;
}

export interface GuardOutcome {
  /** `null` when it turns on a figure that is unknown, or known only as a range. */
  result: GuardResult | null;
  perfect: boolean;
  guard: number | null;
  guardBreak: Range | null;
  staminaCost: Range | null;
  attackerBounces: boolean | null;
}

export interface ShotOutcome {
  owner: FighterRef;
  statsOf: FighterRef;
  /** `null` while the kind of shot is unknown. */
  path: ReturnPath | null;
  rangeMetres: number;
  launchAngle: number | null;
  gravity: number | null;
}
