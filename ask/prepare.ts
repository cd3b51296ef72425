import { InputError } from '../core/errors.ts';
import type { Snapshot } from '../db/snapshot.ts';
import { askOperation } from './index.ts';
import { knownQuestions } from './known/likeness.ts';
import { LANGUAGES } from './languages/index.ts';
import { classifier } from './needs/classify.ts';
import { meaningOf } from './reading/vocabulary.ts';

/** Each makes the reader build more of its indexes: of words, then of misspelt names, then of stray words. */
const QUESTIONS = ['when do I counter', 'frolo hp', 'frolo hp bitte'];

function askOnce(snapshot: Snapshot, q: string): void {
  try {
    askOperation.run(snapshot, { q });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

/** What the first question would otherwise build all at once, in steps that are each short. */
export function readerTasks(snapshot: Snapshot): (() => unknown)[] {
  return [
    ...LANGUAGES.map((language) => () => meaningOf(language, '')),
    classifier,
    knownQuestions,
    ...QUESTIONS.map((q) => () => askOnce(snapshot, q)),
  ];
}
