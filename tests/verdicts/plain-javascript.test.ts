import { expect, it } from 'vitest';
import { answers, verdict } from '../../core/index.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

const QUERY = { mechanic: 'COUNTER', defender: 'terrence', attacker: 'holy-father' };

it.each([
  ['move', '3'],
  ['move', null],
  ['fraction', null],
  ['priority', null],
  ['distance', Number.NaN],
  ['counterable', 'false'],
  ['talents', [11202]],
  ['talents', [{ id: 13202, level: 1 }]],
  ['talents', 'byId'],
  ['rules', 'game'],
  ['mechanic', 'counter'],
])('the core refuses %s given as %j, rather than answer another question', (parameter, value) => {
  expect(() => verdict(builtInSnapshot().facts, { ...QUERY, [parameter]: value })).toThrow(
    expect.objectContaining({ code: 'INVALID_PARAMETER', details: expect.objectContaining({ parameter }) }),
  );
});

it('a table refuses the same', () => {
  expect(() => answers(builtInSnapshot().facts, { attacker: 'holy-father', move: '3' })).toThrow(
    /move must be a number/,
  );
});
