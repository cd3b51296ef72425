import { beforeAll, describe, expect, test } from 'vitest';
import { datasetOperation } from '../../resolvers/tables/index.ts';
import { verdictOperationFor } from '../../resolvers/verdicts/index.ts';
import { describeWithTables, importedSnapshot } from '../support/game-tables.ts';
import { builtInSnapshot } from '../support/snapshots.ts';
import {
  askCounter,
  askParry,
  askReflect,
  BASIC_SWING,
  gist,
  PARRYABLE_SWING,
  play,
  SHOT,
  underBothRulesets,
} from './questions.ts';

const HERO_SWING = { attacker: 'terrence', move: 1, part: 1, counterable: true, priority: 1, usingPriority: 2 };
const COUNTERED = { move: 1, using: 11, fraction: 0.2, counterable: true, priority: 1 };
const parryOf = (query) => (rules) => askParry({ ...PARRYABLE_SWING, ...query, rules });
const counterOf = (query) => (rules) => askCounter({ ...query, rules });
const reflectionOf = (query) => (rules) => askReflect({ defender: 'elena', ...SHOT, ...query, rules });
const terrencePlays = (hit) => (rules) => play({ defender: 'terrence', attacker: 'holy-father', hits: [hit], rules });

describe('where the counter article and the game differ on a rule', () => {
  test.each([
    ['a 1-to-4 curve parries: Elena', parryOf({ defender: 'elena', fraction: 0.2 }), gist, 'YES', 'WINDOW'],
    ['a 1-to-4 curve parries: Benita', parryOf({ defender: 'benita', using: 1 }), gist, 'YES', 'WINDOW'],
    ['a 1-to-4 curve parries: the enemy Elena', parryOf({ defender: 'elena-duel' }), gist, 'YES', 'WINDOW'],
    ['a 1-to-4 curve parries: Guderian', parryOf({ defender: 'guderian' }), gist, 'YES', 'WINDOW'],
    ["the end of Benita's parry", parryOf({ defender: 'benita', using: 23 }), (a) => a.window.end, 0.108, 0.216],
    [
      'her variant for a huge enemy',
      parryOf({ defender: 'benita', using: 23, huge: true }),
      (a) => a.outcome.next.move,
      23,
      24,
    ],
    // The article leaves the cone untraced, so its ruleset follows the scripts.
    [
      'auto-lock',
      counterOf({ defender: 'terrence', ...BASIC_SWING, distance: 3, bearing: 49 }),
      gist,
      'AUTO_LOCK',
      'AUTO_LOCK',
    ],
    [
      'the exclamation mark',
      counterOf({ defender: 'terrence', ...BASIC_SWING }),
      (a) => /exclamation/.test(a.outcome.effects),
      true,
      false,
    ],
    [
      'a keep row turns into the counter',
      counterOf({ defender: 'jerold', ...BASIC_SWING }),
      (a) => a.outcome.next?.move,
      105,
      undefined,
    ],
    ['a keep row counters a trap', counterOf({ defender: 'jerold', trap: 'any' }), gist, 'YES', 'IN_MOVE'],
    [
      'a trap needs the angle',
      counterOf({ defender: 'norwood', using: 26, trap: 'any', bearing: 180 }),
      gist,
      'AUTO_LOCK',
      'YES',
    ],
    [
      'a trap needs the flag',
      counterOf({ defender: 'norwood', using: 26, trap: 'any', counterable: false }),
      gist,
      'COUNTERABLE',
      'YES',
    ],
    [
      'the counter strike can miss',
      terrencePlays({ ...COUNTERED, strikeLands: false }),
      (a) => a.attacker.change.hp < 0,
      true,
      false,
    ],
    [
      'the Two-Faced Man counters to his front',
      counterOf({ defender: 20037, ...HERO_SWING, bearing: 0 }),
      (a) => a.checks.at(-1).status,
      'PASS',
      'FAIL',
    ],
    [
      'Patrick must block once',
      counterOf({ defender: 20017, using: 6, ...HERO_SWING, blockedHits: 0 }),
      gist,
      'YES',
      'IN_MOVE',
    ],
    [
      'the Usurper must block twice',
      counterOf({ defender: 20044, using: 5, ...HERO_SWING, blockedHits: 1 }),
      gist,
      'YES',
      'IN_MOVE',
    ],
    [
      "a parry's stagger",
      parryOf({ defender: 'benita', using: 23, rebound: true, resilience: 35 }),
      (a) => a.outcome.stagger,
      'HAND_BREAK',
      'HAND_WEAK',
    ],
    [
      'where a parabolic shot goes',
      reflectionOf({ projectile: 'parabolic' }),
      (a) => a.outcome.shot.path,
      'ARC_TO_SHOOTER',
      'ARC_AHEAD',
    ],
    [
      'whose stats a reflected shot uses',
      reflectionOf({}),
      (a) => a.outcome.shot.statsOf.slug,
      'elena',
      'archer-fiend',
    ],
    [
      "Terror Obsession's homing shot",
      reflectionOf({ attacker: 20045, move: 17, projectile: 'homing' }),
      gist,
      'REFLECTABLE',
      'YES',
    ],
    ["the Rage of Terrence's counter", terrencePlays(COUNTERED), (a) => a.defender.change.rage, 32, 20],
    [
      'Parry: Enhanced on a plain block',
      terrencePlays({ move: 1, using: 11, fraction: 0.6, blockable: true, damage: 200, guardBreak: 50 }),
      (a) => a.defender.change.stamina,
      -70,
      -49,
    ],
  ])('%s', (_, ask, read, ARTICLE, GAME) => {
    expect(underBothRulesets((rules) => read(ask(rules)))).toEqual({ ARTICLE, GAME });
  });
});

/** A ruleset changes no fact, so these differ only once the game's tables are imported. */
const DISPUTED_WINDOWS = [
  ['norwood', 24, 2, null],
  ['norwood', 25, 2, null],
  ['elena', 6, 1, null],
  ['elena', 18, 1, null],
  ['viola', 17, 2, { start: 0.032, end: 0.059 }],
];

describe('where they differ on a fact', () => {
  test.each(DISPUTED_WINDOWS)("%s %i.%i keeps the article's window, with a caveat", (defender, using, usingPart) => {
    for (const answer of Object.values(underBothRulesets(counterOf({ defender, using, usingPart, ...BASIC_SWING })))) {
      expect(answer.checks.find(({ code }) => code === 'WINDOW').status).toBe('PASS');
      expect(answer.caveats.join()).toContain("game's animation data");
    }
  });

  test("Elena's Counter talent unlocks move 105, with a caveat", () => {
    for (const answer of Object.values(underBothRulesets(counterOf({ defender: 'elena', ...BASIC_SWING })))) {
      expect(answer.verdict).toBe('YES');
      expect(answer.caveats.join()).toContain('names no move');
    }
  });

  test('the parry talents go by their ids, not their places in the list', () => {
    for (const rules of ['ARTICLE', 'GAME']) {
      const required = (defender) => askReflect({ defender, ...SHOT, rules }).requires.map(({ id }) => id);
      expect(required('benita')).toContain(13202);
      expect(required('elena')).toContain(17212);
    }
  });

  test("the totals are the game's", () => {
    const { enemies, heroes } = datasetOperation.run(builtInSnapshot(), {}).totals;
    expect([heroes.counterable, enemies.rows]).toEqual([306, 1217]);
  });
});

describeWithTables("where they differ on a fact, with the game's tables", () => {
  let imported;
  beforeAll(async () => {
    imported = await importedSnapshot();
  });

  test("Elena's Counter talent unlocks move 105 only as the article reads it", () => {
    const ask = (rules) =>
      gist(verdictOperationFor.COUNTER.run(imported, { defender: 'elena', ...BASIC_SWING, rules }));
    expect(underBothRulesets(ask)).toEqual({ ARTICLE: 'YES', GAME: 'OWNS_COUNTER' });
  });

  test.each(DISPUTED_WINDOWS)("%s %i.%i has the game's window", (defender, using, usingPart, window) => {
    const ask = (rules) =>
      verdictOperationFor.COUNTER.run(imported, { defender, using, usingPart, ...BASIC_SWING, rules });
    expect(underBothRulesets((rules) => ask(rules).window)).toEqual({ ARTICLE: window, GAME: window });
  });

  test("Benita's heavy Counter Attack parries until 0.207", () => {
    const query = { defender: 'benita', using: 25, ...PARRYABLE_SWING, rules: 'GAME' };
    expect(verdictOperationFor.PARRY.run(imported, query).window).toEqual({ start: 0, end: 0.207 });
  });
});
