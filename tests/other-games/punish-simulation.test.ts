import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MECHANIC_LIMITS } from '../../resolvers/other-games/limits.ts';
import { fireball, grab, jab, kick, run, SEEDED, swing } from './fixtures.ts';

const MOVES = [
  { ...jab, range: 1.2, blockstun: 6, pushback: 0.1 },
  { ...kick, range: 1.5, pushback: 0.3, counterHitMultiplier: 1.35 },
  { ...swing, range: 2, pushback: 1, crush: true },
  { ...swing, id: 'charge', noPunishCounterTaken: true },
  { ...swing, id: 'rise', startup: 5, invincibleFrames: 7, special: true },
  fireball,
  { ...grab, range: 1 },
];

const play = (left, right, rest = {}) =>
  run('punishCounterSimulation', {
    players: [
      { character: 'Left', moves: MOVES, inputs: left },
      { character: 'Right', moves: MOVES, inputs: right },
    ],
    frames: 200,
    ...rest,
  });
const press = (frame, button) => ({ frame, button });
const block = (frame, hold) => ({ frame, hold, stick: 'BLOCK' });
const hits = ({ log }) => log.map(({ frame, attacker, hitClass, damage }) => [frame, attacker, hitClass, damage]);
const FAR = { tuning: { stage: { startGap: 3 } } };

describe('a round', () => {
  test('a jab into startup is a punish counter, and stops the swing', () => {
    const round = play([press(5, 'jab')], [press(0, 'swing')]);
    expect(hits(round)).toEqual([[9, 'Left', 'PUNISH_COUNTER', 36]]);
    expect(round.state.players.map(({ health }) => health)).toEqual([1000, 964]);
  });

  test('the flag covers the move and 3 frames more', () => {
    expect(play([press(10, 'jab')], [], FAR).attackStates).toEqual([{ player: 0, start: 10, end: 26 }]);
  });

  test.each([
    [40, 'PUNISH_COUNTER'],
    [41, 'NORMAL'],
  ])('after a blocked swing whose recovery ends on frame 44, a kick pressed on frame %d is %s', (frame, hitClass) => {
    expect(
      play([block(0, 20), press(frame, 'kick')], [press(0, 'swing')], { tuning: { stage: { startGap: 0.4 } } }).log,
    ).toMatchObject([{ hitClass }]);
  });

  test('the recovery of a miss is a whiff punish', () => {
    const round = play([press(0, 'jab')], [press(3, 'kick')], { tuning: { stage: { startGap: 1.4 } } });
    expect(hits(round)).toEqual([[9, 'Right', 'WHIFF_PUNISH', 81]]);
  });

  test('a clash is settled first, and only the winner lands', () => {
    const round = play([press(12, 'jab')], [press(0, 'swing')]);
    expect(round.contacts).toMatchObject([
      { frame: 16, player: 0, clash: 'FASTER', outcome: { trade: true, damage: 33 } },
    ]);
  });

  test('a tied clash lands both hits, plain', () => {
    expect(hits(play([press(0, 'jab')], [press(0, 'jab')]))).toEqual([
      [4, 'Left', 'NORMAL', 30],
      [4, 'Right', 'NORMAL', 30],
    ]);
  });

  test('armour takes a plain hit and carries on, into the recovery of the jab', () => {
    expect(hits(play([press(5, 'jab')], [press(0, 'charge')]))).toEqual([
      [9, 'Left', 'NORMAL', 30],
      [16, 'Right', 'PUNISH_COUNTER', 168],
    ]);
  });

  test('invincible startup absorbs a jab', () => {
    const round = play([press(0, 'jab')], [press(2, 'rise')]);
    expect(round.contacts[0]).toMatchObject({ player: 0, outcome: { landed: false, reason: 'VULNERABLE' } });
    expect(round.state.players).toMatchObject([{ health: 832 }, { health: 1000, meter: 0.2 }]);
  });

  test('a block stops a strike but not a throw', () => {
    const round = play([press(0, 'fireball'), press(60, 'grab')], [block(0, 100)]);
    expect(round.contacts).toMatchObject([{ blocked: true, outcome: null }, { blocked: false }]);
  });

  test('a projectile takes time to cross the gap', () => {
    expect(hits(play([press(0, 'fireball')], [], FAR))).toEqual([[25, 'Left', 'NORMAL', 60]]);
  });

  test('a projectile that hit is not called a miss', () => {
    const { contacts } = play([press(0, 'fireball')], [block(0, 14), press(14, 'jab')]);
    expect(contacts).toMatchObject([{ blocked: true }, { outcome: { hitClass: 'WHIFF_PUNISH' } }]);
    const failed = contacts[1].outcome.checks.filter(({ status }) => status === 'FAIL');
    expect(failed.map(({ code }) => code)).toEqual(['NO_PROJECTILE_RECOVERY']);
  });

  test.each([
    ['jab', 10, 2],
    ['jab', 9, 1],
    ['fireball', 6, 2],
    ['fireball', 5, 1],
  ])('%s pressed on frame %d of a 13-frame jab gives %d contacts', (button, frame, count) => {
    expect(play([press(0, 'jab'), press(frame, button)], []).contacts).toHaveLength(count);
  });

  test('a held button sets the flag after the move is over', () => {
    expect(play([press(100, 'fireball')], [{ frame: 0, hold: 150, button: 'jab' }], FAR).log).toMatchObject([
      { hitClass: 'PUNISH_COUNTER' },
    ]);
  });

  test('mashing in hitstun does not make a combo of punish counters', () => {
    const round = play([press(0, 'jab'), press(13, 'jab')], [press(0, 'swing'), { frame: 8, hold: 30, button: 'jab' }]);
    expect(round.log.map(({ hitClass }) => hitClass)).toEqual(['PUNISH_COUNTER', 'NORMAL']);
    expect(round.statistics.neutral.exchanges).toBe(1);
  });

  test('a knockdown near the wall carries further, and nothing hits a player who is down', () => {
    const round = play([press(0, 'swing'), press(44, 'fireball')], [press(10, 'swing')], {
      tuning: { stage: { wallDistance: 6, projectileSpeed: 3 } },
    });
    expect(round.contacts).toMatchObject([{ stun: 40, outcome: { knockdown: true, pushback: 1.3 } }]);
    expect(round.state.players[1].position).toBe(7.8);
  });

  test('a player at exactly the wall distance is near it, on either side', () => {
    const rest = { tuning: { stage: { width: 1.6, wallDistance: 0.3 } } };
    const [early, late] = [[press(0, 'swing')], [press(5, 'jab')]];
    const carried = [play(early, late, rest), play(late, early, rest)].map(
      ({ contacts }) => contacts[0].outcome.wallCarry,
    );
    expect(carried).toEqual([0.15, 0.15]);
  });

  test('walking stops at the other player and at the wall', () => {
    const round = play([{ frame: 0, hold: 600, stick: 'FORWARD' }], [{ frame: 0, hold: 600, stick: 'BACK' }], {
      frames: 600,
    });
    expect(round.state.players.map(({ position }) => position)).toEqual([12, 12]);
  });

  test('a knockout ends the round, and its hit is the round ender', () => {
    const round = play([press(5, 'jab')], [press(0, 'swing')], { tuning: { stage: { health: 36 } } });
    expect(round).toMatchObject({ stoppedBy: 'KNOCKOUT', winner: 0, state: { frame: 10 } });
    expect(round.statistics.roundEnders).toEqual({ total: 1, punishCounters: 1, rate: 1 });
  });

  test('a whole 99-second round fits one request, with a new input on every other frame', () => {
    const inputs = Array.from({ length: 2970 }, (_, index) => ({ frame: index * 2, hold: 2, stick: 'NEUTRAL' }));
    const round = play(inputs, [press(100, 'jab')], { frames: undefined });
    expect(round).toMatchObject({ stoppedBy: 'TIME', winner: 1, state: { frame: 5940 } });
  });

  test('it pauses at the limit on contacts, and goes on from there', () => {
    const inputs = Array.from({ length: 400 }, (_, index) => press(index * 14, 'jab'));
    const rest = { frames: 6000, tuning: { stage: { health: 100_000, width: 1 } } };
    const first = play(inputs, [], rest);
    expect(first.stoppedBy).toBe('CONTACT_LIMIT');
    expect(first.contacts).toHaveLength(MECHANIC_LIMITS.contacts);
    expect(play(inputs, [], { ...rest, state: first.state }).contacts).toHaveLength(400 - MECHANIC_LIMITS.contacts);
  });
});

describe('rollback', () => {
  const FRAMES = 300;
  const history = fc
    .array(
      fc.record({
        gap: fc.nat(14),
        hold: fc.integer({ min: 1, max: 8 }),
        button: fc.constantFrom(undefined, ...MOVES.map(({ id }) => id)),
        stick: fc.constantFrom('NEUTRAL', 'FORWARD', 'FORWARD', 'BACK', 'BLOCK'),
      }),
      { minLength: 15, maxLength: 30 },
    )
    .map((entries) => {
      let free = 0;
      return entries.map(({ gap, ...input }) => {
        const frame = free + gap;
        free = frame + input.hold;
        return { frame, ...input };
      });
    });
  const saved = (state) => JSON.parse(JSON.stringify(state));

  test('to any frame resimulates to the identical result', () => {
    const seen = new Set();
    fc.assert(
      fc.property(history, history, fc.nat(FRAMES), (left, right, frame) => {
        const whole = play(left, right, { frames: FRAMES });
        const before = play(left, right, { frames: frame });
        const after = play(left, right, { frames: FRAMES - frame, state: saved(before.state) });
        expect(after.state).toEqual(whole.state);
        expect([...before.contacts, ...after.contacts]).toEqual(whole.contacts);
        expect(before.statistics.neutral.exchanges + after.statistics.neutral.exchanges).toBe(
          whole.statistics.neutral.exchanges,
        );
        for (const { hitClass } of whole.log) seen.add(hitClass);
      }),
      SEEDED,
    );
    expect(seen.size).toBe(5);
  });

  test('from a wrong prediction gives the result of the confirmed inputs', () => {
    fc.assert(
      fc.property(history, history, fc.nat(FRAMES), (left, right, frame) => {
        const known = right.filter((input) => input.frame < frame);
        const { state } = play(left, known, { frames: frame });
        play(left, known, { frames: FRAMES - frame, state });
        const corrected = play(left, right, { frames: FRAMES - frame, state });
        expect(corrected.state).toEqual(play(left, right, { frames: FRAMES }).state);
      }),
      SEEDED,
    );
  });

  test('one frame at a time stores the flag that the whole round reports', () => {
    fc.assert(
      fc.property(history, history, (left, right) => {
        const whole = play(left, right, { frames: 80 });
        let state;
        for (let frame = 0; frame < whole.state.frame; frame++) {
          state = saved(play(left, right, { frames: 1, state }).state);
          const flags = [0, 1].map((index) =>
            whole.attackStates.some(({ player, start, end }) => player === index && start <= frame && frame < end),
          );
          expect(state.players.map(({ attackState }) => attackState)).toEqual(flags);
        }
        expect(state).toEqual(whole.state);
      }),
      { ...SEEDED, numRuns: 10 },
    );
  });
});
