import type { Facts, Fighter, PoolName, PriorityCount, Range, SourceId } from '../facts.ts';
import { type Row, rowsOf } from '../lookup.ts';
import { memoize } from '../memo.ts';
import { outranks } from '../rules/counter.ts';
import { flagCountsOf } from './flags.ts';

type FighterPool = Exclude<PoolName, 'traps'>;

/** A fighter's priority counts, or its pool's, less the rows that are known. */
export interface PrioritiesLeft {
  pool: FighterPool | null;
  published: readonly PriorityCount[];
  counts: readonly PriorityCount[];
  /** Rows that the counts leave out, which may have any priority. */
  unaccounted: number;
  /** The priorities that an unknown row can have, as if it were counterable. */
  open: Range | null;
  /** The same for a row that is known not to be counterable, and so takes none of the counts. */
  uncounted: Range | null;
  /** How many counterable rows of this fighter the counts have yet to go to. */
  toPlace: number;
  source: SourceId;
}

export function countByPriority(priorities: readonly (number | null)[]): PriorityCount[] {
  const counts = new Map<number, number>();
  for (const priority of priorities) if (priority !== null) counts.set(priority, (counts.get(priority) ?? 0) + 1);
  return [...counts].sort(([a], [b]) => a - b).map(([priority, rows]) => ({ priority, rows }));
}

export function totalRows(counts: readonly PriorityCount[]): number {
  return counts.reduce((sum, { rows }) => sum + rows, 0);
}

/** How many of the counted rows a priority beats. */
export function rowsBeaten(counts: readonly PriorityCount[], by: number): number {
  let beaten = 0;
  for (const { priority, rows } of counts) if (outranks(by, priority)) beaten += rows;
  return beaten;
}

function rangeOf(counts: readonly PriorityCount[]): Range | null {
  const priorities = counts.filter(({ rows }) => rows > 0).map(({ priority }) => priority);
  return priorities.length === 0 ? null : { min: Math.min(...priorities), max: Math.max(...priorities) };
}

/** The priorities of the rows that are known to be counterable. */
function knownPriorities(rows: readonly Row[]): PriorityCount[] {
  return countByPriority(rows.map(({ part }) => (part.counterable ? part.priority : null)));
}

/** The counts less the known rows, and how many known rows found no place in them. */
function subtract(
  published: readonly PriorityCount[],
  known: readonly PriorityCount[],
): { counts: PriorityCount[]; misfits: number } {
  const counts = published.map(({ priority, rows }) => ({
    priority,
    rows: Math.max(0, rows - (known.find((count) => count.priority === priority)?.rows ?? 0)),
  }));
  return { counts, misfits: totalRows(known) - (totalRows(published) - totalRows(counts)) };
}

function poolNameOf(fighter: Fighter): FighterPool {
  return fighter.kind === 'HERO' ? 'heroes' : 'enemies';
}

interface PoolLeft {
  counts: PriorityCount[];
  unaccounted: number;
  /** All the rows of its fighters, counterable or not. */
  rows: number;
}

function derivePoolLeft(facts: Facts, name: FighterPool): PoolLeft {
  const members = facts.fighters.filter((each) => each.totals?.priorities === null && poolNameOf(each) === name);
  const rows = members.flatMap((member) => rowsOf(member));
  const { counts, misfits } = subtract(facts.pools[name].priorities, knownPriorities(rows));
  // One fighter's misfit voids its own counting, below, and not that of the whole pool.
  return { counts, unaccounted: Math.max(0, facts.pools[name].unaccounted - misfits), rows: rows.length };
}

export const poolsLeft = memoize(
  (facts: Facts): Record<FighterPool, PoolLeft> => ({
    enemies: derivePoolLeft(facts, 'enemies'),
    heroes: derivePoolLeft(facts, 'heroes'),
  }),
);

function derivePrioritiesLeft(facts: Facts, fighter: Fighter): PrioritiesLeft | null {
  const { totals } = fighter;
  if (!totals || !flagCountsOf(fighter).counterable.left) return null;
  const poolName = poolNameOf(fighter);
  const pool = facts.pools[poolName];
  const known = knownPriorities(rowsOf(fighter));
  const published = totals.priorities ?? pool.priorities;
  const own = subtract(published, known);
  if (own.misfits > (totals.priorities ? 0 : pool.unaccounted)) return null;
  const { counts, unaccounted } = totals.priorities ? { ...own, unaccounted: 0 } : poolsLeft(facts)[poolName];
  const toPlace = totals.counterable - totalRows(known);
  if (toPlace > totalRows(counts) + unaccounted) return null;
  const poolRange = pool.unaccounted > 0 ? null : rangeOf(pool.priorities);
  const uncounted = (totals.priorities && rangeOf(totals.priorities)) ?? poolRange;
  return {
    pool: totals.priorities ? null : poolName,
    published,
    counts,
    unaccounted,
    open: toPlace === 0 ? uncounted : unaccounted > 0 ? null : rangeOf(counts),
    uncounted,
    toPlace,
    source: totals.prioritiesSource ?? pool.source,
  };
}

const prioritiesLeftByFighter = memoize((facts: Facts) =>
  memoize((fighter: Fighter) => derivePrioritiesLeft(facts, fighter)),
);

/** `null` without totals, or when the known rows don't fit them: then nothing is inferred. */
export function prioritiesLeft(facts: Facts, fighter: Fighter): PrioritiesLeft | null {
  return prioritiesLeftByFighter(facts)(fighter);
}

/** What a row's priority can be, judged as if the row were counterable. With no row, any row's. */
export function priorityRange(facts: Facts, fighter: Fighter, row: Row | null): Range | null {
  const own = row?.part.priority ?? null;
  if (own !== null) return { min: own, max: own };
  const left = prioritiesLeft(facts, fighter);
  if (!left) return null;
  return !row || row.part.counterable === false ? left.uncounted : left.open;
}

/** How many counterable rows have each priority, if that is known for this fighter alone. */
export function priorityProfile(facts: Facts, fighter: Fighter): readonly PriorityCount[] | null {
  const left = prioritiesLeft(facts, fighter);
  if (left?.pool === null) return left.published;
  const known = knownPriorities(rowsOf(fighter));
  return totalRows(known) === flagCountsOf(fighter).counterable.total ? known : null;
}
