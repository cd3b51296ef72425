import type { AttributeScores } from '../facts.ts';
import { type Box, boxesOf, type Points } from './boxes.ts';
import { halvesOf, type Outfits, piecesOf } from './outfits.ts';
import { scoresFrom } from './scores.ts';
import type { Piece } from './wardrobe.ts';

// Branch and bound. A branch is a box of attribute scores and some pairs of trophies for each category. No build in it
// scores more than one with the best of every factor at once, so a branch whose bound is no better is dropped whole.

/** A box's `slack` is of one attribute, and its others add about twice as much again. */
const BOX_WEIGHT = 3;

export interface Choice {
  scores: AttributeScores;
  pieces: Piece[];
  score: number;
}

/** The bounds that may still be worked out. At 0 a search stops with the best that it has. */
export interface Effort {
  left: number;
}

/** A box is met only once, with all the outfits that may still be best in it. */
interface Branch {
  box: Box;
  hopes: { outfits: Outfits; bound: number }[];
  /** The highest of their bounds. */
  bound: number;
}

/** The best build, or `start` if none is better. */
export function searchIn(all: Outfits, limits: Points, effort: Effort, start: Choice): Choice {
  const { root, halve } = boxesOf(all.model, limits);
  let best = start;

  const boundOf = (box: Box, outfits: Outfits | undefined): number => {
    effort.left--;
    return outfits ? outfits.bound(box.grown) : -Infinity;
  };

  /** Halves the outfits until they are as narrow as the box, the more promising first. */
  const sift = (branch: Branch, outfits: Outfits | undefined, bound: number): void => {
    if (!outfits || bound <= best.score || effort.left <= 0) return;
    const { box } = branch;
    if (outfits.slack >= Math.max(0, box.slack * BOX_WEIGHT)) {
      const [one, other] = halvesOf(outfits);
      const oneBound = boundOf(box, one);
      const otherBound = boundOf(box, other);
      if (otherBound > oneBound) sift(branch, other, otherBound);
      sift(branch, one, oneBound);
      if (otherBound <= oneBound) sift(branch, other, otherBound);
    } else if (box.slack >= 0) {
      branch.hopes.push({ outfits, bound });
      branch.bound = Math.max(branch.bound, bound);
    } else {
      best = { scores: scoresFrom(box.high), pieces: piecesOf(outfits.racks), score: bound };
    }
  };

  const narrowed = (whole: Branch, box: Box): Branch => {
    const branch: Branch = { box, hopes: [], bound: -Infinity };
    for (const { outfits, bound } of whole.hopes) {
      sift(branch, outfits, box.grown === whole.box.grown ? bound : boundOf(box, outfits));
    }
    return branch;
  };

  const visit = (branch: Branch): void => {
    if (branch.bound <= best.score) return;
    const [low, high] = halve(branch.box);
    const one = narrowed(branch, low);
    const other = narrowed(branch, high);
    visit(other.bound > one.bound ? other : one);
    visit(other.bound > one.bound ? one : other);
  };

  const first: Branch = { box: root, hopes: [], bound: -Infinity };
  sift(first, all, boundOf(root, all));
  visit(first);
  return best;
}
