import { expect, it } from 'vitest';
import { QUESTION_KINDS } from '../../ask/kinds.ts';
import { fuzzQuestions } from './fuzzing.ts';

it('answers many questions, of every kind, with a whole reply or an InputError', () => {
  expect([...fuzzQuestions({ seed: 7, numRuns: 1000 })].sort()).toEqual([...QUESTION_KINDS].sort());
});
