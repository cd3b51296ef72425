import { nameWords } from './key.ts';
import { slipsWithin } from './slips.ts';

/** A name, folded once for matching. */
export interface Spelling {
  text: string;
  key: string;
  words: string[];
}

export function spell(text: string): Spelling {
  const words = nameWords(text);
  return { text, key: words.join(''), words };
}

export function isWholeNumber(text: string): boolean {
  return /^\d{1,9}$/.test(text);
}

/** Whether each word asked for is a word of the name. */
export function hasWords(name: Spelling, asked: Spelling): boolean {
  return asked.words.length > 0 && asked.words.every((word) => name.words.includes(word));
}

/** Whether each word asked for begins a word of the name. A number must be there whole. */
export function beginsWords(name: Spelling, asked: Spelling): boolean {
  const begins = (start: string): boolean =>
    /\d$/.test(start) ? name.words.includes(start) : name.words.some((word) => word.startsWith(start));
  return asked.words.length > 0 && asked.words.every(begins);
}

const NAME_AMONG_OTHER_WORDS = 0.1;

/** How well a name fits what was typed: 1 is exact, and 0 is not at all. */
export function likeness(name: Spelling, asked: Spelling): number {
  if (asked.key === '') return 0;
  if (name.key === asked.key) return 1;
  // Within one kind of match, the name that the text covers most of comes first.
  const covered = Math.min(asked.key.length / name.key.length, 1) * 0.09;
  const hasDigit = /\d/.test(asked.key);
  if (hasDigit) return beginsWords(name, asked) ? 0.7 + covered : 0;
  if (name.key.startsWith(asked.key)) return 0.8 + covered;
  if (beginsWords(name, asked)) return 0.7 + covered;
  // Chinese and Japanese names have no spaces, so any stretch of one counts.
  const isTelling = asked.key.length >= 3 || /\P{Script=Latin}/u.test(asked.key);
  if (isTelling && name.key.includes(asked.key)) return 0.6 + covered;
  const slips = slipsBetween(name, asked.key);
  if (slips !== undefined) return 0.5 - slips * 0.1 + covered;
  return hasWords(asked, name) ? NAME_AMONG_OTHER_WORDS : 0;
}

/** The typing mistakes that turn the text into the name or one of its words, if there are few enough. */
function slipsBetween(name: Spelling, key: string): number | undefined {
  if (key.length < 3) return undefined;
  const whole = slipsWithin(name.key, key, key.length < 5 ? 1 : key.length < 10 ? 2 : 3);
  if (whole !== undefined) return whole;
  for (const word of name.words) {
    const slips = slipsWithin(word, key, key.length < 8 ? 1 : 2);
    // A slip in one word, with the others left out, is less likely than one in the whole name.
    if (slips !== undefined) return slips + 1;
  }
  return undefined;
}
