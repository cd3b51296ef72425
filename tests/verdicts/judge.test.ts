import { describe, expect, it } from 'vitest';
import { judgeIn } from '../../core/verdicts/judge.ts';
import { MECHANIC_RULES } from '../../core/verdicts/mechanics/index.ts';
import { situationOf } from '../../core/verdicts/situation.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

describe('a mechanic with many checks', () => {
  it.each([
    [8, 'DEFENDER', 'FAIL', 'NO'],
    [8, 'ATTACKER', 'FAIL', 'NO'],
    [39, 'ATTACKER', 'FAIL', 'NO'],
    [39, 'DEFENDER', 'UNKNOWN', 'UNCERTAIN'],
  ])('is decided by check %i, on the %s, whose %s gives %s', (position, about, status, verdict) => {
    const checks = Array.from({ length: 40 }, (_, index) => ({
      code: `CHECK_${index}`,
      about,
      status: () => (index === position ? status : 'PASS'),
    }));
    const situation = situationOf(builtInSnapshot().facts, { defender: 'terrence', attacker: 'dog', move: 1 });
    const judgement = judgeIn(situation, 'DODGE', { ...MECHANIC_RULES.DODGE, checks });
    expect(judgement).toMatchObject({ verdict, reason: `CHECK_${position}` });
  });
});
