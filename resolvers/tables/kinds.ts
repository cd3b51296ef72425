import { DAMAGE_TYPES, STAT_NAMES, type StatName, TALENT_COSTS } from '../../core/facts.ts';
import { enumeration } from '../schema.ts';

// The enums of the facts that other operations use too.

export const damageTypeSchema = enumeration(
  'DamageType',
  'Which attack stat a hit uses, or which resistance it meets.',
  DAMAGE_TYPES,
);

export const talentCostSchema = enumeration(
  'TalentCost',
  'What one level of a talent costs: a stone, nothing, or an achievement.',
  TALENT_COSTS,
);

export const statSchema = enumeration('Stat', "One of a hero's stats.", STAT_NAMES.map(showStat));

/** `critRate` as `CRIT_RATE`. */
export function showStat(stat: StatName): string {
  return stat.replace(/[A-Z]/g, '_$&').toUpperCase();
}
