import { describe, expect, test } from 'vitest';
import { askBeatBack, askParry, askReflect, gist, PARRYABLE_SWING, play, SHOT, SWING } from './questions.ts';

describe('who has a parry', () => {
  test.each([
    ['benita', 13202],
    ['elena', 17212],
  ])('%s, given talent %i', (defender, talent) => {
    const owning = (talents) => gist(askParry({ defender, talents, ...PARRYABLE_SWING }));
    expect([owning('starting'), owning(talent)]).toEqual(['HAS_BOX', 'YES']);
  });

  test.each([20039, 20051, 20054])('the monster %i, always', (defender) => {
    expect(gist(askParry({ defender, attacker: 'terrence', move: 1, parryable: true }))).toBe('YES');
  });

  test.each(['terrence', 'viola', 'norwood', 'jerold', 'the-first-messenger'])('not %s', (defender) => {
    expect(gist(askParry({ defender, ...PARRYABLE_SWING }))).toBe('HAS_BOX');
  });

  test("Benita's Counter Attack talent alone gives no box, and the answer says that this is untested", () => {
    const answer = askParry({ defender: 'benita', using: 23, talents: 13201, ...PARRYABLE_SWING });
    expect(gist(answer)).toBe('HAS_BOX');
    expect(answer.caveats.join()).toContain('not been tested');
  });
});

describe('the hidden timing window', () => {
  test.each([
    ['benita', 1, 2, 0.082, 0.113, 0.092, 0.103],
    ['benita', 2, 2, 0.082, 0.113, 0.092, 0.103],
    ['benita', 33, 1, 0.082, 0.113, 0.092, 0.103],
    ['benita', 34, 1, 0.082, 0.113, 0.092, 0.103],
    ['benita', 1, 3, 0.189, 0.234, 0.204, 0.219],
    ...[3, 4].flatMap((move) => [2, 3, 4].map((part) => ['benita', move, part, 0.254, 0.308, 0.272, 0.29])),
    ...[23, 24, 25, 26].map((move) => ['benita', move, 1, 0, 0.216, 0, 0.108]),
    ['elena', 16, 1, 0, 0.418, 0.139, 0.279],
    ['elena-duel', 15, 1, 0.075, 0.6, 0.25, 0.425],
    ['guderian', 8, 1, 0.061, 0.913, 0.345, 0.629],
  ])(
    '%s %i.%i: a box from %f to %f, which parries from %f to %f',
    (defender, using, usingPart, on, off, start, end) => {
      const row = { defender, using, usingPart };
      expect(askReflect({ ...row, ...SHOT, fraction: on })).toMatchObject({
        verdict: 'YES',
        window: { start: on, end: off },
      });
      expect(askParry({ ...row, ...PARRYABLE_SWING, fraction: start })).toMatchObject({
        verdict: 'YES',
        window: { start, end },
      });
      expect(gist(askParry({ ...row, ...PARRYABLE_SWING, fraction: end }))).toBe('WINDOW');
    },
  );

  test("Benita's second box, 0.185 to 0.241, reflects and never parries", () => {
    const row = { defender: 'benita', using: 1, usingPart: 2 };
    for (const fraction of [0.185, 0.21, 0.24]) {
      expect(askReflect({ ...row, ...SHOT, fraction })).toMatchObject({
        verdict: 'YES',
        window: { start: 0.185, end: 0.241 },
      });
      expect(gist(askParry({ ...row, ...PARRYABLE_SWING, fraction }))).toBe('WINDOW');
    }
    expect(gist(askReflect({ ...row, ...SHOT, fraction: 0.15 }))).toBe('WINDOW');
  });
});

describe("Benita's follow-up", () => {
  test.each([
    [23, true, 23, 20],
    [23, false, 24, 25],
    [26, true, 25, 20],
    [26, false, 26, 25],
  ])('from move %i, huge %s: part 2 of move %i', (using, huge, move, resilienceDamage) => {
    expect(askParry({ defender: 'benita', using, huge, ...PARRYABLE_SWING }).outcome).toMatchObject({
      freezeSeconds: 0.06,
      strike: [{ move, part: 2, rate: 1.6, armour: 999, poiseDamage: 30, resilienceDamage }],
    });
  });
});

describe('projectile reflection', () => {
  test.each(['straight', 'parabolic', 'multi-bounce', 'homing'])('a %s shot changes sides', (projectile) => {
    expect(askReflect({ defender: 'elena', ...SHOT, projectile })).toMatchObject({
      verdict: 'YES',
      outcome: { freezeSeconds: 0.06, shot: { owner: { slug: 'elena' }, rangeMetres: 30 } },
    });
  });

  test.each([
    [20007, 3],
    [20045, 10],
  ])('the shots of %i do not', (attacker, move) => {
    expect(gist(askReflect({ defender: 'elena', ...SHOT, attacker, move }))).toBe('REFLECTABLE');
  });

  test('a parabolic shot returns at 20 degrees with gravity -15, and any goes back along its path without a shooter', () => {
    const shotOf = (more) => askReflect({ defender: 'elena', ...SHOT, ...more }).outcome.shot;
    expect(shotOf({ projectile: 'parabolic' })).toMatchObject({ launchAngle: 20, gravity: -15 });
    expect(shotOf({ shooterAlive: false }).path).toBe('BACK_ALONG_PATH');
  });

  test('friendly fire does not bounce', () => {
    expect(gist(askReflect({ defender: 'elena', ...SHOT, targeted: false }))).toBe('TARGETED');
  });
});

test.each([3, 5])("a hit of value %i in Terrence's counter window only hits the block", (priority) => {
  const hit = { move: 1, using: 11, fraction: 0.2, counterable: true, blockable: true, priority };
  expect(play({ defender: 'terrence', attacker: 'holy-father', hits: [hit] }).log[0].result).toBe('BLOCKED');
});

test.each([
  [12, 1, 0.094],
  [14, 1, 0.094],
  [15, 1, 0.094],
  [102, 1, 0.354],
  [102, 2, 0.179],
])("Elena's %i.%i beats back from 0 to %f", (using, usingPart, end) => {
  expect(askBeatBack({ defender: 'elena', using, usingPart, ...SWING })).toMatchObject({
    verdict: 'YES',
    window: { start: 0, end },
    outcome: { hitCancelled: true },
  });
});
