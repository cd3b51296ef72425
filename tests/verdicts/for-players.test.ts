import { describe, expect, it } from 'vitest';
import { answerSaid } from '../../core/likelihood.ts';
import { fighterOf, isEnemy, rowOf } from '../../core/lookup.ts';
import { attackBandsOf } from '../../core/timeline.ts';
import { shareSaid } from '../../core/timing.ts';
import { moveFlags } from '../../core/verdicts/move-flags.ts';
import { languageFor } from '../../messages/languages.ts';
import { windows } from '../../resolvers/verdicts/index.ts';
import { describeWithTables, importedSnapshot } from '../support/game-tables.ts';
import { builtInSnapshot } from '../support/snapshots.ts';
import { ask, checkOf, snapshotWith } from './support.ts';

const moveOf = (fighter, number) => fighter.moves.find((move) => move.number === number);

describe('a chance', () => {
  it.each([
    [0.99, 'Probably (9 in 10)'],
    [0.8, 'Probably (8 in 10)'],
    [0.79, 'Could go either way'],
    [0.21, 'Could go either way'],
    [0.2, 'Probably not'],
  ])('of %d reads "%s"', (chance, text) =>
    expect(languageFor().say(answerSaid({ verdict: 'UNCERTAIN', chance }))).toBe(text),
  );

  it("is the flag's share times that of the priorities beaten", () => {
    const swing = { move: 3, part: 1 };
    expect(ask('COUNTER', 'norwood', 'holy-father', swing).chance).toBe(0.95);
    const { chance, basis } = ask('COUNTER', 'terrence', 'holy-father', swing);
    expect(chance).toBeCloseTo((0.95 * 17) / 54, 2);
    expect(basis).toMatch(/^54 of the Holy Father's 56 .* 17 of the Holy Father's 54 counterable parts/);
  });

  it('is low for a move that never attacks, and for one that the wiki calls unblockable', () => {
    expect(ask('PARRY', 'benita', 'club-fiend', { move: 1 }).chance).toBeGreaterThanOrEqual(0.8);
    expect(ask('PARRY', 'benita', 'club-fiend', { move: 109 }).chance).toBe(0.05);
    expect(ask('PARRY', 'benita', 'holy-father', { move: 19 }).chance).toBe(0.05);
  });

  it('is even where nothing is known, and absent from a YES or a NO', () => {
    expect(ask('REFLECT', 'elena', 'viola', { move: 2 })).toMatchObject({
      chance: 0.5,
      basis: expect.stringMatching(/No source/),
    });
    expect(ask('DODGE', 'viola', 'edith')).toMatchObject({ chance: null, basis: null });
    expect(ask('COUNTER', 'viola', 'edith')).toMatchObject({ chance: null, basis: null });
  });
});

describe("the wiki's word on a move", () => {
  it('settles the move, and none of its parts', () => {
    const yes = ask('BLOCK', 'terrence', 'holy-father', { move: 3 });
    expect(yes).toMatchObject({ verdict: 'YES', coverage: 'SOME', against: null });
    expect(checkOf(yes, 'BLOCKABLE')).toMatchObject({
      detail: expect.stringMatching(/^The wiki says/),
      source: 'holy-father',
    });
    const no = ask('BLOCK', 'terrence', 'holy-father', { move: 19 });
    expect(no).toMatchObject({ verdict: 'NO', reason: 'BLOCKABLE' });
    expect([...yes.parts, ...no.parts].map(({ verdict }) => verdict)).toEqual(Array(6).fill('UNCERTAIN'));
    expect(ask('BLOCK', 'terrence', 'holy-father', { move: 1, part: 1 }).verdict).toBe('YES');
  });

  it('settles nothing where it is disputed, and then counts the other way', () => {
    expect(ask('BLOCK', 'terrence', 'terror-obsession', { move: 3 })).toMatchObject({
      verdict: 'UNCERTAIN',
      chance: 0.05,
    });
    expect(ask('BLOCK', 'terrence', 'usurper', { move: 18 }).chance).toBeGreaterThan(0.5);
  });

  it('gives way to a corrected part', () => {
    const snapshot = snapshotWith('holy-father', (boss) => {
      moveOf(boss, 19).parts[0].blockable = true;
      moveOf(boss, 1).parts[0].blockable = false;
    });
    const verdicts = [19, 1].map((move) => ask('BLOCK', 'terrence', 'holy-father', { move }, snapshot).verdict);
    expect(verdicts).toEqual(['YES', 'NO']);
  });
});

it("no enemy's move is left uncertain for want of its kind of shot", () => {
  const { facts } = builtInSnapshot();
  const verdicts = facts.fighters
    .filter(isEnemy)
    .flatMap((enemy) => enemy.moves.map((move) => moveFlags(facts, enemy, move, 'GAME').reflectable.verdict));
  expect(new Set(verdicts)).toEqual(new Set(['YES', 'NO']));
});

describe('a headline', () => {
  it.each([
    [
      'DODGE',
      'terrence',
      { move: 19 },
      "Yes: Terrence can dodge the Holy Father's Burning grab, as a well-timed dodge avoids any hit.",
    ],
    [
      'COUNTER',
      'terrence',
      {},
      "Yes: Terrence can counter some of the Holy Father's attacks with Parry, which has the higher priority.",
    ],
    [
      'BLOCK',
      'terrence',
      { move: 19 },
      "No: Terrence can't block the Holy Father's Burning grab, as it is unblockable.",
    ],
    ['COUNTER', 'terrence', { move: 31 }, 'No: the Holy Father has no move 31.'],
    ['COUNTER', 'terrence', { talents: 'starting' }, 'No: Terrence needs the talent Counter Attack.'],
    [
      'DODGE',
      'terrence',
      { fraction: 0.25 },
      "No: the hit lands too late; the window is the first quarter of Terrence's Dodge.",
    ],
    ['PARRY', 'elena', { fraction: 0.279, rules: 'ARTICLE' }, /too late; the window is 13\.9% to 27\.9% of /],
    [
      'COUNTER',
      'norwood',
      { move: 1 },
      /^Probably \(9 in 10\): Norwood should be able to counter .*, as 54 of his 56 /,
    ],
    [
      'COUNTER',
      'terrence',
      { move: 1, priority: 1, counterable: true },
      /^Yes, if it is counterable and its priority is 1: /,
    ],
    ['COUNTER', 'terrence', { move: 1, priority: 3 }, /^No, if its priority is 3: /],
    ['BLOCK', 'terrence', { move: 1, blockable: true }, /^Yes: /],
    ['PARRY', 'benita', { move: 14, parryable: true }, /never its shot\.$/],
  ])('for %s by %s with %j is %s', (mechanic, defender, rest, headline) => {
    expect(ask(mechanic, defender, 'holy-father', rest).headline).toMatch(headline);
  });

  it('fits whatever the names', () => {
    const snapshot = snapshotWith('dog', (dog) => {
      dog.name = '𠮷'.repeat(100);
    });
    for (const rest of [{ move: 1 }, { move: 99 }]) {
      const { headline } = ask('DODGE', 'viola', 20006, rest, snapshot);
      expect(headline.length).toBeLessThanOrEqual(140);
      expect(headline.isWellFormed()).toBe(true);
    }
  });

  it("says when the answer rests on a part that can't hit", () => {
    const snapshot = snapshotWith('holy-father', (boss) => {
      const [windUp, ...swings] = moveOf(boss, 3).parts;
      Object.assign(windUp, { harmless: true, parryable: true });
      for (const swing of swings) swing.parryable = false;
      Object.assign(moveOf(boss, 7).parts[0], { harmless: true, parryable: true });
      moveOf(boss, 7).parts[1].parryable = true;
    });
    const parry = (move) => ask('PARRY', 'benita', 'holy-father', { move }, snapshot);
    expect(parry(3).headline).toMatch(/^Yes: .*only a part that can't hit\.$/);
    expect(parry(3).caveats.join()).toContain("a part that can't hit");
    expect(parry(7).against.part).toBe(2);
    expect(parry(7).caveats.join()).not.toContain("can't hit");
  });
});

describe('timing', () => {
  const dodge = (hero, rest, snapshot) => ask('DODGE', hero, 'holy-father', { move: 19, ...rest }, snapshot);

  it('is about the dodge that a player presses', () => {
    expect(dodge('terrence')).toMatchObject({
      using: { move: 102, part: 1 },
      window: { start: 0, end: 0.229 },
      timing: {
        text: 'The hit must land in the first quarter of your dodge, so press just before it lands.',
        seconds: null,
        frames: null,
      },
    });
    expect(dodge('terrence', { using: 102 }).window.end).toBe(0.229);
    expect(dodge('terrence', { using: 102, usingPart: 2 }).window.end).toBe(0.308);
  });

  it('takes the opening beat-back of a dodge that starts with one', () => {
    expect(dodge('elena')).toMatchObject({ verdict: 'YES', using: { part: 1 }, window: { start: 0, end: 0.354 } });
    expect(dodge('jerold', { fraction: 0.12 }).reason).toBe('WINDOW');
    expect(dodge('jerold', { talents: 'none' }).reason).toBe('HAS_DODGE');
    expect(dodge('jerold', { using: 102, usingPart: 1 }).reason).toBe('WINDOW');
  });

  it('has seconds and whole frames once a duration is given or corrected', () => {
    const { timing } = ask('COUNTER', 'terrence', 'holy-father', { duration: 0.8 });
    expect(timing).toMatchObject({
      seconds: { min: 0.094, max: 0.204 },
      frames: { at30: { min: 3, max: 6 }, at60: { min: 6, max: 12 } },
    });
    expect(timing.text).toContain(
      'press 0.094 to 0.204 s before it lands (3 to 6 frames at 30 a second, 6 to 12 at 60)',
    );

    const snapshot = snapshotWith('terrence', (hero) => {
      moveOf(hero, 102).parts[0].duration = 1;
    });
    expect(dodge('terrence', {}, snapshot).timing.seconds).toEqual({ min: 0, max: 0.229 });
    expect(dodge('terrence', { duration: 2 }, snapshot).timing.seconds).toEqual({ min: 0, max: 0.458 });
    const listed = windows.run(snapshot, { defender: 'terrence', mechanic: 'DODGE' });
    expect(listed.windows.map((window) => window.timing.seconds)).toEqual([{ min: 0, max: 0.229 }, null]);
    expect(listed.headline).toContain('first quarter');
  });

  it('comes with the talents that each window takes', () => {
    const listed = windows.run(builtInSnapshot(), { defender: 'terrence', using: 11 }).windows;
    const needs = listed.filter(({ requires }) => requires.length > 0);
    expect(needs).toMatchObject([{ kind: 'COUNTER', requires: [{ id: 11202, name: 'Counter Attack' }] }]);
  });

  it.each([0, -1, 61, 'soon'])('refuses a duration of %s', (duration) => {
    expect(() => dodge('terrence', { duration })).toThrow(/duration/);
  });

  it.each([
    [0, 0.103, 'the first tenth'],
    [0, 0.462, 'the first 46%'],
    [0.117, 0.255, '12% to 26%'],
    [0.12, 1, 'the last 88%'],
    [0, 1, 'the whole'],
  ])('calls %d-%d "%s"', (start, end, text) => expect(languageFor().say(shareSaid({ start, end }))).toBe(text));
});

describeWithTables("an attack's own timing", () => {
  it('is there after an import, and not before', async () => {
    const bandsIn = ({ facts }) => attackBandsOf(rowOf(fighterOf(facts, 'terrence'), 1, 1));
    expect(bandsIn(builtInSnapshot())).toEqual([]);
    const [active, armour, exit] = bandsIn(await importedSnapshot());
    expect([active.kind, armour.kind, exit.kind]).toEqual(['ACTIVE', 'ARMOUR', 'EXIT']);
    expect([armour.start, active.start, active.end, armour.end, exit.start, exit.end]).toSatisfy((times) =>
      times.every((time, index) => index === 0 || times[index - 1] < time),
    );
  });
});
