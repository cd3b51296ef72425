import { glossary, locale } from '../messages/compiled/en.ts';
import { catalogue, type Language, type Section } from '../messages/language.ts';
import { type Message, message } from '../messages/message.ts';
import { type Worded, worded } from '../messages/worded.ts';
import type { Window } from './curves.ts';
import { BASIC_SECTIONS, InputError } from './errors.ts';
import type { Facts, Fighter, Move, Range, Talent } from './facts.ts';
import type { Row } from './lookup.ts';
import { checkFields, type Fields } from './unknown-parameter.ts';

// How the game's things stand in a message. A fighter needs nothing: it is an argument as it is.

/** "Whip lash (move 3)". */
export function moveSaid(move: Move): Message {
  const number = message('common.moveNumber', { move: move.number, part: null });
  return message('common.numbered', { named: move, number });
}

/** "Whip lash (move 3, part 2)", with the part only where there are several. */
export function rowSaid({ move, part }: Row): Message {
  const number = message('common.moveNumber', { move: move.number, part: move.parts.length > 1 ? part.number : null });
  return message('common.numbered', { named: move, number });
}

/** "the Holy Father's Whip lash (move 3, part 2)", or the same of a whole move. */
export function ownedSaid(owner: Fighter, thing: Row | Move): Message {
  return message('common.owned', { owner, thing: 'part' in thing ? rowSaid(thing) : moveSaid(thing) });
}

/** "Counter (10012)". */
export function talentSaid(talent: Talent): Message {
  return message('common.numbered', { named: talent, number: talent.id });
}

/** A tip, a note or any other text of the facts. Like a move's name, it is translated by its English wording. */
export function factText(text: string): Message {
  return message('common.value', { value: text });
}

export function optionalText(text: string | null | undefined): Message | null {
  return text ? factText(text) : null;
}

/** "0.1-0.25". */
export function windowSaid({ start, end }: Window): Message {
  return message('common.range', { min: start, max: Math.min(end, 1) });
}

/** Ascending whole numbers with their runs joined, which read as "1-6, 106 and 109-111". */
export function runsOf(numbers: readonly number[]): Range[] {
  const runs: Range[] = [];
  for (const number of numbers) {
    const last = runs.at(-1);
    if (last?.max === number - 1) last.max = number;
    else runs.push({ min: number, max: number });
  }
  return runs;
}

export function inEnglish<Answer>(answer: Answer, sections: readonly Section[]): Worded<Answer> {
  return worded(answer, catalogue(locale, [...BASIC_SECTIONS, ...sections], glossary)());
}

/**
 * A rule as `riposte/core` publishes it: its answer in English, from the sections of the catalogue that it needs, or in
 * a language from `riposte/core/languages`.
 */
export function published<Query extends object, Answer>(
  rule: (facts: Facts, query: Query) => Answer,
  fields: Fields & Record<keyof NoInfer<Query>, unknown>,
  sections: readonly Section[],
): (facts: Facts, query: Query, language?: Language) => Worded<Answer> {
  const own = catalogue(locale, [...BASIC_SECTIONS, ...sections], glossary);
  return (facts, query, language) => {
    try {
      checkFields(query, fields);
      return worded(rule(facts, query), language ?? own((query as { lang?: string }).lang));
    } catch (error) {
      throw language && error instanceof InputError ? error.inLanguage(language) : error;
    }
  };
}
