import { NeuralNetwork } from '@nlpjs/neural';
import type { Language, Tag } from '../languages/language.ts';
import type { Cast } from '../reading/cast.ts';
import { type Item, is, isName, isTelling, liveItems } from '../reading/items.ts';
import type { Token } from '../reading/tokens.ts';
import { MODEL } from './compiled/model.ts';
import { featuresOf, NEEDS, type Need } from './features.ts';

/** Below this score the reader abstains. A need that comes second is tried only if the first fits no request. */
const LEAST_SCORE = 0.2;
/** Where no word but the names has a meaning in the vocabulary, the wording alone must be plain. */
const LEAST_FOR_PLAIN_WORDS = 0.5;
/** Nobody is told that their question is outside combat on a guess. */
const LEAST_FOR_OUTSIDE = 0.4;

/** From this score the wording alone is trusted. */
const SURE = 0.7;
const LEAST_WITH_SIGN = 0.28;
/** These needs can be met whatever else a question says, so a doubtful one must have one of its own meanings. */
const SIGNS: Partial<Record<Need, string[]>> = {
  PARTY: [
    'party',
    'leaves',
    'timing',
    'where',
    'who',
    'heroes',
    'hero',
    'afterwards',
    'bosses',
    'buy',
    'rank',
    'chapter',
    'as',
    'take',
  ],
  HITS: ['hits', 'oneShot', 'kill', 'survive', 'die', 'howMany', 'poise', 'resilience', 'hurt', 'damage', 'howLong'],
  LEVEL: ['level', 'grind', 'levels', 'buy', 'chapter'],
  BUILD: [
    'build',
    'level',
    'buy',
    'attributes',
    'crit',
    'stamina',
    'hp',
    'defence',
    'attack',
    'better',
    'cap',
    'scaling',
  ],
  TROPHY: ['trophies', 'trophy', 'worn', 'stack'],
  TALENT: ['talents', 'buy', 'next', 'worth'],
  ITEM: ['items', 'item', 'cure', 'heal', 'element', 'resist', 'statuses', 'good', 'bullets'],
  SANITY: ['sanity', 'heal', 'phases', 'phase', 'cure'],
};

/** With an enemy named, each of these words speaks for one need, whatever the wording around it. */
const TELLS: Partial<Record<Need, Tag[]>> = {
  PATTERN: ['pattern'],
  OPENING: ['opening'],
  DAMAGE: ['hardestHit'],
  LEVEL: ['grind'],
  HERO: ['heroes'],
  BEAT: ['help', 'deal'],
};
const TELL_WEIGHT = 0.25;

function isBacked(need: Need, score: number, items: readonly Item[]): boolean {
  const has = (sign: string): boolean =>
    items.some(
      ({ tags, sets, talents }) =>
        tags.has(sign as Tag) || sign in sets || sets.topic === sign || (sign === 'talents' && talents),
    );
  const signs = SIGNS[need];
  return !signs || score >= SURE || (score >= LEAST_WITH_SIGN && signs.some(has));
}

let network: NeuralNetwork | undefined;

function sortOf(items: readonly Item[], item: Item, cast: Cast, hasEnemy: boolean): string | undefined {
  const fighter = cast.mentions.get(item);
  if (item.fighter) return fighter && cast.enemies.includes(fighter) ? 'enemy' : 'hero';
  if (item.talents) return 'talent';
  // A word that is only part of a move's name may still be meant as the word that it is.
  if (item.move && (item.move.length > 1 || items[item.at - 1]?.possessive)) return 'move';
  if (hasEnemy && cast.mentions.size === 0 && is(item, 'that', 'his') && !is(item, 'it')) return 'enemy';
  return ['trophy', 'item', 'chapter'].find((name) => name in item.sets);
}

/** What the asker probably needs, the likeliest first. It is empty when the words say too little. */
export function needsOf(language: Language, items: readonly Item[], cast: Cast, hasEnemy: boolean): Need[] {
  if (!network) {
    network = new NeuralNetwork();
    network.fromJSON(JSON.parse(MODEL));
  }
  // A clause of greetings or thanks is left out, so that it changes no reading.
  const tokens = liveItems(items).flatMap((item): Token[] => {
    const sort = sortOf(items, item, cast, hasEnemy);
    return sort ? [{ ...(item.tokens[0] as Token), word: `{${sort}}` }] : item.tokens;
  });
  const scores = network.run(featuresOf(language, tokens));
  for (const [need, tags] of cast.enemies.length > 0 ? Object.entries(TELLS) : [])
    if (items.some((item) => is(item, ...tags))) scores[need] = (scores[need] ?? 0) + TELL_WEIGHT;
  const scoreOf = (need: Need): number => scores[need] ?? 0;
  const least = items.some((item) => is(item, 'how') || (!isName(item) && isTelling(item)))
    ? LEAST_SCORE
    : LEAST_FOR_PLAIN_WORDS;
  const likely = NEEDS.filter((need) => scoreOf(need) >= (need === 'OUTSIDE' ? LEAST_FOR_OUTSIDE : least));
  const isOutsideInDoubt = items.some((item) => is(item, 'offTopic'))
    ? scoreOf('OUTSIDE') < SURE && cast.enemies.length > 0 && items.some((item) => is(item, 'hp', 'damage', 'phases'))
    : likely.some((need) => need !== 'OUTSIDE' && scoreOf(need) >= SURE) ||
      (scoreOf('OUTSIDE') < SURE && items.some(({ sets }) => sets.topic));
  return likely
    .filter((need) => (need === 'OUTSIDE' ? !isOutsideInDoubt : isBacked(need, scoreOf(need), items)))
    .sort((a, b) => scoreOf(b) - scoreOf(a));
}
