import { type Check, verdictOf } from '../../checks.ts';
import { type AppliedDamage, applyDamageSteps, type DamageStep } from '../../rules/damage.ts';
import { counted, listed, rounded } from '../../wording.ts';
import {
  type Action,
  type AttackCause,
  attackCauses,
  isPhaseAmong,
  isRecovering,
  type Victim,
} from './attack-state.ts';
import { type PunishCheck, punishChecks } from './conditions.ts';
import { CUES, type Cue, HIT_CLASSES, type HitClass } from './feedback.ts';
import { type Bonus, type PunishTuning, settingFor, type Tier } from './tuning.ts';

export interface Hit {
  tier: Tier;
  damage: number;
  hitstun: number;
  /** The frames on which it can hit, and those after them. Together they give the frame advantage. */
  active?: number;
  recovery?: number;
  /** A strike by default. */
  action?: Action;
  /** Without it the move has no counter-hit. */
  counterHitMultiplier?: number;
  /** A slow normal that crush-counters startup. */
  crush?: boolean;
  /** In metres. */
  pushback?: number;
  /** This move's exceptions to its tier. */
  override?: Partial<Bonus>;
}

export const MULTIPLIER_CODES = ['PUNISH_COUNTER', 'CRUSH_COUNTER', 'COUNTER_HIT', 'ABSORBED'] as const;
type MultiplierCode = (typeof MULTIPLIER_CODES)[number];

export interface HitOutcome {
  punishCounter: boolean;
  hitClass: HitClass;
  reason: PunishCheck | null;
  summary: string;
  /** False when invincibility absorbs it. */
  landed: boolean;
  damage: number;
  hitstun: number;
  /** For a strike that lands on its first active frame and leaves the victim standing. */
  advantage: number | null;
  /** The same without any bonus. */
  normalAdvantage: number | null;
  knockdown: boolean;
  meter: number;
  wallCarry: number;
  pushback: number;
  /** Whether the bonus was cut for an active-frame trade. */
  trade: boolean;
  multiplier: number;
  steps: AppliedDamage<MultiplierCode>['steps'];
  attackState: boolean;
  causes: AttackCause[];
  /** The lesser classes that the hit also fits. */
  alsoFits: HitClass[];
  cue: Cue | null;
  checks: Check<PunishCheck>[];
}

const ABSORBED: DamageStep<MultiplierCode> = { code: 'ABSORBED', multiplier: 0 };
const NO_BONUS: Bonus = { damageMultiplier: 1, hitstun: 0, knockdown: false, meter: 0, wallCarry: 0 };

export function bonusOf(hit: Hit, tuning: PunishTuning): Bonus {
  return { ...tuning[settingFor(hit.tier)], ...hit.override };
}

/** How many frames sooner than the victim the attacker can act, after hitting on the first active frame. */
export function advantageOf({ active, recovery }: { active: number; recovery: number }, hitstun: number): number {
  return hitstun - (active - 1) - recovery;
}

function knownAdvantage({ action = 'STRIKE', active, recovery }: Hit, hitstun: number): number | null {
  if (action !== 'STRIKE' || active === undefined || recovery === undefined) return null;
  return advantageOf({ active, recovery }, hitstun);
}

export function signed(frames: number): string {
  return frames > 0 ? `+${frames}` : String(frames);
}

/** Classes a hit that reaches the victim's hurtbox, and works out what it does. */
export function judgeHit(hit: Hit, victim: Victim, tuning: PunishTuning, { tiedClash = false } = {}): HitOutcome {
  const causes = attackCauses(victim, tuning);
  const checks = punishChecks({ action: hit.action ?? 'STRIKE', victim, causes, tiedClash }, tuning);
  const { reason } = verdictOf(checks);
  const punishCounter = reason === null;
  const landed = !victim.invincible;
  const fits = landed && !tiedClash ? classesOf(hit, victim, tuning, punishCounter) : [];
  const hitClass = fits.at(-1) ?? 'NORMAL';

  const trade = punishCounter && victim.phase === 'ACTIVE';
  const full = punishCounter ? bonusOf(hit, tuning) : NO_BONUS;
  const bonus = trade ? tradeBonus(full, tuning) : full;
  const multipliers = landed ? largestMultiplier(fits, hit, bonus, tuning) : [ABSORBED];
  const { damage, steps } = applyDamageSteps(hit.damage, multipliers);
  const wallCarry = victim.nearWall ? bonus.wallCarry : 0;
  const outcome: HitOutcome = {
    punishCounter,
    hitClass,
    reason,
    summary: '',
    landed,
    damage,
    hitstun: landed ? hit.hitstun + bonus.hitstun : 0,
    advantage: landed && !bonus.knockdown ? knownAdvantage(hit, hit.hitstun + bonus.hitstun) : null,
    normalAdvantage: knownAdvantage(hit, hit.hitstun),
    knockdown: bonus.knockdown,
    meter: bonus.meter,
    wallCarry,
    pushback: landed ? rounded((hit.pushback ?? 0) * (1 + wallCarry)) : 0,
    trade,
    multiplier: multipliers[0]?.multiplier ?? 1,
    steps,
    attackState: causes.length > 0,
    causes,
    alsoFits: fits.slice(0, -1),
    cue: landed ? CUES[hitClass] : null,
    checks,
  };
  outcome.summary = summaryOf(outcome);
  return outcome;
}

function classesOf(hit: Hit, victim: Victim, tuning: PunishTuning, punishCounter: boolean): HitClass[] {
  const fits: Record<HitClass, boolean> = {
    NORMAL: false,
    COUNTER_HIT: hit.counterHitMultiplier !== undefined && isPhaseAmong(victim.phase, tuning.counterHitPhases),
    WHIFF_PUNISH: isRecovering(victim, tuning) && (!!victim.whiffed || victim.action === 'PROJECTILE'),
    CRUSH_COUNTER: !!hit.crush && victim.phase === 'STARTUP' && !victim.noPunishCounterTaken,
    PUNISH_COUNTER: punishCounter,
  };
  return HIT_CLASSES.filter((hitClass) => fits[hitClass]);
}

function tradeBonus(bonus: Bonus, { tradeShare, tradeKnockdown }: PunishTuning): Bonus {
  return {
    damageMultiplier: rounded(1 + (bonus.damageMultiplier - 1) * tradeShare),
    hitstun: Math.floor(rounded(bonus.hitstun * tradeShare)),
    knockdown: bonus.knockdown && tradeKnockdown,
    meter: rounded(bonus.meter * tradeShare),
    wallCarry: rounded(bonus.wallCarry * tradeShare),
  };
}

/** At most one step: multipliers never stack. */
function largestMultiplier(
  fits: HitClass[],
  hit: Hit,
  bonus: Bonus,
  tuning: PunishTuning,
): DamageStep<MultiplierCode>[] {
  const offered = [
    { code: 'PUNISH_COUNTER', multiplier: bonus.damageMultiplier },
    { code: 'CRUSH_COUNTER', multiplier: tuning.crushMultiplier },
    { code: 'COUNTER_HIT', multiplier: hit.counterHitMultiplier ?? 1 },
  ] as const;
  return offered
    .filter(({ code }) => fits.includes(code))
    .sort((one, other) => other.multiplier - one.multiplier)
    .slice(0, 1);
}

function summaryOf(outcome: HitOutcome): string {
  const { cue, damage, hitstun, knockdown, meter, multiplier, trade, checks, reason } = outcome;
  const why = checks.find(({ code }) => code === (reason ?? 'ATTACK_STATE'))?.detail;
  if (!cue) return `No hit. ${why}`;
  const effects = [`${damage} damage at ${multiplier}x`, `${counted(hitstun, 'frame')} of hitstun`];
  if (knockdown) effects.push('a knockdown');
  if (meter > 0) effects.push(`${rounded(meter * 100)}% of a bar`);
  const notPunished = reason ? ', not a punish counter' : '';
  return `${cue.training}${trade ? ' on a trade' : notPunished}: ${listed(effects)}. ${why}`;
}
