import { SLOTS_PER_CATEGORY } from '../builds/equipment.ts';
import { type HeroSheet, heroSheet } from '../builds/read.ts';
import { type AttributeScores, TROPHY_CATEGORIES } from '../facts.ts';
import { memoize } from '../memo.ts';
import { type Pairs, pairsOf } from './pairs.ts';
import type { Contest } from './scales.ts';
import { type Choice, type Effort, type Model, modelOf, type Points, searchIn } from './search.ts';
import { addedBy, allOf, eitherOf, type Tree } from './tree.ts';
import { type Cost, keepsAbnormal, type Piece } from './wardrobe.ts';

export interface Limits extends Points {
  pieces: readonly Piece[];
}

export interface Planner {
  /** A build that neither other trophies alone nor other points alone improve. It is quick, and nearly always the best. */
  good(limits: Limits): Choice;
  /** The true best, if any effort is left afterwards. */
  best(limits: Limits, effort: Effort): Choice;
  scoreOf(scores: AttributeScores, pieces: readonly Piece[]): number;
}

/** For the points alone, or the trophies alone. */
const EFFORT_OF_A_TURN = 100_000;

/** Each way to share the stones among the categories that leaves too few to enhance anything further. */
function spendings(racks: readonly (readonly Pairs[])[], left: Cost, chosen: Pairs[] = []): Pairs[][] {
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

/** `bare` wears no trophies. */
export function plannerOf(bare: HeroSheet, contest: Contest, { floor, points }: Points, found: Cost): Planner {
  const isAbnormal = bare.loadout.abnormal;
  const models = new Map<boolean, Model>();
  const modelWith = (abnormal: boolean): Model => {
    const model =
      models.get(abnormal) ??
      modelOf(
        heroSheet(contest.facts, bare.fighter, bare.scores, { ...bare.loadout, abnormal }),
        contest,
        floor,
        points,
      );
    models.set(abnormal, model);
    return model;
  };

  // A trophy that keeps its wearer Abnormal changes every stat, so the builds that wear one are searched apart.
  const choicesFrom = memoize((all: readonly Piece[]): [Model, Tree][] => {
    const slots = SLOTS_PER_CATEGORY * TROPHY_CATEGORIES.length;
    const stones = found.map((count, stone) =>
      all.every(({ cost }) => slots * (cost[stone] ?? 0) <= count) ? Infinity : count,
    );
    const turning = isAbnormal ? [] : all.filter(keepsAbnormal);
    return [undefined, ...new Set(turning.map(({ trophy }) => trophy.category))].map((turnedBy) => {
      const model = modelWith(isAbnormal || !!turnedBy);
      const open = all.filter((piece) => turnedBy || !turning.includes(piece));
      const racks = TROPHY_CATEGORIES.map((category) => {
        const pieces = open.filter(({ trophy }) => trophy.category === category);
        const others = open.filter(({ trophy }) => trophy.category !== category);
        return pairsOf({ pieces, others, stones, isAbnormal: category === turnedBy }, model.scales, model.weights);
      });
      const shares = spendings(racks, stones).map((chosen) => allOf(chosen.map(({ tree }) => tree)));
      return [model, eitherOf(shares, model.weights)];
    });
  });

  const wearing = (pieces: readonly Piece[]): [Model, Tree] => {
    const model = modelWith(isAbnormal || pieces.some(keepsAbnormal));
    const each = pieces.map((piece) => ({ added: model.scales.added(piece) }));
    return [
      model,
      { added: addedBy(each, [...model.weights]), slack: -1, halves: null, parts: null, pieces: [...pieces] },
    ];
  };

  const among = (choices: [Model, Tree][], limits: Points, effort: Effort, start?: Choice): Choice =>
    choices.reduce((best, [model, tree]) => searchIn(model, tree, limits, effort, best), start) as Choice;

  const good = memoize((limits: Limits): Choice => {
    let choice = among([wearing([])], limits, { left: EFFORT_OF_A_TURN });
    for (;;) {
      const settled = { floor: choice.scores, points: 0 };
      const dressed = among(choicesFrom(limits.pieces), settled, { left: EFFORT_OF_A_TURN }, choice);
      if (dressed === choice) return choice;
      choice = among([wearing(dressed.pieces)], limits, { left: EFFORT_OF_A_TURN }, dressed);
      if (choice === dressed) return choice;
    }
  });

  return {
    good,
    best: (limits, effort) => among(choicesFrom(limits.pieces), limits, effort, good(limits)),
    scoreOf(scores, pieces) {
      const [{ scales }, { added }] = wearing(pieces);
      return scales.score(scales.grown(scores), added);
    },
  };
}
