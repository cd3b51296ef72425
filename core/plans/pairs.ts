import { SLOTS_PER_CATEGORY } from '../builds/equipment.ts';
import type { Scales } from './scales.ts';
import { eitherOf, sum, type Tree } from './tree.ts';
import { type Cost, clash, keepsAbnormal, type Piece, totalCost } from './wardrobe.ts';

// The ways to fill one category's two slots, less those that another beats in every respect, as trees to search.

interface Option {
  pieces: Piece[];
  added: number[];
  cost: Cost;
  /** The trophies that can't be had beside these. */
  rivals: number[];
  /** What it would cost more to enhance one of them to something better. */
  steps: Cost[];
}

/** The options of one `cost` and the same `steps`. */
export interface Pairs extends Pick<Option, 'cost' | 'steps'> {
  tree: Tree;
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
export function pairsOf({ pieces, others, stones, isAbnormal }: Rack, scales: Scales, weights: number[]): Pairs[] {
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
      steps: [],
    })),
  );
  for (const single of singles) {
    const [{ trophy, plus }] = single.pieces as [Piece];
    const next = singles.findLast(
      (other) =>
        other.pieces[0]?.trophy === trophy &&
        other.pieces[0].plus > plus &&
        beats({ ...other, cost: single.cost }, single),
    );
    if (next) single.steps = [next.cost.map((count, stone) => count - (single.cost[stone] as number))];
  }
  const options: Option[] = [
    { pieces: [], added: weights.map(() => 0), cost: totalCost([]), rivals: [], steps: [] },
    ...singles,
  ];
  for (const [index, one] of singles.entries()) {
    for (const other of singles.slice(index + 1)) {
      if (clash(one.pieces[0] as Piece, other.pieces[0] as Piece)) continue;
      const cost = one.cost.map((count, stone) => count + (other.cost[stone] as number));
      if (cost.some((count, stone) => count > (stones[stone] as number))) continue;
      options.push({
        pieces: [...one.pieces, ...other.pieces],
        added: one.added.map((value, place) => value + (other.added[place] as number)),
        cost,
        rivals: [...one.rivals, ...other.rivals],
        steps: [...one.steps, ...other.steps].sort(),
      });
    }
  }
  const front: Option[] = [];
  for (const option of strongestFirst(options.filter((each) => !isAbnormal || each.pieces.some(keepsAbnormal)))) {
    if (!front.some((other) => beats(other, option))) front.push(option);
  }
  const alike = new Map<string, Option[]>();
  for (const option of front) {
    const key = `${option.cost} ${option.steps}`;
    alike.set(key, [...(alike.get(key) ?? []), option]);
  }
  return [...alike.values()].map((each) => {
    const [{ cost, steps }] = each as [Option];
    const leaves = each.map(({ added, pieces }): Tree => ({ added, slack: -1, halves: null, parts: null, pieces }));
    return { cost, steps, tree: eitherOf(leaves, weights) };
  });
}
