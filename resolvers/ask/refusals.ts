import { InputError } from '../../core/errors.ts';
import type { Facts } from '../../core/facts.ts';
import { NAME_AMONG_OTHER_WORDS } from '../../core/names/spelling.ts';
import { findFighter, searchFighters } from '../names/index.ts';
import { VERSUS } from './context.ts';
import type { Item } from './scan.ts';

/** One for each kind of question. They all work on the built-in facts. */
export const EXAMPLE_QUESTIONS = [
  "Can Terrence counter the Holy Father's move 3 at 20%?",
  "Can Elena parry the Usurper's rushing slash?",
  'When do I counter as Terrence?',
  'Which bosses can Terrence counter?',
  "How do I deal with the Holy Father's grab?",
  "How much damage does the Holy Father's ram do to Viola?",
] as const;

export function notUnderstood(message: string, items: readonly Item[]): InputError {
  return new InputError('NOT_UNDERSTOOD', message, {
    parameter: 'q',
    words: items.map((item) => item.text),
    examples: [...EXAMPLE_QUESTIONS],
  });
}

export function quoted(items: readonly Item[]): string {
  return items.map((item) => `"${item.text}"`).join(', ');
}

export function unplaced(items: readonly Item[]): InputError {
  const advice = [...new Set(items.flatMap((item) => item.meaning.refusal ?? []))];
  return notUnderstood([`I could not place ${quoted(items)} in the question.`, ...advice].join(' '), items);
}

/** Searching is the costly step, so a question of nonsense gets it for its first words only. */
const WORDS_SEARCHED = 6;
const LONGEST_MISSPELLING = 3;

/** Throws the lookup's own error if some of the unknown words look like a fighter's name. */
export function refuseMisspeltFighter(facts: Facts, items: readonly Item[]): void {
  const named = items.filter((item) => item.kind === 'fighter').length;
  const isAboutCombat =
    named > 0 || items.some(({ meaning, words }) => meaning.mechanic || meaning.topic || VERSUS.has(words));
  if (named > 1 || !isAboutCombat || !items.some((item) => item.kind === 'unknown')) return;
  const unknown = items.flatMap((item, at) => (isLoose(item) && !items[at - 1]?.possessive ? [at] : []));
  let best: { name: string; weight: number } | undefined;
  for (const at of unknown.slice(0, WORDS_SEARCHED)) {
    for (let length = 1; length <= LONGEST_MISSPELLING; length++) {
      const span = items.slice(at, at + length);
      if (span.length < length || !span.every(isLoose)) break;
      const name = span.map((item) => item.text.replace(/['’]s?$/i, '')).join(' ');
      const match = name.length >= 3 ? searchFighters(facts, name)[0] : undefined;
      // Two words that are nearly a name say more than one word that is part of it.
      const weight = match && match.score > NAME_AMONG_OTHER_WORDS && match.score < 1 ? length + match.score : 0;
      if (weight > (best?.weight ?? 0)) best = { name, weight };
    }
  }
  if (best) findFighter(facts, best.name, 'HERO', 'q');
}

/** A word of a misspelt name may happen to be a word of some move's. */
function isLoose(item: Item): boolean {
  return (item.kind === 'unknown' && /^\p{L}/u.test(item.words)) || (item.kind === 'move' && !item.meaning.move);
}
