import { NeuralNetwork } from '@nlpjs/neural';
import type { Language } from '../languages/language.ts';
import type { Cast } from '../reading/cast.ts';
import { type Item, is, isName, isTelling, liveItems } from '../reading/items.ts';
import type { Token } from '../reading/tokens.ts';
import { readTrained } from '../trained.ts';
import { featuresOf, NEEDS, type Need } from './features.ts';
import { isBacked, isOutside, needsTold, SURE } from './signs.ts';

/** Below this score the reader abstains. A need that comes second is tried only if the first fits no request. */
const LEAST_SCORE = 0.2;
/** Where no word but the names has a meaning in the vocabulary, the wording alone must be plain. */
const LEAST_FOR_PLAIN_WORDS = 0.5;
/** Nobody is told that their question is outside combat on a guess. */
const LEAST_FOR_OUTSIDE = 0.4;
const TELL_WEIGHT = 0.25;

let network: NeuralNetwork | undefined;

export function classifier(): NeuralNetwork {
  if (!network) {
    network = new NeuralNetwork();
    network.fromJSON(readTrained('needs'));
  }
  return network;
}

function sortOf(items: readonly Item[], item: Item, cast: Cast, hasEnemy: boolean): string | undefined {
  const fighter = cast.mentions.get(item);
  if (item.fighter) return fighter && cast.enemies.includes(fighter) ? 'enemy' : 'hero';
  if (item.talents) return 'talent';
  // A word that is only part of a move's name may still be meant as the word that it is.
  if (item.move && (item.move.length > 1 || items[item.at - 1]?.possessive)) return 'move';
  if (hasEnemy && cast.mentions.size === 0 && is(item, 'that', 'his') && !is(item, 'it')) return 'enemy';
  if (item.sets.mode) return 'chapter';
  return ['trophy', 'item', 'chapter'].find((name) => name in item.sets);
}

/** What the asker probably needs, the likeliest first, and the highest score. The words may say too little for any. */
export function needsOf(
  language: Language,
  items: readonly Item[],
  cast: Cast,
  hasEnemy: boolean,
): { needs: Need[]; score: number } {
  // A clause of greetings or thanks is left out, so that it changes no reading.
  const tokens = liveItems(items).flatMap((item): Token[] => {
    const sort = sortOf(items, item, cast, hasEnemy);
    return sort ? [{ ...(item.tokens[0] as Token), word: `{${sort}}` }] : item.tokens;
  });
  const scores = classifier().run(featuresOf(language, tokens));
  for (const need of cast.enemies.length > 0 || items.some((item) => is(item, 'someone')) ? needsTold(items) : [])
    scores[need] = (scores[need] ?? 0) + TELL_WEIGHT;
  const scoreOf = (need: Need): number => scores[need] ?? 0;
  const leadOf = (need: Need): number =>
    scoreOf(need) - Math.max(...NEEDS.filter((other) => other !== need).map(scoreOf));
  const least = items.some((item) => is(item, 'how') || (!isName(item) && isTelling(item)))
    ? LEAST_SCORE
    : LEAST_FOR_PLAIN_WORDS;
  const likely = NEEDS.filter((need) => scoreOf(need) >= (need === 'OUTSIDE' ? LEAST_FOR_OUTSIDE : least));
  const isSureOfAnother = likely.some((need) => need !== 'OUTSIDE' && scoreOf(need) >= SURE);
  const needs = likely
    .filter((need) =>
      need === 'OUTSIDE'
        ? isOutside(scoreOf(need), items, isSureOfAnother)
        : isBacked(need, scoreOf(need), leadOf(need), items),
    )
    .sort((a, b) => scoreOf(b) - scoreOf(a));
  return { needs, score: Math.max(...NEEDS.map(scoreOf)) };
}
