import { stemmer } from 'stemmer';
import type { Facts, Fighter, Move } from '../../core/facts.ts';
import { memoize } from '../../core/memo.ts';
import { languageFor, SPOKEN } from '../../messages/languages.ts';
import { wordsOf } from './tokens.ts';
import { digitsOf } from './vocabulary.ts';

interface MoveName {
  move: Move;
  isOwn: boolean;
  words: string[];
  stems: string[];
}

/** One fighter's names of moves, indexed because they are tried at every word of a question. */
interface Lexicon {
  /** By their words, joined without spaces. */
  whole: Map<string, MoveName[]>;
  byStem: Map<string, MoveName[]>;
  /** Each start of a key of `whole`. */
  starts: Set<string>;
  words: string[];
}

const SHORTEST_START = 4;

/** "Grabbing" is "grab", and "9" is "nine". */
export function stemOf(word: string): string {
  return digitsOf(word) ?? (word.length > 3 ? stemmer(word) : word);
}

function file(map: Map<string, MoveName[]>, key: string, name: MoveName): void {
  map.set(key, [...(map.get(key) ?? []), name]);
}

/** With each ending that a German adjective can take before the noun. */
export function translationsOf({ name }: Move): string[] {
  const translated = SPOKEN.flatMap((lang) => languageFor(lang).translate(name) ?? []);
  return translated.flatMap((text) => [
    text,
    ...['e', 'en', 'em'].map((ending) => text.replace(/(?<=^\p{L}+)e[rs]?(?= )/u, ending)),
  ]);
}

export const lexiconOf = memoize((fighter: Fighter): Lexicon => {
  const lexicon: Lexicon = { whole: new Map(), byStem: new Map(), starts: new Set(), words: [] };
  for (const move of [...fighter.moves, ...fighter.variants]) {
    // These count only whole: a word of a code, or one character of a translation, says too little.
    const wholeOnly = [move.internalName ?? '', ...translationsOf(move)];
    for (const text of new Set([move.name, ...move.aliases, ...wholeOnly])) {
      const words = wordsOf(text);
      const name = { move, isOwn: text === move.name, words, stems: words.map(stemOf) };
      const key = words.join('');
      if (key) file(lexicon.whole, key, name);
      for (let end = SHORTEST_START; end <= key.length; end++) lexicon.starts.add(key.slice(0, end));
      lexicon.starts.add(words[0] ?? '');
      if (text !== move.name && wholeOnly.includes(text)) continue;
      for (const stem of new Set(name.stems)) file(lexicon.byStem, stem, name);
      lexicon.words.push(...words.filter((word) => !lexicon.words.includes(word)));
    }
  }
  return lexicon;
});

function wholeNames({ whole }: Lexicon, words: readonly string[]): MoveName[] | undefined {
  const key = words.join('');
  return whole.get(key) ?? whole.get(key.replace(/s$/, '')) ?? whole.get(`${key}s`);
}

function namesWith({ byStem }: Lexicon, stems: readonly string[]): MoveName[] {
  const names = byStem.get(stems[0] ?? '') ?? [];
  return new Set(stems).size < stems.length
    ? []
    : names.filter((name) => stems.every((stem) => name.stems.includes(stem)));
}

export function canStartName(fighter: Fighter, word: string, stem: string): boolean {
  const { byStem, starts } = lexiconOf(fighter);
  return byStem.has(stem) || starts.has(word);
}

export function isWholeName(fighter: Fighter, words: readonly string[]): boolean {
  return wholeNames(lexiconOf(fighter), words) !== undefined;
}

/** Whether one name has all of these words, in any order. */
export function isPartOfName(fighter: Fighter, stems: readonly string[]): boolean {
  return namesWith(lexiconOf(fighter), stems).length > 0;
}

function narrowed(names: MoveName[], keep: (name: MoveName) => boolean): MoveName[] {
  return names.some(keep) ? names.filter(keep) : names;
}

/** The moves that some words mean, by the strictest reading that fits any. A plain move comes before its other forms. */
export function movesFitting(fighter: Fighter, words: readonly string[]): Move[] {
  const lexicon = lexiconOf(fighter);
  const whole = wholeNames(lexicon, words);
  const loose = (): MoveName[] => {
    const fits = narrowed(namesWith(lexicon, words.map(stemOf)), (name) =>
      words.every((word) => name.words.includes(word)),
    );
    return narrowed(
      narrowed(fits, ({ move }) => fighter.moves.includes(move)),
      ({ move }) => !/[([]/.test(move.name),
    );
  };
  return [...new Set((whole ? narrowed(whole, ({ isOwn }) => isOwn) : loose()).map(({ move }) => move))];
}

/** The fighter who alone has a move of that whole name, by the name's words joined without spaces. */
export const soleOwnersOf = memoize((facts: Facts): Map<string, Fighter | null> => {
  const owners = new Map<string, Fighter | null>();
  for (const fighter of facts.fighters) {
    for (const { name } of fighter.moves) {
      const key = wordsOf(name.replace(/ \(.*/, '')).join('');
      owners.set(key, owners.has(key) && owners.get(key) !== fighter ? null : fighter);
    }
  }
  return owners;
});
