import { MAX_SCORE } from '../builds/growth.ts';
import type { HeroSheet } from '../builds/read.ts';
import { ATTRIBUTES, type Attribute, type AttributeScores } from '../facts.ts';
import { type Contest, type Scales, scalesOf } from './scales.ts';
import { addTo, sum, type Tree } from './tree.ts';
import { type Cost, clash, type Piece } from './wardrobe.ts';

// Branch and bound. A branch is a box of attribute scores and some pairs of trophies for each category. No build in it
// scores more than one with the best of every factor at once, so a branch whose bound is no better is dropped whole.

/** A box's `slack` is of one attribute, and its others add about twice as much again. */
const BOX_WEIGHT = 3;
/** About what trophies add to a stat. */
const USUAL_BONUS = 100;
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
  grown: Int32Array;
  /** The attribute whose span is worth most, and that worth. It is below 0 once every score is settled. */
  widest: number;
  slack: number;
  halves: [Box, Box] | null;
}

function scoresFrom(list: readonly number[]): AttributeScores {
  const scores = {} as AttributeScores;
  for (let index = 0; index < list.length; index++) scores[ATTRIBUTES[index] as Attribute] = list[index] as number;
  return scores;
}

export function modelOf(hero: HeroSheet, contest: Contest, floor: AttributeScores, points: number): Model {
  const scales = scalesOf(hero, contest);
  const usual = scales.grown(scoresFrom(ATTRIBUTES.map((name) => Math.min(MAX_SCORE, floor[name] + (points >> 2)))));
  /** What one more of a factor adds to the score, when the others are `times` the usual. */
  const slopeOf = (value: number, place: number, times: number): number => {
    const others = usual.map((each) => (each ? each * (times - 1) + USUAL_BONUS : 0));
    const scoreWith = (own: number): number => scales.score(usual.with(place, 0), others.with(place, own));
    const [low, high] =
      value === 0 ? [0, 2 * USUAL_BONUS] : [(value >> 1) + USUAL_BONUS, value + (value >> 1) + USUAL_BONUS];
    return (scoreWith(high) - scoreWith(low)) / Math.max(1, high - low);
  };
  // A resistance may count only once the defence is high.
  const weights = [...usual].map((value, place) => (slopeOf(value, place, 1) + slopeOf(value, place, 3)) / 2 + 1e-15);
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
function boxOf(
  { scales, worth }: Model,
  lows: readonly number[],
  highs: readonly number[],
  total: number,
  whole?: Box,
): Box {
  let [spare, excess] = [total, -total];
  for (let index = 0; index < lows.length; index++) {
    spare -= lows[index] as number;
    excess += highs[index] as number;
  }
  const box = { low: lows.slice(), high: highs.slice(), widest: 0, slack: -1 };
  for (let index = 0; index < lows.length; index++) {
    const low = Math.max(lows[index] as number, (highs[index] as number) - excess);
    const high = Math.min(highs[index] as number, (lows[index] as number) + spare);
    box.low[index] = low;
    box.high[index] = high;
    const slack = low < high ? Math.max(0, (worth[index]?.[high] ?? 0) - (worth[index]?.[low] ?? 0)) : -1;
    if (slack > box.slack) [box.widest, box.slack] = [index, slack];
  }
  const { low, high, widest, slack } = box;
  const hasSameTop = whole?.high.every((score, index) => score === high[index]);
  const grown = whole && hasSameTop ? whole.grown : scales.grown(scoresFrom(high));
  return { low, high, widest, slack, grown, halves: null };
}

type Racks = readonly Tree[];

/** One choice from each of `racks`, which share the `stones`. */
export interface Outfits {
  model: Model;
  racks: Racks;
  stones: Cost;
}

function affords(stones: Cost, racks: Racks): boolean {
  for (let stone = 0; stone < stones.length; stone++) {
    let left = stones[stone] as number;
    for (const { cost } of racks) left -= cost[stone] as number;
    if (left < 0) return false;
  }
  return true;
}

/** The best build, or `start` if none is better. */
export function searchIn({ model, racks, stones }: Outfits, limits: Points, effort: Effort, start: Choice | undefined) {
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
  const added = new Int32Array(model.weights.length);
  /** The trophies of the branch in hand. */
  const pairs = [...racks];
  let [best, kept] = [start, 0];

  const boundOf = (box: Box): number => {
    if (!affords(stones, pairs)) return -Infinity;
    effort.left--;
    for (let place = 0; place < added.length; place++) added[place] = 0;
    return model.scales.score(box.grown, addTo(added, pairs));
  };

  const halvesOf = (box: Box): [Box, Box] => {
    const { low, high, widest } = box;
    const middle = ((low[widest] as number) + (high[widest] as number)) >> 1;
    const halves: [Box, Box] = [
      boxOf(model, low, high.with(widest, middle), total, box),
      boxOf(model, low.with(widest, middle + 1), high, total, box),
    ];
    if (kept++ < MOST_KEPT) box.halves = halves;
    return halves;
  };

  const visit = (box: Box, bound: number): void => {
    if (best && (bound <= best.score || effort.left <= 0)) return;
    let loosest = 0;
    for (let rack = 1; rack < pairs.length; rack++) {
      if ((pairs[rack] as Tree).slack > (pairs[loosest] as Tree).slack) loosest = rack;
    }
    const tree = pairs[loosest] as Tree;
    if (tree.halves && tree.slack >= box.slack * BOX_WEIGHT) {
      visitBoth(loosest, box, tree.halves[0], box, tree.halves[1]);
    } else if (box.slack >= 0) {
      const halves = box.halves ?? halvesOf(box);
      visitBoth(loosest, halves[0], tree, halves[1], tree);
    } else {
      const pieces = pairs.flatMap((each) => each.pieces);
      const fits = pieces.every((piece, index) => !pieces.slice(index + 1).some((other) => clash(piece, other)));
      if (fits) best = { scores: scoresFrom(box.high), pieces, score: bound };
    }
    pairs[loosest] = tree;
  };

  /** The more promising first. Each is a box, and a tree to take the place of one rack's. */
  const visitBoth = (rack: number, box: Box, tree: Tree, otherBox: Box, otherTree: Tree): void => {
    pairs[rack] = tree;
    const bound = boundOf(box);
    pairs[rack] = otherTree;
    const otherBound = boundOf(otherBox);
    if (otherBound > bound) visit(otherBox, otherBound);
    pairs[rack] = tree;
    visit(box, bound);
    pairs[rack] = otherTree;
    if (otherBound <= bound) visit(otherBox, otherBound);
  };

  visit(root, boundOf(root));
  return best;
}
