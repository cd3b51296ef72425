import { describe, expect, test } from 'vitest';
import { jab, kick, run, swing } from './fixtures.ts';

const judge = (hit, victim, tuning) =>
  run('punishCounter', { hit: { tier: 'LIGHT', damage: 100, hitstun: 12, ...hit }, victim, tuning });
const STARTUP = { phase: 'STARTUP' };

describe('the attack-state flag', () => {
  test.each([
    [{ phase: 'IDLE' }, []],
    [{ phase: 'BLOCK' }, []],
    [{ phase: 'STARTUP' }, ['STARTUP']],
    [{ phase: 'ACTIVE' }, ['ACTIVE']],
    [{ phase: 'RECOVERY' }, ['RECOVERY']],
    [{ phase: 'IDLE', framesSinceRecovery: 0 }, ['LINGERING']],
    [{ phase: 'IDLE', framesSinceRecovery: 2 }, ['LINGERING']],
    [{ phase: 'IDLE', framesSinceRecovery: 3 }, []],
    [{ phase: 'BLOCK', framesSinceRecovery: 1 }, []],
    [{ phase: 'IDLE', buttonHeld: true }, ['BUTTON_HELD']],
    [{ phase: 'IDLE', framesSincePress: 3 }, ['BUFFERED']],
    [{ phase: 'IDLE', framesSincePress: 4 }, []],
    [{ phase: 'IDLE', specialPending: true }, ['SPECIAL_PENDING']],
  ])('%j is set by %j', (victim, causes) => {
    const set = causes.length > 0;
    expect(judge({}, victim)).toMatchObject({
      causes,
      attackState: set,
      punishCounter: set,
      reason: set ? null : 'ATTACK_STATE',
    });
  });

  test('a phase left out of the setting does not count, nor do the frames after a recovery that is left out', () => {
    const tuning = { phases: ['STARTUP'] };
    expect(judge({}, STARTUP, tuning).punishCounter).toBe(true);
    for (const victim of [{ phase: 'ACTIVE' }, { phase: 'RECOVERY' }, { phase: 'IDLE', framesSinceRecovery: 0 }]) {
      expect(judge({}, victim, tuning)).toMatchObject({ punishCounter: false, damage: 100 });
    }
  });
});

describe('the bonus', () => {
  test.each([
    ['LIGHT', 'STARTUP', { damage: 120, hitstun: 15, knockdown: false, meter: 0, trade: false }],
    ['MEDIUM', 'RECOVERY', { damage: 130, hitstun: 17, knockdown: false, meter: 0 }],
    ['HEAVY', 'STARTUP', { damage: 140, hitstun: 12, knockdown: true, meter: 0.2 }],
    ['LIGHT', 'ACTIVE', { damage: 110, hitstun: 13, multiplier: 1.1, trade: true }],
    ['MEDIUM', 'ACTIVE', { damage: 115, hitstun: 14 }],
    ['HEAVY', 'ACTIVE', { damage: 120, knockdown: false, meter: 0.1 }],
    ['HEAVY', 'IDLE', { damage: 100, hitstun: 12, knockdown: false, meter: 0 }],
  ])('%s against %s', (tier, phase, expected) => {
    expect(judge({ tier }, { phase })).toMatchObject(expected);
  });

  test.each([
    [1.25, 125, 'COUNTER_HIT'],
    [1.1, 120, 'PUNISH_COUNTER'],
  ])('with a %dx counter-hit, only the larger multiplier applies', (counterHitMultiplier, damage, code) => {
    expect(judge({ counterHitMultiplier }, STARTUP)).toMatchObject({
      damage,
      hitstun: 15,
      steps: [{ code }],
      alsoFits: ['COUNTER_HIT'],
    });
  });

  test("a move's override replaces only what it names", () => {
    const outcome = judge({ tier: 'HEAVY', override: { knockdown: false, hitstun: 8 } }, STARTUP);
    expect(outcome).toMatchObject({ damage: 140, hitstun: 20, knockdown: false, meter: 0.2 });
  });

  test('wall carry needs both the wall and the punish counter', () => {
    const hit = { tier: 'HEAVY', pushback: 2 };
    expect(judge(hit, { ...STARTUP, nearWall: true })).toMatchObject({ wallCarry: 0.3, pushback: 2.6 });
    expect(judge(hit, STARTUP)).toMatchObject({ wallCarry: 0, pushback: 2 });
    expect(judge(hit, { phase: 'IDLE', nearWall: true })).toMatchObject({ wallCarry: 0, pushback: 2 });
  });
});

describe('the exclusions', () => {
  test.each([
    [{}, { phase: 'RECOVERY', action: 'PROJECTILE' }, 'NO_PROJECTILE_RECOVERY'],
    [{}, { phase: 'IDLE', framesSinceRecovery: 1, action: 'PROJECTILE' }, 'NO_PROJECTILE_RECOVERY'],
    [{}, { phase: 'STARTUP', action: 'THROW' }, 'NO_THROW'],
    [{ action: 'THROW' }, STARTUP, 'NO_THROW'],
    [{}, { ...STARTUP, noPunishCounterTaken: true }, 'NO_ARMOUR'],
    [{}, { phase: 'RECOVERY', whiffed: true }, 'NO_WHIFF'],
  ])('%j against %j fails %s alone', (hit, victim, reason) => {
    const outcome = judge(hit, victim);
    expect(outcome).toMatchObject({ punishCounter: false, reason, damage: 100, hitstun: 12 });
    const failed = outcome.checks.filter(({ status }) => status === 'FAIL');
    expect(failed.map(({ code }) => code)).toEqual([reason]);
    expect(outcome.summary).toContain(failed[0].detail);
  });

  test('invincible startup absorbs the hit', () => {
    const outcome = judge({ counterHitMultiplier: 2 }, { ...STARTUP, invincible: true });
    expect(outcome).toMatchObject({
      punishCounter: false,
      reason: 'VULNERABLE',
      landed: false,
      damage: 0,
      hitstun: 0,
      cue: null,
    });
  });

  test.each([
    [{ phase: 'RECOVERY', action: 'PROJECTILE', buttonHeld: true }, undefined],
    [{ phase: 'STARTUP', action: 'PROJECTILE' }, undefined],
    [{ phase: 'IDLE', action: 'THROW', framesSinceRecovery: 30, buttonHeld: true }, undefined],
    [{ phase: 'RECOVERY', whiffed: true }, { punishWhiffs: true }],
  ])('%j is not excluded', (victim, tuning) => {
    expect(judge({}, victim, tuning).punishCounter).toBe(true);
  });
});

test('each class of hit has a cue of its own', () => {
  const outcomes = [
    judge({}, { phase: 'IDLE' }),
    judge({ counterHitMultiplier: 1.1 }, { ...STARTUP, noPunishCounterTaken: true }),
    judge({}, { phase: 'RECOVERY', action: 'PROJECTILE' }),
    judge({ crush: true }, STARTUP, { phases: ['ACTIVE'] }),
    judge({}, STARTUP),
  ];
  expect(outcomes.map(({ hitClass, damage }) => [hitClass, damage])).toEqual([
    ['NORMAL', 100],
    ['COUNTER_HIT', 110],
    ['WHIFF_PUNISH', 100],
    ['CRUSH_COUNTER', 125],
    ['PUNISH_COUNTER', 120],
  ]);
  for (const part of ['spark', 'sound', 'training']) expect(new Set(outcomes.map(({ cue }) => cue[part])).size).toBe(5);
  expect(outcomes[4].cue).toMatchObject({ spark: 'gold', training: 'Punish Counter' });
});

describe('a clash', () => {
  const clash = (first, second) => run('punishCounterClash', { first, second });

  test('goes to the faster move, which alone gets the bonus, halved', () => {
    expect(clash(swing, kick)).toMatchObject({
      winner: 1,
      reason: 'FASTER',
      first: null,
      second: { damage: 69, trade: true },
    });
  });

  test('goes to priority before speed, and to invincibility before both', () => {
    const strong = { ...swing, priority: 1 };
    expect(clash(strong, jab)).toMatchObject({
      winner: 0,
      reason: 'PRIORITY',
      first: { punishCounter: true },
      second: null,
    });
    expect(clash(strong, { ...kick, invincibleFrames: 8 })).toMatchObject({ winner: 1, reason: 'INVINCIBLE' });
  });

  test('gives no bonus on a tie', () => {
    const plain = { punishCounter: false, reason: 'CLASH', damage: 30, hitClass: 'NORMAL' };
    expect(clash(jab, jab)).toMatchObject({ winner: null, first: plain, second: plain });
  });
});

describe('frame advantage', () => {
  const frames = { active: jab.active, recovery: jab.recovery };

  test.each([
    [frames, STARTUP, 7, 4],
    [frames, { phase: 'IDLE' }, 4, 4],
    [{ ...frames, override: { knockdown: true } }, STARTUP, null, 4],
    [frames, { ...STARTUP, invincible: true }, null, 4],
    [{ ...frames, action: 'PROJECTILE' }, STARTUP, null, null],
    [{ active: 2 }, STARTUP, null, null],
  ])('of %j on %j is %s, and %s on a normal hit', (hit, victim, advantage, normalAdvantage) => {
    expect(judge(hit, victim)).toMatchObject({ advantage, normalAdvantage });
  });
});
