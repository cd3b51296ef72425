import { createRequire } from 'node:module';
import { quote } from './sheet-error.ts';

const require = createRequire(import.meta.url);

/** What Excel saves "CSV" in, by the language of Windows, and its CSV for the Mac and for MS-DOS. */
const CODE_PAGES = [
  ...['gbk', 'shift_jis', 'big5', 'euc-kr'],
  ...[1252, 1250, 1251, 1253, 1254, 1257, 1255, 1256, 1258, 874].map((number) => `windows-${number}`),
  ...['macintosh', 'cp850'],
];

/**
 * Nothing in a file says which code page it is in, and Polish "Cięcie" has the bytes of a Western "Ciêcie". These are
 * the uses of Windows-1252 that mean the same in the other Latin code pages, or nothing in their languages.
 */
const SURELY_WESTERN = new RegExp(
  [
    '[áäéíóôöúüßÄÉÖÜ]',
    'ç(?=[aouãõ])|(?<=[aeou])ë|ñ(?=[aeiouáéíó])|ão|õe',
    '(?<!\\p{L})[‘“„«]|[’”“»…°](?!\\p{L})|’(?=(?:s|t|d|m|ll|re|ve)\\b)|(?<=\\b(?:[cdjlmnst]|qu))’(?=\\p{L}{2})',
    '(?<!\\p{L})[–—×€·\\u00a0]|[–—×€·\\u00a0](?!\\p{L})',
  ].join('|'),
  'giu',
);

/** These are Polish, Latvian and Lithuanian letters too, but those languages have no é. */
const FRENCH = /à(?!\p{L})|[âêîû]|è(?=[^aeiouy]{1,2}e|s\b)/giu;

const ONE_ALPHABET =
  /^([\u00a0-\u00ff]+|[\u0400-\u045f]+|\p{sc=Cyrillic}{3,}|[\u0386-\u03ce]{2,}|[א-ת]{2,}|[\u0621-\u06cc]{2,})$/u;

/** Some Node releases decode Windows-1252 as Latin-1, which loses curly quotes. Few files need this, so it loads late. */
export function iconv(): typeof import('iconv-lite') {
  return require('iconv-lite');
}

/** Whether the cell, read as Windows-1252, could not as well be text in another code page. */
export function isSurelyWestern(cell: string, fileHasAcute: boolean): boolean {
  const rest = cell.replace(SURELY_WESTERN, 'x');
  if (/\P{ASCII}/u.test(fileHasAcute ? rest.replace(FRENCH, 'x') : rest)) return false;
  // A word of another script has no plain letters, or has them only as the second bytes of its characters.
  const words = cell.match(/[A-Za-z\P{ASCII}]{2,}/gu) ?? [];
  const isPaired = (word: string): boolean => /^(?:[^\p{L}\p{ASCII}].)+$/u.test(word);
  return words.every((word) => !/\P{ASCII}/u.test(word) || (/[a-z].*[a-z]/i.test(word) && !isPaired(word)));
}

/** A short word in a two-byte code page can be valid UTF-8 by chance: 石头 in GBK is "ʯͷ". It then spells no word. */
export function isUtf8ByChance(text: string): boolean {
  const words = text.match(/[A-Za-z]?\P{ASCII}+[A-Za-z]?/gu) ?? [];
  return words.length > 0 && words.every((word) => /^[\u0080-\u07ff]{1,4}$/.test(word) && !ONE_ALPHABET.test(word));
}

/** `"三连地刺" in gbk, ...`: what the bytes say in each code page that makes words of them. */
export function readingsOf(bytes: Buffer): string[] {
  const readings = new Map<string, string>();
  for (const name of CODE_PAGES) {
    const text = iconv().decode(bytes, name);
    const isWords = !/[^\p{ASCII}\p{L}\p{M}\p{P}\p{Zs}°×€]|\p{Ll}\p{Lu}\P{ASCII}/u.test(text);
    if (isWords && !readings.has(text)) readings.set(text, name);
  }
  return [...readings].map(([text, name]) => `${quote(text)} in ${name}`);
}
