import { describe, expect, it } from 'vitest';
import { ask, checkOf, partsOf, snapshotWith } from './support.ts';

describe('an uncertain summary', () => {
  it('gives the perfect guard as the window when only that holds', () => {
    const { summary, window } = ask('BLOCK', 'terrence', 'holy-father', { move: 22, part: 1 });
    expect(window).toEqual({ start: 0.12, end: 0.41 });
    expect(summary).toMatch(/Terrence's perfect-guard window is open during 0.12-0.41/);
  });

  it.each([
    ['edith', { counterable: true }],
    ['holy-father', { move: 1, priority: 1 }],
  ])('leaves out the odds for %s that a what-if has overruled', (attacker, whatIf) => {
    const { verdict, summary } = ask('COUNTER', 'terrence', attacker, whatIf);
    expect(verdict).toBe('UNCERTAIN');
    expect(summary).not.toContain('beats');
  });

  it('puts its conditions on an attack, not on the attacker', () => {
    expect(ask('COUNTER', 'viola', 'stag').summary).toContain('Yes for an attack of the Stag if it is counterable');
  });

  it('does not promise a block to any stance at all', () => {
    expect(ask('BLOCK', 'guderian', 'terrence', { move: 1 }).summary).toContain('a guard stance that stops it');
  });

  it('offers only the kinds of shot that the shooter lets be reflected', () => {
    const snapshot = snapshotWith('terror-obsession', ({ moves }) => {
      for (const move of moves) move.shots = null;
    });
    const { summary } = ask('REFLECT', 'elena', 'terror-obsession', { rules: 'GAME' }, snapshot);
    expect(summary).toContain('if it is a straight, multi-bounce or homing shot');
  });

  it('says only what a stagger still turns on', () => {
    const { outcome } = ask('PARRY', 'elena', 'club-fiend', { move: 1, parryable: true, resilience: 20 });
    expect(outcome.summary).toMatch(/Weakened if the attack has the rebound flag\.$/);
  });
});

describe('a no for several parts', () => {
  it("marks one part's reason as an instance", () => {
    expect(ask('REFLECT', 'benita', 'frollo', { move: 8 }).summary).toContain("For instance, Frollo's Jump chain");
    expect(ask('REFLECT', 'benita', 'frollo', { move: 8, part: 1 }).summary).not.toContain('For instance');
  });

  it('gives the reason that covers them all, where there is one', () => {
    const snapshot = snapshotWith('edith', (edith) => {
      for (const part of partsOf(edith)) part.counterable = false;
    });
    expect(ask('COUNTER', 'norwood', 'edith', {}, snapshot).summary).toContain("None of Edith's 20 attack parts");
    expect(ask('REFLECT', 'elena', 'terror-obsession').summary).toContain('switches reflection off for every shot');
  });
});

describe('a missing move', () => {
  it("names the defender in an aside, where 'his' would mean the attacker", () => {
    expect(ask('PARRY', 'terrence', 'holy-father', { move: 31 }).summary).toContain("Terrence's Parry (move 11) is");
  });

  it('gives no odds over no parts', () => {
    const snapshot = snapshotWith('dog', (dog) => Object.assign(dog, { moves: [], totals: null }));
    expect(ask('PARRY', 'elena', 'dog', {}, snapshot).summary).toBe('No: the Dog has no moves.');
  });
});

describe("a check's detail", () => {
  it('says whether a priority beats every trap or only some', () => {
    const detail = (defender) => checkOf(ask('COUNTER', defender, undefined, { trap: 'any' }), 'PRIORITY').detail;
    expect(detail('norwood')).toMatch(/priority 10 is higher\.$/);
    expect(detail('terrence')).toContain('beats at least one');
  });

  it('does not call a block free when only its stamina cost is unknown', () => {
    const snapshot = snapshotWith('dog', (dog) => Object.assign(dog, { stats: [] }));
    const { outcome } = ask('BLOCK', 'terrence', 'dog', { move: 1, blockable: true, guardBreak: 10 }, snapshot);
    expect(outcome.guard.staminaCost).toBeNull();
    expect(outcome.summary).toContain('0 HP and some stamina');
  });
});
