import { InputError } from '../../core/errors.ts';
import type { Facts } from '../../core/facts.ts';
import { memoize } from '../../core/memo.ts';
import { langParameter } from '../names/index.ts';
import { defineOperation, type Operation } from '../operation.ts';
import { parameters, text } from '../schema.ts';
import { rulesParameter } from '../verdicts/parameters.ts';
import { answerTo, replySchema } from './answer.ts';
import { operationOf, queryOf } from './query.ts';
import { readQuestion } from './read.ts';
import { EXAMPLE_QUESTIONS } from './refusals.ts';
import { understoodOf } from './understood.ts';

export const MAX_QUESTION_LENGTH = 300;

/** Pricing a question and answering it both need it read. */
const queriesOf = memoize((facts: Facts) =>
  memoize((input: { q: string; rules?: string; lang?: string }) => queryOf(facts, readQuestion(facts, input.q), input)),
);

export const askOperation = defineOperation({
  name: 'ask',
  summary: 'Ask in plain English',
  description:
    'A fixed grammar reads the question, and `understood` gives the query that it was read as. No word is passed ' +
    'over: one that cannot be placed is a `NOT_UNDERSTOOD` error that names it.',
  input: parameters({
    q: text('The question.', { minLength: 1, maxLength: MAX_QUESTION_LENGTH }),
    rules: rulesParameter,
    lang: langParameter,
  }),
  output: replySchema,
  examples: [
    { q: "Can Terrence counter the Holy Father's move 31 at fraction 0.2?" },
    ...EXAMPLE_QUESTIONS.map((q) => ({ q })),
  ],
  cost(snapshot, input) {
    // Reading costs about as much for each character as judging does for each row.
    const reading = input.q.length;
    try {
      const query = queriesOf(snapshot.facts)(input);
      const operation = operationOf(query);
      return reading + (operation.cost?.(snapshot, operation.read(query.parameters)) ?? 1);
    } catch (error) {
      if (error instanceof InputError) return reading;
      throw error;
    }
  },
  resolve(snapshot, input) {
    const query = queriesOf(snapshot.facts)(input);
    return { ...answerTo(snapshot, query), understood: understoodOf(query) };
  },
});

export const askOperations: Operation[] = [askOperation];
