import { type HeroSheet, heroSheet } from '../builds/read.ts';
import type { AttributeScores, StatName } from '../facts.ts';
import { remembered } from '../memo.ts';
import { modelOf, type Points, usualScores } from './boxes.ts';
import { type Outfits, outfitsOf } from './outfits.ts';
import { racksOf } from './pairs.ts';
import { type Contest, scalesOf } from './scales.ts';
import { growthOf, listOf, scoresFrom } from './scores.ts';
import { type Choice, type Effort, searchIn } from './search.ts';
import { leafOf, plus } from './tree.ts';
import { type Cost, FREE, keepsAbnormal, type Piece } from './wardrobe.ts';

export interface Limits extends Points {
  pieces: readonly Piece[];
}

export interface Planner {
  /** A build that neither other trophies alone nor other points alone improve. It is quick, and nearly always the best. */
  good: Choice;
  /** The same within narrower limits, starting from some scores. */
  goodWithin(limits: Limits, near: AttributeScores): Choice;
  /** The true best, if any effort is left afterwards. */
  best(effort: Effort): Choice;
  scoreOf(scores: AttributeScores, pieces: readonly Piece[]): number;
}

/** For the points alone, or the trophies alone. */
const EFFORT_OF_A_TURN = 100_000;

/** `bare` wears no trophies. */
export function plannerOf(bare: HeroSheet, contest: Contest, widest: Limits, stones: Cost): Planner {
  const isAbnormal = bare.loadout.abnormal;
  const growths = remembered((stat: StatName) => growthOf(contest.facts, bare.fighter, stat));
  const modelWith = remembered((abnormal: boolean) => {
    const hero = heroSheet(contest.facts, bare.fighter, bare.scores, { ...bare.loadout, abnormal });
    return modelOf(scalesOf(hero, contest, growths), widest);
  });

  // A trophy that keeps its wearer Abnormal changes every stat, so the builds that wear one are searched apart.
  // They are fewer, and go first, to set a mark for the rest.
  const choicesFrom = remembered((all: readonly Piece[]): Outfits[] => {
    const turning = isAbnormal ? [] : all.filter(keepsAbnormal);
    return [...new Set(turning.map(({ trophy }) => trophy.category)), undefined].flatMap((turnedBy) => {
      const model = modelWith(isAbnormal || !!turnedBy);
      const open = all.filter((piece) => turnedBy || !turning.includes(piece));
      return outfitsOf(model, racksOf(open, stones, model, turnedBy), stones) ?? [];
    });
  });

  const wearing = (pieces: readonly Piece[]): Outfits => {
    const model = modelWith(isAbnormal || pieces.some(keepsAbnormal));
    const added = pieces.map(model.scales.added).reduce(
      plus,
      model.weights.map(() => 0),
    );
    return outfitsOf(model, [leafOf({ added, cost: FREE, pieces })], FREE) as Outfits;
  };

  const among = (choices: Outfits[], limits: Points, start: Choice, effort = { left: EFFORT_OF_A_TURN }): Choice =>
    choices.reduce((best, outfits) => searchIn(outfits, limits, effort, best), start);

  const goodWithin = (limits: Limits, near: AttributeScores): Choice => {
    const dressed = (from: Choice): Choice =>
      among(choicesFrom(limits.pieces), { floor: from.scores, points: 0 }, from);
    const raised = (from: Choice): Choice => among([wearing(from.pieces)], limits, from);
    // Those scores need not keep to the limits, so they only suggest the first trophies.
    const { pieces } = dressed({ scores: near, pieces: [], score: -Infinity });
    let choice = raised({ scores: limits.floor, pieces, score: -Infinity });
    for (;;) {
      const next = dressed(choice);
      if (next === choice) return choice;
      choice = raised(next);
      if (choice === next) return choice;
    }
  };
  const good = goodWithin(widest, scoresFrom(usualScores(widest)));

  return {
    good,
    goodWithin,
    best: (effort) => among(choicesFrom(widest.pieces), widest, good, effort),
    scoreOf(scores, pieces) {
      const { model, bound } = wearing(pieces);
      return bound(model.scales.grown(listOf(scores)));
    },
  };
}
