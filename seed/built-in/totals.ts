import type { PoolName, PriorityCount } from '../../core/facts.ts';
import type { PoolRecord, TotalsRecord } from '../../db/layer.ts';
import { type CellReader, choice, listOf, range, refuse, whole } from '../sheets/cells.ts';
import { headerOf } from '../sheets/headers.ts';
import { SheetError } from '../sheets/sheet-error.ts';
import { type SeedFiles, seedPath } from './files.ts';
import type { MoveList } from './moves.ts';
import { ensure, readTable } from './table.ts';

const POOLS: PoolName[] = ['enemies', 'heroes', 'traps'];

const COUNTS = {
  rows: whole,
  idleRows: whole,
  counterable: whole,
  counterableAndRebound: whole,
  parryable: whole,
  parryableAndRebound: whole,
  blockable: whole,
  beatsBack: whole,
};
type Count = keyof typeof COUNTS;

const SUBSETS: [part: Count, whole: Count][] = [
  ['idleRows', 'rows'],
  ['counterable', 'rows'],
  ['counterableAndRebound', 'counterable'],
  ['parryable', 'rows'],
  ['parryableAndRebound', 'parryable'],
  ['blockable', 'rows'],
  ['beatsBack', 'rows'],
];

/** `1=17;3=31`: 17 rows have priority 1, and 31 have priority 3. */
function priorities(cell: string): PriorityCount[] {
  const counts = listOf((item) => {
    const [, priority, rows] = /^(\d+) ?= ?(\d+)$/.exec(item) ?? refuse(item, 'is not priority=rows, such as 3=31');
    return { priority: Number(priority), rows: Number(rows) };
  })(cell);
  if (new Set(counts.map(({ priority }) => priority)).size < counts.length) refuse(cell, 'repeats a priority');
  return counts.filter(({ rows }) => rows > 0).sort((a, b) => a.priority - b.priority);
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** The reasoning from totals is sound only if they agree with each other and with the moves, so that is checked here. */
export function readTotals(seed: SeedFiles, fighter: CellReader<number>, moves: MoveList): TotalsRecord[] {
  const rows = readTable(seed, 'totals.csv', {
    columns: { fighter, moves: listOf(range), ...COUNTS },
    key: ['fighter'],
    required: ['moves', ...(Object.keys(COUNTS) as Count[])],
  });
  const totals = rows.map(({ place, cells: { moves: spans, ...counts } }) => {
    const listed = moves.movesOf(counts.fighter);
    const sameMoves =
      listed.length === sum(spans.map(({ min, max }) => max - min + 1)) &&
      listed.every(([move]) => spans.some(({ min, max }) => move >= min && move <= max));
    ensure(
      sameMoves,
      place,
      'moves',
      `moves.csv gives this fighter the moves ${listed.map(([move]) => move).join(' ')}`,
    );
    const parts = sum(listed.map(([, parts]) => parts));
    ensure(counts.rows === parts, place, 'rows', `moves.csv gives this fighter ${parts} parts`);
    for (const [part, all] of SUBSETS)
      ensure(counts[part] <= counts[all], place, part, `it is more than ${headerOf(all)}`);
    return counts;
  });
  const uncounted = moves.fighters().find((id) => !totals.some(({ fighter }) => fighter === id));
  if (uncounted) throw new SheetError({ file: seedPath('totals.csv') }, `fighter ${uncounted} has moves but no row`);

  const profiles = readTable(seed, 'priorities.csv', {
    columns: { fighter, priorities },
    key: ['fighter'],
    required: ['priorities'],
  });
  for (const { place, cells } of profiles) {
    const counterable = totals.find(({ fighter }) => fighter === cells.fighter)?.counterable ?? 0;
    const counted = sum(cells.priorities.map(({ rows }) => rows));
    ensure(
      counted === counterable,
      place,
      'priorities',
      `they add up to ${counted}, and totals.csv has ${counterable} counterable rows`,
    );
  }
  return [...totals, ...profiles.map(({ cells }) => cells)];
}

export function readPools(seed: SeedFiles): PoolRecord[] {
  const pools = readTable(seed, 'pools.csv', {
    columns: { pool: choice(POOLS), priorities, unaccounted: whole },
    key: ['pool'],
    required: ['priorities', 'unaccounted'],
  }).map(({ cells }) => cells);
  const missing = POOLS.find((name) => !pools.some(({ pool }) => pool === name));
  if (missing) throw new SheetError({ file: seedPath('pools.csv') }, `the pool ${missing} has no row`);
  return pools;
}
