import type { Facts, Fighter } from '../../core/facts.ts';
import { playableHeroes } from '../../core/lookup.ts';
import { is, liveItems } from '../reading/items.ts';
import type { Named } from '../reading/read.ts';
import type { Token } from '../reading/tokens.ts';
import type { Given } from '../reading/unnamed.ts';
import { type KnownQuestion, likenessOf } from './likeness.ts';
import { wordingOf } from './words.ts';

/** A question that is about the very fighter who is meant counts for more. */
const MEANT_WEIGHT = 1.3;
/** One that is about another fighter, and that only the wording points to, counts for less. */
const UNMEANT_WEIGHT = 0.85;
/** A close second makes the first less sure. */
const RIVAL_WEIGHT = 0.3;

export interface Nearest {
  question: KnownQuestion;
  /** How like that question it is, and how like the plain examples. */
  likeness: number;
  plainness: number;
}

/** An enemy who is only inferred, from a place or from the page, leaves the questions about nobody open. */
function opennessOf(
  facts: Facts,
  { cast: { enemies, heroes, mentions } }: Named,
  given: Given,
): (known: KnownQuestion) => boolean {
  const isEnemyNamed = [...mentions.values()].some((fighter) => enemies.includes(fighter));
  const meant = enemies.length === 0 && given.enemy ? [given.enemy] : enemies;
  const playable = new Set(playableHeroes(facts).map(({ slug }) => slug));
  return ({ about, means }) => {
    const isAbout = ({ slug }: Fighter): boolean => about.includes(slug);
    if (means.includes('{hero}') && heroes.length === 0) return false;
    if (means.includes('{enemy}')) return enemies.length === 1;
    if (meant.some(isAbout)) return true;
    if (isEnemyNamed || (meant.length > 0 && about.some((slug) => !playable.has(slug)))) return false;
    return heroes.length === 0 || heroes.some(isAbout) || !about.some((slug) => playable.has(slug));
  };
}

/** The known question that a question is most like, of those that are about the same fighters. */
export function nearestKnown(facts: Facts, named: Named, given: Given): Nearest | undefined {
  const { language, items, cast } = named;
  const mentions = new Map([...cast.mentions].map(([{ at }, fighter]) => [at, fighter]));
  const pointer = mentions.size === 0 && items.find((item) => is(item, 'that', 'his') && !is(item, 'it'));
  const tokens = liveItems(items).flatMap((item): Token[] => {
    const fighter = item === pointer ? cast.enemies[0] : mentions.get(item.at);
    return fighter ? [{ ...(item.tokens[0] as Token), word: fighter.playable ? '{hero}' : '{enemy}' }] : item.tokens;
  });
  const { known, plain } = likenessOf(wordingOf(language, tokens), opennessOf(facts, named, given));
  const meant = [...cast.enemies, ...cast.heroes].map(({ slug }) => slug);
  const weightOf = ({ about }: KnownQuestion): number =>
    about.some((slug) => meant.includes(slug)) ? MEANT_WEIGHT : about.length === 1 ? UNMEANT_WEIGHT : 1;
  const [first, second] = known
    .map(([question, likeness]) => ({
      question,
      score: likeness * weightOf(question),
    }))
    .sort((a, b) => b.score - a.score);
  if (!first) return undefined;
  return { question: first.question, likeness: first.score - RIVAL_WEIGHT * (second?.score ?? 0), plainness: plain };
}
