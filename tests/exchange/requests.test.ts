import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { GAUGES } from '../../core/exchange/types.ts';
import { MAX_HITS } from '../../resolvers/damage/exchange-input.ts';
import { play } from '../article/questions.ts';
import { startServer } from '../support/server.ts';

describe('POST /v1/exchanges', () => {
  const pair = { defender: 'terrence', attacker: 'holy-father' };
  let server;
  beforeAll(async () => {
    server = await startServer();
  });
  afterAll(() => server.close());

  test('needs only two fighters and a move', async () => {
    const request = { ...pair, hits: [{ move: 'whip lash' }] };
    const { status, body } = await server.post('/v1/exchanges', request);
    expect([status, body]).toEqual([200, play({ ...request, rules: 'BOTH' })]);
    expect(body.summary).toBe(
      'Played 1 hit. Terrence has lost 137 HP (712 left). The Holy Father has lost no HP (2715 left).',
    );
  });

  test.each([
    [{ hits: [] }, 'INVALID_PARAMETER', 'hits'],
    [{ hits: Array(MAX_HITS + 1).fill({ move: 1 }) }, 'LIMIT_EXCEEDED', 'hits'],
    [{ hits: [{}] }, 'MISSING_PARAMETER', 'hits[0].move'],
    [{ hits: [{ move: 1, fraction: 0.2 }] }, 'MISSING_PARAMETER', 'hits[0].using'],
    [{ hits: [{ move: 1, trap: 'any' }] }, 'INVALID_PARAMETER', 'hits[0].trap'],
    [{ hits: [{ move: 1, at: 2 }, { move: 1 }, { move: 1, at: 1 }] }, 'INVALID_PARAMETER', 'hits[2].at'],
    [{ hits: [{ move: 1 }, { move: 'moonwalk' }] }, 'UNKNOWN_MOVE', 'hits[1].move'],
    [{ hits: [{ move: 1, powr: 3 }] }, 'UNKNOWN_PARAMETER', 'hits[0].powr'],
    [{ hits: [{ move: 1 }], defenderState: { talents: 7 } }, 'INVALID_PARAMETER', 'defenderState.talents'],
    [{ hits: [{ move: 1 }], attackerState: { stats: 'start' } }, 'INVALID_PARAMETER', 'attackerState.stats'],
  ])('refuses bad request %#, naming the field', async (request, code, parameter) => {
    const { status, body } = await server.post('/v1/exchanges', { ...pair, ...request });
    expect(Math.floor(status / 100)).toBe(4);
    expect(body).toMatchObject({ code, parameter });
  });
});

describe('any exchange', () => {
  const STANCES = {
    terrence: [11, 102],
    viola: [1, 6],
    benita: [1, 23],
    norwood: [1, 26, 28],
    jerold: [44, 102],
    elena: [16, 102],
  };
  const hitOn = (defender) =>
    fc.record({
      move: fc.constantFrom(1, 5, 6, 14),
      using: fc.constantFrom(...STANCES[defender]),
      fraction: fc.integer({ min: 0, max: 50 }).map((percent) => percent / 100),
      priority: fc.constantFrom(1, 3, 5),
      ...Object.fromEntries(['counterable', 'parryable', 'blockable', 'rebound'].map((flag) => [flag, fc.boolean()])),
      bearing: fc.constantFrom(0, 0, 40, 180),
      resilienceDamage: fc.constant(10),
      critical: fc.constant(false),
    });
  const requests = fc.constantFrom(...Object.keys(STANCES)).chain((defender) =>
    fc.record({
      defender: fc.constant(defender),
      attacker: fc.constant('holy-father'),
      attackerState: fc.constant({ huge: false }),
      rules: fc.constantFrom('BOTH', 'ARTICLE', 'GAME'),
      hits: fc.array(hitOn(defender), { minLength: 1, maxLength: 6 }),
    }),
  );
  const answers = fc.sample(requests, { seed: 4, numRuns: 400 }).map(play);
  const changesOf = (log, fighter, gauge) =>
    log
      .flatMap(({ steps }) => steps.flatMap(({ changes }) => changes))
      .filter((each) => each.fighter === fighter && each.gauge === gauge);

  test.each(['COUNTERED', 'BEATEN_BACK', 'PARRIED', 'DODGED'])('a hit that is %s changes no HP', (result) => {
    const answered = answers.flatMap(({ log }) => log.filter((played) => played.result === result));
    expect(answered.length).toBeGreaterThan(3);
    expect(changesOf(answered, 'DEFENDER', 'HP')).toEqual([]);
  });

  test('the log accounts for every change, and no gauge goes below 0', () => {
    for (const answer of answers) {
      for (const role of ['attacker', 'defender']) {
        for (const gauge of GAUGES) {
          const total = answer[role].change[gauge];
          const logged = changesOf(answer.log, role.toUpperCase(), gauge.toUpperCase());
          if (total !== null) expect(logged.reduce((sum, { change }) => sum + change, 0)).toBeCloseTo(total, 4);
          expect(logged.filter(({ value }) => value < 0)).toEqual([]);
        }
      }
    }
  });
});
