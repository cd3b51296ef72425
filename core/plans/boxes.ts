import { MAX_SCORE } from '../builds/growth.ts';
import { ATTRIBUTES, type AttributeScores } from '../facts.ts';
import type { Amounts, Scales } from './scales.ts';
import { listOf, type Scores } from './scores.ts';
import { sum } from './tree.ts';

// The ways to spend some points, as boxes of scores that can be halved again and again.

export interface Points {
  floor: AttributeScores;
  /** Scores that may not be passed, beside the game's own limit. */
  ceiling?: Partial<AttributeScores>;
  points: number;
}

/** About what trophies add to a stat. */
const USUAL_BONUS = 100;

/** The hero in one state of mind, and about what each factor and each score is worth then. */
export interface Model {
  scales: Scales;
  weights: Amounts;
  /** For each attribute, by score. */
  worth: number[][];
}

export interface Box {
  low: Scores;
  high: Scores;
  grown: Amounts;
  /** The attribute whose span is worth most, and that worth. It is below 0 once every score is settled. */
  widest: number;
  slack: number;
}

/** About where the scores will lie, for a guess. */
export function usualScores({ floor, points }: Points): Scores {
  return listOf(floor).map((low) => Math.min(MAX_SCORE, low + (points >> 2)));
}

export function modelOf(scales: Scales, { floor, points }: Points): Model {
  const lows = listOf(floor);
  const usual = scales.grown(usualScores({ floor, points }));
  /** What one more of a factor adds to the score, when the others are `times` the usual. */
  const slopeOf = (value: number, place: number, times: number): number => {
    const others = usual.map((each) => (each ? each * (times - 1) + USUAL_BONUS : 0));
    const scoreWith = (own: number): number => scales.wearing(others.with(place, own))(usual.with(place, 0));
    const [low, high] =
      value === 0 ? [0, 2 * USUAL_BONUS] : [(value >> 1) + USUAL_BONUS, value + (value >> 1) + USUAL_BONUS];
    return (scoreWith(high) - scoreWith(low)) / Math.max(1, high - low);
  };
  // A resistance may count only once the defence is high.
  const weights = usual.map((value, place) => (slopeOf(value, place, 1) + slopeOf(value, place, 3)) / 2 + 1e-15);
  const worthOf = (scores: Scores): number =>
    scales.grown(scores).reduce((sum, value, place) => sum + value * (weights[place] as number), 0);
  const worth = lows.map((low, index) =>
    Array.from({ length: Math.min(MAX_SCORE, low + points) + 1 }, (_, score) =>
      score < low ? 0 : worthOf(lows.with(index, score)),
    ),
  );
  return { scales, weights, worth };
}

/** The box narrowed to the scores that add up to `total`. */
function boxOf({ scales, worth }: Model, lows: Scores, highs: Scores, total: number, whole?: Box): Box {
  const spare = total - sum(lows);
  const excess = sum(highs) - total;
  const box = { low: lows.slice(), high: highs.slice(), grown: whole?.grown ?? [], widest: 0, slack: -1 };
  let hasSameTop = !!whole;
  for (let index = 0; index < lows.length; index++) {
    const low = Math.max(lows[index] as number, (highs[index] as number) - excess);
    const high = Math.min(highs[index] as number, (lows[index] as number) + spare);
    box.low[index] = low;
    box.high[index] = high;
    hasSameTop &&= high === whole?.high[index];
    const slack = low < high ? Math.max(0, (worth[index]?.[high] ?? 0) - (worth[index]?.[low] ?? 0)) : -1;
    if (slack <= box.slack) continue;
    box.widest = index;
    box.slack = slack;
  }
  if (!hasSameTop) box.grown = scales.grown(box.high);
  return box;
}

/** A point never does harm, so all are spent. */
export function boxesOf(model: Model, { floor, ceiling, points }: Points): { root: Box; halve(box: Box): [Box, Box] } {
  const lows = listOf(floor);
  const tops = ATTRIBUTES.map((name) => ceiling?.[name] ?? MAX_SCORE);
  const total = Math.min(sum(lows) + points, sum(tops));
  // An attribute that bears on nothing gets a point only if the others have no room for it.
  const useful = lows.map((low, index) => {
    const isIdle = String(model.scales.grown(lows.with(index, MAX_SCORE))) === String(model.scales.grown(lows));
    return isIdle ? low : (tops[index] as number);
  });
  return {
    root: boxOf(model, lows, sum(useful) >= total ? useful : tops, total),
    halve(box) {
      const { low, high, widest } = box;
      const middle = ((low[widest] as number) + (high[widest] as number)) >> 1;
      return [
        boxOf(model, low, high.with(widest, middle), total, box),
        boxOf(model, low.with(widest, middle + 1), high, total, box),
      ];
    },
  };
}
