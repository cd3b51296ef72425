import { SLOTS_PER_CATEGORY } from '../builds/equipment.ts';
import type { Scales } from './scales.ts';
import { addTo, eitherOf, leafOf, sum, type Tree } from './tree.ts';
import { type Cost, clash, keepsAbnormal, type Piece, totalCost } from './wardrobe.ts';

// The ways to fill one category's two slots, less those that another beats in every respect, as a tree to search.

interface Option {
  pieces: Piece[];
  added: Int32Array;
  cost: Cost;
  /** The trophies that can't be had beside these. */
  rivals: number[];
}

function beats(one: Option, other: Option): boolean {
  for (let place = 0; place < one.added.length; place++) {
    if ((one.added[place] as number) < (other.added[place] as number)) return false;
  }
  return (
    one.cost.every((count, stone) => count <= (other.cost[stone] as number)) &&
    one.rivals.every((id) => other.rivals.includes(id))
  );
}

/** An option comes after all that beat it. Of equals, the earlier stays first. */
function strongestFirst(options: readonly Option[]): Option[] {
  return options
    .map((option) => ({ option, rank: sum(option.added) - sum(option.cost) - option.rivals.length }))
    .sort((a, b) => b.rank - a.rank)
    .map(({ option }) => option);
}

/** A trophy is needless once two that go together beat it: whatever it is worn with, one of them can take its place. */
function usefulSingles(singles: readonly Option[]): Option[] {
  const kept: Option[] = [];
  for (const single of strongestFirst(singles)) {
    const [piece] = single.pieces as [Piece];
    const better = kept
      .filter((other) => beats(other, single))
      .flatMap(({ pieces }) => pieces)
      .filter((other) => keepsAbnormal(other) === keepsAbnormal(piece));
    const isNeedless =
      better.some(({ trophy }) => trophy === piece.trophy) ||
      (better.length >= SLOTS_PER_CATEGORY && better.some((other) => !clash(other, better[0] as Piece)));
    if (!isNeedless) kept.push(single);
  }
  return kept;
}

export interface Rack {
  /** Of one category. */
  pieces: readonly Piece[];
  /** All that may be worn beside them. */
  others: readonly Piece[];
  stones: Cost;
  /** Whether one of the two must keep its wearer Abnormal. */
  isAbnormal: boolean;
}

/** `weights` are about what one more of each factor adds to the score. They bear on speed alone. */
export function pairsOf({ pieces, others, stones, isAbnormal }: Rack, scales: Scales, weights: number[]): Tree {
  const contested = others.filter(({ trophy, source }) => trophy.group || source?.rivals);
  const singles = usefulSingles(
    pieces.map((piece) => ({
      pieces: [piece],
      added: scales.added(piece),
      // A stone of which there is enough for every slot limits nothing.
      cost: piece.cost.map((count, stone) => (stones[stone] === Infinity ? 0 : count)),
      rivals: [
        ...new Set([
          ...(piece.source?.rivals ?? []),
          ...contested.filter((other) => clash(piece, other)).map(({ trophy }) => trophy.id),
        ]),
      ],
    })),
  );
  const options: Option[] = [
    { pieces: [], added: new Int32Array(weights.length), cost: totalCost([]), rivals: [] },
    ...singles,
  ];
  for (const [index, one] of singles.entries()) {
    for (const other of singles.slice(index + 1)) {
      if (clash(one.pieces[0] as Piece, other.pieces[0] as Piece)) continue;
      const cost = one.cost.map((count, stone) => count + (other.cost[stone] as number));
      if (cost.some((count, stone) => count > (stones[stone] as number))) continue;
      options.push({
        pieces: [...one.pieces, ...other.pieces],
        added: addTo(one.added.slice(), [other]),
        cost,
        rivals: [...one.rivals, ...other.rivals],
      });
    }
  }
  const front: Option[] = [];
  for (const option of strongestFirst(options.filter((each) => !isAbnormal || each.pieces.some(keepsAbnormal)))) {
    if (!front.some((other) => beats(other, option))) front.push(option);
  }
  return eitherOf(front.map(leafOf), weights);
}
