import { describe, expect, it } from 'vitest';
import { argsOf, ask, checkOf, judged, snapshotWith } from './support.ts';

describe('a countered trap', () => {
  it('leaves nobody to damage, and earns no Rage', () => {
    const { outcome } = ask('COUNTER', 'norwood', undefined, { trap: 'any' });
    expect(outcome).toMatchObject({ damage: { min: 0, max: 0 }, poiseDamage: 0, resilienceDamage: 0, rage: 0 });
    expect(outcome.next.move).toBe(105);
  });

  it.each([{ resilience: 10 }, { rebound: true }])('refuses %o, which only a fighter has', (rest) => {
    expect(() => ask('COUNTER', 'norwood', undefined, { trap: 'any', ...rest })).toThrow(/no bearing on a trap/);
  });
});

describe('a counter', () => {
  it("shows the exclamation mark over a player's head only", () => {
    const whatIf = { move: 1, counterable: true, priority: 1, usingPriority: 2 };
    const effects = (defender, attacker) =>
      judged('COUNTER', defender, attacker, { ...whatIf, rules: 'ARTICLE' }).outcome.effects.map(({ id }) => id);
    expect(effects('terrence', 'usurper')).toContain('verdict.effect.mark');
    expect(effects('usurper', 'terrence')).not.toContain('verdict.effect.mark');
  });
});

describe('a parry', () => {
  it('Weakens when the follow-up alone empties the bar, rebound or not', () => {
    const parry = (resilience) =>
      judged('PARRY', 'benita', 'club-fiend', { move: 1, parryable: true, resilience, rules: 'ARTICLE' });
    expect(parry(25).outcome).toMatchObject({ stagger: null, resilience: 0, weakened: true });
    expect(argsOf(parry(25).summary, 'verdict.outcome.weakened').attacker.slug).toBe('club-fiend');
    expect(parry(26).outcome).toMatchObject({ stagger: null, resilience: null, weakened: null });
  });

  it('warns that a shot is a matter for reflection', () => {
    const caveats = (attacker, part) =>
      judged('PARRY', 'elena', attacker, { move: 1, part, parryable: true }).caveats.map(({ id }) => id);
    expect(caveats('archer-fiend', 3)).toContain('verdict.caveat.ranged');
    expect(caveats('club-fiend')).not.toContain('verdict.caveat.ranged');
  });
});

describe('a reflection', () => {
  it('deals nothing to a shooter that is gone', () => {
    const { outcome } = ask('REFLECT', 'elena', 'archer-fiend', {
      move: 2,
      projectile: 'straight',
      shooterAlive: false,
    });
    expect(outcome).toMatchObject({ damage: { min: 0, max: 0 }, poiseDamage: 0, weakened: false });
  });
});

describe('a block', () => {
  it('counts the broken guard that lies between a clean one and a failed one', () => {
    const against = (rest) =>
      ask('BLOCK', 'elena', 'scissor-crone', { move: 6, using: 16, fraction: 0.6, blockable: true, ...rest }).outcome;
    expect(against({ guardBreak: 999 }).damageTaken).toEqual({ min: 0, max: 0 });
    expect(against({ guardBreak: 200 }).damageTaken).toEqual({ min: 160, max: 160 });
    expect(against({}).damageTaken).toEqual({ min: 0, max: 160 });
  });

  it('knows that a guard is overpowered, whatever the damage and stamina', () => {
    const answer = ask('BLOCK', 'terrence', 'dog', { move: 109, fraction: 0.6, guardBreak: 100, stamina: 10 });
    expect(answer.outcome.guard.result).toBe('BROKEN');
  });

  it('quotes only the parts that the guard stands up to when the totals guarantee one', () => {
    const totalsOnly = snapshotWith('holy-father', ({ moves }) => {
      for (const move of moves) move.claims = null;
    });
    const answer = judged('BLOCK', 'terrence', 'holy-father', { fraction: 0.6 }, totalsOnly);
    expect(answer).toMatchObject({ verdict: 'YES', against: null });
    expect(answer.outcome.guard.guardBreak).toEqual({ min: 50, max: 90 });
    expect(argsOf(checkOf(answer, 'GUARD_HOLDS').detail, 'verdict.block.blow').guardBreak).toEqual({
      min: 50,
      max: 90,
    });
    expect(argsOf(answer.outcome.summary, 'term.guardResult').result).toBe('HELD');
  });

  it('uses the holding loop of a stance whose opening never raises the guard', () => {
    const snapshot = snapshotWith('axeman', (axeman) => {
      const [opening, loop] = axeman.moves.find(({ number }) => number === 5).parts;
      opening.stance = 'DEFENCE';
      opening.curves.defence = [];
      loop.stance = 'DEFENCE_LOOP';
    });
    const answer = ask('BLOCK', 'axeman', 'terrence', { move: 1, blockable: true, usingGuard: 100 }, snapshot);
    expect(answer).toMatchObject({ verdict: 'YES', using: { move: 5, part: 2 } });
  });
});
