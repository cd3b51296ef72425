import { distance } from 'fastest-levenshtein';
import { nameWords } from '../../core/names.ts';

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
  if (hasWords(asked, name)) return 0.55;
  const slips = slipsBetween(name, asked.key);
  return slips === undefined ? 0 : 0.5 - slips * 0.1 + covered;
}

/** The typing mistakes that turn the text into the name or one of its words, if there are few enough. */
function slipsBetween(name: Spelling, key: string): number | undefined {
  const allowed = key.length < 3 ? 0 : Math.min(3, Math.ceil((key.length - 1) / 3));
  let fewest = Number.POSITIVE_INFINITY;
  for (const target of name.words.length > 1 ? [name.key, ...name.words] : [name.key]) {
    if (Math.abs(target.length - key.length) > allowed) continue;
    // A slip in the whole name is likelier than a slip in one word with the others left out.
    fewest = Math.min(fewest, distance(target, key) + (target === name.key ? 0 : 0.5));
  }
  return fewest <= allowed + (key.length > 5 ? 0.5 : 0) ? fewest : undefined;
}
