import { describe, expect, it } from 'vitest';
import { withoutAnswer } from '../../core/verdicts/summary.ts';
import { languageFor } from '../../messages/languages.ts';
import { argsOf, checkOf, judged, partsOf, snapshotWith } from './support.ts';

const idsOf = (messages) => messages.map(({ id }) => id);

describe('an uncertain summary', () => {
  it('gives the perfect guard as the window when only that holds', () => {
    const { summary, window } = judged('BLOCK', 'terrence', 'holy-father', { move: 22, part: 1 });
    expect(window).toEqual({ start: 0.12, end: 0.41 });
    expect(argsOf(summary, 'verdict.window.open')).toMatchObject({
      window: { args: { kind: 'PERFECT_GUARD' } },
      times: [{ args: { min: 0.12, max: 0.41 } }],
    });
  });

  it.each([
    ['edith', { counterable: true }, 'verdict.priority.below'],
    ['holy-father', { move: 1, priority: 1 }, 'verdict.whatIf.flag'],
  ])('against %s with %j asks only for what is still open', (attacker, whatIf, condition) => {
    const { summary } = judged('COUNTER', 'terrence', attacker, whatIf);
    expect(idsOf(argsOf(summary, 'verdict.yesIf').conditions)).toEqual([condition]);
  });

  it('puts its conditions on an attack, not on the attacker', () => {
    expect(argsOf(judged('COUNTER', 'viola', 'stag').summary, 'verdict.yesIf').target.id).toBe(
      'verdict.target.anyAttack',
    );
  });

  it('does not promise a block to any stance at all', () => {
    const { conditions } = argsOf(judged('BLOCK', 'guderian', 'terrence', { move: 1 }).summary, 'verdict.yesIf');
    expect(idsOf(conditions)).toEqual(['verdict.block.stanceCondition']);
  });

  it('offers only the kinds of shot that the shooter lets be reflected', () => {
    const snapshot = snapshotWith('terror-obsession', ({ moves }) => {
      for (const move of moves) move.shots = null;
    });
    const { summary } = judged('REFLECT', 'elena', 'terror-obsession', { rules: 'GAME' }, snapshot);
    expect(idsOf(argsOf(summary, 'verdict.whatIf.projectile').kinds)).toEqual(
      ['STRAIGHT', 'MULTI_BOUNCE', 'HOMING'].map((kind) => `term.projectile.${kind}`),
    );
  });

  it('says only what a stagger still turns on', () => {
    const { outcome } = judged('PARRY', 'benita', 'club-fiend', { move: 1, parryable: true, resilience: 20 });
    expect(argsOf(outcome.summary, 'verdict.outcome.staggeredIf').open).toBe('REBOUND');
  });
});

describe('a no for several parts', () => {
  it("marks one part's reason as an instance", () => {
    const instanceIn = (rest) => argsOf(judged('REFLECT', 'benita', 'frollo', rest).summary, 'verdict.forInstance');
    expect(instanceIn({ move: 8 }).clause.id).toBe('verdict.reflect.noShot');
    expect(instanceIn({ move: 8, part: 1 })).toBeUndefined();
  });

  it('gives the reason that covers them all, where there is one', () => {
    const snapshot = snapshotWith('edith', (edith) => {
      for (const part of partsOf(edith)) part.counterable = false;
    });
    const { summary } = judged('COUNTER', 'norwood', 'edith', {}, snapshot);
    expect(argsOf(summary, 'verdict.flag.count')).toMatchObject({ total: 0, rows: 20 });
    const shots = judged('REFLECT', 'elena', 'terror-obsession', { rules: 'ARTICLE' });
    expect(argsOf(shots.summary, 'verdict.reflect.optsOut').isEvery).toBe(true);
  });
});

describe('a missing move', () => {
  it("names the defender in an aside, where 'his' would mean the attacker", () => {
    const isNamed = (move) =>
      argsOf(judged('PARRY', 'terrence', 'holy-father', { move }).summary, 'verdict.parry.isBlock').isNamed;
    expect([isNamed(31), isNamed(3)]).toEqual([true, false]);
  });

  it('gives no odds over no parts', () => {
    const snapshot = snapshotWith('dog', (dog) => Object.assign(dog, { moves: [], totals: null }));
    const { sentences } = judged('PARRY', 'benita', 'dog', {}, snapshot).summary.args;
    expect(sentences).toHaveLength(1);
    expect(argsOf(sentences, 'verdict.absent.moves').attacker.slug).toBe('dog');
  });
});

describe("a check's detail", () => {
  it('says whether a priority beats every trap or only some', () => {
    const compared = (defender) =>
      argsOf(
        checkOf(judged('COUNTER', defender, undefined, { trap: 'any' }), 'PRIORITY').detail,
        'verdict.priority.compared',
      );
    expect(compared('norwood')).toMatchObject({ min: 10, status: 'PASS' });
    expect(compared('terrence')).toMatchObject({ min: 2, status: 'SOME' });
  });

  it('does not call a block free when only its stamina cost is unknown', () => {
    const snapshot = snapshotWith('dog', (dog) => Object.assign(dog, { stats: [] }));
    const { outcome } = judged('BLOCK', 'terrence', 'dog', { move: 1, blockable: true, guardBreak: 10 }, snapshot);
    expect(outcome.guard.staminaCost).toBeNull();
    expect(outcome.summary.args).toMatchObject({ damage: { min: 0, max: 0 }, stamina: null });
  });
});

it('an answer can be left off its headline and its summary, unless it rests on a what-if', () => {
  const opening = (field, rest) =>
    languageFor()
      .say(withoutAnswer(judged('BLOCK', 'terrence', 'holy-father', rest)[field]))
      .split(' ')[0];
  expect(opening('headline', { move: 19 })).toBe('Terrence');
  expect(opening('summary', { move: 19 })).toBe('Terrence');
  expect(opening('summary', { move: 22, part: 1 })).toMatch(/^\d+$/);
  expect(opening('headline', { move: 19, blockable: true })).toBe('Yes,');
});
