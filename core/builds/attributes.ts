import { type Message, message } from '../../messages/message.ts';
import { outOfRange } from '../errors.ts';
import { ATTRIBUTES, type Attribute, type AttributeScores, type Fighter } from '../facts.ts';
import { MAX_SCORE } from './growth.ts';
import { refuse } from './refusal.ts';
import type { BuildFields } from './types.ts';

export const MAX_LEVEL = 99;
const ARCADE_LEVEL = 30;

export function attributeSaid(attribute: Attribute): Message {
  return message('build.attribute', { attribute });
}

function isArcade({ arcadeAttributes }: Fighter, scores: AttributeScores): boolean {
  return ATTRIBUTES.every((name) => scores[name] === arcadeAttributes?.[name]);
}

/** Each level after the first gives one point. */
export function levelOf(hero: Fighter, scores: AttributeScores): number {
  if (isArcade(hero, scores)) return ARCADE_LEVEL;
  return ATTRIBUTES.reduce((level, name) => level + Math.max(0, scores[name] - (hero.attributes?.[name] ?? 0)), 1);
}

export function checkWhole(parameter: string, value: number, min: number, max?: number): void {
  if (Number.isInteger(value) && value >= min && value <= (max ?? value)) return;
  throw outOfRange(parameter, { min, max, whole: true }, value);
}

function checkReach(hero: Fighter, start: AttributeScores, scores: AttributeScores): void {
  const low = ATTRIBUTES.find((name) => scores[name] < start[name]);
  if (low) {
    const figures = { start: start[low], score: scores[low] };
    throw refuse(low, message('build.refusal.belowStart', { hero, attribute: attributeSaid(low), ...figures }));
  }
  const level = levelOf(hero, scores);
  if (level > MAX_LEVEL) {
    const highest = ATTRIBUTES.reduce((a, b) => (scores[b] - start[b] > scores[a] - start[a] ? b : a));
    throw refuse(highest, message('build.refusal.pastTopLevel', { hero, level, most: MAX_LEVEL }));
  }
}

/** The scores in force, or `null` for a hero whose attributes are unknown. Refuses those that the game can't reach. */
export function readScores(hero: Fighter, fields: BuildFields): AttributeScores | null {
  const start = hero.attributes;
  const given = ATTRIBUTES.filter((name) => fields[name] !== undefined);
  if (!given[0]) return start ?? null;
  if (!start) throw refuse(given[0], message('build.refusal.unknownAttributes', { parameter: given[0], hero }));
  const scores = { ...start };
  for (const name of given) {
    const score = fields[name] as number;
    checkWhole(name, score, 1, MAX_SCORE);
    scores[name] = score;
  }
  if (!fields.hypothetical && !isArcade(hero, scores)) checkReach(hero, start, scores);
  return scores;
}
