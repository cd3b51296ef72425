import { HANDS, STAGGERS } from '../../core/rules/counter.ts';
import { GUARD_RESULTS } from '../../core/rules/guard.ts';
import { RETURN_PATHS } from '../../core/rules/reflection.ts';
import { described, enumeration, flag, integer, list, nullable, number, object, prose, text } from '../schema.ts';
import { fighterRefSchema, rangeSchema } from './references.ts';

export const staggerSchema = enumeration(
  'Stagger',
  'How an attacker reacts. `HAND_WEAK` empties its Poise and leads to Weakened.',
  STAGGERS,
);
export const guardResultSchema = enumeration(
  'GuardResult',
  'How a block ends. `CLEAN` and `CHIP` both hold.',
  GUARD_RESULTS,
);

export const rowRefSchema = object('RowRef', 'One part of one move.', {
  move: integer("The move's number."),
  part: integer('The part, from 1.'),
  name: text("The move's name."),
});

const strikePartSchema = object('StrikePart', "One part of the defender's strike.", {
  move: integer("The move's number."),
  part: integer('The part, from 1.'),
  rate: nullable(number('The multiplier of the attack stat.')),
  power: nullable(number('The flat attack added to that.')),
  damage: nullable(rangeSchema, 'The damage to this attacker.'),
  poiseDamage: nullable(number('Its Poise damage.')),
  resilienceDamage: nullable(number('Its Resilience damage.')),
  armour: nullable(number('The extra Poise while it plays.')),
  rageOnUse: nullable(number("The game's `RageAdd`, which the striker gains.")),
  rageOnHit: nullable(
    number(
      "The game's `RageAddHit`. The article gives it to the striker, and the game to a victim with a talent for it.",
    ),
  ),
});

const guardOutcomeSchema = object('GuardOutcome', 'How a block goes.', {
  result: nullable(
    guardResultSchema,
    'It is null when it turns on a figure that is unknown, or known only as a range.',
  ),
  perfect: flag('Whether it is a perfect guard, which never breaks and halves the damage.'),
  guard: nullable(number("The defender's Guard.")),
  guardBreak: nullable(rangeSchema, "The attack's guard break."),
  staminaCost: nullable(rangeSchema, 'The stamina that it costs.'),
  attackerBounces: nullable(flag('Whether the attacker bounces off.')),
});

const shotOutcomeSchema = object('ShotOutcome', 'What becomes of a reflected shot.', {
  owner: described(fighterRefSchema, 'Its new owner.'),
  statsOf: described(fighterRefSchema, "Whose attack stat the shot's own figures are applied to."),
  path: nullable(enumeration('ReturnPath', 'Where a reflected shot goes.', RETURN_PATHS)),
  rangeMetres: number('How far it flies at most.'),
  launchAngle: nullable(number('Degrees, for a parabolic shot.')),
  gravity: nullable(number('For a parabolic shot.')),
});

export const outcomeSchema = object(
  'Outcome',
  'What happens when a mechanic works. A figure that the facts lack is null.',
  {
    summary: prose('The outcome in a sentence or two.'),
    hitCancelled: flag("Whether the hit's damage, statuses and Sanity loss are all skipped."),
    damageTaken: nullable(rangeSchema, 'The damage to the defender.'),
    next: nullable(rowRefSchema, 'The row that the defender goes into.'),
    strike: list("The parts of the defender's strike.", strikePartSchema),
    damage: nullable(rangeSchema, 'The damage to the attacker, all parts together.'),
    poiseDamage: nullable(number('The Poise damage to the attacker, all parts together.')),
    resilienceDamage: nullable(number('The Resilience damage to the attacker, all parts together.')),
    stagger: nullable(staggerSchema),
    hand: nullable(enumeration('Hand', 'The hand that a stagger plays on.', HANDS)),
    resilience: nullable(number("The attacker's Resilience afterwards.")),
    weakened: nullable(flag('Whether the attacker ends up Weakened.')),
    rage: nullable(number('The Rage that the defender gains.')),
    sanity: nullable(number('The Sanity that the defender gains.')),
    freezeSeconds: nullable(number('For how long the defender freezes.')),
    guard: nullable(guardOutcomeSchema),
    shot: nullable(shotOutcomeSchema),
    effects: list('What else happens.', prose('An effect.')),
  },
);
