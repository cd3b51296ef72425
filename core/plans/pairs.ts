import { SLOTS_PER_CATEGORY } from '../builds/equipment.ts';
import { TROPHY_CATEGORIES } from '../facts.ts';
import type { Model } from './boxes.ts';
import type { Amounts } from './scales.ts';
import { eitherOf, higher, isWithin, leafOf, plus, sum, type Tree } from './tree.ts';
import { type Cost, clash, FREE, keepsAbnormal, type Piece } from './wardrobe.ts';

// The ways to fill each category's two slots, less those that another beats in every respect, as trees to search.

interface Option {
  pieces: Piece[];
  added: Amounts;
  cost: Cost;
  /** The trophies that can't be had beside these. */
  rivals: number[];
  /** Below that of any option that beats it. */
  rank: number;
  /** A bit for each factor that it raises, which tells most options apart at once. */
  raised: number;
}

function optionOf(pieces: Piece[], added: Amounts, cost: Cost, rivals: number[]): Option {
  const raised = added.reduce((bits, amount) => (bits << 1) | Number(amount > 0), 0);
  return { pieces, added, cost, rivals, rank: sum(added) - sum(cost) - rivals.length, raised };
}

function beats(one: Option, other: Option): boolean {
  return (
    (other.raised & ~one.raised) === 0 &&
    isWithin(one.cost, other.cost) &&
    isWithin(other.added, one.added) &&
    one.rivals.every((id) => other.rivals.includes(id))
  );
}

/** Of equals, the earlier stays first. */
function strongestFirst(options: readonly Option[]): Option[] {
  return options.toSorted((a, b) => b.rank - a.rank);
}

/** A trophy is needless once two that go together beat it: whatever it is worn with, one of them can take its place. */
function usefulSingles(singles: readonly Option[]): Option[] {
  const kept: Option[] = [];
  for (const single of strongestFirst(singles)) {
    const [piece] = single.pieces as [Piece];
    const better = kept
      .filter((other) => beats(other, single))
      .map(({ pieces }) => pieces[0] as Piece)
      .filter((other) => keepsAbnormal(other) === keepsAbnormal(piece));
    const isNeedless =
      better.some(({ trophy }) => trophy === piece.trophy) ||
      (better.length >= SLOTS_PER_CATEGORY && better.some((other) => !clash(other, better[0] as Piece)));
    if (!isNeedless) kept.push(single);
  }
  return kept;
}

/** The enhancements of one pair stay together: the best of them is a tight bound for the rest. */
function treeOf(options: readonly Option[], weights: Amounts): Tree {
  const pairs = new Map<string, Tree[]>();
  for (const option of options) {
    const key = String(option.pieces.map(({ trophy }) => trophy.id).sort());
    pairs.set(key, [...(pairs.get(key) ?? []), leafOf(option)]);
  }
  const trees = [...pairs.values()].map((leaves) => eitherOf(leaves, weights));
  return eitherOf(trees, weights);
}

interface Rack {
  /** Of one category. */
  pieces: readonly Piece[];
  /** One of each trophy in the other categories that may clash with them. */
  contested: readonly Piece[];
  /** Whether one of the two must keep its wearer Abnormal. */
  isAbnormal: boolean;
  /** No one of them costs more, and no two. */
  dearest: Cost;
  dearestPair: Cost;
}

/** It is no use to save more stones than are `lacking` for the dearest of all, so a cheaper choice counts as that. */
function pairsOf(rack: Rack, lacking: Cost, { scales, weights }: Model): Tree {
  const lessLacking = (cost: Cost): Cost => cost.map((count, stone) => count - (lacking[stone] as number));
  const [cheapest, cheapestPair] = [lessLacking(rack.dearest), lessLacking(rack.dearestPair)];
  const singles = usefulSingles(
    rack.pieces.map((piece) => {
      const clashing = rack.contested.filter((other) => clash(piece, other)).map(({ trophy }) => trophy.id);
      const rivals = [...new Set([...(piece.source?.rivals ?? []), ...clashing])];
      return optionOf([piece], scales.added(piece), higher(cheapest, piece.cost), rivals);
    }),
  );
  const none = optionOf(
    [],
    weights.map(() => 0),
    FREE,
    [],
  );
  const options: Option[] = [];
  const offer = (one: Option, other: Option): void => {
    const pieces = one.pieces.concat(other.pieces);
    if (rack.isAbnormal && !pieces.some(keepsAbnormal)) return;
    const cost = higher(cheapestPair, plus(pieces[0]?.cost ?? FREE, pieces[1]?.cost ?? FREE));
    options.push(optionOf(pieces, plus(one.added, other.added), cost, one.rivals.concat(other.rivals)));
  };
  for (const single of [none, ...singles]) offer(single, none);
  for (const [index, one] of singles.entries()) {
    for (const other of singles.slice(index + 1)) {
      if (!clash(one.pieces[0] as Piece, other.pieces[0] as Piece)) offer(one, other);
    }
  }
  const front: Option[] = [];
  for (const option of strongestFirst(options)) if (!front.some((other) => beats(other, option))) front.push(option);
  return treeOf(front, weights);
}

function dearestOf(pieces: readonly Piece[]): Cost {
  return pieces.map(({ cost }) => cost).reduce(higher, FREE);
}

/** A tree for each category. In `turnedBy`, every choice keeps its wearer Abnormal. */
export function racksOf(
  all: readonly Piece[],
  stones: Cost,
  model: Model,
  turnedBy: string | null | undefined,
): Tree[] {
  const contested = all.filter(
    ({ trophy, source }, index) => (trophy.group || source?.rivals) && trophy !== all[index - 1]?.trophy,
  );
  const racks = TROPHY_CATEGORIES.map((category): Rack => {
    const pieces = all.filter(({ trophy }) => trophy.category === category);
    const [isAbnormal, dearest] = [category === turnedBy, dearestOf(pieces)];
    return {
      pieces,
      contested: contested.filter(({ trophy }) => trophy.category !== category),
      isAbnormal,
      dearest,
      dearestPair: plus(dearest, isAbnormal ? dearestOf(pieces.filter(keepsAbnormal)) : dearest),
    };
  });
  const most = racks.map(({ dearestPair }) => dearestPair).reduce(plus);
  const lacking = most.map((count, stone) => Math.max(0, count - (stones[stone] as number)));
  return racks.map((rack) => pairsOf(rack, lacking, model));
}
