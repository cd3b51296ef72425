import type { Facts, Tip } from '../../core/facts.ts';
import { playableHeroes } from '../../core/lookup.ts';
import { type Message, message } from '../../messages/message.ts';
import { refusal } from '../../resolvers/refusal.ts';
import type { Intent } from '../kinds.ts';
import { needsOf } from '../needs/classify.ts';
import type { Need } from '../needs/features.ts';
import { refuseGap } from '../needs/gaps.ts';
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

export interface Reading extends Intent {
  clues: Clues;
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
}

export function languageOfQuestion(typed: string): string {
  return languageOf(tokenize(typed.normalize('NFKC'))).code;
}

/** Reads a question: first the names, then the need, then the qualifiers. Throws `InputError` or `Refusal`. */
export function readQuestion(facts: Facts, typed: string, given: Given = {}): Reading {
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
  addOwner(cast, items, scanned.fighters, given);
  try {
    refuseGap(question, items);
    const needs = needsOf(language, items, cast, given.enemy !== undefined);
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
      const reading = readQuestion(facts, typed, { ...given, hero: standIn });
      return { ...reading, notes: [...reading.notes, message('reading.anyHero', { fighter: standIn })] };
    }
    const notes = [
      ...mendingNotes(question, items, scanned.mended, cast),
      ...addEnemy(facts, cast, items, need, given),
    ];
    const sights = items.flatMap(({ sets, move }) => sets.word ?? move ?? []);
    const { intent, clues, tips } = requestFor(facts, items, cast, needs, need, pointed(), given);
    const unknown = items.filter(isUnknown);
    const numbers = unknown.filter(({ tokens }) => isNumber(tokens[0]?.word ?? ''));
    if (numbers.length > 0) notes.push(message('reading.noPart', { words: quoted(numbers) }));
    return {
      ...intent,
      clues,
      qualifiers: qualifiersOf(clues, intent),
      notes,
      sights,
      ignored: unknown.map(({ text }) => text),
      tips,
    };
  } catch (error) {
    throw error instanceof Refusal ? error.about(cast) : error;
  }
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
