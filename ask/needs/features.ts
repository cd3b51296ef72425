import { stemmer } from 'stemmer';
import { GRAMMAR_TAGS, type Language, SHADE_TAGS, type Tag } from '../languages/language.ts';
import { isNumber, isUnspaced, type Token } from '../reading/tokens.ts';
import { type Phrase, phraseAt } from '../reading/vocabulary.ts';

/** What a player may want. `OUTSIDE` is no matter of combat, and `NONE` no question. */
export const NEEDS = [
  'BEAT', // how to win a fight
  'ATTACK', // what to do about one attack
  'DEFEND', // whether a mechanic works
  'TIMING',
  'DAMAGE',
  'HITS', // to kill, to die or to stagger
  'FACTS',
  'MOVES',
  'PHASES',
  'HERO', // whom to play
  'TALENT',
  'EXPLAIN',
  'PARTY', // who is there when
  'LEVEL',
  'PATTERN',
  'OPENING',
  'BUILD',
  'TROPHY',
  'ITEM',
  'SANITY',
  'OUTSIDE',
  'NONE',
] as const;
export type Need = (typeof NEEDS)[number];

/** How much each sign of a need weighs in a question. */
export type Features = Record<string, number>;

/** A meaning is shared by many words and by every language, so it weighs most. */
const WEIGHTS = {
  meaning: 1,
  name: 0.6,
  grammar: 0.4,
  pair: 0.45,
  both: 0.3,
  order: 0.3,
  word: 0.45,
  known: 0.25,
  character: 0.2,
  words: 0.12,
};
/** A clause that asks nothing, beside one that does, is mostly the asker's story. */
const STORY = 0.6;
/** German words are told apart by their start. */
const STEM_LENGTH = 6;
/** These are paired with every meaning, as "how" and "which" ask different things of one. */
const ASKING: readonly string[] = ['which', 'who', 'how', 'why', 'howMany', 'explain', 'can', 'not'];
/** No more meanings than these are paired, so that the time stays linear. */
const MOST_PAIRED = 6;

type Sign = [feature: string, weight: number, clause: number];

export function stemOf({ code }: Language, word: string): string {
  if (word.startsWith('{')) return word;
  if (isNumber(word)) return '#';
  return code === 'en' ? stemmer(word) : word.slice(0, STEM_LENGTH);
}

/** The phrase's tags and the names of its settings, or the name's sort. */
export function meaningsOf(word: string, phrase: Phrase | undefined): string[] {
  if (!phrase) return word.startsWith('{') ? [word] : [];
  const settings = Object.entries(phrase.sets).map(([name, value]) => (name === 'topic' ? `=${value}` : `{${name}}`));
  const tags = [...phrase.tags].filter((tag) => !SHADE_TAGS.has(tag));
  return [...tags, ...settings].filter((meaning) => meaning !== 'chatter' && meaning !== 'filler');
}

/**
 * A name stands in the tokens as its sort: `{enemy}`, `{hero}`, `{move}`, `{talent}`, `{trophy}` and so on. The features
 * of the words themselves start with a colon.
 */
export function featuresOf(language: Language, tokens: readonly Token[]): Features {
  const signs: Sign[] = [];
  const telling: [meaning: string, clause: number][] = [];
  const [asking, frames] = [new Set<number>(), new Set<string>()];
  let [lastWord, lastMeaning, end, isKnown] = ['^', '^', 0, false];
  for (const [at, { word, clause }] of tokens.entries()) {
    if (at >= end) {
      const phrase = phraseAt(language, tokens, at);
      const meanings = meaningsOf(word, phrase);
      [end, isKnown] = [at + (phrase?.length ?? 1), meanings.length > 0];
      if (phrase?.tags.has('asks')) asking.add(clause);
      for (const meaning of meanings) {
        const isFighter = meaning === '{enemy}' || meaning === '{hero}';
        if (isFighter || ASKING.includes(meaning)) frames.add(meaning);
        if (isFighter || GRAMMAR_TAGS.has(meaning as Tag))
          signs.push([meaning, isFighter ? WEIGHTS.name : WEIGHTS.grammar, clause]);
        else telling.push([meaning, clause]);
      }
      if (isKnown) signs.push([`${lastMeaning}>${meanings[0]}`, WEIGHTS.order, clause]);
      lastMeaning = meanings[0] ?? lastMeaning;
    }
    const stem = stemOf(language, word);
    const weight = isKnown ? WEIGHTS.known : WEIGHTS.word;
    const [own, joined] = isUnspaced(word) ? [WEIGHTS.character, weight] : [weight, WEIGHTS.words];
    signs.push([`:${stem}`, own, clause], [`:${lastWord} ${stem}`, joined, clause]);
    lastWord = stem;
  }
  const paired = [...new Set(telling.map(([meaning]) => meaning))].slice(-MOST_PAIRED);
  for (const [meaning, clause] of telling) {
    signs.push([meaning, WEIGHTS.meaning, clause]);
    for (const frame of frames) signs.push([`${meaning}+${frame}`, WEIGHTS.pair, clause]);
    for (const other of paired) if (other < meaning) signs.push([`${meaning}+${other}`, WEIGHTS.both, clause]);
  }
  const features: Features = Object.create(null);
  for (const [feature, weight, clause] of signs)
    features[feature] = Math.max(
      features[feature] ?? 0,
      asking.size === 0 || asking.has(clause) ? weight : weight * STORY,
    );
  return features;
}
