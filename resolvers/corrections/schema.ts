import type { Static } from 'typebox';
import type { Facts } from '../../core/facts.ts';
import type { Correction } from '../../db/corrections.ts';
import { enumeration, integer, list, nullable, object, text } from '../schema.ts';
import { mechanicSchema } from '../verdicts/parameters.ts';
import { rangeSchema } from '../verdicts/references.ts';
import { answerSchema } from '../verdicts/schema.ts';
import { factName, subjectText } from './wording.ts';

/** Which fact a correction is about. */
export const factFields = {
  subject: text('What it is about, in words.'),
  fact: text('Which fact, in words.'),
  fighter: nullable(integer("The fighter's id; null for the story, an item or a trophy.")),
  move: nullable(integer("The move's number.")),
  part: nullable(integer("The part's number.")),
  talent: nullable(integer("The talent's id.")),
  stats: nullable(text("The stat block's `context`.")),
  field: text("The fact's field, such as `guardBreak`, `fireResistance` or `translations.de`."),
};

type FactFields = { [Field in keyof typeof factFields]: Static<(typeof factFields)[Field]> };

export function showFact(facts: Facts, correction: Correction): FactFields {
  const { fighter = null, move = null, part = null, talent = null, context: stats = null, field } = correction;
  return {
    subject: subjectText(facts, correction),
    fact: factName(correction),
    fighter,
    move,
    part,
    talent,
    stats,
    field,
  };
}

const valueChangeSchema = object('ValueChange', 'A fact whose correction is new, replaced or removed.', {
  action: enumeration('CorrectionAction', 'What happens to the correction.', ['ADDED', 'REPLACED', 'REMOVED']),
  ...factFields,
  before: nullable(text('The value in force before; null if it was unknown.')),
  after: nullable(text('The value in force after; null if it is unknown again.')),
  source: nullable(text("The new correction's source.")),
  replacedSource: nullable(text('The source of the correction that goes.')),
});

const damageChangeSchema = object('DamageChange', 'A part of a move whose damage changes.', {
  attacker: text("The attacker's name."),
  move: integer("The move's number."),
  moveName: text("The move's name."),
  part: integer("The part's number."),
  defender: text('Whom it is measured against.'),
  stats: nullable(text('The corrected stat block that it is measured with.')),
  before: nullable(rangeSchema, 'Null if it was unknown.'),
  after: nullable(rangeSchema, 'Null if it is unknown.'),
});

const verdictChangeSchema = object('VerdictChange', 'A cell of a matchup whose verdict changes.', {
  attacker: text("The attacker's name."),
  move: integer("The move's number."),
  moveName: text("The move's name."),
  part: integer("The part's number."),
  defender: text("The hero's name."),
  mechanic: mechanicSchema,
  before: nullable(answerSchema),
  after: nullable(answerSchema),
});

/** Each list of a check is cut to this many entries. */
export const LONGEST_CHECK_LIST = 1000;

const cut = `The first ${LONGEST_CHECK_LIST}.`;

export const sheetCheckSchema = object('SheetCheck', 'What importing a sheet would change.', {
  summary: text('The result in a sentence.'),
  rows: integer('How many rows state something.'),
  facts: integer('How many facts they state.'),
  warnings: list('What the editor should look at. None of it stops an import.', text('A sentence.')),
  changeCount: integer('How many values would change. A cell that repeats what is known changes none.'),
  changes: list(cut, valueChangeSchema),
  verdictCount: integer('How many verdicts would change.'),
  verdicts: list(cut, verdictChangeSchema),
  damageCount: integer('How many damage figures would change.'),
  damage: list(cut, damageChangeSchema),
});

export type ValueChange = Static<typeof valueChangeSchema>;
export type DamageChange = Static<typeof damageChangeSchema>;
export type SheetCheck = Static<typeof sheetCheckSchema>;
