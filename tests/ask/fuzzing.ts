import fc from 'fast-check';
import { expect } from 'vitest';
import { askOperation, MAX_QUESTION_LENGTH } from '../../ask/index.ts';
import { LANGUAGES } from '../../ask/languages/index.ts';
import { InputError } from '../../core/errors.ts';
import { languageFor } from '../../messages/languages.ts';
import { worded } from '../../messages/worded.ts';
import { reportOf } from '../../render/reports/index.ts';
import { builtInSnapshot } from '../support/snapshots.ts';
import { PHRASINGS, QUESTIONS, REFUSALS } from './phrasings.ts';

const questions = [...PHRASINGS, ...QUESTIONS, ...REFUSALS].map(([q]) => q);
const phrases = LANGUAGES.flatMap((language) =>
  Object.values(language.phrases).flatMap((list) => list.split(/[,|()[\]~]/)),
);
const piece = fc.oneof(
  { weight: 5, arbitrary: fc.constantFrom(...new Set(questions.flatMap((q) => q.split(' ')))) },
  { weight: 4, arbitrary: fc.constantFrom(...phrases).map((phrase) => phrase.replace('#', '2').trim()) },
  fc.string({ unit: 'binary', maxLength: 4 }),
);
const edited = fc
  .tuple(fc.constantFrom(...questions), fc.array(fc.tuple(fc.nat(12), fc.nat(1), piece), { maxLength: 3 }))
  .map(([q, edits]) => edits.reduce((all, [at, cut, added]) => all.toSpliced(at, cut, added), q.split(' ')).join(' '));
const jumbled = fc.array(piece, { minLength: 1, maxLength: 40 }).map((pieces) => pieces.join(' '));
const context = fc.constantFrom(
  {},
  {},
  { defender: 'viola', talents: 'starting', vigor: 20 },
  { defender: 'elena', attacker: 'edith' },
  { attacker: 'holy-father', move: 19, phase: 2 },
);

/** Checks that each question gets a whole reply or an InputError, and gives the kinds of the replies. */
export function fuzzQuestions(runs) {
  const kinds = new Set();
  const isHandled = (question, beside) => {
    const input = { q: question.slice(0, MAX_QUESTION_LENGTH), ...beside };
    try {
      expect(askOperation.cost(builtInSnapshot(), input)).toBeGreaterThanOrEqual(input.q.length);
      const answered = askOperation.answer(builtInSnapshot(), askOperation.read(input));
      const reply = worded(answered, languageFor());
      kinds.add(reply.kind);
      expect(reply.headline.length).toBeLessThanOrEqual(140);
      expect(reply.summary).toMatch(/^\S.*[.…。]$/s);
      expect(JSON.stringify([reply.headline, reply.understood.path, reportOf(answered, languageFor())])).not.toMatch(
        /undefined|NaN|(?<!"(headline|summary)":)null|\[object/,
      );
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      expect(error.message).not.toMatch(/undefined|NaN/);
    }
  };
  fc.assert(fc.property(fc.oneof({ weight: 3, arbitrary: edited }, jumbled), context, isHandled), runs);
  return kinds;
}
