import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fireball, jab, kick, run, SEEDED, swing } from './fixtures.ts';

const frames = (min, max) => fc.integer({ min, max });
const duel = (left, right) =>
  run('punishCounterSimulation', {
    players: [
      { character: 'Left', ...left },
      { character: 'Right', ...right },
    ],
    frames: 300,
  });

describe('statistics', () => {
  const log = [
    { frame: 40, attacker: 'Ana', hitClass: 'PUNISH_COUNTER', stun: 19 },
    { frame: 55, attacker: 'Ana', hitClass: 'NORMAL', stun: 14 },
    { frame: 170, attacker: 'Bo', hitClass: 'COUNTER_HIT', roundEnder: true },
    { round: 2, frame: 10, attacker: 'Ana', hitClass: 'PUNISH_COUNTER', roundEnder: true },
  ];

  test('give the rate for each character, the round enders and the length of neutral', () => {
    expect(run('punishCounterStatistics', { log })).toMatchObject({
      rounds: 2,
      hits: { total: 4, punishCounters: 2, rate: 0.5 },
      characters: [
        { character: 'Ana', total: 3, rate: 2 / 3 },
        { character: 'Bo', total: 1, rate: 0 },
      ],
      roundEnders: { total: 2, punishCounters: 1, rate: 0.5 },
      neutral: { exchanges: 3, exchangesPerRound: 1.5, meanFrames: 50, longestFrames: 100 },
      events: [{ frame: 40 }, { round: 2, frame: 10 }],
    });
  });

  test('filter by any class', () => {
    expect(run('punishCounterStatistics', { log, only: 'counter-hit' }).events).toMatchObject([{ frame: 170 }]);
  });

  test('of an empty log are null, not 0', () => {
    expect(run('punishCounterStatistics', { log: [] })).toMatchObject({
      hits: { rate: null },
      neutral: { meanFrames: null, longestFrames: null },
    });
  });

  test("of a simulation's log, sent back, are the simulation's own", () => {
    const round = duel(
      { moves: [jab], inputs: [{ frame: 5, button: 'jab' }] },
      { moves: [swing], inputs: [0, 100].map((frame) => ({ frame, button: 'swing' })) },
    );
    expect(round.statistics.hits).toEqual({ total: 2, punishCounters: 1, rate: 0.5 });
    expect(run('punishCounterStatistics', { log: round.log })).toEqual(round.statistics);
  });
});

describe('confirms', () => {
  test('list the links that need the extra hitstun', () => {
    expect(run('punishCounterConfirms', { moves: [jab, kick, swing, fireball] }).confirms).toMatchObject([
      { move: 'jab', advantage: 4, punishAdvantage: 7, always: [], onlyOnPunishCounter: ['jab', 'kick'] },
      { move: 'kick', advantage: 5, punishAdvantage: 10, always: ['jab'], onlyOnPunishCounter: ['kick'] },
      { move: 'swing', advantage: -3, punishAdvantage: null, always: [], onlyOnPunishCounter: [] },
    ]);
  });

  test('are the links that a blocking victim cannot stop in a simulation', () => {
    const move = fc.record({
      tier: fc.constantFrom('LIGHT', 'MEDIUM'),
      startup: frames(1, 8),
      active: frames(1, 3),
      recovery: frames(3, 9),
      hitstun: frames(8, 16),
    });
    const seen = new Set();
    fc.assert(
      fc.property(move, move, (first, second) => {
        const moves = [
          { ...first, id: 'first', damage: 10 },
          { ...second, id: 'second', damage: 10 },
        ];
        const inputs = [
          { frame: 0, button: 'first' },
          { frame: first.startup + first.active + first.recovery, button: 'second' },
        ];
        const guard = { frame: first.startup + 1, hold: 200, stick: 'BLOCK' };
        const links = (opening) =>
          duel({ moves, inputs }, { moves: [swing], inputs: [...opening, guard] }).log.length === 2;
        const [plain, punished] = [links([]), links([{ frame: 0, button: 'swing' }])];
        const [{ always, onlyOnPunishCounter }] = run('punishCounterConfirms', { moves }).confirms;
        expect([always.includes('second'), onlyOnPunishCounter.includes('second')]).toEqual([
          plain,
          punished && !plain,
        ]);
        seen.add(`${plain} ${punished}`);
      }),
      SEEDED,
    );
    expect(seen.size).toBe(3);
  });
});

describe("an AI's choice", () => {
  const moves = [{ ...jab, range: 1 }, { ...kick, range: 2 }, swing];
  const choose = (difficulty, elapsed, rest = {}) =>
    run('punishCounterAiChoice', { moves, difficulty, opponent: { move: swing, elapsed }, ...rest });

  test.each([
    ['EASY', { move: null, chance: 0 }],
    ['NORMAL', { move: 'jab', confirm: null, punishCounter: true, chance: 0.6 }],
    ['HARD', { move: 'kick', confirm: 'kick', punishCounter: true, chance: 0.95 }],
  ])('into the start of a slow swing, at %s', (difficulty, expected) => {
    expect(choose(difficulty, 0)).toMatchObject(expected);
  });

  test('an easy AI still punishes a long recovery, less often and with no confirm', () => {
    expect(choose('EASY', 18)).toMatchObject({ move: 'kick', confirm: null, chance: 0.25 });
  });

  test('says why each other strike is out', () => {
    const failures = ({ candidates }) =>
      Object.fromEntries(
        candidates.map(({ move, checks }) => [move, checks.find(({ status }) => status === 'FAIL')?.code]),
      );
    expect(failures(choose('HARD', 0, { distance: 1.5 }))).toEqual({
      kick: undefined,
      jab: 'IN_RANGE',
      swing: 'FASTER',
    });
    expect(failures(choose('HARD', 30)).swing).toBe('IN_TIME');
  });

  test('does not challenge invincible or armoured startup', () => {
    for (const protection of [{ invincibleFrames: 18 }, { noPunishCounterTaken: true }]) {
      expect(choose('HARD', 0, { opponent: { move: { ...swing, ...protection }, elapsed: 0 } }).move).toBeNull();
    }
  });

  test('gives a whiff punish only the base chance', () => {
    const choice = choose('HARD', 18, { distance: 1.5, opponent: { move: { ...swing, range: 1 }, elapsed: 18 } });
    expect(choice).toMatchObject({ move: 'swing', punishCounter: false, chance: 0.1 });
  });

  test.each([
    [22, 'jab'],
    [23, null],
  ])('waits out a blockstun of %d frames, and then throws %s', (blockstun, move) => {
    expect(choose('HARD', 17, { opponent: { move: { ...swing, blockstun }, elapsed: 17 } }).move).toBe(move);
  });

  test.each([
    [5, 'jab'],
    [6, null],
  ])('stops a projectile only before it is fired: %d frames in, it throws %s', (elapsed, move) => {
    expect(choose('HARD', elapsed, { opponent: { move: { ...fireball, startup: 16 }, elapsed } }).move).toBe(move);
  });

  test('does in a simulation what it promises, and is not hurt', () => {
    const theirMove = fc.record({
      id: fc.constant('theirs'),
      action: fc.constantFrom('STRIKE', 'STRIKE', 'PROJECTILE'),
      startup: frames(10, 18),
      range: fc.constantFrom(0.5, 3, 3),
      priority: frames(0, 1),
      blockstun: frames(0, 30),
      invincibleFrames: fc.constantFrom(0, 0, 14),
      noPunishCounterTaken: fc.constantFrom(false, false, true),
    });
    const seen = new Set();
    fc.assert(
      fc.property(theirMove, frames(0, 24), (fields, elapsed) => {
        const theirs = { ...swing, ...fields };
        const isOut = elapsed > theirs.startup;
        fc.pre(!(isOut && theirs.action === 'PROJECTILE'));
        const [best] = choose('HARD', elapsed, { opponent: { move: theirs, elapsed }, distance: 1 }).candidates;
        fc.pre(best.lands);

        const { startup, active, recovery } = moves.find(({ id }) => id === best.move);
        const inputs = [
          ...(isOut ? [{ frame: 0, hold: elapsed, stick: 'BLOCK' }] : []),
          { frame: best.landsAt - startup, button: best.move },
          { frame: best.landsAt + active + recovery, button: best.confirm },
        ];
        const { log, state } = duel({ moves, inputs }, { moves: [theirs], inputs: [{ frame: 0, button: 'theirs' }] });
        expect(log[0]).toMatchObject({ frame: best.landsAt, hitClass: best.hitClass });
        expect(state.players.map(({ health }) => 1000 - health)).toEqual([0, best.damage]);
        seen.add(best.hitClass);
      }),
      { ...SEEDED, numRuns: 300 },
    );
    expect([...seen].sort()).toEqual(['NORMAL', 'PUNISH_COUNTER', 'WHIFF_PUNISH']);
  });
});
