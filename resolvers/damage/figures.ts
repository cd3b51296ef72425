import type { TInteger, TNumber, TOptional, TString } from 'typebox';
import { UNANSWERED_REASONS } from '../../core/damage/types.ts';
import { enumeration, flag, integer, number, optional, text } from '../schema.ts';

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
  critical: optional(flag('Whether the hit is critical. By default it is not.')),
  critDamage: figure("Per mille that a critical hit adds, in place of the striker's stat.", 10_000),
  bonus: figure('Per mille that damage talents add.', 10_000),
};

export const victimParameters = {
  backMultiplier: multiplier("The move's multiplier from behind, in place of the stored one or the usual 1.25."),
  backDamageRate: multiplier("The victim's own multiplier from behind, in place of the stored one or 1."),
  reduction: figure('Per mille off, from the move that the victim is in.', 10_000),
};

export const casualParameter = optional(
  flag('Casual difficulty: the player takes 65% of the damage, and has 130 Poise.'),
);

export const unansweredReasonSchema = enumeration(
  'UnansweredReason',
  'Why there is no figure: the move or part does not exist, or something that it turns on is unknown.',
  UNANSWERED_REASONS,
);
