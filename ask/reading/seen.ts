import { memoize } from '../../core/memo.ts';
import type { Cast } from './cast.ts';
import { type Item, is } from './items.ts';
import { FAINT, MISLEADING, TELLING } from './sights.ts';
import { isUnspaced, wordsOf } from './tokens.ts';

/** A sight that some words tell of. */
export interface Seen {
  sight: string;
  items: Item[];
}

interface Span {
  sight: string;
  start: number;
  end: number;
}

const COLUMNS = [{ code: 'en' }, { code: 'de' }, { code: 'ja' }, { code: 'zh' }] as const;
const [ENGLISH] = COLUMNS;
const DOER = '(he|she|they|hes|shes) ((keep|kept|just|always|start|usually|literally|is|then) )?';
/** A number or a word in one of these says something else. */
const NO_SIGHTS = ['phase', 'level', 'journey', 'chapter', 'part', 'move', 'trophy', 'mode', 'encounter'];
/** The vocabulary gives these more widely than a sight is meant. */
const LOOSE_WORDS = ['combo', 'double', 'enchant', 'ring'];

function withEndings(word: string): string {
  return word.endsWith('e') ? `${word.slice(0, -1)}(?:e[sd]?|ing)` : `${word}(?:e?s|${word.at(-1)}?(?:ed|ing))?`;
}

const patternsOf = memoize((column: (typeof COLUMNS)[number]) =>
  Object.entries({ ...TELLING, ...FAINT, '': MISLEADING }).flatMap(([sight, said]) => {
    const source = said[COLUMNS.indexOf(column)]?.replace(/[äöüß]/g, (letter) => wordsOf(letter).join(''));
    if (!source) return [];
    const english = (): string => source.replaceAll('@', DOER).replace(/(?<![\\[a-z])[a-z]{3,}/g, withEndings);
    return { sight, pattern: new RegExp(column === ENGLISH ? `\\b(?:${english()})(?!\\w)` : source, 'g') };
  }),
);

function spansIn(text: string, column: (typeof COLUMNS)[number]): Span[] {
  const spans: Span[] = [];
  for (const { sight, pattern } of patternsOf(column))
    for (let found = pattern.exec(text); found; found = pattern.exec(text))
      spans.push({ sight, start: found.index, end: pattern.lastIndex });
  return spans;
}

/** Without what only seems to be a sight. With no spaces between words, a sight within a longer one only seems so. */
function standing(spans: readonly Span[], text: string): Span[] {
  const hides = (outer: Span, inner: Span): boolean =>
    outer.start <= inner.start &&
    inner.end <= outer.end &&
    (!outer.sight ||
      (isUnspaced(text.charAt(inner.start)) &&
        !isFaintSight(inner.sight) &&
        outer.end - outer.start > inner.end - inner.start));
  return spans.filter((span) => !spans.some((other) => hides(other, span)));
}

export function isFaintSight(sight: string): boolean {
  return sight in FAINT;
}

/** The sights in an English text of the facts, and its words that are none. */
export function sightsOfText(english: string): { sights: string[]; rest: string[] } {
  const text = wordsOf(english).join(' ');
  const spans = spansIn(text, ENGLISH).filter(({ sight }) => sight);
  const rest = [...text.matchAll(/\S+/g)].filter(({ index }) => !spans.some((s) => s.start <= index && index < s.end));
  return { sights: [...new Set(spans.map(({ sight }) => sight))], rest: rest.map(([word]) => word) };
}

/** What a question says was seen, in its order. */
export function seenIn(items: readonly Item[], cast?: Cast): Seen[] {
  const ofEnemy = (item: Item): boolean => !cast?.heroes.some((hero) => hero === cast.mentions.get(item));
  let text = '';
  const places = items.map((item, at) => {
    const isOther = !item.sets.word && NO_SIGHTS.some((name) => name in item.sets);
    const standIn = item.fighter
      ? (ofEnemy(item) ? ['he', 'his'] : ['i', 'my'])[Number(item.possessive)]
      : isOther && '_';
    if (at > 0 && items[at - 1]?.clause !== item.clause) text += ' ,';
    const start = text.length;
    // A word may have been mended into one that says nothing.
    const words = is(item, 'chatter') ? wordsOf(item.text) : item.tokens.map(({ word }) => word);
    for (const word of standIn ? [standIn] : words)
      text += isUnspaced(word) || isUnspaced(text.slice(-1)) ? word : ` ${word}`;
    return { item, start, end: text.length };
  });
  const column = COLUMNS.find((each) => each.code === items[0]?.lang) ?? ENGLISH;
  const own = spansIn(text, column);
  // Players of any language borrow English words, but a German "Stab" is no stab.
  const borrowed = (column === ENGLISH ? [] : spansIn(text, ENGLISH)).filter(
    ({ start, end }) => /[a-z]/.test(text.charAt(start)) && !own.some((span) => span.start < end && start < span.end),
  );
  const seen = standing([...own, ...borrowed], text)
    .sort((a, b) => a.start - b.start)
    .map(({ sight, start, end }) => ({
      sight,
      items: places.filter((place) => place.start < end && start < place.end).map(({ item }) => item),
    }));
  const isRead = (item: Item): boolean =>
    places.some(
      (place) => place.item === item && [...own, ...borrowed].some((s) => place.start < s.end && s.start < place.end),
    );
  // The vocabulary has words for sights too.
  const meant = items.flatMap((item) => {
    const { word = '' } = item.sets;
    if (!word || LOOSE_WORDS.includes(word) || isRead(item)) return [];
    return (word in TELLING ? [word] : sightsOfText(word).sights).map((sight) => ({ sight, items: [item] }));
  });
  return [...seen, ...meant];
}
