import { describe, expect, it } from 'vitest';
import { ask, statuses } from './support.ts';

describe('parry', () => {
  const parry = (defender, rest = {}) =>
    ask('PARRY', defender, 'club-fiend', { move: 1, part: 1, parryable: true, rules: 'ARTICLE', ...rest });

  it.each([
    ['elena', { using: 16, fraction: 0.05 }, 'WINDOW'],
    ['elena', { using: 16, fraction: 0.2 }, null],
    ['elena', { using: 16, fraction: 0.35 }, 'WINDOW'],
    ['elena', { fraction: 0.2, rules: 'GAME' }, 'WINDOW'],
    ['elena', { facing: 90 }, 'FACING'],
    ['elena', { facing: 91 }, null],
    ['elena', { talents: 'starting' }, 'HAS_BOX'],
    ['elena', { parryable: false }, 'PARRYABLE'],
    ['benita', { talents: '13201' }, 'HAS_BOX'],
    ['benita', { talents: '13202' }, null],
    ['benita', { using: 1, usingPart: 2, fraction: 0.1 }, null],
    ['benita', { using: 1, usingPart: 2, fraction: 0.21 }, 'WINDOW'],
    ['benita', { using: 23, fraction: 0.2 }, 'WINDOW'],
    ['benita', { using: 23, fraction: 0.2, rules: 'GAME' }, null],
    ['guderian', { talents: 'none' }, null],
    ['viola', {}, 'HAS_BOX'],
  ])('%s with %j fails on %s', (defender, rest, reason) => {
    expect(parry(defender, rest)).toMatchObject({ reason, verdict: reason ? 'NO' : 'YES' });
  });

  it('says that the game would answer otherwise', () => {
    expect(parry('elena', { fraction: 0.2 }).caveats[0]).toMatch(/^By the game's scripts the answer is "no"/);
  });

  it('computes the close windows from the keyframes', () => {
    expect(parry('elena-duel', { using: 16 }).window).toEqual({ start: 0.25, end: 0.425 });
    expect(parry('guderian', { using: 8 }).window).toEqual({ start: 0.345, end: 0.629 });
  });

  it.each([
    [
      { resilience: 35, rebound: true },
      { stagger: 'HAND_BREAK', weakened: true, resilience: 0 },
    ],
    [
      { resilience: 35, rebound: true, rules: 'GAME', using: 8 },
      { stagger: 'HAND_WEAK', weakened: true },
    ],
    [
      { resilience: 36, rebound: true },
      { stagger: 'NONE', weakened: false, resilience: 36 },
    ],
    [
      { resilience: 35, rebound: false },
      { stagger: 'NONE', weakened: false },
    ],
    [{ resilience: 35 }, { stagger: null, weakened: null }],
  ])('with %j leaves %j', (rest, outcome) => {
    expect(parry('assassin', rest).outcome).toMatchObject(outcome);
  });

  it.each([
    ['ARTICLE', true, 23],
    ['ARTICLE', false, 24],
    ['GAME', true, 24],
    ['GAME', false, 23],
  ])("picks Benita's follow-up under %s, huge %s", (rules, huge, move) => {
    const { outcome, caveats } = parry('benita', { using: 23, rules, huge });
    expect(outcome).toMatchObject({
      next: { move, part: 2 },
      strike: [{ rate: 1.6, armour: 999 }],
      freezeSeconds: 0.06,
    });
    expect(caveats.join(' ')).toContain('has not been tested');
  });

  it("explains Terrence's Parry, and gives his counter and block", () => {
    const answer = ask('PARRY', 'terrence', 'holy-father', { fraction: 0.2 });
    expect(answer).toMatchObject({ verdict: 'NO', reason: 'HAS_BOX' });
    expect(answer.summary).toContain('is a block with a counter window');
    expect(answer.related).toMatchObject([
      { mechanic: 'COUNTER', verdict: 'YES', coverage: 'SOME' },
      { mechanic: 'BLOCK', verdict: 'YES', coverage: 'SOME' },
    ]);
  });
});

describe('reflection', () => {
  const reflect = (attacker, rest = {}, defender = 'elena') =>
    ask('REFLECT', defender, attacker, { rules: 'ARTICLE', ...rest });
  const arrow = { move: 2, part: 1, projectile: 'straight' };

  it.each([0.05, 0.2, 0.35])('needs only the box, here at %s', (fraction) => {
    for (const rules of ['ARTICLE', 'GAME'])
      expect(reflect('archer-fiend', { ...arrow, fraction, rules }).verdict).toBe('YES');
  });

  it.each([
    ['archer-fiend', { ...arrow, fraction: 0.418 }, 'NO', 'WINDOW'],
    ['archer-fiend', { ...arrow, targeted: false }, 'NO', 'TARGETED'],
    ['archer-fiend', { ...arrow, projectile: 'beam' }, 'NO', 'REFLECTABLE'],
    ['archer-fiend', { ...arrow, projectile: 'multi-bounce' }, 'YES', null],
    ['archer-fiend', { move: 2 }, 'YES', null],
    ['archer-fiend', { move: 2, part: 1 }, 'NO', 'REFLECTABLE'],
    ['holy-father', { move: 9, part: 1 }, 'NO', 'REFLECTABLE'],
    ['holy-father', { move: 9, part: 3 }, 'YES', null],
    ['viola', { move: 2 }, 'UNCERTAIN', 'REFLECTABLE'],
    ['holy-father', { move: 1 }, 'NO', 'REFLECTABLE'],
    ['maddened-ascetic', { move: 3, projectile: 'straight' }, 'NO', 'REFLECTABLE'],
    ['terror-obsession', { projectile: 'homing' }, 'NO', 'REFLECTABLE'],
    ['terror-obsession', { projectile: 'homing', rules: 'GAME' }, 'YES', null],
    ['terror-obsession', { projectile: 'parabolic', rules: 'GAME' }, 'NO', 'REFLECTABLE'],
  ])('of %s with %j is %s', (attacker, rest, verdict, reason) => {
    expect(reflect(attacker, rest)).toMatchObject({ verdict, reason });
  });

  it("works in Benita's second box, which never parries", () => {
    expect(reflect('archer-fiend', { ...arrow, using: 1, usingPart: 2, fraction: 0.21 }, 'benita').verdict).toBe('YES');
  });

  it.each([
    [{}, { path: 'TO_SHOOTER', rangeMetres: 30, owner: { slug: 'elena' }, statsOf: { slug: 'elena' } }],
    [{ rules: 'GAME' }, { owner: { slug: 'elena' }, statsOf: { slug: 'archer-fiend' } }],
    [{ shooterAlive: false }, { path: 'BACK_ALONG_PATH' }],
    [{ projectile: 'parabolic' }, { path: 'ARC_TO_SHOOTER', launchAngle: 20, gravity: -15 }],
    [
      { projectile: 'parabolic', rules: 'GAME' },
      { path: 'ARC_AHEAD', rangeMetres: 5 },
    ],
  ])('with %j sends the shot as %j', (rest, shot) => {
    expect(reflect('archer-fiend', { ...arrow, ...rest }).outcome).toMatchObject({ shot, freezeSeconds: 0.06 });
  });

  it("deals the shot's own figures with its owner's attack stat", () => {
    // Power 168 on Elena's 104, or on the archer's 87, against a defence of 40.
    expect(reflect('archer-fiend', arrow).outcome.damage.max).toBe(187);
    expect(reflect('archer-fiend', { ...arrow, rules: 'GAME' }).outcome.damage.max).toBe(168);
  });
});

describe('block', () => {
  const block = (rest = {}, defender = 'terrence') =>
    ask('BLOCK', defender, 'holy-father', { move: 1, blockable: true, ...rest });

  it.each([
    [{ fraction: 0.6, guardBreak: 50 }, 'YES', 'CLEAN', 0],
    [{ fraction: 0.6, guardBreak: 75 }, 'YES', 'CHIP', 61],
    [{ fraction: 0.2, guardBreak: 75 }, 'YES', 'CHIP', 31],
    [{ fraction: 0.6, guardBreak: 100 }, 'NO', 'BROKEN', 121],
    [{ fraction: 0.6, guardBreak: 175 }, 'NO', 'FAILED', 121],
    [{ fraction: 0.2, guardBreak: 175 }, 'YES', 'CHIP', 61],
    [{ fraction: 0.6, guardBreak: 50, stamina: 10 }, 'NO', 'BROKEN', 0],
  ])('with %j is %s: %s, for %s damage', (rest, verdict, result, damage) => {
    expect(block(rest)).toMatchObject({
      verdict,
      outcome: { guard: { result }, damageTaken: { min: damage, max: damage } },
    });
  });

  it.each([
    [{ fraction: 0.1 }, 'WINDOW'],
    [{ bearing: 91 }, 'FACING'],
    [{ stamina: 0 }, 'STAMINA'],
    [{ blockable: false }, 'BLOCKABLE'],
    [{ talents: 'none' }, 'HAS_GUARD'],
  ])('with %j fails on %s, with no outcome', (rest, reason) => {
    expect(block(rest)).toMatchObject({ reason, outcome: null });
  });

  it('gives Parry: Enhanced to a perfect guard by the article, and to every block in the game', () => {
    const cost = (rest) =>
      block({ guardBreak: 50, talents: '11203', rules: 'ARTICLE', ...rest }).outcome.guard.staminaCost.max;
    const full = cost({ fraction: 0.6, talents: 'starting' });
    expect(cost({ fraction: 0.2 })).toBeCloseTo(full * 0.7, 2);
    expect(cost({ fraction: 0.6 })).toBe(full);
    expect(cost({ fraction: 0.2, talents: undefined })).toBe(full);
    expect(cost({ fraction: 0.6, rules: 'GAME' })).toBeCloseTo(full * 0.7, 2);
  });

  it.each([3, 5])("takes a priority-%s hit in Terrence's counter window", (priority) => {
    expect(block({ fraction: 0.2, priority, counterable: true })).toMatchObject({
      verdict: 'YES',
      related: [{ mechanic: 'COUNTER', verdict: 'NO', reason: 'PRIORITY' }],
    });
  });

  it("is NO for a hero with no guard, and UNCERTAIN for an enemy's unknown one", () => {
    expect(block({}, 'viola').reason).toBe('HAS_GUARD');
    expect(statuses(block({}, 'club-fiend'))).toMatchObject({ HAS_GUARD: 'UNKNOWN', WINDOW: 'UNKNOWN' });
  });
});

describe('beat-back and dodge', () => {
  const against = (mechanic, defender, rest = {}) => ask(mechanic, defender, 'holy-father', { move: 'grab', ...rest });

  it.each([
    ['BEAT_BACK', 'elena', { using: 12, fraction: 0.093 }, null],
    ['BEAT_BACK', 'elena', { using: 12, fraction: 0.094 }, 'WINDOW'],
    ['BEAT_BACK', 'elena', { talents: 'none' }, 'HAS_BEAT_BACK'],
    ['BEAT_BACK', 'jerold', { talents: 'starting', fraction: 0.1 }, null],
    ['BEAT_BACK', 'norwood', { talents: 'starting' }, 'HAS_BEAT_BACK'],
    ['BEAT_BACK', 'norwood', { talents: '14110' }, null],
    ['BEAT_BACK', 'terrence', {}, 'HAS_BEAT_BACK'],
    ['DODGE', 'terrence', { usingPart: 1, using: 102, fraction: 0.228 }, null],
    ['DODGE', 'terrence', { usingPart: 1, using: 102, fraction: 0.229 }, 'WINDOW'],
    ['DODGE', 'norwood', { fraction: 0.05 }, 'WINDOW'],
    ['DODGE', 'club-fiend', {}, 'HAS_DODGE'],
  ])('%s by %s with %j fails on %s', (mechanic, defender, rest, reason) => {
    expect(against(mechanic, defender, rest)).toMatchObject({ reason, verdict: reason ? 'NO' : 'YES' });
  });

  it("gives each hero's bonus", () => {
    expect(against('BEAT_BACK', 'norwood').outcome.next).toMatchObject({ part: 4 });
    expect(against('BEAT_BACK', 'jerold', { using: 102 }).outcome.next).toMatchObject({ move: 102, part: 3 });
    expect(against('BEAT_BACK', 'elena', { using: 102 }).outcome.rage).toBe(8);
    expect(against('BEAT_BACK', 'elena', { using: 14, talents: 'all' }).outcome).toMatchObject({
      rage: 0,
      effects: [expect.stringContaining('curse')],
    });
  });

  it('marks what the sources infer', () => {
    expect(against('BEAT_BACK', 'norwood').caveats.join(' ')).toContain('infers');
  });

  it('works on traps', () => {
    expect(ask('BEAT_BACK', 'elena', undefined, { trap: 'any' })).toMatchObject({ verdict: 'YES', coverage: 'ALL' });
  });
});
