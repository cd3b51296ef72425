import type { Language } from '../languages/language.ts';
import { meaningsOf, stemOf } from '../needs/features.ts';
import type { Token } from '../reading/tokens.ts';
import { phraseAt } from '../reading/vocabulary.ts';

const PAIR_WEIGHT = 0.5;

/** What two questions may share: a meaning, which is the same in every language, a word, or two words in a row. */
export function wordingOf(language: Language, tokens: readonly Token[]): Set<string> {
  const wording = new Set<string>();
  let [last, end] = ['^', 0];
  for (const [at, { word }] of tokens.entries()) {
    if (at >= end) {
      const phrase = phraseAt(language, tokens, at);
      end = at + (phrase?.length ?? 1);
      for (const meaning of meaningsOf(word, phrase)) wording.add(meaning);
    }
    const stem = stemOf(language, word);
    wording.add(`:${stem}`).add(`:${last} ${stem}`);
    last = stem;
  }
  return wording;
}

/** The fewer examples have a term, the more it says. */
export function weightOf(term: string, holders: number, examples: number): number {
  return Math.log(examples / (holders + 1)) * (term.includes(' ') ? PAIR_WEIGHT : 1);
}
