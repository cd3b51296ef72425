import { SLOTS_PER_CATEGORY } from '../builds/equipment.ts';
import { MAX_SCORE } from '../builds/growth.ts';
import { type HeroSheet, heroSheet } from '../builds/read.ts';
import { ATTRIBUTES, type Attribute, type AttributeScores, TROPHY_CATEGORIES } from '../facts.ts';
import { type Pairs, pairsOf, sum } from './pairs.ts';
import { type Contest, type Scales, scalesOf } from './scales.ts';
import { type Cost, clash, keepsAbnormal, type Piece } from './wardrobe.ts';

// Branch and bound. A branch is a box of attribute scores and some pairs of trophies for each category. No build in it
// scores more than one with the best of every factor at once, so a branch whose bound is no better is dropped whole.

/** Each pass drops what can't beat the best so far by this much. The first are quick, and give the last a good start. */
const MARGINS = [0.08, 0.02, 0];

/** The boxes whose halves are remembered, for the other trophies that meet the same scores. */
const MOST_KEPT = 10_000;

export interface Choice {
  scores: AttributeScores;
  pieces: Piece[];
  score: number;
}

export interface Limits {
  floor: AttributeScores;
  /** Scores that may not be passed, beside the game's own limit. */
  ceiling?: Partial<AttributeScores>;
  points: number;
  pieces: readonly Piece[];
  stones: Cost;
}

/** The bounds that may still be worked out. At 0 a search stops with the best that it has. */
export interface Effort {
  left: number;
}

/** The hero in one state of mind, and about what each factor and each score is worth then. */
interface Model {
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

function modelOf(hero: HeroSheet, contest: Contest, floor: AttributeScores, points: number): Model {
  const scales = scalesOf(hero, contest);
  const usual = scales.grown(scoresFrom(ATTRIBUTES.map((name) => Math.min(MAX_SCORE, floor[name] + (points >> 2)))));
  const scoreWith = (place: number, change: number): number =>
    scales.score(
      usual.map((value, at) => (at === place ? Math.max(0, value + change) : value)),
      usual.map((value, at) => (at === place && value === 0 ? Math.max(0, change) : 0)),
    );
  const weights = usual.map((value, place) => {
    const [up, down] = value === 0 ? [100, 0] : [Math.ceil(value / 2), -Math.floor(value / 2)];
    return (scoreWith(place, up) - scoreWith(place, down)) / (up - down) + 1e-15;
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

type Racks = readonly Pairs[];

/** Each way to share the stones among the categories that leaves too few to enhance anything further. */
function spendings(racks: readonly (readonly Pairs[])[], left: Cost, chosen: Racks = []): Racks[] {
  const covers = (cost: Cost): boolean => cost.every((count, stone) => count <= (left[stone] as number));
  const rack = racks[chosen.length];
  if (!rack) return chosen.some(({ steps }) => steps.some(covers)) ? [] : [chosen];
  return rack
    .filter(({ cost }) => covers(cost))
    .flatMap((pairs) => {
      const rest = left.map((count, stone) => count - (pairs.cost[stone] as number));
      return spendings(racks, rest, [...chosen, pairs]);
    });
}

function searchIn(model: Model, racks: Pairs[][], limits: Limits, effort: Effort, start: Choice | undefined) {
  const { floor, ceiling, points, stones } = limits;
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
  let [best, margin, kept] = [start, 0, 0];

  const boundOf = (box: Box, pairs: Racks): number => {
    const [first, second, third] = pairs as [Pairs, Pairs, Pairs];
    for (let place = 0; place < added.length; place++) {
      added[place] = (first.added[place] as number) + (second.added[place] as number) + (third.added[place] as number);
    }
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
    if (best && (bound <= best.score + margin || effort.left <= 0)) return;
    let loosest = 0;
    for (let rack = 1; rack < pairs.length; rack++) {
      if ((pairs[rack] as Pairs).slack > (pairs[loosest] as Pairs).slack) loosest = rack;
    }
    const { halves, slack } = pairs[loosest] as Pairs;
    if (halves && slack >= box.slack) {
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

  const starts = spendings(racks, stones)
    .map((pairs) => ({ pairs, bound: boundOf(root, pairs) }))
    .sort((a, b) => b.bound - a.bound);
  for (margin of MARGINS) for (const { pairs, bound } of starts) visit(root, pairs, bound);
  return best;
}

export interface Planner {
  /** The best build within the limits, which is the true best if any effort is left afterwards. */
  best(limits: Limits, effort: Effort): Choice;
  scoreOf(scores: AttributeScores, pieces: readonly Piece[]): number;
}

/** `bare` wears no trophies. A trophy that keeps its wearer Abnormal changes every stat, so it is searched apart. */
export function plannerOf(bare: HeroSheet, contest: Contest, floor: AttributeScores, points: number): Planner {
  const models = new Map<boolean, Model>();
  const modelWith = (abnormal: boolean): Model => {
    const hero = heroSheet(contest.facts, bare.fighter, bare.scores, { ...bare.loadout, abnormal });
    const model = models.get(abnormal) ?? modelOf(hero, contest, floor, points);
    models.set(abnormal, model);
    return model;
  };
  const isAbnormal = bare.loadout.abnormal;
  return {
    best(given, effort) {
      const slots = SLOTS_PER_CATEGORY * TROPHY_CATEGORIES.length;
      const isPlenty = (count: number, stone: number): boolean =>
        given.pieces.every(({ cost }) => slots * (cost[stone] ?? 0) <= count);
      const stones = given.stones.map((count, stone) => (isPlenty(count, stone) ? Infinity : count));
      const turning = isAbnormal ? [] : given.pieces.filter(keepsAbnormal);
      let best: Choice | undefined;
      for (const turnedBy of [undefined, ...new Set(turning.map(({ trophy }) => trophy.category))]) {
        const model = modelWith(isAbnormal || !!turnedBy);
        const open = given.pieces.filter((piece) => turnedBy || !turning.includes(piece));
        const racks = TROPHY_CATEGORIES.map((category) => {
          const pieces = open.filter(({ trophy }) => trophy.category === category);
          const others = open.filter(({ trophy }) => trophy.category !== category);
          return pairsOf({ pieces, others, stones, isAbnormal: category === turnedBy }, model.scales, model.weights);
        });
        best = searchIn(model, racks, { ...given, stones }, effort, best);
      }
      return best as Choice;
    },
    scoreOf(scores, pieces) {
      const { scales, weights } = modelWith(isAbnormal || pieces.some(keepsAbnormal));
      const all = pieces.map(scales.added);
      const added = weights.map((_, place) => all.reduce((sum, each) => sum + (each[place] as number), 0));
      return scales.score(scales.grown(scores), added);
    },
  };
}

/** The attribute that a choice spends most on. */
export function mainAttribute({ scores }: Choice, floor: AttributeScores): Attribute {
  return ATTRIBUTES.reduce((a, b) => (scores[b] - floor[b] > scores[a] - floor[a] ? b : a));
}
