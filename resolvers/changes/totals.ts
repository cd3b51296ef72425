import type { Facts, Fighter, Part, Pool, Totals } from '../../core/facts.ts';
import { rowsOf } from '../../core/lookup.ts';
import { both, PART_FLAGS } from '../tables/totals.ts';

/** A published count that the rows in use cannot add up to. */
export interface TotalsDifference {
  /** A fighter's name, or a pool's. */
  subject: string;
  counted: string;
  published: number;
  /** The bounds that the rows give, equal when all of them are known. */
  atLeast: number;
  atMost: number;
}

type Truth = boolean | null;
type Counted = Exclude<keyof Totals, 'idleRows' | 'priorities' | 'source' | 'prioritiesSource'>;
type Countered = Pick<Part, 'counterable' | 'priority'>;

const COUNTS: Record<Counted, string> = {
  rows: 'rows',
  counterable: 'counterable rows',
  counterableAndRebound: 'counterable rows with rebound',
  parryable: 'parryable rows',
  parryableAndRebound: 'parryable rows with rebound',
  blockable: 'blockable rows',
  beatsBack: 'rows that beat back',
};
const HOLDS = { rows: () => true, ...PART_FLAGS };

/** Catches a misread file, another version of the game and a mistyped correction. */
export function differencesFromTotals({ fighters, traps, pools }: Facts): TotalsDifference[] {
  const counted = fighters.filter(({ totals }) => totals !== null);
  const heroes = counted.filter(({ kind }) => kind === 'HERO');
  const pooledEnemies = counted.filter(({ kind, totals }) => kind === 'ENEMY' && !totals?.priorities);
  const trapRows = traps.map(({ priority }) => ({ counterable: true, priority }));
  return [
    ...fighters.flatMap(fighterDifferences),
    ...priorityDifferences('All heroes', heroes.flatMap(partsOf), pools.heroes),
    ...priorityDifferences('Enemies without a count of their own', pooledEnemies.flatMap(partsOf), pools.enemies),
    ...(traps.length > 0 ? priorityDifferences('Traps', trapRows, pools.traps) : []),
  ];
}

function fighterDifferences(fighter: Fighter): TotalsDifference[] {
  const { name, totals } = fighter;
  const parts = partsOf(fighter);
  // The totals list every fighter that has moves.
  if (!totals) return compare(name, 'rows', 0, parts.map(HOLDS.rows));
  return [
    ...(Object.keys(COUNTS) as Counted[]).flatMap((count) =>
      compare(name, COUNTS[count], totals[count], parts.map(HOLDS[count])),
    ),
    ...(totals.priorities ? priorityDifferences(name, parts, { priorities: totals.priorities, unaccounted: 0 }) : []),
  ];
}

function priorityDifferences(
  subject: string,
  rows: Countered[],
  { priorities: published, unaccounted }: Pick<Pool, 'priorities' | 'unaccounted'>,
): TotalsDifference[] {
  const priorities = new Set([...published, ...rows].flatMap(({ priority }) => priority ?? []));
  return [...priorities]
    .sort((a, b) => a - b)
    .flatMap((priority) => {
      const count = published.find((entry) => entry.priority === priority)?.rows ?? 0;
      const truths = rows.map((row) => both(row.counterable, row.priority === null ? null : row.priority === priority));
      return compare(subject, `counterable rows of priority ${priority}`, count, truths, unaccounted);
    });
}

function compare(subject: string, counted: string, published: number, rows: Truth[], slack = 0): TotalsDifference[] {
  const atLeast = rows.filter((truth) => truth === true).length;
  const atMost = rows.filter((truth) => truth !== false).length;
  return atLeast > published + slack || atMost < published ? [{ subject, counted, published, atLeast, atMost }] : [];
}

function partsOf(fighter: Fighter): Part[] {
  return rowsOf(fighter).map(({ part }) => part);
}

export function differenceText({ subject, counted, published, atLeast, atMost }: TotalsDifference): string {
  const bound = atLeast > published ? `at least ${atLeast}` : `at most ${atMost}`;
  return `${subject}: ${atLeast === atMost ? atLeast : bound} ${counted}; the totals say ${published}`;
}
