import type { Static } from 'typebox';
import type { Facts, Fighter, Part, Totals } from '../../core/facts.ts';
import { isIdle, rowsOf } from '../../core/lookup.ts';
import { described, flag, integer, list, nullable, object, text } from '../schema.ts';
import { layerSchema } from '../verdicts/schema.ts';
import { showSource, sourceFields } from './provenance.ts';

const COUNTS = {
  rows: 'How many rows (parts of moves) there are.',
  idleRows: 'Rows of roars, idles and spawns.',
  counterable: 'Rows that can be countered.',
  counterableAndRebound: 'Rows that can be countered, and stagger the attacker when they are.',
  parryable: 'Rows that can be parried.',
  parryableAndRebound: 'Rows that can be parried, and can stagger the attacker when they are.',
  blockable: 'Rows that can be blocked.',
  beatsBack: 'Rows that may beat a hit back.',
};
type Count = keyof typeof COUNTS;

function eachCount<Value>(make: (count: Count) => Value): Record<Count, Value> {
  return Object.fromEntries(Object.keys(COUNTS).map((count) => [count, make(count as Count)])) as Record<Count, Value>;
}

export const tallySchema = object(
  'Tally',
  'Counts over rows. Each is counted from the rows when they are all known, and is otherwise the published figure.',
  {
    ...eachCount((count) => nullable(integer(COUNTS[count]))),
    countedFromRows: flag('Whether `rows`, `counterable` and `parryable` were all counted from known rows.'),
  },
);
type Tally = Static<typeof tallySchema>;

export const priorityCountSchema = object('PriorityCount', 'How many counterable rows have a priority.', {
  priority: integer('The priority.'),
  rows: integer('How many rows have it.'),
});

export const publishedTotalsSchema = object(
  'PublishedTotals',
  "Counts over a fighter's rows, as they were published.",
  {
    ...eachCount((count) => integer(COUNTS[count])),
    ...sourceFields,
    priorities: nullable(list('Counterable rows by priority; null if only a pool counts them.', priorityCountSchema)),
    prioritiesLayer: nullable(described(layerSchema, 'The layer of `priorities`.')),
    prioritiesSource: nullable(text('The source of `priorities`.')),
  },
);

export function showPublishedTotals(facts: Facts, totals: Totals): Static<typeof publishedTotalsSchema> {
  const ofPriorities = totals.prioritiesSource === null ? null : showSource(facts, totals.prioritiesSource);
  return {
    ...eachCount((count) => totals[count]),
    ...showSource(facts, totals.source),
    priorities: totals.priorities,
    prioritiesLayer: ofPriorities?.layer ?? null,
    prioritiesSource: ofPriorities?.source ?? null,
  };
}

/** Null is unknown. */
export function both(first: boolean | null, second: boolean | null): boolean | null {
  return first === false || second === false ? false : first && second;
}

export const PART_FLAGS: Record<Exclude<Count, 'rows' | 'idleRows'>, (part: Part) => boolean | null> = {
  counterable: (part) => part.counterable,
  counterableAndRebound: (part) => both(part.counterable, part.counterRebound),
  parryable: (part) => part.parryable,
  parryableAndRebound: (part) => both(part.parryable, part.parryRebound),
  blockable: (part) => part.blockable,
  beatsBack: (part) => part.beatsBack,
};

export function tallyOf(fighter: Fighter): Tally {
  const rows = rowsOf(fighter);
  const published = fighter.totals;
  const hasEveryRow = published === null || rows.length >= published.rows;
  const fromRows = (count: Count): number | null => {
    if (!hasEveryRow) return null;
    if (count === 'rows') return rows.length;
    const flags = rows.map(({ move, part }) => (count === 'idleRows' ? isIdle(move) : PART_FLAGS[count](part)));
    return flags.includes(null) ? null : flags.filter(Boolean).length;
  };
  return {
    ...eachCount((count) => fromRows(count) ?? published?.[count] ?? null),
    countedFromRows: fromRows('counterable') !== null && fromRows('parryable') !== null,
  };
}

/** A sum with an unknown term is unknown. */
export function tallyOfAll(fighters: readonly Fighter[]): Tally {
  const tallies = fighters.map(tallyOf);
  const sum = (count: Count): number | null =>
    tallies.reduce<number | null>(
      (total, { [count]: term }) => (total === null || term === null ? null : total + term),
      0,
    );
  return { ...eachCount(sum), countedFromRows: tallies.every((tally) => tally.countedFromRows) };
}
