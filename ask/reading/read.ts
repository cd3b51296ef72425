import type { Explanation, Facts, Tip } from '../../core/facts.ts';
import { playableHeroes } from '../../core/lookup.ts';
import { type Message, message } from '../../messages/message.ts';
import { refusal } from '../../resolvers/refusal.ts';
import type { Intent } from '../kinds.ts';
import type { Language } from '../languages/language.ts';
import { needsOf } from '../needs/classify.ts';
import type { Need } from '../needs/features.ts';
import { isOfCombat } from '../needs/signs.ts';
import { Refusal } from '../refusals.ts';
import { type Cast, castOf, turnToEnemy } from './cast.ts';
import { type Clues, isBare } from './clues.ts';
import { type Item, is, isUnknown, quoted } from './items.ts';
import { type Qualifiers, qualifiersOf } from './qualifiers.ts';
import { requestFor, SURE_WORDS, WANTING_AN_ENEMY } from './request.ts';
import { readAsLevel, settle } from './settle.ts';
import { type TipsMeant, tipsMeant } from './tips.ts';
import { isNumber, type Token, tokenize } from './tokens.ts';
import { scanMending } from './typos.ts';
import { addEnemy, addOwner, dropMentioned, type Given, turnToCaller } from './unnamed.ts';
import { languageOf, withVariants } from './vocabulary.ts';

export const MAX_QUESTION_LENGTH = 300;
/** Each name is weighed against the others. */
const MOST_NAMES = 10;
const OF_GROWTH: readonly Need[] = ['LEVEL', 'BUILD', 'TROPHY'];

/** Where a written answer stands in a summary. */
export type Place = 'alone' | 'first' | 'last';

export interface Reading extends Intent {
  clues: Clues;
  /** How sure the classifier is of the need, from 0 to about 1. */
  score: number;
  /** Every one must reach the query, or be refused. */
  qualifiers: Qualifiers;
  /** What a player should know of how it was read. */
  notes: Message[];
  /** The unknown words that were passed over. */
  ignored: string[];
  /** The enemy's tips that the question's words point to. The summary opens with them. */
  tips: Tip[];
  /** What it says was seen, whether or not that became a move. */
  sights: string[];
  /** For a known question, its written answer. */
  explanation?: Explanation & { place: Place };
}

/** A question whose words and names have been found. Reading its need rewrites the items. */
export interface Named {
  question: string;
  language: Language;
  items: Item[];
  cast: Cast;
  /** Each spelling that was mended. */
  notes: Message[];
}

export function languageOfQuestion(typed: string): string {
  return languageOf(tokenize(typed.normalize('NFKC'))).code;
}

/** Throws `InputError` or `Refusal`. */
export function namedIn(facts: Facts, typed: string, given: Given): Named {
  const question = typed.normalize('NFKC');
  if (question.replaceAll('...', '…').length > MAX_QUESTION_LENGTH && question.length > typed.length) {
    throw refusal('LIMIT_EXCEEDED', message('reading.refusal.tooLong', { max: MAX_QUESTION_LENGTH }), {
      parameter: 'q',
    });
  }
  const tokens = tokenize(question);
  const language = languageOf(tokens);
  const scene = { facts, question, language, given: [given.hero, given.enemy].filter((each) => each !== undefined) };
  const scanned = scanMending(scene, withVariants(language, tokens));
  const { items } = scanned;
  const names = items.filter(({ fighter }) => fighter);
  if (names.length > MOST_NAMES)
    throw new Refusal(message('reading.refusal.manyNames', { max: MOST_NAMES }), names.slice(MOST_NAMES));
  settle(scanned);
  const cast = castOf(facts, items);
  dropMentioned(cast, items);
  addOwner(facts, cast, items, scanned.fighters, given);
  return { question, language, items, cast, notes: mendingNotes(question, items, scanned.mended, cast) };
}

/** Reads the need, and then the qualifiers. Throws `InputError` or `Refusal`. */
export function readNeed(facts: Facts, named: Named, given: Given): Reading {
  const { question, language, items, cast } = named;
  const { needs, score } = needsOf(language, items, cast, given.enemy !== undefined);
  const need = isBare({ items }) ? undefined : needs[0];
  const outside = items.filter((item) => is(item, 'offTopic', 'otherGame'));
  const pointed = (): TipsMeant =>
    cast.enemies[0] && cast.enemies.length === 1
      ? tipsMeant(cast.enemies[0], items, cast.encounter, language.code)
      : { tips: [], words: 0 };
  // With a fighter or a term in it, and no word of another matter, it may well be about combat.
  const isOutside =
    need === 'OUTSIDE' &&
    (outside.length > 0 ||
      (cast.mentions.size === 0 && !isOfCombat(items) && !items.some((item) => is(item, 'help', 'beat'))));
  if (isOutside && pointed().words < SURE_WORDS)
    throw new Refusal(
      message('reading.refusal.outside', { words: outside.length > 0 ? quoted(outside.slice(0, 1)) : null }),
      outside,
    );
  if ((need && OF_GROWTH.includes(need)) || (cast.enemies.length === 0 && items.some(({ sets }) => sets.chapter)))
    readAsLevel(items);
  if (need && WANTING_AN_ENEMY.includes(need) && !given.enemy) turnToEnemy(facts, cast, items);
  if (need === 'ATTACK') turnToCaller(facts, cast);
  const [standIn] = playableHeroes(facts);
  // "How many heavy attacks?" counts those of the hero who stands in.
  if (
    need === 'HITS' &&
    standIn &&
    !given.hero &&
    cast.heroes.length === 0 &&
    items.some(({ sets, move }) => /^(light|heavy)/.test(sets.word ?? move?.[0] ?? ''))
  ) {
    const beside = { ...given, hero: standIn };
    const reading = readNeed(facts, namedIn(facts, question, beside), beside);
    return { ...reading, notes: [...reading.notes, message('reading.anyHero', { fighter: standIn })] };
  }
  const notes = [...named.notes, ...addEnemy(facts, cast, items, need, given)];
  const sights = items.flatMap(({ sets, move }) => sets.word ?? move ?? []);
  const isUnnamed = !given.enemy && cast.enemies.length === 0;
  const { intent, clues, tips } = requestFor(facts, items, cast, needs, need, pointed(), given);
  // The look of an attack may have told whose it is.
  if (isUnnamed && cast.enemies[0]) notes.push(message('reading.anyEnemy', { fighter: cast.enemies[0] }));
  return {
    ...intent,
    clues,
    score,
    qualifiers: qualifiersOf(clues, intent),
    notes: [...notes, ...unusedNumbers(items)],
    sights,
    ignored: items.filter(isUnknown).map(({ text }) => text),
    tips,
  };
}

export function unusedNumbers(items: readonly Item[]): Message[] {
  const numbers = items.filter((item) => isUnknown(item) && isNumber(item.tokens[0]?.word ?? ''));
  return numbers.length > 0 ? [message('reading.noPart', { words: quoted(numbers) })] : [];
}

function mendingNotes(question: string, items: readonly Item[], mended: readonly Token[], cast: Cast): Message[] {
  return items
    .filter((item) => item.tokens.some((token) => mended.includes(token)) && !is(item, 'chatter'))
    .map((item) => {
      const words = item.tokens.map((token) =>
        mended.includes(token) ? token.word : question.slice(token.start, token.end),
      );
      return message('reading.mended', {
        typed: item.text,
        meant: cast.mentions.get(item) ?? message('reading.quoted', { text: words.join(' ') }),
      });
    });
}
