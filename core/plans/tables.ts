import { remembered } from '../memo.ts';

// A search meets the same few figures again and again, so each is worked out once.

type List = readonly number[];

/** A figure for each value of one stat, filled in as it is asked for. */
export interface Table {
  /** That of the stat among the factors. */
  place: number;
  known: number[];
  derive(stat: number): number;
}

export function read({ place, known, derive }: Table, stats: Int32Array): number {
  const stat = stats[place] as number;
  known[stat] ??= derive(stat);
  return known[stat];
}

/** Works a value out once for each state of some places in a list. */
export function byPlaces<Value>(places: readonly number[], derive: (list: List) => Value): (list: List) => Value {
  const [place, ...rest] = places;
  let value: Value | undefined;
  if (place === undefined) return (list) => (value ??= derive(list));
  const branchOf = remembered((_amount: number) => byPlaces(rest, derive));
  return (list) => branchOf(list[place] as number)(list);
}
