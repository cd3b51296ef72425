import type { TInteger, TNumber, TOptional, TString } from 'typebox';
import { UNANSWERED_REASONS } from '../../core/damage/types.ts';
import { described, enumeration, flag, integer, number, optional, text } from '../schema.ts';
import { damageTypeSchema } from '../tables/kinds.ts';

/** Far above any figure in the game, and low enough that no product of them overflows. */
const MAX_FIGURE = 1_000_000;

export function figure(description: string, maximum = MAX_FIGURE): TOptional<TNumber> {
  return optional(number(description, { minimum: 0, maximum }));
}

export function multiplier(description: string): TOptional<TNumber> {
  return figure(description, 100);
}

export function partNumber(description: string): TOptional<TInteger> {
  return optional(integer(description, { minimum: 1, maximum: 1000 }));
}

export function statContext(description: string): TOptional<TString> {
  return optional(text(description, { minLength: 1, maxLength: 200 }));
}

export const formulaParameters = {
  rate: multiplier('The multiplier of the attack stat, in place of the stored one.'),
  power: figure('The flat attack, in place of the stored one.'),
  damageType: optional(described(damageTypeSchema, "The hit's type, in place of the stored one.")),
  critical: optional(flag('Whether the hit is critical. By default it is not.')),
  critDamage: figure("Per mille that a critical hit adds, in place of the striker's stat.", 10_000),
  bonus: figure("Per mille that damage talents add, in place of those of the hero's talents.", 10_000),
  weakPoint: optional(flag('Whether the hit lands on a weak point.')),
  weakMultiplier: multiplier('What a weak point multiplies by, in place of the stored figure.'),
  falloffMin: figure('The distance at which the damage starts to fall, in place of the stored one.'),
  falloffMax: figure('The distance at which none is left.'),
  shields: figure("The shields that Benita's Annihilation bursts, which it adds as flat damage."),
};

export const victimParameters = {
  backMultiplier: multiplier("The move's multiplier from behind, in place of the stored one or the usual 1.25."),
  backDamageRate: multiplier("The victim's own multiplier from behind, in place of the stored one or 1."),
  reduction: figure("Per mille off, in place of what the victim's move and talents give.", 10_000),
};

export const unansweredReasonSchema = enumeration(
  'UnansweredReason',
  'Why there is no figure: the move or part does not exist, or something that it turns on is unknown.',
  UNANSWERED_REASONS,
);
