import type { Fighter, Range } from '../facts.ts';
import { type Row, rowsOf } from '../lookup.ts';
import { memoize } from '../memo.ts';

/** The flags that a fighter's totals count. */
export type CountedFlag = 'counterable' | 'parryable' | 'blockable';

/** Of the rows whose flag is unknown, how many have it and how many don't. */
export interface FlagsLeft {
  with: number;
  without: number;
}

interface FlagCount {
  /** How many rows have the flag, known or not. */
  total: number | null;
  /** `null` without totals, or when the known rows don't fit them. */
  left: FlagsLeft | null;
}

function countFlag(fighter: Fighter, flag: CountedFlag): FlagCount {
  const rows = rowsOf(fighter);
  const known = rows.filter(({ part }) => part[flag] === true).length;
  const unknown = rows.filter(({ part }) => part[flag] === null).length;
  const remaining = fighter.totals?.rows === rows.length ? fighter.totals[flag] - known : -1;
  if (remaining < 0 || remaining > unknown) return { total: unknown === 0 ? known : null, left: null };
  return { total: known + remaining, left: { with: remaining, without: unknown - remaining } };
}

export const flagCountsOf = memoize(
  (fighter: Fighter): Record<CountedFlag, FlagCount> => ({
    counterable: countFlag(fighter, 'counterable'),
    parryable: countFlag(fighter, 'parryable'),
    blockable: countFlag(fighter, 'blockable'),
  }),
);

/** A row's flag: its own, else what the totals leave for every row like it. With no row, any such row. */
export function flagOf(fighter: Fighter, flag: CountedFlag, row: Row | null): boolean | null {
  const own = row?.part[flag] ?? null;
  if (own !== null) return own;
  const { left, total } = flagCountsOf(fighter)[flag];
  if (!row) return total === 0 ? false : total === rowsOf(fighter).length || null;
  return left?.with === 0 ? false : left?.without === 0 || null;
}

/** How few and how many of the rows can have the flag. The pigeonhole rule gives the least. */
export function flagBounds(fighter: Fighter, flag: CountedFlag, rows: readonly Row[]): Range {
  let [known, unknown] = [0, 0];
  for (const { part } of rows) {
    if (part[flag] === null) unknown++;
    else if (part[flag]) known++;
  }
  const { left } = flagCountsOf(fighter)[flag];
  if (!left) return { min: known, max: known + unknown };
  return { min: known + Math.max(0, unknown - left.without), max: known + Math.min(unknown, left.with) };
}

const REBOUNDS = {
  counterable: { own: 'counterRebound', total: 'counterableAndRebound' },
  parryable: { own: 'parryRebound', total: 'parryableAndRebound' },
} as const;

/** Whether a row that has the flag also rebounds. The totals settle it when all such rows do, or none. */
export function reboundOf(fighter: Fighter, flag: keyof typeof REBOUNDS, rows: readonly Row[]): boolean | null {
  const { own, total } = REBOUNDS[flag];
  const values = new Set(rows.map(({ part }) => part[own]));
  if (!values.has(null)) return values.size === 1 ? values.has(true) : null;
  const { totals } = fighter;
  if (!totals || totals[flag] === 0 || values.size > 1 || !flagCountsOf(fighter)[flag].left) return null;
  return totals[total] === 0 ? false : totals[total] === totals[flag] || null;
}
