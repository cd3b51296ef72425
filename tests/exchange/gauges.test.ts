import { describe, expect, test } from 'vitest';
import { exchange } from '../../resolvers/damage/exchange.ts';
import { play } from '../article/questions.ts';
import { argsOf, unworded } from '../fights/said.ts';
import { snapshotWith } from '../verdicts/support.ts';

const father = (hits, more = {}) => play({ defender: 'terrence', attacker: 'holy-father', hits, ...more });
const CUT = { by: 'DEFENDER', move: 1 };

describe('gauges', () => {
  test('either fighter strikes, and nothing regenerates', () => {
    const { attacker, defender } = father([
      { ...CUT, at: 0 },
      { ...CUT, part: 2, at: 60 },
      { move: 1, at: 120 },
    ]);
    expect(attacker).toMatchObject({ hp: 2715 - 36 - 37, poise: 126, resilience: 70 });
    expect(defender).toMatchObject({ hp: 849 - 121, stamina: 303 - 130 });
  });

  test('an unknown gauge stays null, carries its change, and stops nothing', () => {
    const answer = father([
      { ...CUT, sanityGain: 0 },
      { move: 6, staminaCost: 30 },
    ]);
    expect(answer).toMatchObject({
      status: 'FINISHED',
      defender: { sanity: null, rage: null, change: { sanity: -2, rage: 3 } },
      attacker: { stamina: null, change: { stamina: -30 } },
    });
  });

  test('an unknown amount makes a known gauge unknown', () => {
    expect(father([{ move: 1 }]).defender).toMatchObject({ resilience: 9973, weakened: false });
    expect(father([{ move: 1, power: 110 }], { attacker: 'dog' }).defender).toMatchObject({
      resilience: null,
      weakened: null,
      change: { resilience: null },
    });
  });

  test('the caller can set a gauge before a hit', () => {
    const answer = father([CUT, { ...CUT, defenderGauges: { stamina: 303 } }]);
    expect(answer.defender).toMatchObject({ stamina: 238, change: { stamina: -65, hp: 0 } });
  });

  test('blocks wear stamina down until the guard breaks, and then there is no block', () => {
    const block = { move: 1, using: 11, fraction: 0.6, blockable: true, damage: 100, guardBreak: 50 };
    const { log } = father([block, block, block], { defenderState: { stamina: 70 } });
    expect(log.map(({ result, guard }) => [result, guard])).toEqual([
      ['BLOCKED', 'CLEAN'],
      ['BLOCKED', 'BROKEN'],
      ['HIT', null],
    ]);
  });

  test('a perfect guard leaves at least 1 stamina, but adds none', () => {
    const hits = [{ move: 1, using: 11, fraction: 0.3, blockable: true }];
    expect([20, 0.25].map((stamina) => father(hits, { defenderState: { stamina } }).defender.stamina)).toEqual([
      1, 0.25,
    ]);
  });

  test("Norwood's perfect guard gives 30% of his stamina back", () => {
    const hits = [{ move: 1, using: 28, fraction: 0.5, blockable: true, damage: 100, guardBreak: 75 }];
    expect(father(hits, { defender: 'norwood', defenderState: { stamina: 100 } }).defender.stamina).toBe(160.3);
  });

  test('on Casual the player takes 65%, and has 130 Poise that a flinch refills', () => {
    const after = (count) => father(Array(count).fill({ move: 1 }), { casual: true }).defender;
    expect([1, 2, 3].map((count) => after(count).poise)).toEqual([79, 28, 130]);
    expect(after(1).change.hp).toBe(-79);
  });

  test('a Weakened fighter who strikes has stood up, with both bars full', () => {
    const weakening = { ...CUT, resilienceDamage: 90 };
    expect(father([weakening, CUT]).attacker).toMatchObject({ weakened: true, resilience: 0, poise: 0 });
    expect(father([weakening, { move: 1 }]).attacker).toMatchObject({ weakened: false, resilience: 90, poise: 150 });
  });

  test('it ends when a fighter falls', () => {
    const answer = father(Array(9).fill({ move: 1 }));
    expect(answer).toMatchObject({ status: 'DEFEAT', defender: { hp: 0, change: { hp: -849 } } });
    expect(answer.log).toHaveLength(8);
    expect(answer.summary).toContain('Terrence has lost 849 HP, and is defeated.');
  });
});

describe('an unknown figure stops the exchange, and the field that it names lets it go on', () => {
  const lessKnown = snapshotWith('holy-father', ({ moves }) => {
    for (const move of moves) Object.assign(move, { claims: null, shots: null });
  });
  const vaguely = (request) => exchange.run(lessKnown, { defender: 'terrence', attacker: 'holy-father', ...request });
  const stance = { move: 1, using: 11, fraction: 0.2 };
  const parry = { move: 1, using: 23, fraction: 0.1, parryable: true };

  test.each([
    ['hits[0].power', 100, { hits: [{ move: 3 }] }],
    ['hits[0].counterable', false, { hits: [{ ...stance, blockable: true }] }],
    ['hits[0].priority', 1, { hits: [{ ...stance, counterable: true }] }],
    ['hits[0].blockable', true, { hits: [{ ...stance, counterable: false }] }],
    ['hits[0].blockable', false, { hits: [{ move: 1, using: 1, guarding: 'plain' }] }],
    ['hits[0].projectile', 'homing', { defender: 'elena', hits: [{ move: 14, using: 16 }] }],
    ['hits[0].autoSkill', 'none', { defender: 'elena', hits: [{ move: 1 }] }],
    ['hits[0].invulnerable', true, { defender: 'jerold', hits: [{ move: 1, using: 101 }] }],
    ['hits[0].guarding', 'none', { hits: [{ ...CUT, using: 1 }] }],
    ['hits[0].damage', 50, { hits: [{ trap: 'any' }] }],
    ['hits[0].priority', 0, { hits: [{ trap: 'any', using: 11 }] }],
    ['hits[0].critical', false, { hits: [{ move: 1, using: 2, usingPart: 2 }] }],
    ['hits[0].rebound', true, { defender: 'benita', attackerState: { resilience: 20, huge: false }, hits: [parry] }],
    ['attackerState.huge', true, { defender: 'benita', hits: [parry] }],
    ['defenderState.defence', 70, { defenderState: { vitality: 17 }, hits: [{ move: 1 }] }],
    ['attackerState.defence', 40, { attacker: 'wheel-monster', hits: [CUT] }],
    [
      'hits[0].strike[1].rate',
      0,
      {
        defender: 'jerold',
        rules: 'ARTICLE',
        hits: [{ move: 1, using: 44, counterable: true, strike: [{}, { power: 0 }] }],
      },
    ],
    [
      'hits[1].defenderGauges.stamina',
      200,
      {
        hits: [
          { ...CUT, move: 2, damage: 0 },
          { ...stance, counterable: false, blockable: true },
        ],
      },
    ],
  ])('%s', (parameter, value, request) => {
    const stopped = vaguely(request);
    expect(stopped).toMatchObject({ status: 'STOPPED', stop: { reason: 'UNKNOWN_FIGURE', parameter } });
    expect(stopped.summary).toContain(`Stopped at hit ${stopped.stop.hit + 1}. ${stopped.stop.detail}`);
    expect(stopped.summary).not.toContain('hits[');

    const supplied = structuredClone(request);
    const keys = parameter.match(/\w+/g);
    const last = keys.pop();
    let holder = supplied;
    for (const key of keys) holder = holder[key] ??= {};
    holder[last] = value;
    expect(vaguely(supplied)).toMatchObject({ status: 'FINISHED', stop: null });
  });

  test('what came before stands, and nothing after is played', () => {
    const answer = unworded(exchange, {
      defender: 'terrence',
      attacker: 'holy-father',
      hits: [{ move: 1 }, { move: 3 }, { move: 1 }],
    });
    expect(argsOf(answer.stop.detail, 'exchange.onlyBounded').range).toEqual({ min: 60, max: 160 });
    expect(answer).toMatchObject({
      stop: { hit: 1 },
      defender: { hp: 728 },
    });
    expect(answer.log).toHaveLength(2);
  });

  test.each([
    [{ move: 31 }, 'NO_SUCH_MOVE', 'hits[0].move'],
    [{ move: 1, part: 2 }, 'NO_SUCH_PART', 'hits[0].part'],
    [{ move: 1, using: 99 }, 'NO_SUCH_MOVE', 'hits[0].using'],
  ])('%j is an answer too', (hit, reason, parameter) => {
    expect(father([hit])).toMatchObject({ stop: { reason, parameter }, defender: { hp: 849 } });
  });
});
