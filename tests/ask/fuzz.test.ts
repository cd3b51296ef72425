import { expect, it } from 'vitest';
import { fuzzQuestions } from './fuzzing.ts';

it('answers any question with a whole reply or an InputError', () => {
  expect(fuzzQuestions({ seed: 7, numRuns: 120 }).size).toBeGreaterThan(8);
});
