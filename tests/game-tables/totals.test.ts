import { expect, test } from 'vitest';
import { differencesFromTotals } from '../../resolvers/changes/totals.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

/** The differences once a fighter's first `count` rows have the given facts. */
function differencesWith(id, count, facts) {
  const copy = structuredClone(builtInSnapshot().facts);
  const parts = copy.fighters.find((fighter) => fighter.id === id).moves.flatMap((move) => move.parts);
  for (const part of parts.slice(0, count)) Object.assign(part, facts);
  return differencesFromTotals(copy);
}

test('rows that could still add up are no difference', () => {
  expect(differencesFromTotals(builtInSnapshot().facts)).toEqual([]);
  expect(differencesWith(20014, 2, { counterable: false })).toEqual([]);
  expect(differencesWith(20014, 17, { counterable: true, priority: 1 })).toEqual([]);
});

test('too few rows left for a count is one', () => {
  expect(differencesWith(20014, 3, { counterable: false })).toEqual([
    { subject: 'Holy Father', counted: 'counterable rows', published: 54, atLeast: 0, atMost: 53 },
  ]);
});

test('too many rows of a priority is one', () => {
  expect(differencesWith(20014, 18, { counterable: true, priority: 1 })).toMatchObject([
    { counted: 'counterable rows of priority 1', published: 17, atLeast: 18 },
  ]);
});

test("a priority that an enemy's pool lacks is one", () => {
  expect(differencesWith(20001, 1, { counterable: true, priority: 4 })).toMatchObject([
    { subject: 'Enemies without a count of their own', published: 0, atLeast: 1 },
  ]);
});
