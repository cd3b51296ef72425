import { nameKey } from '../../core/names.ts';

export interface Token {
  /** Folded like a name; a number or a symbol stays as it is. */
  word: string;
  /** Its place in the question. */
  start: number;
  end: number;
  /** Written with an apostrophe, as in "Father's" or "Higgins'". */
  possessive: boolean;
}

const ORDINAL = String.raw`\d+(?:st|nd|rd|th)\b`;
// A sign or a leading point counts only at the start of a word: "3-5" is two numbers, and "move.5" has no fraction.
const NUMBER = String.raw`(?:(?<![\p{L}\p{N}])-?\.?)?\d+(?:[.,]\d+)*(?:\s?%)?`;
const WORD = String.raw`\p{L}[\p{L}\p{N}\p{M}]*(?:['’‘ʼ\x60´]\p{L}*)*`;
/** Any other mark may carry meaning ("priority > 1"), so it becomes a token that the grammar must place or refuse. */
const SYMBOL = String.raw`!=|[^\s\p{Cf}?!¿¡.,;:=_()[\]"“”„«»'’‘ʼ\x60´…–—*-]`;
const TOKEN = new RegExp(`${ORDINAL}|${NUMBER}|${WORD}|${SYMBOL}`, 'giu');

const SYMBOL_WORDS = new Map([
  ['@', 'at'],
  ['#', 'number'],
  ['°', 'degrees'],
  ['&', 'and'],
]);

export function tokenize(question: string): Token[] {
  return [...question.matchAll(TOKEN)].map(({ 0: text, index: start }) => ({
    word: /^\p{L}|^\d+\p{L}/u.test(text) ? nameKey(text) : (SYMBOL_WORDS.get(text) ?? text.replace(/\s/g, '')),
    start,
    end: start + text.length,
    possessive: /['’‘ʼ`´]s?$/i.test(text),
  }));
}
