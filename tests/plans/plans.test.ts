import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { LIMITS } from '../../api/limits.ts';
import { createClient } from '../../client/index.ts';
import * as core from '../../core/plans/index.ts';
import { fight } from '../../resolvers/fights/index.ts';
import { comparison, plan } from '../../resolvers/plans/index.ts';
import { idsIn, refusalOf, unworded } from '../fights/said.ts';
import { startServer } from '../support/server.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

const { facts } = builtInSnapshot();
const FATHER = { hero: 'terrence', against: 'holy-father' };
const planFor = (query) => unworded(plan, { ...FATHER, ...query });
const namesIn = ({ trophies }) => trophies.map(({ name }) => name);

function expectAsInFight(figures, query) {
  const fought = unworded(fight, query);
  const attack = fought.attacks.find(({ move }) => move === fought.attack);
  const counts = fought.threats.flatMap(({ killsOutright, hitsToDie }) => (killsOutright ? [] : (hitsToDie ?? [])));
  expect(figures).toMatchObject({
    expectedDamage: attack.expectedDamage,
    usesToKill: attack.usesToKill,
    usesToWin: fought.whole.uses,
    hitsToDie: { min: Math.min(...counts.map(({ min }) => min)), max: Math.min(...counts.map(({ max }) => max)) },
  });
  return fought;
}

describe('a plan', () => {
  test.each([
    ['norwood', 'holy-father', {}],
    ['viola', 'jenny-of-exilium', { casual: true, talents: 'all' }],
    ['benita', 'usurper', { phase: 2 }],
    ['terrence', 'dog', { journey: 2 }],
  ])("for %s against %s has the figures of that build's fight", (hero, enemy, rest) => {
    const { results, level, current } = planFor({ hero, against: enemy, ...rest });
    expectAsInFight(current, { hero, enemy, ...rest });
    expect(new Set(results.map(({ attributes, trophies }) => JSON.stringify([attributes, trophies]))).size).toBe(3);
    for (const build of results) {
      const trophies = build.trophies.map(({ entry }) => entry);
      expect(expectAsInFight(build, { hero, enemy, ...rest, ...build.attributes, trophies }).level).toBe(level);
    }
  });

  test('keeps to what can be had by then, and has a way round luck', () => {
    const { results } = planFor({});
    const chapters = results.flatMap(({ trophies }) =>
      trophies.map(({ id }) => facts.trophySources.find(({ trophy }) => trophy === id).chapter),
    );
    expect(Math.max(...chapters)).toBe(2);
    expect(results.flatMap(({ trophies }) => trophies).filter(({ plus }) => plus > 0)).toEqual([]);
    expect(idsIn(results[0].summary)).toContain('plan.luck');
    expect(idsIn(results.find(({ kind }) => kind === 'NO_LUCK').summary)).not.toContain('plan.luck');
  });

  test('says when a trophy that it picks hurts its wearer', () => {
    const idsWith = (owned) => idsIn(planFor({ against: 'holy-father', goal: 'DAMAGE', owned }).results[0].summary);
    expect(idsWith('Discipline')).toContain('plan.hurts');
    expect(idsWith('Pale Egg')).not.toContain('plan.hurts');
  });

  test('counts the stones that worn trophies took', () => {
    const pluses = (query) =>
      planFor({ against: 'jenny-of-exilium', ...query }).results[0].trophies.map(({ plus }) => plus);
    expect(pluses({}).filter(Boolean)).toEqual([1]);
    expect(pluses({ trophies: 'Defiled Shell:1' }).filter(Boolean).length).toBeLessThanOrEqual(1);
    expect(Math.max(...pluses({ trophies: 'Sinister Claw:5' }))).toBe(5);
  });

  test('shares the stones between all six trophies', () => {
    const { upgradeStones } = facts.storyFights.find(({ fight }) => fight === 'proxy-higgins');
    const { results } = planFor({ hero: 'viola', against: 'proxy-higgins' });
    const rubble = results.map(({ trophies }) => trophies.reduce((sum, { plus }) => sum + [0, 0, 0, 1, 3, 3][plus], 0));
    expect(Math.max(...rubble)).toBe(upgradeStones.BLACKWATER_RUBBLE);
  });

  test('never takes both of two trophies that one journey gives only one of', () => {
    const sources = facts.trophySources.filter(({ trophy }) => trophy === 60047 || trophy === 60048);
    const worn = (journey) =>
      namesIn(core.plan({ ...facts, trophySources: sources }, { ...FATHER, against: 'usurper', journey }).results[0]);
    expect(worn(1)).toEqual(['Pale Egg']);
    expect(worn(2)).toEqual(['Pale Egg', 'Scarlet Egg']);
  });

  test('keeps the points spent, and a worn trophy whose slot is free', () => {
    const [best] = planFor({ endurance: 20, level: 15, trophies: 'Skull of Delirium', owned: 'none' }).results;
    expect(best.attributes.endurance).toBe(20);
    expect(best.points.reduce((sum, { points }) => sum + points, 0)).toBe(6);
    expect(namesIn(best)).toEqual(['Skull of Delirium']);
  });

  test.each(['owned', 'trophies'])('says that it leaves out a trophy of unknown rolls in %s', (field) => {
    const isSaid = (entry) => idsIn(planFor({ [field]: entry }).summary).includes('build.doubt.rolled');
    expect(isSaid('Skullcutter')).toBe(true);
    expect(isSaid('Skullcutter:attack:80:vsHuman:200:vsBeast:60')).toBe(false);
  });

  test('follows its goal', () => {
    const [damage, balanced, survival] = ['DAMAGE', 'BALANCED', 'SURVIVAL'].map((goal) => planFor({ goal }).results[0]);
    expect(damage.gain.damage).toBeGreaterThan(balanced.gain.damage);
    expect(survival.gain.survival).toBeGreaterThan(balanced.gain.survival);
    expect(namesIn(damage)).toContain('Bone Necklace');
  });

  test('without an enemy is for the bosses still ahead', () => {
    const { against, results } = unworded(plan, { hero: 'terrence', level: 45, owned: 'none' });
    expect(against).toBeNull();
    expect(results[0].fights.map(({ enemy }) => enemy.slug)).toEqual(['usurper', 'the-first-messenger']);
  });

  test('says where attributes stop paying', () => {
    expect(planFor({}).softCaps.slice(0, 2)).toMatchObject([
      { attribute: 'STRENGTH', score: 35 },
      { attribute: 'VIGOR', score: 30 },
    ]);
  });

  test.each([
    [{ strength: 30, level: 5 }, 'level', 'build.refusal.levelTooLow'],
    [{ owned: 'Sinister Clow' }, 'owned', 'build.refusal.unknown'],
    [{ owned: 'Sinister Claw:6' }, 'owned', 'build.refusal.plus'],
    [{ against: 'viola' }, 'against', 'build.refusal.notEnemy'],
  ])('refuses %j', (query, parameter, reason) => {
    expect(refusalOf(() => planFor(query))).toEqual([parameter, reason]);
  });
});

const BUILDS = [{ label: 'Strong', strength: 25 }, { vigor: 25 }, { strength: 25, trophies: ['Skull of Delirium'] }];

describe('a comparison', () => {
  const compare = (builds) => unworded(comparison, { ...FATHER, builds });

  test('names the winners of each line, and whether the counts change', () => {
    const compared = compare(BUILDS);
    const winners = Object.fromEntries(compared.lines.map(({ line, winners }) => [line, winners]));
    expect(winners).toMatchObject({ expectedDamage: [0, 2], usesToWin: [0, 2], hp: [1], stamina: [2], strength: [] });
    expect(compared).toMatchObject({ changesKill: true, changesDeath: true });
    expect(compare([BUILDS[0], BUILDS[2]])).toMatchObject({ changesKill: false, changesDeath: false });
    expectAsInFight(compared.builds[1], { hero: 'terrence', enemy: 'holy-father', ...BUILDS[1] });
  });

  test('says which builds an assumption is about, unless it is about all', () => {
    const { assumptions } = core.comparison(facts, { ...FATHER, builds: [{ label: 'Mine', strength: 25 }, {}] });
    expect(assumptions.find((said) => said.includes('level 12'))).toMatch(/\(Build 2\)$/);
    expect(core.comparison(facts, { ...FATHER, builds: [{}, {}] }).assumptions.join()).not.toContain('Build');
  });

  test('names the build that is at fault', () => {
    expect(refusalOf(() => compare([{}, { trophies: 'Nothing' }]))[0]).toBe('builds[1].trophies');
    expect(() => core.comparison(facts, { ...FATHER, builds: [{}, {}, {}, {}, {}] })).toThrow('2 to 4 builds, not 5');
  });
});

describe('on a server', () => {
  let server;
  beforeAll(async () => {
    server = await startServer();
  });
  afterAll(() => server.close());

  test('the client and the core give the same answers', async () => {
    const client = createClient({ baseUrl: server.url });
    const query = { ...FATHER, against: 'fused-sprenger' };
    expect(await client.plan(query)).toEqual(core.plan(facts, query));
    expect(await client.comparison({ ...FATHER, builds: BUILDS })).toEqual(
      core.comparison(facts, { ...FATHER, builds: BUILDS }),
    );
    await expect(client.comparison({ ...FATHER, builds: [{}, {}, {}, {}, {}] })).rejects.toMatchObject({
      status: 400,
      message: expect.stringMatching(/builds.*4/),
    });
    expect(plan.cost(builtInSnapshot(), query)).toBeGreaterThan(LIMITS.rowsOnEventLoop);
  });

  test('a plan is a table too', async () => {
    const reply = await fetch(`${server.url}/v1/plans/terrence?against=holy-father&format=csv`);
    const [heading, ...rows] = (await reply.text()).trim().split('\n');
    expect(heading).toContain('strength,dexterity');
    expect(rows).toHaveLength(3);
  });
});
