import type { Piece } from './wardrobe.ts';

/** Some choices of trophies, by the most that any of them adds to each factor. */
export interface Tree {
  added: number[];
  /** About how far the score of `added` lies above that of a real choice. It is below 0 for a single one. */
  slack: number;
  /** Either of these. */
  halves: [Tree, Tree] | null;
  /** One choice from each of these. */
  parts: Tree[] | null;
  /** A single choice. */
  pieces: Piece[];
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function addedBy(all: readonly { added: readonly number[] }[], into: number[]): number[] {
  for (let place = 0; place < into.length; place++) {
    let total = 0;
    for (let index = 0; index < all.length; index++) total += all[index]?.added[place] as number;
    into[place] = total;
  }
  return into;
}

/** Any one of `trees`, halved again and again by the factor whose spread is worth most. */
export function eitherOf(trees: readonly Tree[], weights: readonly number[]): Tree {
  const [first] = trees as [Tree];
  if (trees.length === 1) return first;
  const [least, added] = [[...first.added], [...first.added]];
  let inner = 0;
  for (const tree of trees) {
    inner = Math.max(inner, tree.slack);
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
  return { added, slack: sum(spreads) + inner, halves, parts: null, pieces: [] };
}

/** One choice from each of `parts`. */
export function allOf(parts: Tree[]): Tree {
  const added = addedBy(parts, [...(parts[0]?.added ?? [])]);
  return { added, slack: Math.max(0, ...parts.map(({ slack }) => slack)), halves: null, parts, pieces: [] };
}
