import { describe, expect, test } from 'vitest';
import { ATTRIBUTES } from '../../core/facts.ts';
import { build, fight } from '../../resolvers/fights/index.ts';
import { askBlock, askDamage } from '../article/questions.ts';
import { describeWithTables, importedSnapshot } from '../support/game-tables.ts';
import { startServer } from '../support/server.ts';
import { builtInSnapshot } from '../support/snapshots.ts';
import { argsOf, idsIn, refusalOf, unworded } from './said.ts';

const exactly = (value) => ({ min: value, max: value });
const FATHER = { hero: 'terrence', enemy: 'holy-father' };
const atStart = (query) => (ATTRIBUTES.some((name) => name in query) ? query : { level: 1, ...query });
const ask = (query, snapshot = builtInSnapshot()) => fight.run(snapshot, { ...FATHER, ...atStart(query) });
const summary = (query) => unworded(fight, { ...FATHER, ...atStart(query) }).summary;
const entry = (list, number) => list.find(({ move }) => move === number);
const numbers = (list) => list.map(({ move }) => move).sort((a, b) => a - b);

describe('a fight', () => {
  test('says how soon each kills the other', () => {
    expect(ask({}).summary).toBe(
      'Terrence kills the Holy Father in 28 uses of Light combo (15 in phase 1 and 13 in phase 2). Phase 2 starts when ' +
        'your Sanity bar is empty, after 59% of his HP, and he heals to 50%. His Nine-hit combo kills Terrence, who is ' +
        'Abnormal by then, in 1 use, if all 9 of its parts deal damage.',
    );
    expect(argsOf(summary({ using: 'Lunge Attack' }), 'whole.kill').move).toBe('Lunge Attack');
  });

  test("gives each of the hero's attacks its damage, uses to kill and to Weaken, and damage for its stamina", () => {
    expect(entry(ask({}).attacks, 1)).toMatchObject({
      damage: exactly(114),
      usesToKill: exactly(24),
      usesToWeaken: exactly(3),
      hitsToFlinch: exactly(12),
      staminaCost: 195,
      damagePerStamina: exactly(0.58),
    });
    expect(entry(ask({ weakPoint: true }).attacks, 1).usesToWeaken).toEqual(exactly(1));
  });

  test('lists only the attacks that the build can make, and a Backstab only where it can land', () => {
    expect(numbers(ask({}).attacks)).toEqual([1, 5, 7, 14, 15, 108, 111]);
    expect(numbers(ask({ talents: 'all' }).attacks)).not.toContain(107);
    const fromBehind = askDamage({
      attacker: 'terrence',
      move: 107,
      defender: 'club-fiend',
      talents: 'all',
      bearing: 180,
    });
    expect(entry(ask({ enemy: 'club-fiend', talents: 'all' }).attacks, 107).damage).toEqual(fromBehind.damage);
  });

  test("gives each of the enemy's its damage, uses to die and what gets through a block", () => {
    const { threats } = ask({});
    const { outcome } = askBlock({ defender: 'terrence', attacker: 'holy-father', move: 2, fraction: 0.6 });
    expect(entry(threats, 2)).toMatchObject({
      damage: exactly(161),
      usesToDie: exactly(6),
      damageTypes: ['FIRE'],
      blocked: { result: 'CHIP', damage: outcome.damageTaken },
    });
    expect(entry(threats, 19).blocked).toMatchObject({ result: 'UNBLOCKABLE', damage: entry(threats, 19).damage });
    expect(entry(ask({ hero: 'norwood' }).threats, 2).blocked.damage).toEqual(exactly(0));
    expect(entry(ask({ hero: 'viola' }).threats, 2).blocked).toBeNull();
    expect(entry(ask({ health: 0.5 }).threats, 2).usesToDie).toEqual(exactly(3));
  });

  test('is sure of a block wherever the verdict is', () => {
    const { facts } = builtInSnapshot();
    const outcomes = new Set();
    for (const { id, moves } of facts.fighters.filter(({ playable }) => !playable)) {
      for (const { move, blocked } of ask({ enemy: id }).threats) {
        if (!blocked || moves.find(({ number }) => number === move)?.parts.length !== 1) continue;
        const { checks } = askBlock({ defender: 'terrence', attacker: id, move });
        const { status } = checks.find(({ code }) => code === 'BLOCKABLE');
        expect([id, move, status]).toEqual([
          id,
          move,
          !blocked.sure ? 'UNKNOWN' : blocked.result === 'UNBLOCKABLE' ? 'FAIL' : 'PASS',
        ]);
        outcomes.add(status);
      }
    }
    expect([...outcomes]).toEqual(expect.arrayContaining(['PASS', 'FAIL']));
  });

  test('a trophy that protects only at full HP does not count for the whole way down', () => {
    const { id } = builtInSnapshot().facts.trophies.find(({ effect }) => effect?.type === 128);
    const [fresh, hurt] = [1, 0.99].map((health) => entry(ask({ trophies: [id], health }).threats, 1));
    expect(fresh.damage.max).toBeLessThan(hurt.damage.min);
    expect(fresh.usesToDie.min).toBe(Math.ceil(ask({ trophies: [id] }).heroHp.min / hurt.damage.min));
  });

  test('goes by journey, phase and encounter', () => {
    expect(ask({ journey: 2, phase: 2 })).toMatchObject({ enemyHp: exactly(7635), enemyStats: 'journey 2 phase 2' });
    expect(numbers(ask({ phase: 2 }).threats)).toEqual([15, 17, 18, 19, 20, 21, 22]);
    expect(entry(ask({}).threats, 19).phase).toBe(2);
    expect(['the butcher', 'elmar'].map((enemy) => ask({ enemy, journey: 2 }).enemyHp.min)).toEqual([1666, 1806]);
    expect(argsOf(summary({ enemy: 'Ascetic (rematch)' }), 'whole.kill').enemy).toBe('Maddened Ascetic (rematch)');
    expect(ask({ enemy: 'Elena (first duel)' }).summary).toContain('kills Elena (first duel) in');
    const twoSwords = (enemy) => ask({ enemy }).threats.filter(({ name }) => /two-sword/i.test(name)).length;
    expect([twoSwords('Elena (first duel)'), twoSwords('Elena (second duel)') > 0]).toEqual([0, true]);
  });

  test('is a plain sentence against every enemy, also where the figures are unknown', () => {
    for (const { id } of builtInSnapshot().facts.fighters.filter(({ playable }) => !playable)) {
      expect(ask({ enemy: id }).summary).not.toMatch(/null|undefined|NaN|Infinity|\(\)|=/);
    }
    expect(ask({ enemy: 'wheel-monster' })).toMatchObject({ quickerKill: null, enemyHp: null });
    expect(idsIn(summary({ enemy: 'dog', weakPoint: true }))).toContain('damage.lacks.weakMultiplier');
    expect(idsIn(summary({ enemy: 'usurper' }))).toContain('fight.someUnknown');
  });

  test('charts an attribute up to the highest score within reach', () => {
    const { curve } = ask({ rising: 'vigor', strength: 60 });
    expect([curve[0], curve.at(-1)]).toMatchObject([
      { score: 14, level: 46 },
      { score: 67, level: 99 },
    ]);
    const at = ask({ strength: 60, vigor: 40 });
    expect(curve[26]).toMatchObject({
      hp: at.heroHp,
      usesToDie: at.threats[0].usesToDie,
      damage: entry(at.attacks, 1).damage,
    });
  });

  test('has no advice on points for figures that were typed in, or at the highest level', () => {
    expect(ask({ attack: 120 }).quickerKill).toBeNull();
    expect(ask({ strength: 99, vigor: 28 })).toMatchObject({ quickerKill: null, longerLife: null });
  });

  test.each([
    [{ enemy: 'viola' }, ['enemy', 'build.refusal.notEnemy']],
    [{ hero: 'dog' }, ['hero', 'build.refusal.notPlayable']],
    [{ phase: 3 }, ['phase', 'error.noSuchPhase']],
    [{ using: 'Sanction' }, ['using', 'build.refusal.noAttack']],
    [{ level: 100 }, ['level', 'error.outOfRange']],
    [{ level: 10, strength: 30 }, ['level', 'build.refusal.levelTooLow']],
    [{ sanityBar: 1.5 }, ['sanityBar', 'refusal.notAFraction']],
    [{ journey: 0 }, ['journey', 'error.outOfRange']],
    [{ enemyStats: 'maze' }, ['enemyStats', 'build.refusal.noStatBlock']],
  ])('refuses %j', (query, refusal) => {
    expect(refusalOf(() => ask(query))).toEqual(refusal);
  });

  test('is served over REST and GraphQL', async ({ onTestFinished }) => {
    const server = await startServer();
    onTestFinished(server.close);
    const { body } = await server.get('/v1/fights/Terrence/the%20Holy%20Father?strength=30&rising=vigor');
    expect(body).toEqual(ask({ strength: 30, rising: 'VIGOR' }));
    const query = '{fight(hero:"terrence",enemy:"holy father",strength:30){summary}}';
    expect((await server.get(`/graphql?query=${encodeURIComponent(query)}`)).body.data.fight.summary).toBe(
      body.summary,
    );
  });
});

/** Tries each number of points in each attribute, by whole requests. */
function fewestByTrying(snapshot, query, isBetter) {
  const { attributes } = build.run(snapshot, { hero: query.hero });
  for (let points = 1; points < 40; points++) {
    const raised = ATTRIBUTES.map((name) => ask({ ...query, [name]: attributes[name] + points }, snapshot));
    if (raised.some(isBetter)) return points;
  }
  return null;
}

function itFindsTheFewestPoints(snapshotOf) {
  test.each(['terrence', 'viola', 'benita', 'norwood', 'jerold', 'elena'])('%s', async (hero) => {
    const [snapshot, query] = [await snapshotOf(), { hero, enemy: 'holy-father' }];
    const { quickerKill: kill, longerLife: life } = ask(query, snapshot);
    const killsSooner = ({ attacks }) => entry(attacks, kill.move).usesToKill.max < kill.before.max;
    const livesLonger = ({ threats }) => entry(threats, life.move).hitsToDie.min > life.before.min;
    expect([kill.points, life.points]).toEqual(
      [killsSooner, livesLonger].map((each) => fewestByTrying(snapshot, query, each)),
    );
    expect(killsSooner(ask({ ...query, [kill.attribute.toLowerCase()]: kill.score }, snapshot))).toBe(true);
    expect(livesLonger(ask({ ...query, [life.attribute.toLowerCase()]: life.score }, snapshot))).toBe(true);
  });
}

describe('the attribute that is the fewest points away', () => itFindsTheFewestPoints(builtInSnapshot));
describeWithTables("the same, with the game's tables", () => itFindsTheFewestPoints(importedSnapshot));
