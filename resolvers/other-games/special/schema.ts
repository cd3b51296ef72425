import { SPECIAL_EVENTS, SPECIALS } from '../../../core/other-games/special/index.ts';
import {
  described,
  enumeration,
  flag,
  inputObject,
  list,
  nullable,
  number,
  object,
  optional,
  parameters,
  text,
} from '../../schema.ts';
import { MECHANIC_LIMITS } from '../limits.ts';
import { checks, damage, label, overridesOf, summary } from '../schema.ts';

const specialName = enumeration(
  'SpecialName',
  [...SPECIALS].map(([name, { description }]) => `${name}: ${description}`).join(' '),
  [...SPECIALS.keys()],
);

export const tuningSchema = object('SpecialTuning', 'The numbers behind special attacks.', {
  chargePerDamage: number('The charge for a point of credited damage.', { minimum: 0, maximum: 1000 }),
  fullCharge: number('What a special needs, and the most that the meter holds.', { minimum: 1, maximum: 1_000_000 }),
  experiencePerDamage: number('The experience for a point of credited damage.', { minimum: 0, maximum: 1000 }),
  weapons: list(
    'The named weapons.',
    object('SpecialWeapon', 'A weapon, and the special that it carries.', {
      name: label('Matched whatever its letter case and spacing.'),
      special: nullable(specialName, 'Null for none.'),
    }),
    { maxItems: MECHANIC_LIMITS.weapons },
  ),
});

const coordinate = number('In any unit. It may be negative.', { minimum: -1_000_000, maximum: 1_000_000 });
const creatureFields = {
  id: label('Unique, and not `player`.'),
  kind: label('Creatures of one kind never fight each other.'),
  x: coordinate,
  y: coordinate,
};
const target = nullable(label("Whom it is after: a creature's id, `player`, or null for nobody."));

export const encounter = parameters({
  charge: optional(number('Sets the meter as given; 0 by default.', { minimum: 0 })),
  damage: optional(list("The player's credited hits.", damage('One hit.'), { maxItems: MECHANIC_LIMITS.hits })),
  accidents: optional(
    list(
      'Hits between creatures, which earn the player nothing.',
      inputObject('SpecialAccidentInput', "One creature's attack hitting another.", {
        attacker: label("A creature's id."),
        victim: label("Another creature's id."),
        damage: optional(damage('The damage done.')),
      }),
      { maxItems: MECHANIC_LIMITS.hits },
    ),
  ),
  fire: optional(
    inputObject('SpecialTriggerInput', 'The special to fire, by its name, by its weapon, or by both.', {
      special: optional(specialName),
      weapon: optional(label('A weapon in the tuning.')),
      target: label("The struck creature's id."),
    }),
  ),
  creatures: optional(
    list(
      'Everyone in the fight.',
      inputObject('SpecialCreatureInput', 'A creature. By default it is after the player.', {
        ...creatureFields,
        target: optional(target),
      }),
      { maxItems: MECHANIC_LIMITS.creatures },
    ),
  ),
  tuning: optional(overridesOf(tuningSchema, 'Values to use in place of the stored ones.')),
});

const meter = { charge: number('On the meter.'), experience: number('Earned in this request.') };
const code = text('NOT_CHARGED, NOT_ON_WEAPON, NO_OTHER_KIND, or EFFECT for a special that has acted.');

export const result = object('SpecialResult', 'The meter and the creatures afterwards.', {
  fired: flag('Whether a special fired.'),
  reason: nullable(code, 'Why it refused: NOT_CHARGED, NOT_ON_WEAPON or NO_OTHER_KIND. Otherwise null.'),
  summary,
  special: nullable(described(specialName, 'The special that was asked for.')),
  ...meter,
  charged: flag('Whether the meter is full.'),
  creatures: list('In the order given.', object('SpecialCreature', 'A creature.', { ...creatureFields, target })),
  checks: checks('SpecialCheck', 'The conditions of firing, each named for the refusal that it can cause.', code),
  events: list(
    'Each step, with the meter after it.',
    object('SpecialEvent', 'One step.', {
      type: enumeration('SpecialEventType', 'What happens.', SPECIAL_EVENTS),
      detail: text('What and why, in words.'),
      ...meter,
    }),
  ),
});
