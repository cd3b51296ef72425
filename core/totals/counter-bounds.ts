import type { Facts, Fighter, PriorityCount, Range } from '../facts.ts';
import { type Row, rowsOf } from '../lookup.ts';
import { memoize } from '../memo.ts';
import { outranks } from '../rules/counter.ts';
import { flagCountsOf } from './flags.ts';
import { countByPriority, prioritiesLeft, rowsBeaten, totalRows } from './priorities.ts';

/** Rows by what is known of them. One that is known not to be favourable is in no count. */
interface Tally {
  favourable: number;
  /** Counterable, with the priority unknown. */
  lacksPriority: number;
  /** Of a low enough priority, with the flag unknown. */
  lacksFlag: number;
  lacksBoth: number;
}

function tallyOf(rows: readonly Row[], priority: number): Tally {
  const tally = { favourable: 0, lacksPriority: 0, lacksFlag: 0, lacksBoth: 0 };
  for (const { part } of rows) {
    if (part.counterable === false) continue;
    if (part.priority === null) tally[part.counterable ? 'lacksPriority' : 'lacksBoth']++;
    else if (outranks(priority, part.priority)) tally[part.counterable ? 'favourable' : 'lacksFlag']++;
  }
  return tally;
}

/** All of a fighter's rows that may yet be favourable, in a form that serves every priority. */
const openRowsOf = memoize((fighter: Fighter): { blank: number; flagless: PriorityCount[] } => {
  const parts = rowsOf(fighter).map(({ part }) => part);
  return {
    blank: parts.filter((part) => part.priority === null && part.counterable !== false).length,
    flagless: countByPriority(parts.map((part) => (part.counterable === null ? part.priority : null))),
  };
});

/**
 * How few and how many of an attacker's rows a priority can counter, over every table that fits the totals.
 * It is plain counting: the true figure is always within the range, which is not always the tightest.
 */
export function counterBounds(facts: Facts, attacker: Fighter, rows: readonly Row[], priority: number): Range {
  const bounds = boundsAt(facts, attacker, rows, priority);
  // Leaving out rows that have a priority but no flag can sharpen the count, and what a lower priority is sure of holds.
  for (const lower of openRowsOf(attacker).flagless) {
    if (bounds.min === bounds.max || lower.priority >= priority) break;
    bounds.min = Math.min(bounds.max, Math.max(bounds.min, boundsAt(facts, attacker, rows, lower.priority).min));
  }
  return bounds;
}

function boundsAt(facts: Facts, attacker: Fighter, rows: readonly Row[], priority: number): Range {
  const { favourable, lacksPriority, lacksFlag, lacksBoth } = tallyOf(rows, priority);
  const open = lacksPriority + lacksFlag + lacksBoth;
  const left = open > 0 ? prioritiesLeft(facts, attacker) : null;
  if (!left) return { min: favourable, max: favourable + open };

  const beaten = rowsBeaten(left.counts, priority);
  const mostBeaten = Math.min(left.toPlace, beaten + left.unaccounted);
  const mostHeavy = Math.min(left.toPlace, totalRows(left.counts) - beaten + left.unaccounted);
  const uncounterable = flagCountsOf(attacker).counterable.left?.without ?? open;

  // An open row is spoilt by a heavy priority or by a missing flag, and there are only so many of each to go round.
  const mostSpoilt = Math.min(
    mostHeavy + uncounterable,
    mostHeavy + lacksFlag + lacksBoth,
    uncounterable + lacksPriority + lacksBoth,
  );
  // The favourable rows that are left must also go somewhere, and the fighter's other rows hold only so many.
  const { blank, flagless } = openRowsOf(attacker);
  const roomElsewhere = blank + rowsBeaten(flagless, priority) - open;
  const most = Math.min(open, mostBeaten);
  const least = Math.max(0, open - mostSpoilt, left.toPlace - mostHeavy - roomElsewhere);
  return { min: favourable + Math.min(least, most), max: favourable + most };
}
