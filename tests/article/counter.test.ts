import { describe, expect, test } from 'vitest';
import { datasetOperation } from '../../resolvers/tables/index.ts';
import { builtInSnapshot } from '../support/snapshots.ts';
import { askCounter, BASIC_SWING, gist, SWING } from './questions.ts';

const { facts } = builtInSnapshot();

describe('the priority numbers', () => {
  const published = (priority) =>
    [
      facts.pools.enemies.priorities,
      ...facts.fighters.filter(({ kind }) => kind === 'ENEMY').map((f) => f.totals.priorities ?? []),
    ]
      .flat()
      .reduce((rows, count) => rows + (count.priority === priority ? count.rows : 0), 0);

  test.each([
    [1, 376],
    [3, 326],
    [5, 88],
  ])('enemy attacks of value %i: %i rows, answered only by a higher value', (priority, rows) => {
    expect(published(priority)).toBe(rows);
    const using = (usingPriority) =>
      gist(askCounter({ defender: 'terrence', ...BASIC_SWING, priority, usingPriority }));
    expect([using(priority), using(priority + 1)]).toEqual(['PRIORITY', 'YES']);
  });

  test('hero attacks have values 1, 2, 10 and 11, and an enemy needs a higher one', () => {
    expect(facts.pools.heroes.priorities.map(({ priority, rows }) => [priority, rows])).toEqual([
      [1, 284],
      [2, 14],
      [10, 1],
      [11, 6],
    ]);
    const duel = { defender: 'elena-duel', attacker: 'terrence', move: 1, part: 1, counterable: true, priority: 1 };
    expect([1, 2].map((usingPriority) => gist(askCounter({ ...duel, usingPriority })))).toEqual(['PRIORITY', 'YES']);
  });

  test('790 of 1,217 enemy rows can be countered and 674 parried; of the hero rows, 306 and 300', () => {
    expect(datasetOperation.run(builtInSnapshot(), {}).totals).toMatchObject({
      enemies: { rows: 1217, counterable: 790, parryable: 674 },
      heroes: { rows: 615, counterable: 306, parryable: 300 },
    });
  });
});

describe('the moves that open a counter window', () => {
  const violaMoves = [1, 6, 7, 8, 9, 10, 11, 17, 18, 19, 20, 21, 22];

  test.each([
    ['terrence', 11, 1, 2, 0.117, 0.255],
    ...violaMoves.map((move) => ['viola', move, 1, 2, 0, 0.427]),
    ...violaMoves.map((move) => ['viola', move, 2, 2, 0.024, 0.051]),
    ['norwood', 23, 3, 4, 0.038, 0.098],
    ['norwood', 23, 5, 4, 0.038, 0.098],
    ['norwood', 24, 2, 2, 0.038, 0.098],
    ['norwood', 25, 2, 2, 0.038, 0.098],
    ['norwood', 26, 1, 10, 0.278, 1],
    ['jerold', 44, 1, 10, 0.091, 0.168],
    ['elena', 16, 1, 2, 0.117, 0.255],
    ['elena', 6, 1, 11, 0.117, 0.255],
    ['elena', 18, 1, 11, 0.117, 0.255],
    ['the-first-messenger', 12, 1, 9, 0.155, 0.537],
  ])('%s %i.%i has value %i from %f to %f', (defender, using, usingPart, priority, start, end) => {
    const at = (fraction) => askCounter({ defender, using, usingPart, fraction, ...BASIC_SWING });
    expect(at(start)).toMatchObject({ verdict: 'YES', using: { priority }, window: { start, end } });
    expect(gist(at(end - 0.001))).toBe('YES');
    expect(gist(at(end))).toBe(end === 1 ? 'YES' : 'WINDOW');
    if (start > 0) expect(gist(at(start - 0.001))).toBe('WINDOW');
  });

  test.each([15, 16])("the enemy Elena's move %i holds its window for the first 0.517", (using) => {
    expect(askCounter({ defender: 'elena-duel', attacker: 'terrence', using }).window).toEqual({
      start: 0,
      end: 0.517,
    });
  });
});

describe('who owns the counter', () => {
  test.each([
    ['terrence', 'OWNS_COUNTER', 'YES'],
    ['viola', 'YES', 'YES'],
    ['elena', 'YES', 'YES'],
    ['benita', 'OWNS_COUNTER', 'OWNS_COUNTER'],
  ])('%s: %s with the starting talents, %s with all', (defender, starting, all) => {
    expect(['starting', 'all'].map((talents) => gist(askCounter({ defender, talents, ...BASIC_SWING })))).toEqual([
      starting,
      all,
    ]);
  });

  test('four enemies own move 105', () => {
    const owners = facts.fighters.filter(
      ({ kind, moves }) => kind === 'ENEMY' && moves.some(({ number }) => number === 105),
    );
    expect(owners.map(({ id }) => id)).toEqual([20017, 20037, 20039, 20044]);
  });

  test('the counter itself cannot counter', () => {
    expect(gist(askCounter({ defender: 'terrence', using: 105, ...BASIC_SWING }))).toBe('IN_MOVE');
  });
});

describe('what the counter does', () => {
  const part = (power, rate, poiseDamage, resilienceDamage, rageOnUse, rageOnHit, more = {}) => ({
    ...{ power, rate, poiseDamage, resilienceDamage, rageOnUse, rageOnHit },
    ...more,
  });
  const twoCuts = [part(136, 1.6, 20, 20, 10, 6), part(181, 1.6, 20, 20, 10, 6)];

  test.each([
    ['terrence', twoCuts],
    ['viola', [part(78, 0.56, 5, 5, 10, 3)]],
    ['norwood', [part(95, 2.5, 50, 50, 0, 10, { armour: 84 }), part(292, 2.5, 100, 120, 0, 20)]],
    // The game lists a second part, for which no source has figures.
    ['jerold', [part(83, 0.8, 5, 5, 10, 3), { power: null }]],
    ['elena', twoCuts],
    ['the-first-messenger', [part(114, 1, 999, 20, 10, 6, { armour: 24 })]],
  ])("%s's strike", (defender, strike) => {
    expect(askCounter({ defender, ...BASIC_SWING }).outcome).toMatchObject({ hitCancelled: true, strike });
  });

  test.each([
    [true, 70, 'HAND_BREAK'],
    [true, 0, 'HAND_WEAK'],
    [false, 0, 'NONE'],
  ])('with rebound %s and Resilience %i the attacker gets %s', (rebound, resilience, stagger) => {
    expect(askCounter({ defender: 'terrence', ...BASIC_SWING, rebound, resilience }).outcome.stagger).toBe(stagger);
  });

  test('an attack without the flag cannot be countered', () => {
    expect(gist(askCounter({ defender: 'norwood', ...SWING, counterable: false }))).toBe('COUNTERABLE');
  });
});
