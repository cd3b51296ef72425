import { MECHANICS, type Mechanic } from '../../core/mechanics.ts';

/**
 * A language's vocabulary: each meaning, as tags and `name=value` settings, with the phrases that say it.
 * In a phrase `(a|b)` is either, `[a|b]` either or neither, `~` a space or none, `#` a number and `#th` an ordinal.
 * The longest match wins.
 */
export interface Language {
  /** As `lang` takes it. */
  code: string;
  /** The words for 1, 2, 3 and so on, and for first, second, third. Synonyms are joined by `|`. */
  numbers: string;
  ordinals: string;
  /** The words for 20 to 90, and how one is joined to a unit. */
  tens?: { words: string; joined(tens: string, unit: string): string };
  /** What a name may take at its end, as in "fathers" or "des Heiligen Vaters". */
  endings: string[];
  /** Whether it joins words, so that an unknown one means what its end does. */
  hasCompounds?: boolean;
  /** What only a question in this language has. */
  script?: RegExp;
  /** Pairs of characters, the first read as the second. */
  variants?: string;
  /**
   * What it means, then the phrases that say it, joined by commas. A meaning is tags and `name=value` settings.
   * In a phrase, `(a|b)` is either, `[a|b]` is either or neither, `~` is a space or none, `#` is a number and `#th` an
   * ordinal.
   */
  phrases: Record<string, string> & Record<Mechanic, string>;
  /** Sets of phrases that stand in others as `{name}`, so that "{someone} {with} bell" needs no list of its own. */
  slots: Record<string, string>;
  /** Words that change no question, joined by spaces. */
  chatter: string;
}

/** They only say how the words around them hang together. */
const GRAMMAR = [
  'filler', // passed over when looking for a word's neighbour: the, a, is
  'chatter',
  'tries', // of `chatter`: "14 deaths"
  'post', // it follows the word that it governs, as Japanese particles do
  'stop', // starts a new clause: but, because
  'aside', // the rest of the clause asks nothing: "or should I just run"
  'past', // the name next to it is background: "just beat", "coming from"
  'me',
  'object', // me, as the one who is hit
  'my',
  'his',
  'that', // stands for an enemy or an attack
  'it', // may as well stand for a topic
  'can',
  'subject',
  'as',
  'with',
  'versus',
  'of',
  'to',
  'by',
  'in',
  'and',
  'or',
  'if',
  'not',
  'except',
  'passive',
  'particle', // completes a verb that sets `split`: "send the bolt back"
  'every',
  'which',
  'who',
  'how',
  'why',
  'howMany',
  'asks',
  'explain',
  'work',
  'have',
  'keeps',
  'hero', // which Elena
  'enemy',
] as const;

/** They say what is asked only together with other words. */
const HINTS = [
  'kill',
  'die',
  'survive',
  'take',
  'need',
  'hurt',
  'good',
  'most',
  'least',
  'easy',
  'hard',
  'better',
  'next',
  'buy',
  'worth',
  'inflict',
  'heal',
  'cure',
  'worn',
  'afterwards',
  'followUp',
  'reaction',
  'position',
  'leaves',
  'recruit', // getting to play a hero
  'attackClass',
  'everything',
  'cap', // where an attribute stops paying
  'scaling',
  'howLong',
  'seconds', // or frames
  'tell', // what shows that an attack is coming
  'carry',
  'gauge',
  'downside',
  'lastStand', // living through a fatal hit
  'someone', // an enemy who is described: "the guy with"
] as const;

/** What a fighter can be asked for. */
export const FACTS = [
  'hp',
  'stamina',
  'attack',
  'defence',
  'guard',
  'poise',
  'resilience',
  'level',
  'crit',
  'weak',
  'resist',
  'backstab',
  'where',
  'stats',
] as const;
export type Fact = (typeof FACTS)[number];

/** Each of them says on its own what a clause asks. */
export const CUES = [
  ...MECHANICS,
  ...FACTS,
  'timing',
  'damage',
  'damageType',
  'hardestHit',
  'hits',
  'oneShot',
  'moves',
  'ranged',
  'detail', // a move's range, priority or cost
  'phases',
  'talents',
  'build',
  'trophies',
  'items',
  'opening',
  'pattern',
  'party',
  'grind',
  'beat',
  'deal',
  'help',
  'matchup',
  'rank',
  'heroes',
  'bosses',
  'enemies',
] as const;

/** They speak for a refusal. */
const REFUSALS = ['offTopic', 'otherGame', 'condition'] as const;

/** Each tells apart some phrases of another tag, for one rule. The classifier sees only that other tag. */
const SHADES = [
  'for', // of `as`: "the level for Elena"
  'reflexive', // of `filler`: "lässt sich Patrick parieren"
  'lacking', // of `need`: said of a person, as "it takes" is not
  'critRate',
  'critDamage',
] as const;

export const TAGS = [...GRAMMAR, ...SHADES, ...HINTS, ...CUES, ...REFUSALS] as const;
export type Tag = (typeof TAGS)[number];

export const GRAMMAR_TAGS: ReadonlySet<Tag> = new Set([...GRAMMAR, ...SHADES]);
export const SHADE_TAGS: ReadonlySet<Tag> = new Set(SHADES);
