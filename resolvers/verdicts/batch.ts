import type { Static } from 'typebox';
import { InputError } from '../../core/errors.ts';
import type { Facts } from '../../core/facts.ts';
import { isObject } from '../../core/json.ts';
import { MECHANICS, type Mechanic } from '../../core/mechanics.ts';
import { fightersNamed } from '../../core/names/lookups.ts';
import type { Snapshot } from '../../db/snapshot.ts';
import { message } from '../../messages/message.ts';
import { inputReader, notAnObject } from '../input.ts';
import { defineOperation } from '../operation.ts';
import { refusal } from '../refusal.ts';
import { inputObject, inWords, list, nullable, object, parameters, text, unchecked } from '../schema.ts';
import { noVerdict, optionalVerdictFields } from './optional-verdict.ts';
import { mechanicSchema, verdictParameters } from './parameters.ts';
import { refusingInapplicable, rowsAskedAbout, type VerdictOperation, verdictOperationFor } from './verdict.ts';

export const MAX_BATCH_QUERIES = 500;
/** A query with no `move` expands to every row of its attacker. */
export const MAX_BATCH_ROWS = 10_000;

const querySchema = inputObject('VerdictQuery', 'One question: a mechanic, and the parameters that it takes.', {
  mechanic: mechanicSchema,
  ...verdictParameters,
});

const resultSchema = inWords(
  object('BatchResult', 'A verdict, or the error that its query gave.', {
    ...optionalVerdictFields,
    error: nullable(
      object('BatchError', 'What was wrong with one query.', {
        code: text('The same code that the query would get on its own.'),
        detail: text('The cause.'),
        parameter: nullable(text('The parameter at fault.')),
        suggestions: list('Values that would work.', text('A value.')),
        suggestionNames: list('The same as players know them, where they are fighters or moves.', text('A name.')),
      }),
    ),
  }),
);

const readMechanic = inputReader(parameters({ mechanic: mechanicSchema }));

const readerFor = Object.fromEntries(
  MECHANICS.map((mechanic) => {
    const { properties } = verdictOperationFor[mechanic].input;
    const read = inputReader(parameters({ mechanic: mechanicSchema, ...properties }));
    return [mechanic, refusingInapplicable(mechanic, read)];
  }),
) as Record<Mechanic, VerdictOperation['read']>;

type Result = Static<typeof resultSchema>;

function resultFor(snapshot: Snapshot, query: unknown): Result {
  try {
    if (!isObject(query)) throw notAnObject('', query);
    const { mechanic } = readMechanic({ mechanic: query.mechanic });
    const answer = verdictOperationFor[mechanic].resolve(snapshot, readerFor[mechanic](query));
    return Object.assign(answer, { error: null });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { parameter = null, suggestions = [], suggestionNames = [] } = error.details;
    return {
      ...noVerdict(),
      error: { code: error.code, detail: error.message, parameter, suggestions, suggestionNames },
    };
  }
}

function rowsOfBatch(facts: Facts, queries: readonly unknown[]): number {
  return queries.reduce((rows: number, query) => rows + (isObject(query) ? rowsAskedAbout(facts, query) : 1), 0);
}

/** A name that fits nobody is searched for, to suggest others. */
const COST_OF_SUGGESTIONS = 30;

function namesNobody(facts: Facts, query: unknown): boolean {
  const isUnknown = (name: unknown): boolean =>
    typeof name === 'string' && fightersNamed(facts, name, 'ENEMY').length === 0;
  return isObject(query) && (isUnknown(query.attacker) || isUnknown(query.defender));
}

/** The mechanic, the two fighters, the move and the fraction. Each further one is read and worded, at a row's cost. */
const USUAL_PARAMETERS = 5;

function costBeyondRows(facts: Facts, query: unknown): number {
  const further = isObject(query) ? Math.max(0, Object.keys(query).length - USUAL_PARAMETERS) : 0;
  return further + (namesNobody(facts, query) ? COST_OF_SUGGESTIONS : 0);
}

function resultsFor(snapshot: Snapshot, queries: readonly unknown[]): Result[] {
  const rows = rowsOfBatch(snapshot.facts, queries);
  if (rows > MAX_BATCH_ROWS) {
    const limit = MAX_BATCH_ROWS;
    throw refusal('LIMIT_EXCEEDED', message('refusal.batchTooLarge', { rows, limit }), { parameter: 'queries', limit });
  }
  return queries.map((query) => resultFor(snapshot, query));
}

export const verdicts = defineOperation({
  name: 'verdicts',
  summary: 'Many verdicts at once',
  description: `The results come in the order of the queries, and a bad query spoils only its own entry. A batch holds up to ${MAX_BATCH_QUERIES} queries, which may expand to ${MAX_BATCH_ROWS} rows.`,
  input: parameters({ queries: list('The questions.', unchecked(querySchema), { maxItems: MAX_BATCH_QUERIES }) }),
  output: object('Batch', 'The answers to a batch.', { results: list('One for each query, in order.', resultSchema) }),
  examples: [
    {
      queries: [
        { mechanic: 'COUNTER', defender: 'terrence', attacker: 'jenny', move: 1, fraction: 0.2 },
        { mechanic: 'DODGE', defender: 'terrence', attacker: 'jenny', move: 1, fraction: 0.2 },
      ],
    },
  ],
  cost: ({ facts }, { queries }) =>
    Math.min(
      MAX_BATCH_ROWS,
      queries.reduce((cost: number, query) => cost + costBeyondRows(facts, query), rowsOfBatch(facts, queries)),
    ),
  answer: (snapshot, { queries }) => ({ results: resultsFor(snapshot, queries) }),
});
