import { findFighter } from '../../core/names/lookups.ts';
import { CORRECTION_STATUSES } from '../../db/history.ts';
import { defineOperation, type Operation } from '../operation.ts';
import { DEFAULT_PAGE_SIZE, pageOf, pageParameters, paginate } from '../page.ts';
import { described, enumeration, nullable, object, optional, parameters, reference, text } from '../schema.ts';
import { factFields, showFact } from './schema.ts';
import { valueText } from './wording.ts';

/** How many corrections can be filtered in the time that it takes to show one. */
const FILTERED_PER_ROW = 200;

const statusSchema = enumeration('CorrectionStatus', 'Whether a correction is in force.', CORRECTION_STATUSES);

const correctionSchema = object('Correction', 'One fact as an editor gave it.', {
  status: statusSchema,
  ...factFields,
  value: text('The value, as a sheet would give it.'),
  source: text("The row's `source`, or else the sheet's name."),
  addedAt: nullable(text('When it was imported, in ISO 8601; null if release 0.1.0 stored it.')),
  endedAt: nullable(text('When it was replaced or removed.')),
});

export const correctionsOperation = defineOperation({
  name: 'corrections',
  summary: 'List the corrections, with their history',
  description: 'Those in force come first, and then those that were replaced or removed, the latest first.',
  input: parameters({
    fighter: optional(reference("Only this fighter's: an id, slug, name or alias.")),
    status: optional(described(statusSchema, 'Only those in force, replaced or removed.')),
    ...pageParameters,
  }),
  output: pageOf(correctionSchema),
  examples: [{ fighter: 'holy-father' }],
  cost({ corrections }, { limit = DEFAULT_PAGE_SIZE }) {
    const count = corrections?.entries.length ?? 0;
    return Math.min(count, limit) + Math.ceil(count / FILTERED_PER_ROW);
  },
  answer({ facts, corrections }, input) {
    const id = input.fighter === undefined ? undefined : findFighter(facts, input.fighter, 'ENEMY', 'fighter').id;
    const wanted = (corrections?.entries ?? []).filter(
      ({ fighter, status }) => (id ?? fighter) === fighter && (input.status ?? status) === status,
    );
    return paginate(wanted, input, (entry) => {
      const { status, value, source, addedAt, endedAt } = entry;
      return { status, ...showFact(facts, entry), value: valueText(facts, entry, value), source, addedAt, endedAt };
    });
  },
});

export const correctionOperations: Operation[] = [correctionsOperation];
