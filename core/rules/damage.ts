import type { Range } from '../facts.ts';

const CASUAL_MULTIPLIER = 0.65;
const EGG_MULTIPLIER = 0.5;

export interface Blow {
  /** The attacker's attack stat. */
  attack: number;
  rate: number;
  power: number;
  /** The victim's defence, or its resistance to the hit's type. */
  defence: number;
  /** Per mille on `attack` x `rate`, and never on `power`. */
  raceBonus?: number;
  /** Multiplies the raw attack: trophies whose condition holds. */
  boost?: number;
  /** The share that is left at the hit's distance. */
  falloff?: number;
}

export interface BaseDamage {
  raw: number;
  /** The share of `raw` that gets past the defence. */
  factor: number;
  damage: number;
}

/** The multiplier of a bonus that is given per mille. */
export function perMille(bonus: number): number {
  return 1 + bonus / 1000;
}

/** Which piece of the formula a hit falls under. */
export function defenceCase(raw: number, defence: number): 'NONE' | 'FLOOR' | 'RISING' | 'HIGH' {
  if (defence === 0) return 'NONE';
  const ratio = raw / defence;
  return ratio <= 1 ? 'FLOOR' : ratio <= 10 ? 'RISING' : 'HIGH';
}

function defenceFactor(raw: number, defence: number): number {
  const piece = defenceCase(raw, defence);
  if (piece === 'NONE') return 1;
  if (piece === 'FLOOR') return 0.3;
  const ratio = raw / defence;
  return piece === 'RISING' ? (2 * ratio + 7) / 30 : 1 - 1 / ratio;
}

/** The damage before criticals, back hits and blocks. A row with no rate and no power does nothing at all. */
export function baseDamage({ attack, rate, power, defence, raceBonus = 0, boost = 1, falloff = 1 }: Blow): BaseDamage {
  const raw = (attack * rate * perMille(raceBonus) + power) * boost;
  const factor = defenceFactor(raw, defence);
  return { raw, factor, damage: rate <= 0 && power <= 0 ? 0 : Math.max(1, raw * factor * falloff) };
}

/** The share of a hit that is left after `distance`: a quarter circle from all at `min` to none at `max`. */
export function falloffShare(distance: number, { min, max }: Range): number {
  if (min <= 0 || max <= min) return 1;
  const along = Math.min(1, Math.max(0, (distance - min) / (max - min)));
  return Math.sqrt(1 - along ** 2);
}

export interface DamageStep<Code extends string = string> {
  code: Code;
  multiplier: number;
  /** Added after the multiplier. */
  added?: number;
}

export interface AppliedDamage<Code extends string = string> {
  /** Each step, with the damage after it. */
  steps: (DamageStep<Code> & { damage: number })[];
  unrounded: number;
  damage: number;
}

/** Rounds up, to no less than 0. Without the allowance, 100 x 1.1 would come to 111. */
export function roundDamage(damage: number): number {
  return Math.max(0, Math.ceil(damage - 1e-9));
}

/** Applies multipliers in order, and rounds once, at the end. */
export function applyDamageSteps<Code extends string>(
  start: number,
  steps: readonly DamageStep<Code>[],
): AppliedDamage<Code> {
  let damage = start;
  const applied = steps.map(({ code, multiplier, added }) => {
    damage = damage * multiplier + (added ?? 0);
    return added === undefined ? { code, multiplier, damage } : { code, multiplier, added, damage };
  });
  return { steps: applied, unrounded: damage, damage: roundDamage(damage) };
}

export const DAMAGE_STEP_CODES = [
  'CRITICAL',
  'FROM_BEHIND',
  'BLOCK',
  'REDUCTION',
  'EXECUTION',
  'LOW_HEALTH',
  'TALENTS',
  'WEAK_POINT',
  'SHIELDS',
  'CASUAL',
  'EGG',
  'IMMUNITY',
] as const;
export type DamageStepCode = (typeof DAMAGE_STEP_CODES)[number];

/** What bears on a hit after its base damage. Each is left out where it does not apply. */
export interface DamageModifiers {
  /** Per mille, on a critical hit. */
  critDamage?: number;
  /** The row's back multiplier times the victim's back damage rate, on a hit from behind. */
  behind?: number;
  /** The share that gets through a block. A hit from behind is never blocked. */
  blocked?: number;
  /** Per mille off, from the row that the victim is in. */
  reduction?: number;
  /** Per mille on an Execution, from the victim's statuses. */
  execution?: number;
  /** Per mille on, for Benita when Abnormal and hurt. */
  lowHealth?: number;
  /** Per mille on, from damage talents. */
  bonus?: number;
  /** The multiplier of a hit on a weak point. */
  weakPoint?: number;
  /** Flat: what Benita's Annihilation bursts. */
  shields?: number;
  /** Casual difficulty, when the victim is the player. */
  casual?: boolean;
  /** The victim is the player, and carries the Egg of the Bearer. */
  egg?: boolean;
  /** A trophy cancels the hit. */
  immune?: boolean;
}

/** The game's multipliers, in the game's order. */
export function damageSteps(modifiers: DamageModifiers): DamageStep<DamageStepCode>[] {
  const { critDamage, behind, blocked, reduction, execution, lowHealth, bonus, weakPoint, shields } = modifiers;
  const steps: DamageStep<DamageStepCode>[] = [];
  if (critDamage !== undefined) steps.push({ code: 'CRITICAL', multiplier: perMille(critDamage) });
  if (behind !== undefined) steps.push({ code: 'FROM_BEHIND', multiplier: behind });
  else if (blocked !== undefined) steps.push({ code: 'BLOCK', multiplier: blocked });
  if (reduction) steps.push({ code: 'REDUCTION', multiplier: Math.max(0, perMille(-reduction)) });
  if (execution) steps.push({ code: 'EXECUTION', multiplier: perMille(execution) });
  if (lowHealth) steps.push({ code: 'LOW_HEALTH', multiplier: perMille(lowHealth) });
  if (bonus) steps.push({ code: 'TALENTS', multiplier: perMille(bonus) });
  if (weakPoint !== undefined) steps.push({ code: 'WEAK_POINT', multiplier: weakPoint });
  if (shields) steps.push({ code: 'SHIELDS', multiplier: 1, added: shields });
  if (modifiers.casual) steps.push({ code: 'CASUAL', multiplier: CASUAL_MULTIPLIER });
  if (modifiers.egg) steps.push({ code: 'EGG', multiplier: EGG_MULTIPLIER });
  if (modifiers.immune) steps.push({ code: 'IMMUNITY', multiplier: 0 });
  return steps;
}

export function critChance(critRate: number): number {
  return critRate <= 0 ? 0 : Math.min(1, (Math.floor(critRate) + 1) / 1001);
}
