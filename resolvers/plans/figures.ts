import { figure } from '../fights/figures.ts';
import { described, integer, nullable, number, object, optional, reference, text } from '../schema.ts';
import { verdictParameters } from '../verdicts/parameters.ts';

export const figureFields = {
  expectedDamage: figure("The mean damage of one use of the hero's attack, with criticals."),
  usesToKill: figure('The uses that empty one full health bar.'),
  usesToWin: figure('The uses for the whole fight, with its phases and heals.'),
  hardestHit: figure("The enemy's hardest single hit that does not kill outright, on a hero who is hurt."),
  hitsToDie: figure('How many such hits kill the hero.'),
  hitsSurvived: nullable(number('HP over `hardestHit` at the cautious end: `hitsToDie` before it is rounded up.')),
};

export const attackSchema = nullable(
  object('WeighedAttack', "The hero's attack that the damage is about.", {
    move: integer('Its number.'),
    name: text('Its name.'),
  }),
);

export const contestParameters = {
  using: optional(reference("The hero's attack that the damage is about. By default, the hardest light attack.")),
  journey: verdictParameters.journey,
  phase: optional(
    described(verdictParameters.phase, 'One phase of `against`. Left out, the hits of every phase count.'),
  ),
};
