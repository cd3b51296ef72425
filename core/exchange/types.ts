import type { BuildFields } from '../builds/types.ts';
import type { DamageFigures } from '../damage/types.ts';
import type { Mechanic } from '../mechanics.ts';
import type { RulesetName } from '../ruleset.ts';
import type { FightStage } from '../stats.ts';
import type { TalentChoice } from '../talents.ts';
import type { VerdictQuery } from '../verdicts/types.ts';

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
  keyof FightStage | keyof BuildFields | 'mechanic' | 'defender' | 'attacker' | 'rules' | 'lang' | 'resilience' | 'huge'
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

export const HIT_RESULTS = ['DODGED', 'PARRIED', 'REFLECTED', 'COUNTERED', 'BEATEN_BACK', 'BLOCKED', 'HIT'] as const;

export const EXCHANGE_STATUSES = ['FINISHED', 'DEFEAT', 'STOPPED'] as const;
