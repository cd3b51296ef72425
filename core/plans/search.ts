import { MAX_SCORE } from '../builds/growth.ts';
import type { HeroSheet } from '../builds/read.ts';
import { ATTRIBUTES, type AttributeScores } from '../facts.ts';
import { type Contest, type Scales, scalesOf } from './scales.ts';
import { addedBy, sum, type Tree } from './tree.ts';
import { clash, type Piece } from './wardrobe.ts';

// Branch and bound. A branch is a box of attribute scores and some pairs of trophies for each category. No build in it
// scores more than one with the best of every factor at once, so a branch whose bound is no better is dropped whole.

/** A box's `slack` is of one attribute, and its others add about as much again. */
const BOX_WEIGHT = 2;
/** About what trophies add to a stat. */
const USUAL_BONUS = 50;
/** The boxes whose halves are remembered, for the other trophies that meet the same scores. */
const MOST_KEPT = 2000;

export interface Choice {
  scores: AttributeScores;
  pieces: Piece[];
  score: number;
}

export interface Points {
  floor: AttributeScores;
  /** Scores that may not be passed, beside the game's own limit. */
  ceiling?: Partial<AttributeScores>;
  points: number;
}

/** The bounds that may still be worked out. At 0 a search stops with the best that it has. */
export interface Effort {
  left: number;
}

/** The hero in one state of mind, and about what each factor and each score is worth then. */
export interface Model {
  scales: Scales;
  weights: number[];
  /** For each attribute, by score. */
  worth: number[][];
}

interface Box {
  low: number[];
  high: number[];
  grown: number[];
  /** The attribute whose span is worth most, and that worth. It is below 0 once every score is settled. */
  widest: number;
  slack: number;
  halves: [Box, Box] | null;
}

function scoresFrom(list: readonly number[]): AttributeScores {
  const scores = {} as AttributeScores;
  for (const [index, name] of ATTRIBUTES.entries()) scores[name] = list[index] as number;
  return scores;
}

export function modelOf(hero: HeroSheet, contest: Contest, floor: AttributeScores, points: number): Model {
  const scales = scalesOf(hero, contest);
  const usual = scales.grown(scoresFrom(ATTRIBUTES.map((name) => Math.min(MAX_SCORE, floor[name] + (points >> 2)))));
  const weights = usual.map((value, place) => {
    const scoreWith = (own: number): number =>
      scales.score(
        usual.with(place, 0),
        usual.map((_, at) => (at === place ? own : usual[at] ? USUAL_BONUS : 0)),
      );
    const [low, high] =
      value === 0 ? [0, 2 * USUAL_BONUS] : [(value >> 1) + USUAL_BONUS, value + (value >> 1) + USUAL_BONUS];
    return (scoreWith(high) - scoreWith(low)) / Math.max(1, high - low) + 1e-15;
  });
  const worthOf = (scores: AttributeScores): number =>
    scales.grown(scores).reduce((sum, value, place) => sum + value * (weights[place] as number), 0);
  const worth = ATTRIBUTES.map((name) =>
    Array.from({ length: Math.min(MAX_SCORE, floor[name] + points) + 1 }, (_, score) =>
      score < floor[name] ? 0 : worthOf({ ...floor, [name]: score }),
    ),
  );
  return { scales, weights, worth };
}

/** The box narrowed to the scores that add up to `total`. A point never does harm, so all are spent. */
function boxOf({ scales, worth }: Model, lows: readonly number[], highs: readonly number[], total: number): Box {
  let [spare, excess] = [total, -total];
  for (let index = 0; index < lows.length; index++) {
    spare -= lows[index] as number;
    excess += highs[index] as number;
  }
  const box: Box = { low: [], high: [], grown: [], widest: 0, slack: -1, halves: null };
  for (let index = 0; index < lows.length; index++) {
    const low = Math.max(lows[index] as number, (highs[index] as number) - excess);
    const high = Math.min(highs[index] as number, (lows[index] as number) + spare);
    box.low.push(low);
    box.high.push(high);
    const slack = low < high ? Math.max(0, (worth[index]?.[high] ?? 0) - (worth[index]?.[low] ?? 0)) : -1;
    if (slack > box.slack) [box.widest, box.slack] = [index, slack];
  }
  box.grown = scales.grown(scoresFrom(box.high));
  return box;
}

type Racks = readonly Tree[];

/** The best build, or `start` if none is better. */
export function searchIn(model: Model, trophies: Tree, limits: Points, effort: Effort, start: Choice | undefined) {
  const { floor, ceiling, points } = limits;
  const lows = ATTRIBUTES.map((name) => floor[name]);
  const tops = ATTRIBUTES.map((name) => ceiling?.[name] ?? MAX_SCORE);
  const total = Math.min(sum(lows) + points, sum(tops));
  // An attribute that bears on nothing gets a point only if the others have no room for it.
  const useful = ATTRIBUTES.map((name, index) => {
    const isIdle = String(model.scales.grown({ ...floor, [name]: MAX_SCORE })) === String(model.scales.grown(floor));
    return (isIdle ? lows : tops)[index] as number;
  });
  const root = boxOf(model, lows, sum(useful) >= total ? useful : tops, total);
  const added = model.weights.map(() => 0);
  let [best, kept] = [start, 0];

  const boundOf = (box: Box, pairs: Racks): number => {
    addedBy(pairs, added);
    effort.left--;
    return model.scales.score(box.grown, added);
  };

  const halvesOf = (box: Box): [Box, Box] => {
    const { low, high, widest } = box;
    const middle = ((low[widest] as number) + (high[widest] as number)) >> 1;
    const halves: [Box, Box] = [
      boxOf(model, low, high.with(widest, middle), total),
      boxOf(model, low.with(widest, middle + 1), high, total),
    ];
    if (kept++ < MOST_KEPT) box.halves = halves;
    return halves;
  };

  const visit = (box: Box, pairs: Racks, bound: number): void => {
    if (best && (bound <= best.score || effort.left <= 0)) return;
    let loosest = 0;
    for (let rack = 1; rack < pairs.length; rack++) {
      if ((pairs[rack] as Tree).slack > (pairs[loosest] as Tree).slack) loosest = rack;
    }
    const { halves, parts, slack } = pairs[loosest] as Tree;
    if (parts) visit(box, parts, bound);
    else if (halves && slack >= box.slack * BOX_WEIGHT) {
      visitBoth(box, pairs.with(loosest, halves[0]), box, pairs.with(loosest, halves[1]));
    } else if (box.slack >= 0) {
      const [lower, upper] = box.halves ?? halvesOf(box);
      visitBoth(lower, pairs, upper, pairs);
    } else {
      const pieces = pairs.flatMap((each) => each.pieces);
      const fits = pieces.every((piece, index) => !pieces.slice(index + 1).some((other) => clash(piece, other)));
      if (fits) best = { scores: scoresFrom(box.high), pieces, score: bound };
    }
  };

  const visitBoth = (box: Box, pairs: Racks, otherBox: Box, otherPairs: Racks): void => {
    const bound = boundOf(box, pairs);
    const otherBound = boundOf(otherBox, otherPairs);
    if (otherBound > bound) visit(otherBox, otherPairs, otherBound);
    visit(box, pairs, bound);
    if (otherBound <= bound) visit(otherBox, otherPairs, otherBound);
  };

  visit(root, [trophies], boundOf(root, [trophies]));
  return best;
}
