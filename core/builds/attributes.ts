import { InputError, invalidParameter } from '../errors.ts';
import { ATTRIBUTES, type AttributeScores, type Fighter } from '../facts.ts';
import { capitalised, nameOf } from '../wording.ts';
import { MAX_SCORE } from './growth.ts';
import type { BuildFields } from './types.ts';

export const MAX_LEVEL = 99;
const ARCADE_LEVEL = 30;

function isArcade({ arcadeAttributes }: Fighter, scores: AttributeScores): boolean {
  return ATTRIBUTES.every((name) => scores[name] === arcadeAttributes?.[name]);
}

/** Each level after the first gives one point. */
export function levelOf(hero: Fighter, scores: AttributeScores): number {
  if (isArcade(hero, scores)) return ARCADE_LEVEL;
  return ATTRIBUTES.reduce((level, name) => level + Math.max(0, scores[name] - (hero.attributes?.[name] ?? 0)), 1);
}

function checkReach(hero: Fighter, start: AttributeScores, scores: AttributeScores): void {
  const who = capitalised(nameOf(hero));
  const low = ATTRIBUTES.find((name) => scores[name] < start[name]);
  if (low) {
    const message = `${who} starts with ${start[low]} ${capitalised(low)}, so it can't be ${scores[low]}.`;
    throw new InputError('INVALID_PARAMETER', message, { parameter: low });
  }
  const level = levelOf(hero, scores);
  if (level > MAX_LEVEL) {
    const [highest] = ATTRIBUTES.toSorted((a, b) => scores[b] - start[b] - (scores[a] - start[a]));
    const message = `${who} would need level ${level} for these attributes, and the highest level is ${MAX_LEVEL}.`;
    throw new InputError('INVALID_PARAMETER', message, { parameter: highest });
  }
}

/** The scores in force, or `null` for a hero whose attributes are unknown. Refuses those that the game can't reach. */
export function readScores(hero: Fighter, fields: BuildFields): AttributeScores | null {
  const start = hero.attributes;
  const given = ATTRIBUTES.filter((name) => fields[name] !== undefined);
  if (!given[0]) return start ?? null;
  if (!start) throw invalidParameter(given[0], `can't be used, as the attributes of ${nameOf(hero)} are unknown`);
  const scores = { ...start };
  for (const name of given) {
    const score = fields[name] as number;
    if (!Number.isInteger(score) || score < 1 || score > MAX_SCORE) {
      throw invalidParameter(name, `must be a whole number from 1 to ${MAX_SCORE}, not ${JSON.stringify(score)}`);
    }
    scores[name] = score;
  }
  if (!fields.hypothetical && !isArcade(hero, scores)) checkReach(hero, start, scores);
  return scores;
}
