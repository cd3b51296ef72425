import type { Facts, Fighter, Part, Pool, Totals } from '../../core/facts.ts';
import { rowsOf } from '../../core/lookup.ts';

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

const COUNTS: Record<Counted, [label: string, holds: (part: Part) => Truth]> = {
  rows: ['rows', () => true],
  counterable: ['counterable rows', (part) => part.counterable],
  counterableAndRebound: ['counterable rows with rebound', (part) => both(part.counterable, part.counterRebound)],
  parryable: ['parryable rows', (part) => part.parryable],
  parryableAndRebound: ['parryable rows with rebound', (part) => both(part.parryable, part.parryRebound)],
  blockable: ['blockable rows', (part) => part.blockable],
  beatsBack: ['rows that beat back', (part) => part.beatsBack],
};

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
  if (!totals) return compare(name, 'rows', 0, parts.map(COUNTS.rows[1]));
  return [
    ...Object.entries(COUNTS).flatMap(([field, [label, holds]]) =>
      compare(name, label, totals[field as Counted], parts.map(holds)),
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

function both(a: Truth, b: Truth): Truth {
  return a === false || b === false ? false : a && b;
}

function partsOf(fighter: Fighter): Part[] {
  return rowsOf(fighter).map(({ part }) => part);
}

export function differenceText({ subject, counted, published, atLeast, atMost }: TotalsDifference): string {
  const bound = atLeast > published ? `at least ${atLeast}` : `at most ${atMost}`;
  return `${subject}: ${atLeast === atMost ? atLeast : bound} ${counted}; the totals say ${published}`;
}
