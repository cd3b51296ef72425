import { MECHANICS, type Mechanic } from '../../core/mechanics.ts';
import { type Message, message } from '../../messages/message.ts';
import { CUES, type Tag } from '../languages/language.ts';
import type { HeroTalent } from './names.ts';
import { isUnspaced, type Token } from './tokens.ts';
import { isGrammar, type Meaning } from './vocabulary.ts';

/** A stretch of the question that says one thing. Until it is settled, it may have several readings. */
export interface Item extends Meaning {
  /** Its place among the items. */
  at: number;
  /** As typed. */
  text: string;
  tokens: Token[];
  clause: number;
  /** The code of the question's language. */
  lang: string;
  possessive: boolean;
  /** What to look the fighter up by. */
  fighter?: string;
  /** Words of a move's name. A move by number is in `sets`. */
  move?: string[];
  talents?: HeroTalent[];
}

export const NOTHING: Meaning = { tags: new Set(), sets: {} };

export function is(item: Meaning | undefined, ...tags: readonly Tag[]): boolean {
  return item !== undefined && tags.some((tag) => item.tags.has(tag));
}

export function mechanicOf(item: Meaning | undefined): Mechanic | undefined {
  return MECHANICS.find((mechanic) => item?.tags.has(mechanic));
}

export function isMove(item: Item | undefined): boolean {
  return item?.move !== undefined || item?.sets.move !== undefined;
}

export function isName(item: Item | undefined): boolean {
  return item?.fighter !== undefined || item?.talents !== undefined || isMove(item);
}

export function isCue(item: Meaning): boolean {
  return is(item, ...CUES) || item.sets.topic !== undefined || item.sets.element !== undefined;
}

/** Settings that say what a phrase is, and go into no request as they are. */
const NOT_PARAMETERS = new Set([
  'topic',
  'gauge',
  'hazard',
  'element',
  'word',
  'split',
  'move',
  'boss',
  'encounter',
  'chapter',
  'mode',
  'family',
  'category',
  'effect',
  'talentLevel',
  'attribute',
  'stack',
  'item',
  'trophy',
  'plus',
  'race',
  'stone',
  'enhance',
  'reward',
  'early',
]);

export function isParameter(name: string): boolean {
  return !NOT_PARAMETERS.has(name);
}

export function isQualifier({ sets }: Meaning): boolean {
  return Object.keys(sets).some(
    (name) => isParameter(name) || ['encounter', 'chapter', 'trophy', 'item', 'plus'].includes(name),
  );
}

export function isUnknown(item: Item): boolean {
  return item.tags.size === 0 && !isName(item) && isGrammar(item);
}

/** An unknown word that is long enough to say something. */
export function isStrange(item: Item): boolean {
  return isUnknown(item) && item.text.length > (isUnspaced(item.text) ? 1 : 3);
}

/** Whether it says anything that an answer could rest on. */
export function isTelling(item: Item): boolean {
  return isName(item) || !isGrammar(item);
}

/** The nearest item on one side within the clause, past "the", "his" and the like, and past any of `also`. */
export function beside(items: readonly Item[], item: Item, step: 1 | -1, ...also: Tag[]): Item | undefined {
  let at = item.at + step;
  while (is(items[at], 'filler', 'my', 'his', 'hero', ...also) && !isName(items[at])) at += step;
  return items[at]?.clause === item.clause ? items[at] : undefined;
}

/** The word with one of the tags that governs an item: "with" before it, or a particle after it. */
export function governor(items: readonly Item[], item: Item, ...tags: Tag[]): Item | undefined {
  const [before, after] = [beside(items, item, -1), beside(items, item, 1)];
  if (is(before, ...tags) && !is(before, 'post')) return before;
  return is(after, ...tags) && is(after, 'post') ? after : undefined;
}

export function quoted(items: readonly Item[]): Message {
  return message('reading.words', { words: items.map(({ text }) => message('reading.quoted', { text })) });
}

/** The clauses that name or ask something. The others are chatter. */
export function liveItems(items: readonly Item[]): Item[] {
  const isLive = (item: Item): boolean =>
    isTelling(item) || is(item, 'that', 'keeps', 'which', 'who', 'why', 'how', 'howMany');
  const clauses = new Set(items.filter(isLive).map(({ clause }) => clause));
  return items.filter(({ clause }) => clauses.size === 0 || clauses.has(clause));
}
