import type { Model } from './boxes.ts';
import type { Measure } from './scales.ts';
import { affordable, isWithin, plus, type Tree } from './tree.ts';
import { type Cost, clash, type Piece } from './wardrobe.ts';

/** One choice from each of `racks`, which share the `stones`. */
export interface Outfits {
  model: Model;
  racks: readonly Tree[];
  stones: Cost;
  /** No choice scores more. */
  bound: Measure;
  /** That of the loosest rack. */
  slack: number;
  halves: Outfits[] | undefined;
}

export function piecesOf(racks: readonly Tree[]): Piece[] {
  return racks.reduce((all: Piece[], { pieces }) => all.concat(pieces), []);
}

/** Each rack keeps only what the cheapest choices of the others leave stones for. */
export function outfitsOf(model: Model, whole: readonly Tree[], stones: Cost): Outfits | undefined {
  const spare = stones.map((count, stone) => whole.reduce((left, { cost }) => left - (cost[stone] as number), count));
  const racks = whole.map((rack) => affordable(rack, plus(rack.cost, spare), model.weights));
  if (!racks.every((rack) => rack !== undefined)) return undefined;
  // A rack that lost its cheapest choice in one stone leaves less of it for the others.
  if (racks.some(({ cost }, index) => !isWithin(cost, (whole[index] as Tree).cost)))
    return outfitsOf(model, racks, stones);
  const pieces = piecesOf(racks);
  if (pieces.some((piece) => pieces.some((other) => other !== piece && clash(piece, other)))) return undefined;
  const bound = model.scales.wearing(racks.map(({ added }) => added).reduce(plus));
  const slack = racks.reduce((most, rack) => Math.max(most, rack.slack), -1);
  return { model, racks, stones, bound, slack, halves: undefined };
}

/** Those that can be had. They are remembered, since the same trophies meet many scores. */
export function halvesOf(outfits: Outfits): Outfits[] {
  if (outfits.halves) return outfits.halves;
  const { model, racks, stones, slack } = outfits;
  const loosest = racks.findIndex((rack) => rack.slack === slack);
  outfits.halves = (racks[loosest] as Tree).halves
    .map((half) => outfitsOf(model, racks.with(loosest, half), stones))
    .filter((half) => half !== undefined);
  return outfits.halves;
}
