import { flag, integer, list, nullable, object, prose, text } from '../schema.ts';
import { damageTypeSchema } from '../tables/kinds.ts';
import { rangeSchema } from '../verdicts/references.ts';

/** A range that is null when it is unknown. */
export function figure(description: string) {
  return nullable(rangeSchema, description);
}

export const assumptionsSchema = list('What the answer takes for granted.', prose('A sentence.'));

export const caveatSchema = nullable(
  prose('What the damage leaves out or stands on, as a clause to print after it: "if its damage is physical".'),
);

export const talentLevelFields = {
  id: integer("The game's id."),
  name: text('Its name.'),
  level: integer('Its level.'),
};

export const talentLevelSchema = object('TalentLevel', 'One level of a talent.', talentLevelFields);

export const hazardSchema = object(
  'Hazard',
  "Something that a boss's script puts in the arena, such as a wave or a pool.",
  {
    name: prose('What a player would call it.'),
    damageType: nullable(damageTypeSchema, 'The resistance that it meets.'),
    hits: integer('How many there are of it.'),
    damage: figure('Of one hit: its figure x 100 / (100 + resistance), rounded up.'),
    perSecond: flag('Whether `damage` is dealt each second. One second is counted.'),
    text: prose('The same in a sentence or two.'),
  },
);
