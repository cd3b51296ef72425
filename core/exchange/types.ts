import type { BuildFields } from '../builds/types.ts';
import type { Answer } from '../checks.ts';
import type { DamageFigures, UnansweredReason } from '../damage/types.ts';
import type { FighterRef } from '../lookup.ts';
import type { Hand, Stagger } from '../rules/counter.ts';
import type { GuardResult } from '../rules/guard.ts';
import type { RulesetName } from '../ruleset.ts';
import type { FightStage } from '../stats.ts';
import type { TalentChoice } from '../talents.ts';
import type { CheckCode, Mechanic, RowRef, VerdictQuery } from '../verdicts/types.ts';

/** The names stay with the fighters throughout, whichever of them strikes. */
export const ROLES = ['ATTACKER', 'DEFENDER'] as const;
export type Role = (typeof ROLES)[number];

export const GAUGES = ['hp', 'stamina', 'poise', 'resilience', 'rage', 'sanity'] as const;
export type Gauge = (typeof GAUGES)[number];
export type Gauges = Record<Gauge, number | null>;

/** How a fighter starts: a hero's build, and figures that stand in for the stored ones. */
export interface FighterState extends Partial<Record<Gauge, number>>, Omit<BuildFields, 'health' | 'talents'> {
  /** A stat block's `context`. */
  stats?: string;
  /** Left out, every answer is unlocked, and the figures are as at the game's start. */
  talents?: TalentChoice;
  huge?: boolean;
  guardStaminaRatio?: number;
  guardDamageRatio?: number;
  guardBreakDamageRatio?: number;
}

/** The caller's own figures for one blow. */
export interface BlowFigures extends Omit<DamageFigures, 'attack' | 'defence'> {
  /** The damage after defence, in place of the formula's. */
  damage?: number;
  poiseDamage?: number;
  resilienceDamage?: number;
  sanityDamage?: number;
  staminaCost?: number;
  rageGain?: number;
  sanityGain?: number;
}

export const GUARDINGS = ['PLAIN', 'PERFECT', 'NONE'] as const;
export const AUTO_SKILLS = ['DODGE', 'BLOCK', 'NONE'] as const;

type Circumstances = Omit<
  VerdictQuery,
  | keyof FightStage
  | 'mechanic'
  | 'defender'
  | 'attacker'
  | 'talents'
  | 'rules'
  | 'lang'
  | 'resilience'
  | 'stamina'
  | 'huge'
>;

/** `using` is the victim's move. Without it the victim is in no move, and answers nothing. */
export interface Hit extends Circumstances, BlowFigures {
  by?: Role;
  /** Seconds. */
  at?: number;
  invulnerable?: boolean;
  /** Mechanics that are taken not to happen. */
  ruledOut?: Mechanic[];
  autoSkill?: (typeof AUTO_SKILLS)[number];
  /** The victim's guard, in place of what its move says. */
  guarding?: (typeof GUARDINGS)[number];
  armour?: number;
  blockRebound?: boolean;
  /** Whether the counter strike, follow-up or reflected shot connects. */
  strikeLands?: boolean;
  /** Figures for each of its parts. */
  strike?: BlowFigures[];
  /** Set just before the hit. */
  attackerGauges?: Partial<Record<Gauge, number>>;
  defenderGauges?: Partial<Record<Gauge, number>>;
}

export interface ExchangeQuery extends FightStage {
  /** Fighters go by id or slug. */
  attacker: number | string;
  defender: number | string;
  attackerState?: FighterState;
  defenderState?: FighterState;
  hits: Hit[];
  casual?: boolean;
  rules?: RulesetName;
  lang?: string;
}

export const STEP_KINDS = [
  'STAND_UP',
  'GAUGES',
  'ATTACK',
  'DODGE',
  'PARRY',
  'REFLECT',
  'COUNTER',
  'BEAT_BACK',
  'BONUS',
  'AUTO_SKILL',
  'BLOCK',
  'GUARD',
  'DAMAGE',
  'STRIKE',
  'WEAKENED',
  'STREAK',
] as const;
export type StepKind = (typeof STEP_KINDS)[number];

export interface Change {
  fighter: Role;
  gauge: Uppercase<Gauge>;
  change: number | null;
  value: number | null;
}

export interface Step {
  step: StepKind;
  /** `null` for a step that is not a question. */
  verdict: Answer | null;
  reason: CheckCode | null;
  detail: string;
  damage: number | null;
  changes: Change[];
  caveats: string[];
}

export const HIT_RESULTS = ['DODGED', 'PARRIED', 'REFLECTED', 'COUNTERED', 'BEATEN_BACK', 'BLOCKED', 'HIT'] as const;
export type HitResult = (typeof HIT_RESULTS)[number];

export interface PlayedHit {
  hit: number;
  at: number | null;
  by: Role;
  /** `null` when the exchange stopped before it was settled. */
  result: HitResult | null;
  guard: GuardResult | null;
  /** The striker's. */
  stagger: Stagger | null;
  hand: Hand | null;
  /** The row that the victim goes into. */
  next: RowRef | null;
  steps: Step[];
}

export interface FighterResult extends Gauges {
  fighter: FighterRef;
  stats: string | null;
  /** Since the start, which is often known where the gauge itself is not. */
  change: Gauges;
  weakened: boolean | null;
  reflectionStreak: boolean;
}

export interface Stop {
  hit: number;
  reason: UnansweredReason;
  detail: string;
  /** The input that lets the exchange go on. */
  parameter: string;
}

export const EXCHANGE_STATUSES = ['FINISHED', 'DEFEAT', 'STOPPED'] as const;

export interface Exchange {
  summary: string;
  status: (typeof EXCHANGE_STATUSES)[number];
  stop: Stop | null;
  rules: RulesetName;
  attacker: FighterResult;
  defender: FighterResult;
  log: PlayedHit[];
  assumptions: string[];
  leftOut: string[];
}
