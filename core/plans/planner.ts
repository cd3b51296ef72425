import { SLOTS_PER_CATEGORY } from '../builds/equipment.ts';
import { type HeroSheet, heroSheet } from '../builds/read.ts';
import { type AttributeScores, TROPHY_CATEGORIES } from '../facts.ts';
import { memoize } from '../memo.ts';
import { pairsOf } from './pairs.ts';
import type { Contest } from './scales.ts';
import { type Choice, type Effort, type Model, modelOf, type Outfits, type Points, searchIn } from './search.ts';
import { addTo, leafOf, type Tree } from './tree.ts';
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
  // They are fewer, and go first, to set a mark for the rest.
  const choicesFrom = memoize((all: readonly Piece[]): Outfits[] => {
    const slots = SLOTS_PER_CATEGORY * TROPHY_CATEGORIES.length;
    const stones = found.map((count, stone) =>
      all.every(({ cost }) => slots * (cost[stone] ?? 0) <= count) ? Infinity : count,
    );
    const turning = isAbnormal ? [] : all.filter(keepsAbnormal);
    return [...new Set(turning.map(({ trophy }) => trophy.category)), undefined].map((turnedBy) => {
      const model = modelWith(isAbnormal || !!turnedBy);
      const open = all.filter((piece) => turnedBy || !turning.includes(piece));
      const racks = TROPHY_CATEGORIES.map((category) => {
        const pieces = open.filter(({ trophy }) => trophy.category === category);
        const others = open.filter(({ trophy }) => trophy.category !== category);
        return pairsOf({ pieces, others, stones, isAbnormal: category === turnedBy }, model.scales, model.weights);
      });
      return { model, racks, stones };
    });
  });

  const wearing = (pieces: readonly Piece[]): Outfits => {
    const model = modelWith(isAbnormal || pieces.some(keepsAbnormal));
    const each = pieces.map((piece) => ({ added: model.scales.added(piece) }));
    const added = addTo(new Int32Array(model.weights.length), each);
    const worn = leafOf({ added, cost: [], pieces: [...pieces] });
    return { model, racks: [worn], stones: [] };
  };

  const among = (choices: Outfits[], limits: Points, effort: Effort, start?: Choice): Choice =>
    choices.reduce((best, outfits) => searchIn(outfits, limits, effort, best), start) as Choice;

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
      const { model, racks } = wearing(pieces);
      return model.scales.score(model.scales.grown(scores), (racks[0] as Tree).added);
    },
  };
}
