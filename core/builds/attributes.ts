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

function checkWhole(parameter: string, value: number, min: number, max: number): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  throw outOfRange(parameter, { min, max, whole: true }, value);
}

const MAX_JOURNEY = 99;

export function checkJourney({ journey }: { journey?: number | undefined }): void {
  if (journey !== undefined) checkWhole('journey', journey, 1, MAX_JOURNEY);
}

/** Spends a level's points one at a time on each of the `open` attributes in turn. What has no place stays unspent. */
function spread(hero: Fighter, scores: AttributeScores, open: readonly Attribute[], level: number): void {
  const needed = levelOf(hero, scores);
  if (level < needed) {
    const bounds = { min: needed, max: MAX_LEVEL, whole: true };
    throw refuse('level', message('build.refusal.levelTooLow', { hero, level, ...bounds }), {
      given: String(level),
      bounds,
    });
  }
  for (let point = 0; point < level - needed && open.length > 0; point++) {
    const name = open[point % open.length] as Attribute;
    scores[name] = Math.min(MAX_SCORE, scores[name] + 1);
  }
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
  const { level } = fields;
  if (level !== undefined) checkWhole('level', level, 1, MAX_LEVEL);
  const parameter = given[0] ?? (level === undefined ? undefined : 'level');
  if (!parameter) return start ?? null;
  if (!start) throw refuse(parameter, message('build.refusal.unknownAttributes', { parameter, hero }));
  const scores = { ...start };
  for (const name of given) {
    const score = fields[name] as number;
    checkWhole(name, score, 1, MAX_SCORE);
    scores[name] = score;
  }
  if (!fields.hypothetical && !isArcade(hero, scores)) checkReach(hero, start, scores);
  if (level !== undefined)
    spread(
      hero,
      scores,
      ATTRIBUTES.filter((name) => !given.includes(name)),
      level,
    );
  return scores;
}
