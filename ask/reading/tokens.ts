import { nameKey } from '../../core/names/key.ts';

/** A word, a number, a mark that can mean something, or one character of a script that has no spaces. */
export interface Token {
  /** Folded like a name. */
  word: string;
  /** Its place in the text. */
  start: number;
  end: number;
  /** Counts the commas, stops and the like before it. */
  clause: number;
  /** Written with an apostrophe, as in "Father's" or "Higgins'". */
  possessive: boolean;
}

const UNSPACED = String.raw`[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}ー]`;
const APOSTROPHE = "['’‘ʼ`´]";
const LETTERS = String.raw`(?:(?!${UNSPACED})[\p{L}\p{M}])`;

/** Mentions, links, and Discord's codes for emoji. */
const NOISE = String.raw`<a?[@#:][^\s>]{1,60}>|@[a-z][\w.]*|https?://\S+|(?<!\S):\w{2,30}:(?!\S)`;
const ORDINAL = String.raw`\d+(?:st|nd|rd|th)\b`;
// A sign or a leading point counts only at the start of a word: "3-5" is two numbers, and "move.5" has no fraction.
const NUMBER = String.raw`(?:(?<![\p{L}\p{N}.])-?\.?)?\d+(?:\.\d+|,\d{1,3}(?!\d))*`;
const HAN_TENS = '[二三四五六七八九]?十[一二三四五六七八九]?';
const WORD = `${LETTERS}+(?:${APOSTROPHE}${LETTERS}*)*`;
const MARK = '!=|[<>+%#@°&!?❗❕]';
const BREAK = String.raw`\)${APOSTROPHE}s|[,.;:()\n。、—]|\s-\s`;
const TOKEN = new RegExp(`${NOISE}|(${ORDINAL}|${NUMBER}|${HAN_TENS}|${UNSPACED}|${WORD}|${MARK})|(${BREAK})`, 'giu');

const IS_UNSPACED = new RegExp(`^${UNSPACED}`, 'u');
const IS_POSSESSIVE = new RegExp(`${APOSTROPHE}s?$`, 'i');
const MARK_WORDS: Record<string, string> = { '@': 'at', '#': 'number', '°': 'degrees', '❗': '!', '❕': '!' };

export function isUnspaced(word: string): boolean {
  return IS_UNSPACED.test(word);
}

/** Players write a name in either kana. */
export function inKatakana(text: string): string {
  return text.replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60));
}

export function isNumber(word: string): boolean {
  return /^[-.\d][\d.,]*$/.test(word);
}

function folded(text: string): string {
  if (/^[a-z\d]+$/i.test(text)) return text.toLowerCase();
  if (text.length > 1 && text.includes('十')) {
    const [tens, units] = text.split('十').map((digit) => (digit ? '一二三四五六七八九'.indexOf(digit) + 1 : 0));
    return String((tens || 1) * 10 + (units ?? 0));
  }
  return isUnspaced(text) || !/^\p{L}/u.test(text) ? (MARK_WORDS[text] ?? text) : nameKey(text);
}

/** Expects text in the form NFKC. Emoji and other marks are left out. */
export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  let clause = 0;
  for (const { 1: found, 2: pause, index: start } of text.matchAll(TOKEN)) {
    if (found) {
      const possessive = IS_POSSESSIVE.test(found);
      tokens.push({ word: folded(found), start, end: start + found.length, clause, possessive });
    }
    // "Elena (duel)'s"
    if (pause?.endsWith('s')) Object.assign(tokens.at(-1) ?? {}, { possessive: true, end: start + pause.length });
    const runsOn = pause?.endsWith('s') || (pause === '.' && tokens.at(-1)?.word === 'vs');
    if ((pause && !runsOn) || found === '?' || found === '!') clause++;
  }
  return tokens;
}

/** The words of a name or a phrase, cut as a question's are. */
export function wordsOf(text: string): string[] {
  if (/^[a-z ]*$/.test(text)) return text.split(' ').filter(Boolean);
  return tokenize(text.normalize('NFKC')).map(({ word }) => word);
}
