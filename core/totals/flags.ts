import { type Message, message } from '../../messages/message.ts';
import type { Fighter, Move, Range } from '../facts.ts';
import { type Row, rowsOf, rowsOfMove } from '../lookup.ts';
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

/** "38 of the Holy Father's 56 attack parts can be parried". */
export function flagCountSaid(attacker: Fighter, flag: CountedFlag, total: number): Message {
  const rows = rowsOf(attacker).length;
  return message('verdict.flag.count', { attacker, flag, total, rows, isAll: total > 0 && total === rows });
}

/**
 * Whether any part of a move has a flag, by the wiki's word. A disputed claim says nothing, and a part that is known
 * to have the flag speaks for itself.
 */
export function claimOf(move: Move, flag: CountedFlag): boolean | null {
  const claim = move.claims?.[flag];
  if (!claim || claim.disputed || move.parts.some((part) => part[flag])) return null;
  return move.parts.some((part) => part[flag] === null) ? claim.value : null;
}

/** What the totals leave for every row whose flag is unknown. */
function flagByTotals(fighter: Fighter, flag: CountedFlag): boolean | null {
  const { left } = flagCountsOf(fighter)[flag];
  return left?.with === 0 ? false : left?.without === 0 || null;
}

/** A row's flag: its own, else by the totals, else by a claim if it is the whole move. With no row, any row's. */
export function flagOf(fighter: Fighter, flag: CountedFlag, row: Row | null): boolean | null {
  if (!row) {
    const { total } = flagCountsOf(fighter)[flag];
    return total === 0 ? false : total === rowsOf(fighter).length || null;
  }
  const { move, part } = row;
  return part[flag] ?? flagByTotals(fighter, flag) ?? (move.parts.length === 1 ? claimOf(move, flag) : null);
}

/** How few and how many of the rows can have the flag, by the claims on whole moves and by the pigeonhole rule. */
export function flagBounds(fighter: Fighter, flag: CountedFlag, rows: readonly Row[]): Range {
  let known = 0;
  let unknown = 0;
  let claimed = 0;
  let ruledOut = 0;
  for (let index = 0; index < rows.length; index++) {
    const { move, part } = rows[index] as Row;
    if (part[flag] === null) unknown++;
    else if (part[flag]) known++;
    const startsWholeMove = part.number === 1 && rows[index + move.parts.length - 1]?.move === move;
    const claim = startsWholeMove ? claimOf(move, flag) : null;
    if (claim) claimed++;
    if (claim === false) ruledOut += move.parts.filter((each) => each[flag] === null).length;
  }
  const { left } = flagCountsOf(fighter)[flag];
  const least = left ? Math.max(0, unknown - left.without) : 0;
  const most = Math.min(unknown, left?.with ?? unknown);
  // Where corrections have set the claims against the totals, the totals win.
  const max = Math.max(least, Math.min(most, unknown - ruledOut));
  return { min: known + Math.min(max, Math.max(least, claimed)), max: known + max };
}

/** Whether a row can be blocked, as the verdict on it or on its whole move has it. It is `null` if that is unknown. */
export function isBlockable(fighter: Fighter, row: Row): boolean | null {
  const own = flagOf(fighter, 'blockable', row);
  if (own !== null) return own;
  return flagBounds(fighter, 'blockable', rowsOfMove(fighter, row.move.number) ?? [row]).max === 0 ? false : null;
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
