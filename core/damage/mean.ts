import { type AppliedDamage, perMille, roundDamage } from '../rules/damage.ts';

/** One hit's mean damage, for a critical's chance from 0 to 1 and its bonus per mille. */
export function meanOfHit(hit: Pick<AppliedDamage, 'damage' | 'unrounded'>, chance: number, bonus: number): number {
  return (1 - chance) * hit.damage + chance * roundDamage(hit.unrounded * perMille(bonus));
}

export function toHundredths(value: number): number {
  return Math.round(value * 100) / 100;
}
