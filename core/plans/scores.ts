import { grownStat, growsWith, MAX_SCORE } from '../builds/growth.ts';
import { ATTRIBUTES, type Attribute, type AttributeScores, type Facts, type Fighter, type StatName } from '../facts.ts';

/** A score for each of `ATTRIBUTES`. */
export type Scores = readonly number[];

export function listOf(scores: AttributeScores): Scores {
  return ATTRIBUTES.map((name) => scores[name]);
}

export function scoresFrom(list: Scores): AttributeScores {
  const scores = {} as AttributeScores;
  for (let index = 0; index < list.length; index++) scores[ATTRIBUTES[index] as Attribute] = list[index] as number;
  return scores;
}

/** What the scores make of one stat, at its cautious end. */
export type Growth = (scores: Scores) => number;

/** It remembers the stat by the scores that bear on it. */
export function growthOf(facts: Facts, hero: Fighter, stat: StatName): Growth {
  const places = ATTRIBUTES.flatMap((name, place) => (growsWith(hero, stat, name) ? place : []));
  const known = new Map<number, number>();
  return (scores) => {
    let key = 0;
    for (const place of places) key = key * (MAX_SCORE + 1) + (scores[place] as number);
    let grown = known.get(key);
    if (grown === undefined) {
      grown = grownStat(facts, hero, scoresFrom(scores), stat)?.min ?? 0;
      known.set(key, grown);
    }
    return grown;
  };
}
