import { describe, expect, it } from 'vitest';
import { builtInSnapshot } from '../support/snapshots.ts';
import { argsOf, ask, checkOf, judged, partsOf, snapshotWith, statuses } from './support.ts';

const counter = (defender, attacker, rest = {}, snapshot = undefined) =>
  ask('COUNTER', defender, attacker, { rules: 'ARTICLE', ...rest }, snapshot);
const BASIC_HIT = { move: 3, part: 1, counterable: true, priority: 1 };

describe('the headline question', () => {
  it('is answered, although the move does not exist', () => {
    const answer = counter('Terrence', 'the Holy Father', { move: 31, fraction: 0.2 });
    expect(answer).toMatchObject({
      mechanic: 'COUNTER',
      verdict: 'NO',
      coverage: 'NONE',
      reason: 'NO_SUCH_MOVE',
      summary:
        "No: the Holy Father has no move 31 (his moves are 1-22). Terrence's window (0.117-0.255) is open at 0.2, and his priority 2 beats 17 of the Holy Father's 56 attack parts; 31 have priority 3, 6 have priority 5 and 2 can't be countered.",
      defender: { id: 10001, slug: 'terrence', name: 'Terrence' },
      attacker: { id: 20014, slug: 'holy-father', name: 'Holy Father' },
      using: { move: 11, part: 1, priority: 2 },
      window: { start: 0.117, end: 0.255 },
      odds: { favourable: 17, of: 56, pooled: false },
      requires: [{ id: 11202, name: 'Counter Attack' }],
      parts: [],
      caveats: [],
      outcome: null,
    });
    expect(answer.checks.map(({ code }) => code)).toEqual([
      'NO_SUCH_MOVE',
      'OWNS_COUNTER',
      'IN_MOVE',
      'WINDOW',
      'COUNTERABLE',
      'PRIORITY',
      'AUTO_LOCK',
    ]);
    expect(checkOf(answer, 'WINDOW')).toMatchObject({ status: 'PASS', source: 'article', layer: 'BUILT_IN' });
  });
});

describe('verdicts from the built-in facts', () => {
  it.each([
    ['terrence', 'holy-father', { move: 3, fraction: 0.2 }, 'UNCERTAIN', 'COUNTERABLE'],
    ['terrence', 'holy-father', { move: 3, fraction: 0.2, counterable: true, priority: 1 }, 'YES', null],
    ['terrence', 'holy-father', { move: 3, fraction: 0.2, counterable: true, priority: 2 }, 'NO', 'PRIORITY'],
    ['terrence', 'holy-father', { move: 3, fraction: 0.2, counterable: true, priority: 3 }, 'NO', 'PRIORITY'],
    ['terrence', 'holy-father', { move: 3, fraction: 0.2, priority: 1 }, 'YES', null],
    ['terrence', 'holy-father', { move: 3, fraction: 0.2, counterable: false }, 'NO', 'COUNTERABLE'],
    ['terrence', 'holy-father', { move: 3, part: 4 }, 'NO', 'NO_SUCH_PART'],
    ['terrence', 'holy-father', {}, 'YES', null],
    ['terrence', 'jenny', { move: 1, fraction: 0.2 }, 'NO', 'PRIORITY'],
    ['terrence', 'holy-father', { move: 3, fraction: 0.3 }, 'NO', 'WINDOW'],
    ['terrence', 'holy-father', { talents: 'starting' }, 'NO', 'OWNS_COUNTER'],
    ['terrence', 'holy-father', { talents: '11202' }, 'YES', null],
    ['terrence', 'holy-father', { using: 1 }, 'NO', 'WINDOW'],
    ['terrence', 'holy-father', { using: 105 }, 'NO', 'IN_MOVE'],
    ['terrence', 'holy-father', { using: 99 }, 'NO', 'IN_MOVE'],
    ['terrence', 'holy-father', { using: 11, usingPart: 2 }, 'NO', 'WINDOW'],
    ['elena', 'holy-father', { talents: 'starting' }, 'YES', null],
    ['elena', 'holy-father', { talents: 'none' }, 'NO', 'OWNS_COUNTER'],
    ['viola', 'holy-father', { talents: 'none' }, 'YES', null],
    ['benita', 'holy-father', {}, 'NO', 'OWNS_COUNTER'],
    ['norwood', 'holy-father', { using: 'Revenge', talents: 'starting' }, 'NO', 'IN_MOVE'],
    ['jerold', 'maddened-ascetic', { talents: 'starting' }, 'NO', 'IN_MOVE'],
    ['jerold', 'maddened-ascetic', { talents: '15104' }, 'YES', null],
    ['norwood', 'maddened-ascetic', { move: 1, fraction: 0.5 }, 'YES', null],
    ['norwood', 'holy-father', { move: 3, fraction: 0.5 }, 'YES', null],
    ['norwood', 'holy-father', { move: 3, part: 1, fraction: 0.5 }, 'UNCERTAIN', 'COUNTERABLE'],
    ['norwood', 'edith', {}, 'NO', 'COUNTERABLE'],
    ['the-first-messenger', 'maddened-ascetic', { talents: 'none' }, 'YES', null],
  ])('%s against %s with %j is %s (%s)', (defender, attacker, rest, verdict, reason) => {
    expect(counter(defender, attacker, rest)).toMatchObject({ verdict, reason });
  });

  it.each([
    ['terrence', 0, 'NO'],
    ['terrence', 0.116, 'NO'],
    ['terrence', '11.7%', 'YES'],
    ['terrence', 0.254, 'YES'],
    ['terrence', '25.5%', 'NO'],
    ['viola', 0, 'YES'],
    ['norwood', 1, 'YES'],
  ])("%s's window at %s gives %s", (defender, fraction, verdict) => {
    expect(counter(defender, 'holy-father', { ...BASIC_HIT, fraction }).verdict).toBe(verdict);
  });

  it.each([
    [{ distance: 4.99 }, 'PASS'],
    [{ distance: 5 }, 'FAIL'],
    [{ distance: 0 }, 'FAIL'],
    [{ distance: 2, bearing: 56.9 }, 'PASS'],
    [{ distance: 2, bearing: -57 }, 'FAIL'],
    [{ bearing: 74 }, 'PASS'],
    [{ bearing: 350 }, 'PASS'],
    [{ bearing: 75 }, 'FAIL'],
  ])('auto-lock at %j gives %s', (position, status) => {
    expect(statuses(counter('terrence', 'holy-father', position)).AUTO_LOCK).toBe(status);
  });

  it('reports every check after one has failed', () => {
    expect(statuses(counter('terrence', 'jenny', { move: 1, fraction: 0.9, talents: 'none', distance: 9 }))).toEqual({
      OWNS_COUNTER: 'FAIL',
      IN_MOVE: 'FAIL',
      WINDOW: 'FAIL',
      COUNTERABLE: 'UNKNOWN',
      PRIORITY: 'FAIL',
      AUTO_LOCK: 'FAIL',
    });
  });
});

describe('the choice of the defending row', () => {
  it('takes the highest priority among rows that work', () => {
    expect(counter('norwood', 'maddened-ascetic', { move: 1 }).using).toMatchObject({
      move: 26,
      part: 1,
      priority: 10,
    });
  });

  it('takes an undisputed window before a disputed one of higher priority', () => {
    expect(counter('elena', 'holy-father', BASIC_HIT)).toMatchObject({ using: { move: 16 } });
  });

  it('lets a disputed window decide nothing unless its move is named', () => {
    const unnamed = judged('COUNTER', 'elena', 'jenny');
    expect(unnamed).toMatchObject({ verdict: 'NO', reason: 'PRIORITY', using: { move: 16 } });
    expect(argsOf(unnamed.caveats, 'verdict.caveat.disputedWindow').move.number).toBe(6);
    expect(counter('elena', 'jenny', { using: 6 }).verdict).toBe('YES');
  });

  it('falls back on a disputed window for a what-if, and says so under both rulesets', () => {
    for (const rules of ['ARTICLE', 'GAME']) {
      const answer = counter('elena', 'holy-father', { ...BASIC_HIT, priority: 5, rules });
      expect(answer).toMatchObject({ verdict: 'YES', using: { move: 6 } });
      expect(answer.caveats.join(' ')).toMatch(/animation/);
    }
  });
});

describe('an uncertain answer', () => {
  it('leads with how likely it is and what is known, and says what would settle it', () => {
    const answer = judged('COUNTER', 'terrence', 'holy-father', { move: 3, fraction: 0.2 });
    const [opening, basis, known, conditions, remedy] = answer.summary.args.sentences;
    expect(argsOf(opening, 'term.answer').likelihood).toBe('EITHER_WAY');
    expect(basis).toBe(answer.basis);
    expect(argsOf(known, 'verdict.window.at')).toMatchObject({ isOpen: true, fraction: 0.2 });
    expect(argsOf(known, 'verdict.hitsFor')).toMatchObject({ damage: { min: 93, max: 170 }, guardBreak: { max: 60 } });
    expect(conditions.args.conditions).toMatchObject([{ args: { flag: 'counterable' } }, { args: { values: [1] } }]);
    expect(remedy.id).toBe('verdict.remedy.MIXED');
    expect(answer.missing.map(({ parameter }) => parameter)).toEqual(['counterable', 'priority']);
    expect(answer).toMatchObject({ coverage: 'UNKNOWN', odds: { favourable: 17, of: 56 } });
  });

  it('says when its odds are pooled', () => {
    const answer = judged('COUNTER', 'terrence', 'club-fiend', { move: 1 });
    expect(answer.odds).toMatchObject({ favourable: 231, pooled: true });
    expect(argsOf(answer.summary, 'verdict.chance.priority').pool).toBe('enemies');
  });
});

describe('what the totals settle', () => {
  it('counts the rows without naming them', () => {
    expect(counter('terrence', 'holy-father')).toMatchObject({
      coverage: 'SOME',
      against: null,
      answerable: { atLeast: 17, atMost: 17, of: 56 },
    });
  });

  it('passes the priority of an enemy that has only priority-1 rows', () => {
    expect(statuses(counter('terrence', 'elena', { move: 1, part: 1 }))).toMatchObject({
      COUNTERABLE: 'UNKNOWN',
      PRIORITY: 'PASS',
    });
  });

  it('settles the rest once all 17 priority-1 rows are known, and not before', () => {
    const knowing = (rows) =>
      snapshotWith('holy-father', (fighter) => {
        for (const part of partsOf(fighter).slice(0, rows)) Object.assign(part, { counterable: true, priority: 1 });
      });
    expect(counter('terrence', 'holy-father', { move: 22 }, knowing(16)).verdict).toBe('UNCERTAIN');
    expect(counter('terrence', 'holy-father', { move: 22 }, knowing(17))).toMatchObject({
      verdict: 'NO',
      reason: 'PRIORITY',
    });
    const { summary } = judged('COUNTER', 'terrence', 'holy-father', { move: 9 }, knowing(17));
    expect(argsOf(summary, 'verdict.coversSome')).toMatchObject({ count: 3, of: 4, known: 'ALL' });
    expect(argsOf(summary, 'verdict.parts').numbers).toEqual([{ min: 1, max: 3 }]);
  });

  it('infers nothing from totals that a known row contradicts', () => {
    const snapshot = snapshotWith('jenny-of-exilium', (fighter) =>
      Object.assign(partsOf(fighter)[0], { counterable: true, priority: 1 }),
    );
    expect(counter('terrence', 'jenny', { move: 1, part: 1 }, snapshot).verdict).toBe('YES');
    const other = judged('COUNTER', 'terrence', 'jenny', { move: 2 }, snapshot);
    expect(other.verdict).toBe('UNCERTAIN');
    expect(argsOf(other.caveats, 'verdict.caveat.misfit').attacker.slug).toBe('jenny-of-exilium');
  });
});

describe('traps', () => {
  const trap = (defender, rest = {}) => counter(defender, undefined, { trap: 'any', ...rest });

  it('are judged by their own value, from the totals', () => {
    expect(trap('terrence')).toMatchObject({
      verdict: 'YES',
      coverage: 'SOME',
      odds: { favourable: 2, of: 60 },
      attacker: null,
    });
    expect(trap('norwood', { fraction: 0.5 })).toMatchObject({ verdict: 'YES', coverage: 'ALL' });
    expect(trap('terrence', { priority: 5 })).toMatchObject({ verdict: 'NO', reason: 'PRIORITY' });
  });

  it('have no distance check, and in the game no angle either', () => {
    expect(trap('terrence', { distance: 100 }).verdict).toBe('YES');
    expect(trap('terrence', { bearing: 180 }).reason).toBe('AUTO_LOCK');
    expect(trap('terrence', { bearing: 180, rules: 'GAME' }).verdict).toBe('YES');
  });

  it('are never countered by a "keep" move in the game', () => {
    expect(trap('jerold')).toMatchObject({
      verdict: 'YES',
      caveats: expect.arrayContaining([expect.stringMatching(/game's scripts the answer is "no"/)]),
    });
    expect(trap('jerold', { rules: 'GAME' }).reason).toBe('IN_MOVE');
  });
});

describe('enemies that counter', () => {
  const hit = { move: 1, counterable: true, priority: 1, usingPriority: 2 };

  it('are four', () => {
    const owners = builtInSnapshot().facts.fighters.filter(
      ({ kind, slug }) => kind === 'ENEMY' && statuses(counter(slug, 'terrence')).OWNS_COUNTER === 'PASS',
    );
    expect(owners.map(({ id }) => id)).toEqual([20017, 20037, 20039, 20044]);
  });

  it('need their own priority, which no source gives', () => {
    const answer = counter('usurper', 'terrence', { ...hit, usingPriority: undefined });
    expect(answer).toMatchObject({ verdict: 'UNCERTAIN', missing: [{ parameter: 'usingPriority' }] });
    expect(counter('usurper', 'terrence', hit).verdict).toBe('YES');
  });

  it.each([
    ['patrick', { blockedHits: 0 }, 'YES', 'NO'],
    ['patrick', { blockedHits: 1 }, 'YES', 'YES'],
    ['patrick', { blockedHits: 0, journey: 2 }, 'YES', 'YES'],
    ['usurper', { using: 5, blockedHits: 1 }, 'YES', 'NO'],
    ['two-faced-man', { distance: 2, bearing: 0 }, 'YES', 'NO'],
    ['two-faced-man', { distance: 2, bearing: -90 }, 'NO', 'YES'],
  ])('%s with %j: %s by the article, %s in the game', (defender, rest, article, game) => {
    expect(counter(defender, 'terrence', { ...hit, ...rest }).verdict).toBe(article);
    expect(counter(defender, 'terrence', { ...hit, ...rest, rules: 'GAME' }).verdict).toBe(game);
  });
});

describe('the outcome', () => {
  const outcome = (defender, rest = {}) => counter(defender, 'holy-father', { ...BASIC_HIT, ...rest }).outcome;

  it('cancels the hit and gives the strike, Rage and no Sanity', () => {
    expect(outcome('terrence')).toMatchObject({
      hitCancelled: true,
      damageTaken: { min: 0, max: 0 },
      next: { move: 105, part: 1 },
      // 59 x 1.6 + 136 = 230.4 and 275.4, against a defence of 79.
      strike: [
        { power: 136, rate: 1.6, damage: { min: 99 } },
        { power: 181, rate: 1.6, damage: { min: 129 } },
      ],
      poiseDamage: 40,
      resilienceDamage: 40,
      resilience: 50,
      weakened: false,
      rage: 32,
      sanity: 0,
    });
    expect(outcome('terrence', { rules: 'GAME' }).rage).toBe(20);
    expect(outcome('terrence', { move: 17, part: 1 }).damage.max).toBeLessThan(228);
  });

  it.each([
    [{}, null],
    [{ rebound: false }, 'NONE'],
    [{ rebound: true }, 'HAND_BREAK'],
    [{ rebound: true, resilience: 0 }, 'HAND_WEAK'],
  ])('with %j staggers by %s', (rest, stagger) => {
    expect(outcome('terrence', rest).stagger).toBe(stagger);
  });

  it('turns a "keep" move into the counter by the article, and lets it carry on in the game', () => {
    expect(outcome('jerold')).toMatchObject({
      next: { move: 105 },
      strike: [{ power: 83 }, { power: null }],
      damage: null,
    });
    expect(outcome('jerold', { rules: 'GAME' })).toMatchObject({ hitCancelled: true, next: null, strike: [] });
  });
});
