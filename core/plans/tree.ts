import type { Amounts } from './scales.ts';
import type { Cost, Piece } from './wardrobe.ts';

/** Some choices of trophies, by the most that any of them adds to each factor. */
export interface Tree {
  added: Amounts;
  leastAdded: Amounts;
  /** The fewest of each stone that any of them takes. */
  cost: Cost;
  mostCost: Cost;
  /** About how far the score of `added` lies above that of a real choice. It is below 0 for a single one. */
  slack: number;
  /** Either of these two, unless it is a single choice. */
  halves: Tree[];
  /** A single choice. */
  pieces: readonly Piece[];
}

export function sum(values: readonly number[]): number {
  let total = 0;
  for (let place = 0; place < values.length; place++) total += values[place] as number;
  return total;
}

export function plus(one: Amounts, other: Amounts): Amounts {
  return one.map((amount, place) => amount + (other[place] as number));
}

export function higher(one: Amounts, other: Amounts): Amounts {
  return one.map((amount, place) => Math.max(amount, other[place] as number));
}

function lower(one: Amounts, other: Amounts): Amounts {
  return one.map((amount, place) => Math.min(amount, other[place] as number));
}

export function isWithin(amounts: Amounts, limits: Amounts): boolean {
  for (let place = 0; place < amounts.length; place++) {
    if ((amounts[place] as number) > (limits[place] as number)) return false;
  }
  return true;
}

export function leafOf({ added, cost, pieces }: Pick<Tree, 'added' | 'cost' | 'pieces'>): Tree {
  return { added, leastAdded: added, cost, mostCost: cost, slack: -1, halves: [], pieces };
}

function spreadsOf(most: Amounts, least: Amounts, weights: Amounts): Amounts {
  return weights.map((weight, place) => weight * ((most[place] as number) - (least[place] as number)));
}

function joined(one: Tree, other: Tree, weights: Amounts): Tree {
  const [added, leastAdded] = [higher(one.added, other.added), lower(one.leastAdded, other.leastAdded)];
  const [cost, mostCost] = [lower(one.cost, other.cost), higher(one.mostCost, other.mostCost)];
  const slack = sum(spreadsOf(added, leastAdded, weights));
  return { added, leastAdded, cost, mostCost, slack, halves: [one, other], pieces: [] };
}

/** Any choice of these trees, halved again and again by the factor whose spread is worth most. */
export function eitherOf(trees: readonly Tree[], weights: Amounts): Tree {
  if (trees.length === 1) return trees[0] as Tree;
  const each = trees.map(({ added }) => added);
  const [most, least] = [each.reduce(higher), each.reduce(lower)];
  const spreads = spreadsOf(most, least, weights);
  const widest = spreads.indexOf(Math.max(...spreads));
  const middle = ((least[widest] as number) + (most[widest] as number)) / 2;
  const isHigh = ({ added }: Tree, index: number): boolean =>
    middle < (most[widest] as number) ? (added[widest] as number) > middle : index % 2 === 0;
  const [high, low] = [trees.filter(isHigh), trees.filter((tree, index) => !isHigh(tree, index))];
  return joined(eitherOf(high, weights), eitherOf(low, weights), weights);
}

/** The choices that take no more than these stones, if there are any. */
export function affordable(tree: Tree, stones: Cost, weights: Amounts): Tree | undefined {
  if (isWithin(tree.mostCost, stones)) return tree;
  if (!isWithin(tree.cost, stones)) return undefined;
  const [one, other] = tree.halves.map((half) => affordable(half, stones, weights));
  return one && other ? joined(one, other, weights) : (one ?? other);
}
