import { describe, expect, test } from 'vitest';
import { play, stepsOf, underBothRulesets } from '../article/questions.ts';

const results = ({ log }) => log.map(({ result }) => result);

describe('chip damage, then a parry', () => {
  const parry = { move: 1, using: 16, fraction: 0.2, parryable: true, rebound: true };
  // Three cuts of 10 and one of 4 leave 36 of the Gold Digger's 70; the last takes it below.
  const chip = [26, 27, 26].map((move) => ({ by: 'DEFENDER', move })).concat({ by: 'DEFENDER', move: 11 });
  const elena = (hits) => play({ defender: 'elena', attacker: 'gold-digger', hits });

  test('the parry alone only stops the swing, and so does one at 36', () => {
    expect(elena([parry])).toMatchObject({
      attacker: { resilience: 70, weakened: false },
      log: [{ result: 'PARRIED', stagger: 'NONE' }],
    });
    expect(elena([...chip, parry]).attacker).toMatchObject({ resilience: 36, weakened: false });
  });

  test('at 35 it Weakens', () => {
    const answer = elena([...chip, { by: 'DEFENDER', move: 11, resilienceDamage: 1 }, parry]);
    expect(answer).toMatchObject({
      status: 'FINISHED',
      attacker: { resilience: 0, poise: 0, weakened: true },
      defender: { hp: 1392 },
    });
    expect(stepsOf(answer.log.at(-1), 'WEAKENED')[0].changes[0]).toEqual({
      fighter: 'ATTACKER',
      gauge: 'RESILIENCE',
      change: -35,
      value: 0,
    });
  });

  test("Benita's follow-up is played, and its variant depends on the ruleset", () => {
    const hits = [{ ...parry, using: 23, fraction: 0.1 }];
    const after = underBothRulesets((rules) => {
      const { attacker, log } = play({
        defender: 'benita',
        attacker: 'nobleman',
        attackerState: { huge: false },
        hits,
        rules,
      });
      return [log[0].next.move, attacker.resilience, attacker.change.hp];
    });
    expect(after).toEqual({ ARTICLE: [24, 45, -69], GAME: [23, 50, -69] });
  });
});

describe('a counter', () => {
  const revenge = { move: 1, using: 'Revenge', fraction: 0.5, counterable: true };

  test.each(['ARTICLE', 'GAME'])('by Norwood empties a 70-point bar, under %s', (rules) => {
    const answer = play({ defender: 'norwood', attacker: 'patrick', hits: [revenge], rules });
    expect(answer.attacker).toMatchObject({ resilience: 0, weakened: true, change: { resilience: -70 } });
    expect(answer.defender.change.hp).toBe(0);
    expect(stepsOf(answer.log[0], 'STRIKE').map(({ damage }) => damage)).toEqual([89, 209]);
  });

  test('on an empty bar gives hand-weak', () => {
    const hits = [{ ...revenge, rebound: true }];
    const { log } = play({ defender: 'norwood', attacker: 'patrick', attackerState: { resilience: 0 }, hits });
    expect(log[0].stagger).toBe('HAND_WEAK');
    expect(log[0].steps.map(({ step }) => step).slice(-3)).toEqual(['WEAKENED', 'STRIKE', 'STRIKE']);
  });

  test('that misses, or answers a trap, still costs Norwood his Rage', () => {
    for (const hit of [
      { ...revenge, strikeLands: false },
      { trap: 'any', using: 26 },
    ]) {
      const answer = play({
        defender: 'norwood',
        attacker: 'patrick',
        defenderState: { rage: 150 },
        hits: [hit],
        rules: 'GAME',
      });
      expect(answer).toMatchObject({
        log: [{ result: 'COUNTERED' }],
        defender: { rage: 50 },
        attacker: { change: { hp: 0 } },
      });
    }
  });

  test('by Patrick comes only after he has blocked in the same stance', () => {
    const hit = { by: 'DEFENDER', move: 1, using: 6, usingPart: 2, priority: 1, usingPriority: 2, counterable: true };
    const guarded = { ...hit, guarding: 'PLAIN', usingGuard: 100, blockable: true, strikeLands: false };
    const attackerState = { stamina: 500, guardStaminaRatio: 0.3, guardDamageRatio: 1, guardBreakDamageRatio: 1 };
    const run = (more) =>
      results(
        play({
          defender: 'terrence',
          attacker: 'patrick',
          attackerState,
          hits: [guarded, guarded],
          rules: 'GAME',
          ...more,
        }),
      );
    expect(run({})).toEqual(['BLOCKED', 'COUNTERED']);
    expect(run({ journey: 2 })).toEqual(['COUNTERED', 'COUNTERED']);
  });
});

describe('the order', () => {
  const swing = { move: 1, using: 16, parryable: true, counterable: true, priority: 1, blockable: true };
  const elena = (hit) => play({ defender: 'elena', attacker: 'holy-father', hits: [{ ...swing, ...hit }] }).log[0];

  test("Elena's stance parries, else counters, else blocks, else is hit", () => {
    const losing = [
      { invulnerable: true },
      {},
      { parryable: false },
      { parryable: false, priority: 3 },
      { facing: 0, bearing: 180 },
    ];
    expect(losing.map((hit) => elena({ fraction: 0.2, ...hit }).result)).toEqual([
      'DODGED',
      'PARRIED',
      'COUNTERED',
      'BLOCKED',
      'HIT',
    ]);
  });

  test('the log gives the reason for each step that failed', () => {
    const { steps } = elena({ fraction: 0.2, facing: 0, bearing: 180 });
    expect(steps.map(({ step, reason }) => [step, reason])).toEqual([
      ['ATTACK', null],
      ['PARRY', 'FACING'],
      ['COUNTER', 'AUTO_LOCK'],
      ['BEAT_BACK', 'HAS_BEAT_BACK'],
      ['BLOCK', 'FACING'],
      ['DAMAGE', null],
    ]);
  });

  test('a dodge works only inside its window', () => {
    const hits = [0.1, 0.229].map((fraction) => ({ move: 1, using: 102, fraction }));
    expect(results(play({ defender: 'terrence', attacker: 'holy-father', hits }))).toEqual(['DODGED', 'HIT']);
  });

  test("Norwood's beat-back makes him invulnerable for 1.5 s", () => {
    const hits = [
      { at: 1, move: 1, using: 1, fraction: 0.2 },
      { at: 2.4, move: 1 },
      { at: 2.5, move: 1 },
    ];
    expect(results(play({ defender: 'norwood', attacker: 'holy-father', hits }))).toEqual([
      'BEATEN_BACK',
      'DODGED',
      'HIT',
    ]);
  });

  test("Elena's auto-skill needs its talent", () => {
    const hits = ['DODGE', 'BLOCK', 'NONE'].map((autoSkill) => ({ move: 1, autoSkill, blockable: true }));
    const owning = (talents) =>
      results(play({ defender: 'elena', attacker: 'holy-father', defenderState: { talents }, hits }));
    expect(owning('all')).toEqual(['DODGED', 'BLOCKED', 'HIT']);
    expect(owning('starting')).toEqual(['HIT', 'HIT', 'HIT']);
  });
});

describe('a reflection', () => {
  const bolt = { move: 14, using: 16, fraction: 0.05, projectile: 'straight' };
  const elena = (hits, rules) => play({ defender: 'elena', attacker: 'holy-father', hits, rules });

  test("hits the shooter with the parrier's attack stat, or under GAME with its own", () => {
    // The bolt is fire, so it meets his fire resistance of 91.
    expect(underBothRulesets((rules) => elena([bolt], rules).attacker.change.hp)).toEqual({ ARTICLE: -54, GAME: -74 });
  });

  test('of a parabolic shot falls short under GAME', () => {
    expect(elena([{ ...bolt, projectile: 'parabolic' }], 'GAME')).toMatchObject({
      log: [{ result: 'REFLECTED' }],
      attacker: { hp: 2715 },
    });
  });

  test('ten within ten seconds make a streak, and untimed ones never do', () => {
    const streak = (times) => elena(times.map((at) => ({ ...bolt, at }))).defender.reflectionStreak;
    const nine = [0, 1, 2, 3, 4, 5, 6, 7, 8];
    expect([nine, [...nine, 10], [...nine, 10.1], [...nine, 10.1, 11], Array(10).fill(undefined)].map(streak)).toEqual([
      false,
      true,
      false,
      true,
      false,
    ]);
  });
});
