import { integer, list, nullable, object, prose, text } from '../schema.ts';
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
