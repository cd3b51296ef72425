import type { Range, StatBlock } from '../facts.ts';
import { figureOf, type Row } from '../lookup.ts';

const CASUAL_MULTIPLIER = 0.65;

export interface Blow {
  /** The attacker's attack stat. */
  attack: number;
  rate: number;
  power: number;
  /** The victim's. */
  defence: number;
}

export interface BaseDamage {
  raw: number;
  /** The share of `raw` that gets past the defence. */
  factor: number;
  damage: number;
}

function defenceFactor(raw: number, defence: number): number {
  if (defence === 0) return 1;
  const ratio = raw / defence;
  if (ratio <= 1) return 0.3;
  return ratio <= 10 ? (2 * ratio + 7) / 30 : 1 - 1 / ratio;
}

/** The damage before criticals, back hits and blocks. A row with no rate and no power does nothing at all. */
export function baseDamage({ attack, rate, power, defence }: Blow): BaseDamage {
  const raw = attack * rate + power;
  const factor = defenceFactor(raw, defence);
  return { raw, factor, damage: rate <= 0 && power <= 0 ? 0 : Math.max(1, raw * factor) };
}

export interface DamageStep<Code extends string = string> {
  code: Code;
  multiplier: number;
}

export interface AppliedDamage<Code extends string = string> {
  /** Each step, with the damage after it. */
  steps: (DamageStep<Code> & { damage: number })[];
  unrounded: number;
  damage: number;
}

/** Rounds up. Without the allowance, 100 x 1.1 would come to 111. */
export function roundDamage(damage: number): number {
  return Math.max(0, Math.ceil(damage - 1e-9));
}

/** Applies multipliers in order, and rounds once, at the end. */
export function applyDamageSteps<Code extends string>(
  start: number,
  steps: readonly DamageStep<Code>[],
): AppliedDamage<Code> {
  let damage = start;
  const applied = steps.map(({ code, multiplier }) => {
    damage *= multiplier;
    return { code, multiplier, damage };
  });
  return { steps: applied, unrounded: damage, damage: roundDamage(damage) };
}

export const DAMAGE_STEP_CODES = ['CRITICAL', 'FROM_BEHIND', 'BLOCK', 'REDUCTION', 'TALENTS', 'CASUAL'] as const;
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
  /** Per mille on, from damage talents. */
  bonus?: number;
  /** Casual difficulty, when the victim is the player. */
  casual?: boolean;
}

/** The game's multipliers, in the game's order. */
export function damageSteps(modifiers: DamageModifiers): DamageStep<DamageStepCode>[] {
  const { critDamage, behind, blocked, reduction, bonus, casual } = modifiers;
  const steps: DamageStep<DamageStepCode>[] = [];
  if (critDamage !== undefined) steps.push({ code: 'CRITICAL', multiplier: 1 + critDamage / 1000 });
  if (behind !== undefined) steps.push({ code: 'FROM_BEHIND', multiplier: behind });
  else if (blocked !== undefined) steps.push({ code: 'BLOCK', multiplier: blocked });
  if (reduction) steps.push({ code: 'REDUCTION', multiplier: Math.max(0, 1 - reduction / 1000) });
  if (bonus) steps.push({ code: 'TALENTS', multiplier: 1 + bonus / 1000 });
  if (casual) steps.push({ code: 'CASUAL', multiplier: CASUAL_MULTIPLIER });
  return steps;
}

export function critChance(critRate: number): number {
  return Math.min(1, (critRate + 1) / 1001);
}

/** A row's base damage from stored stats, unrounded; a range where its figures are one. */
export function rowDamage(row: Row, striker: StatBlock | undefined, victim: StatBlock | undefined): Range | null {
  const [rate, power] = [figureOf(row, 'rate'), figureOf(row, 'power')];
  const [attack, defence] = [striker?.attack ?? null, victim?.defence ?? null];
  if (!rate || !power || attack === null || defence === null) return null;
  return {
    min: baseDamage({ attack, rate: rate.min, power: power.min, defence }).damage,
    max: baseDamage({ attack, rate: rate.max, power: power.max, defence }).damage,
  };
}

export function roundRange({ min, max }: Range): Range {
  return { min: roundDamage(min), max: roundDamage(max) };
}
