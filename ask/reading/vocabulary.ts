import { memoize } from '../../core/memo.ts';
import { LANGUAGES } from '../languages/index.ts';
import { GRAMMAR_TAGS, type Language, TAGS, type Tag } from '../languages/language.ts';
import { isNumber, isUnspaced, type Token, wordsOf } from './tokens.ts';

/** What a phrase says. */
export interface Meaning {
  tags: ReadonlySet<Tag>;
  /** Mostly parameters of a request, as a URL would give them. */
  sets: Readonly<Record<string, string>>;
}

export interface Phrase extends Meaning {
  /** In tokens. */
  length: number;
}

/** A tree of words, so that finding a phrase takes one step for each of its words, however many phrases there are. */
interface Branch {
  next?: Map<string, Branch>;
  meaning?: Meaning;
}

interface Vocabulary {
  numbers: Map<string, string>;
  ordinals: Map<string, string>;
  variants: Map<string, string>;
}

const LAST_COUNTING_WORD = 12;

const [ENGLISH, ...OTHER_LANGUAGES] = LANGUAGES;

function spelledOut(pattern: string): string[] {
  const choice = /\(([^()[\]]*)\)|\[([^()[\]]*)\]|~/.exec(pattern);
  if (!choice) return [pattern];
  const [found, either, maybe] = choice;
  const options = either?.split('|') ?? [...(maybe?.split('|') ?? [' ']), ''];
  const [before, after] = [pattern.slice(0, choice.index), pattern.slice(choice.index + found.length)];
  return options.flatMap((option) => spelledOut(before + option + after));
}

function meaningFrom(entries: readonly string[]): Meaning {
  const pairs = entries.map((entry) => entry.split('='));
  return {
    tags: new Set(pairs.flatMap(([name, value]) => (value === undefined ? (name as Tag) : []))),
    sets: Object.fromEntries(pairs.filter(([, value]) => value !== undefined)),
  };
}

/** Phrases that mean the same share one meaning. */
function add(root: Branch, phrase: string, meaning: Meaning): void {
  let branch = root;
  for (const word of phrase.split(/(#th|#|\{\w+\})/).flatMap((part) => (/^[#{]/.test(part) ? part : wordsOf(part)))) {
    branch.next ??= new Map();
    const next = branch.next.get(word) ?? {};
    branch.next.set(word, next);
    branch = next;
  }
  const known = branch.meaning ?? meaning;
  branch.meaning =
    known === meaning
      ? meaning
      : { tags: new Set([...known.tags, ...meaning.tags]), sets: { ...known.sets, ...meaning.sets } };
}

function inHiragana(phrase: string): string {
  return phrase.replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));
}

function counting(words: string): Map<string, string> {
  const places = words.split(/\s+/).map((synonyms) => synonyms.split('|').flatMap(wordsOf));
  return new Map(places.flatMap((synonyms, index) => synonyms.map((word) => [word, String(index + 1)])));
}

const phrasesOf = memoize((language: Language): Branch => {
  const root: Branch = {};
  for (const [key, patterns] of Object.entries(language.phrases)) {
    const meaning = meaningFrom(key.split(' '));
    const stray = [...meaning.tags].find((tag) => !TAGS.includes(tag));
    if (stray) throw new Error(`The vocabulary of "${language.code}" has an unknown tag, "${stray}".`);
    for (const pattern of patterns.split(','))
      for (const phrase of spelledOut(pattern.trim())) {
        add(root, phrase, meaning);
        if (/^[ァ-ヶー]{4,}$/.test(phrase) || key.startsWith('fighter=')) add(root, inHiragana(phrase), meaning);
      }
  }
  const chatter = meaningFrom(['chatter']);
  for (const word of language.chatter.split(/\s+/)) add(root, word, chatter);
  return root;
});

const slotsOf = memoize(({ slots }: Language): [name: string, phrases: Branch][] =>
  Object.entries(slots).map(([name, patterns]) => {
    const [root, meaning] = [{}, meaningFrom([])];
    for (const phrase of patterns.split(',').flatMap((each) => spelledOut(each.trim()))) add(root, phrase, meaning);
    return [`{${name}}`, root];
  }),
);

/** Apart from the phrases, because stems need the numbers as soon as the code loads. */
const vocabularyOf = memoize((language: Language): Vocabulary => {
  const variants = new Map(language.variants?.split(/\s+/).map(([from = '', to = '']) => [from, to]));
  const numbers = counting(language.numbers);
  const units = [...numbers].filter(([, digits]) => digits.length === 1);
  for (const [tens, place] of counting(language.tens?.words ?? '')) {
    numbers.set(tens, `${Number(place) + 1}0`);
    for (const [unit, digit] of units)
      numbers.set(language.tens?.joined(tens, unit) ?? '', `${Number(place) + 1}${digit}`);
  }
  return { numbers, ordinals: counting(language.ordinals), variants };
});

function withNumber(value: string, number: string): string {
  const digits = number.replace(/,(?=\d{3}$)/, number.startsWith('0') ? '.' : '').replace(',', '.');
  return value === '#+1' ? String(Number(digits) + 1) : value.replace('#', digits);
}

function ownPhraseAt(language: Language, tokens: readonly Token[], start: number): Phrase | undefined {
  const { numbers, ordinals, variants } = vocabularyOf(language);
  const slots = slotsOf(language);
  let best: { branch: Branch; length: number; number: string } | undefined;
  const walk = (branch: Branch | undefined, at: number, number: string): void => {
    if (!branch) return;
    if (branch.meaning && at - start > (best?.length ?? 0)) best = { branch, length: at - start, number };
    const [token, previous] = [tokens[at], tokens[at - 1]];
    if (!token || !branch.next) return;
    // German ends an ordinal with a stop: "2. Phase".
    if (at > start && previous && token.clause !== previous.clause && !/^[\d!]+$/.test(previous.word)) return;
    const word = variants.get(token.word) ?? token.word;
    walk(branch.next.get(word), at + 1, number);
    const cardinal = branch.next.has('#') && (isNumber(word) ? word : numbers.get(word));
    if (cardinal) walk(branch.next.get('#'), at + 1, cardinal);
    const ordinal = branch.next.has('#th') && (/^(\d+)\D\D$/.exec(word)?.[1] ?? ordinals.get(word));
    if (ordinal) walk(branch.next.get('#th'), at + 1, ordinal);
    for (const [name, phrases] of slots) {
      let within = branch.next.has(name) ? phrases : undefined;
      for (let end = at; within && tokens[end]?.clause === token.clause; end++) {
        within = within.next?.get(tokens[end]?.word ?? '');
        if (within?.meaning) walk(branch.next.get(name), end + 1, number);
      }
    }
  };
  walk(phrasesOf(language), start, '');
  if (!best?.branch.meaning) return undefined;
  const { number, length } = best;
  const { tags, sets } = best.branch.meaning;
  if (number === '') return { tags, sets, length };
  const filled = Object.entries(sets).map(([name, value]) => [name, withNumber(value, number)]);
  return { tags, sets: Object.fromEntries(filled), length };
}

/** The longest phrase that starts at a token, in the language or else in English. */
export function phraseAt(language: Language, tokens: readonly Token[], at: number): Phrase | undefined {
  const own = ownPhraseAt(language, tokens, at);
  const english = language === ENGLISH ? undefined : ownPhraseAt(ENGLISH, tokens, at);
  return (english?.length ?? 0) > (own?.length ?? 0) ? english : own;
}

/** What a word means on its own. */
export function meaningOf(language: Language, word: string): Meaning | undefined {
  const find = (each: Language): Meaning | undefined => phrasesOf(each).next?.get(word)?.meaning;
  return find(language) ?? find(ENGLISH);
}

const SHORTEST_PART = 4;

/** A "Rückwärtssprung" is a "Sprung". */
export function compoundMeaning(language: Language, word: string): Meaning | undefined {
  if (!language.hasCompounds) return undefined;
  const { next } = phrasesOf(language);
  for (let at = SHORTEST_PART; at < word.length - SHORTEST_PART; at++) {
    const meaning = next?.get(word.slice(at))?.meaning;
    if (meaning?.sets.word || meaning?.tags.has('DODGE')) return meaning;
  }
  return undefined;
}

export function isGrammar({ tags, sets }: Meaning): boolean {
  for (const tag of tags) if (!GRAMMAR_TAGS.has(tag)) return false;
  return Object.keys(sets).every((name) => name === 'split');
}

/** "3" for "three". */
export function digitsOf(word: string, language = ENGLISH): string | undefined {
  return vocabularyOf(language).numbers.get(word);
}

export function isCountingWord(language: Language, word: string): boolean {
  const { numbers, ordinals } = vocabularyOf(language);
  return numbers.has(word) || ordinals.has(word);
}

/** Traditional characters become simplified ones, "helppp" becomes "help", and "twenty one" 21. */
export function withVariants(language: Language, tokens: Token[]): Token[] {
  const { variants, numbers } = vocabularyOf(language);
  const drawnOut = /(\p{L})\1{2,}/gu;
  return tokens.flatMap((token, at) => {
    const next = tokens[at + 1];
    if (at > 0 && numbers.has(tokens[at - 1]?.word + token.word)) return [];
    const joined = next && numbers.get(token.word + next.word);
    if (joined) return { ...token, word: joined, end: next.end };
    // A small number is often a mere word, as in "this one".
    const digits = numbers.get(token.word) ?? '';
    if (Number(digits) > LAST_COUNTING_WORD) return { ...token, word: digits };
    const shorter =
      token.word.search(drawnOut) < 0 ? [] : ['$1', '$1$1'].map((run) => token.word.replace(drawnOut, run));
    const word = variants.get(token.word) ?? shorter.find((each) => meaningOf(language, each));
    return word ? { ...token, word } : token;
  });
}

/** The single words that say something, for mending typos. */
export const tellingWords = memoize((language: Language): string[] =>
  [...new Set([language, ENGLISH])].flatMap((each) =>
    [...(phrasesOf(each).next ?? [])].flatMap(([word, { meaning }]) =>
      meaning && !isGrammar(meaning) && !meaning.tags.has('offTopic') && !meaning.tags.has('condition') ? word : [],
    ),
  ),
);

/** The other single words, whose typos only make a question harder to follow. */
export const plainWords = memoize((language: Language): string[] =>
  [...(phrasesOf(language).next ?? [])].flatMap(([word, { meaning }]) => (meaning && isGrammar(meaning) ? word : [])),
);

/** One character of Chinese says more about the language than a few borrowed English words. */
const UNSPACED_WEIGHT = 10;

/** The language that knows most of the words that English doesn't, if they outweigh the English grammar. */
export function languageOf(tokens: readonly Token[]): Language {
  if (tokens.every(({ word }) => meaningOf(ENGLISH, word))) return ENGLISH;
  const text = tokens.map(({ word }) => word).join('');
  let best = { language: ENGLISH, score: 0 };
  for (const language of OTHER_LANGUAGES) {
    let [score, isAllKnown] = [0, true];
    for (let at = 0; at < tokens.length; ) {
      const word = tokens[at]?.word ?? '';
      const [known, length] = [ownPhraseAt(ENGLISH, tokens, at), ownPhraseAt(language, tokens, at)?.length];
      if (length && length > (known?.length ?? 0)) score += length * (isUnspaced(word) ? UNSPACED_WEIGHT : 1);
      if (!length && !known && compoundMeaning(language, word)) score += 0.5;
      if (!length && known && isGrammar(known) && /^[a-z]/.test(word)) score--;
      isAllKnown &&= length !== undefined || known !== undefined;
      at += Math.max(length ?? 1, known?.length ?? 1);
    }
    // Japanese may have no kana at all, and is then told from Chinese by its words.
    if (language.script && (language.script.test(text) || (isAllKnown && score > 0)))
      score += UNSPACED_WEIGHT * tokens.length;
    if (score > best.score) best = { language, score };
  }
  return best.language;
}
