import type { Cost, Piece } from './wardrobe.ts';

/** About what one more upgrade stone adds to the score. */
const STONE_WEIGHT = 0.015;

/** Some choices of trophies, by the most that any of them adds to each factor. */
export interface Tree {
  added: Int32Array;
  /** The fewest of each stone that any of them takes. */
  cost: Cost;
  /** About how far the score of `added` lies above that of a real choice. It is below 0 for a single one. */
  slack: number;
  /** Either of these. */
  halves: [Tree, Tree] | null;
  /** A single choice. */
  pieces: Piece[];
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/** Adds what each of them adds to `total`. */
export function addTo(total: Int32Array, all: readonly Pick<Tree, 'added'>[]): Int32Array {
  for (const { added } of all) {
    for (let place = 0; place < total.length; place++)
      total[place] = (total[place] as number) + (added[place] as number);
  }
  return total;
}

export function leafOf({ added, cost, pieces }: Pick<Tree, 'added' | 'cost' | 'pieces'>): Tree {
  return { added, cost, slack: -1, halves: null, pieces };
}

/** Any one of the leaves, halved again and again by the factor whose spread is worth most. */
export function eitherOf(trees: readonly Tree[], weights: readonly number[]): Tree {
  const [first] = trees as [Tree];
  if (trees.length === 1) return first;
  const [least, added] = [first.added.slice(), first.added.slice()];
  for (const tree of trees) {
    for (let place = 0; place < added.length; place++) {
      least[place] = Math.min(least[place] as number, tree.added[place] as number);
      added[place] = Math.max(added[place] as number, tree.added[place] as number);
    }
  }
  const spreads = weights.map((weight, place) => weight * ((added[place] as number) - (least[place] as number)));
  const widest = spreads.indexOf(Math.max(...spreads));
  const middle = ((least[widest] as number) + (added[widest] as number)) / 2;
  const isHigh = (tree: Tree, index: number): boolean =>
    middle < (added[widest] as number) ? (tree.added[widest] as number) > middle : index % 2 === 0;
  const [high, low] = [trees.filter(isHigh), trees.filter((tree, index) => !isHigh(tree, index))];
  const halves: [Tree, Tree] = [eitherOf(high, weights), eitherOf(low, weights)];
  const cost = first.cost.map((_, stone) => Math.min(...halves.map((half) => half.cost[stone] as number)));
  const stonesInDoubt = Math.max(...trees.map((tree) => sum(tree.cost))) - sum(cost);
  return { added, cost, slack: sum(spreads) + STONE_WEIGHT * stonesInDoubt, halves, pieces: [] };
}
