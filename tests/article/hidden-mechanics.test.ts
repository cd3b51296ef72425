import { describe, expect, test } from 'vitest';
import { builtInSnapshot } from '../support/snapshots.ts';
import { askCounter, askParry, askReflect, BASIC_SWING, gist, PARRYABLE_SWING, play, SHOT } from './questions.ts';

describe("the counter article's hidden mechanics", () => {
  test.each([
    ['terrence', ['YES', 'PRIORITY', 'PRIORITY']],
    ['viola', ['YES', 'PRIORITY', 'PRIORITY']],
    ['norwood', ['YES', 'YES', 'YES']],
    ['jerold', ['YES', 'YES', 'YES']],
  ])('1. priority beats timing: %s against values 1, 3 and 5', (defender, expected) => {
    expect([1, 3, 5].map((priority) => gist(askCounter({ defender, ...BASIC_SWING, priority })))).toEqual(expected);
  });

  test('2. the counter cancels the damage and the Sanity loss', () => {
    const lashAt = (fraction) =>
      play({
        defender: 'terrence',
        attacker: 'holy-father',
        defenderState: { sanity: 80 },
        hits: [{ move: 6, using: 11, fraction, counterable: true, priority: 1 }],
      }).defender;
    expect(lashAt(0.2)).toMatchObject({ hp: 849, sanity: 80 });
    // The lash deals fire damage, against a resistance of 50.
    expect(lashAt(0.05)).toMatchObject({ hp: 849 - 196, sanity: 78 });
  });

  test('3. a parry needs facing', () => {
    const at = (facing) => gist(askParry({ defender: 'elena', ...PARRYABLE_SWING, facing }));
    expect([0, 90, 91, 180].map(at)).toEqual(['FACING', 'FACING', 'YES', 'YES']);
  });

  test.each(['nobleman', 'holy-father'])('4. the 35 rule is absolute, whatever the bar of the %s', (attacker) => {
    const at = (resilience) =>
      askParry({ defender: 'elena', ...PARRYABLE_SWING, attacker, rebound: true, resilience }).outcome;
    expect(at(35)).toMatchObject({ weakened: true, resilience: 0 });
    expect(at(36)).toMatchObject({ weakened: false, resilience: 36, stagger: 'NONE' });
  });

  test('5. reflecting ignores the middle third', () => {
    const fractions = [0.05, 0.2, 0.35];
    const stance = { defender: 'elena', using: 16 };
    expect(fractions.map((fraction) => gist(askParry({ ...stance, ...PARRYABLE_SWING, fraction })))).toEqual([
      'WINDOW',
      'YES',
      'WINDOW',
    ]);
    expect(fractions.map((fraction) => gist(askReflect({ ...stance, ...SHOT, fraction })))).toEqual([
      'YES',
      'YES',
      'YES',
    ]);
  });

  test('6. exactly nine enemies cannot be parried at all', () => {
    const enemies = builtInSnapshot().facts.fighters.filter(({ kind }) => kind === 'ENEMY');
    const never = enemies.filter(({ id }) => gist(askParry({ defender: 'elena', attacker: id })) === 'PARRYABLE');
    expect(never.map(({ id }) => id)).toEqual([20003, 20004, 20005, 20027, 20031, 20047, 20057, 90003, 90007]);
  });

  // The article gives no value-1 count for the first seven: theirs is the rest of their counterable rows.
  test.each([
    ['holy-father', 17, 31, 6],
    ['jenny-of-exilium', 0, 20, 13],
    ['fused-sprenger', 0, 22, 7],
    ['usurper', 19, 20, 11],
    ['terror-obsession', 11, 18, 10],
    ['proxy-higgins', 2, 7, 11],
    ['the-first-fallen-handel', 0, 69, 1],
    ['elena-duel', 30, 0, 0],
    ['guderian-the-guardian', 35, 0, 1],
    ['rosen-cavalier-patrick', 20, 3, 0],
    ['maddened-ascetic', 11, 11, 1],
    ['edith', 0, 0, 0],
  ])('7. %s has %i rows of value 1, %i of 3 and %i of 5', (attacker, ones, threes, fives) => {
    const beaten = (usingPriority) => askCounter({ defender: 'terrence', attacker, usingPriority }).answerable;
    for (const [usingPriority, rows] of [
      [2, ones],
      [4, ones + threes],
      [6, ones + threes + fives],
    ]) {
      expect(beaten(usingPriority)).toMatchObject({ atLeast: rows, atMost: rows });
    }
  });

  test.each(['terrence', 'viola', 'norwood', 'jerold', 'elena', 'the-first-messenger'])(
    "8. %s's counter gives no Sanity",
    (defender) => {
      expect(askCounter({ defender, ...BASIC_SWING }).outcome.sanity).toBe(0);
    },
  );
});
