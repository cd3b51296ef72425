import type { Range } from '../facts.ts';

/** One end of a range. The least damage takes the `min` of what raises it, and the `max` of what lowers it. */
export type End = keyof Range;

export function opposite(end: End): End {
  return end === 'min' ? 'max' : 'min';
}

export function exact(value: number): Range;
export function exact(value: number | null | undefined): Range | null;
export function exact(value: number | null | undefined): Range | null {
  return value === null || value === undefined ? null : { min: value, max: value };
}

/** The one value of a range that has only one. */
export function single(range: Range | null): number | null {
  return range && range.min === range.max ? range.min : null;
}

export function between(one: number, other: number): Range {
  return { min: Math.min(one, other), max: Math.max(one, other) };
}

export function spanOf(one: Range, other: Range = one): Range {
  return { min: Math.min(one.min, other.min), max: Math.max(one.max, other.max) };
}

/** Drops the noise of floating point, so that 59 x 0.8 + 61 reads 108.2. */
export function tidy(value: number): number {
  return Math.round(value * 1e6) / 1e6 + 0;
}

export function tidyRange(one: number, other: number): Range {
  return between(tidy(one), tidy(other));
}

/** How many times `damage` must be dealt to use up `pool`. */
export function usesToEmpty(pool: Range | null, damage: Range | null): Range | null {
  if (!pool || !damage || damage.min <= 0) return null;
  return { min: Math.max(1, Math.ceil(pool.min / damage.max)), max: Math.max(1, Math.ceil(pool.max / damage.min)) };
}

/** How many hits use up `pool`, going round `hits` from the one at index `from`, and what they deal. Their sum is above 0. */
export function hitsToEmpty(pool: number, hits: readonly number[], from = 0): { count: number; dealt: number } {
  let perUse = 0;
  for (const damage of hits) perUse += damage;
  const uses = Math.max(0, Math.ceil(pool / perUse) - 1);
  let [count, dealt] = [uses * hits.length, uses * perUse];
  while (dealt < pool) dealt += hits[(from + count++) % hits.length] ?? perUse;
  return { count, dealt };
}

export function middleOf(range: Range | null): number {
  return range ? (range.min + range.max) / 2 : 0;
}

interface Attack {
  damage: Range | null;
  killsOutright?: boolean;
}

/** The one order of attacks: what kills outright, then by the middle of the damage's range, with the unknown last. */
export function hardestFirst(one: Attack, other: Attack): number {
  const weightOf = ({ damage }: Attack): number => (damage ? middleOf(damage) : -1);
  return Number(!!other.killsOutright) - Number(!!one.killsOutright) || weightOf(other) - weightOf(one);
}
