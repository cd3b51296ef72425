import { describe, expect, test } from 'vitest';
import { askDamage, play } from './questions.ts';

describe("the wiki's damage example: Terrence's first light attack against defence 43", () => {
  const light = { attacker: 'terrence', move: 1, part: 1, defence: 43 };

  test('raw 108.2 and factor 0.4011 give 43.4, which rounds up to 44', () => {
    const [{ raw, factor, unrounded, damage }] = askDamage(light).parts;
    expect(raw.min).toBe(108.2);
    expect(factor.min).toBeCloseTo(0.4011, 4);
    expect(unrounded.min).toBeCloseTo(43.4, 1);
    expect(damage).toEqual({ min: 44, max: 44 });
  });

  test('53 on a critical, and 55 from behind', () => {
    expect(askDamage({ ...light, critical: true }).damage.min).toBe(53);
    expect(askDamage({ ...light, bearing: 180 }).damage.min).toBe(55);
  });
});

describe("the wiki's guard table, for a hit of 200", () => {
  const PLAIN = { defender: 'terrence', using: 11, fraction: 0.6, talents: [11201] };
  const PERFECT = { ...PLAIN, fraction: 0.3 };
  const ENHANCED = { ...PERFECT, talents: [11203] };
  const NORWOOD = { defender: 'norwood', using: 28, fraction: 0.9 };

  test.each([
    ['Terrence', PLAIN, 40, 'CLEAN', 0, 56],
    ['Terrence', PLAIN, 50, 'CLEAN', 0, 70],
    ['Terrence', PLAIN, 75, 'CHIP', 100, 105],
    ['Terrence, perfect', PERFECT, 75, 'CHIP', 50, 105],
    ['Terrence, perfect, Enhanced', ENHANCED, 75, 'CHIP', 50, 73.5],
    ['Terrence', PLAIN, 100, 'BROKEN', 200, 136.35],
    ['Terrence, perfect', PERFECT, 100, 'CHIP', 100, 136.35],
    ['Terrence', PLAIN, 175, 'FAILED', 200, 136.35],
    ['Norwood', NORWOOD, 100, 'CLEAN', 0, 120],
  ])('%s, case %#', (_, { defender, talents, ...stance }, guardBreak, guard, damage, stamina) => {
    for (const rules of ['ARTICLE', 'GAME']) {
      const hits = [{ move: 1, damage: 200, blockable: true, guardBreak, ...stance }];
      const answer = play({ defender, attacker: 'holy-father', defenderState: { talents }, rules, hits });
      expect(answer.log[0].guard).toBe(guard);
      expect(answer.defender.change).toMatchObject({ hp: 0 - damage, stamina: -stamina });
    }
  });
});
