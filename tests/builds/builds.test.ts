import { describe, expect, test } from 'vitest';
import { build as coreBuild } from '../../core/builds/index.ts';
import { build } from '../../resolvers/fights/index.ts';
import { argsOf, idsIn, refusalOf, unworded } from '../fights/said.ts';
import { startServer } from '../support/server.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

const exactly = (value) => ({ min: value, max: value });
const ask = (query) => build.run(builtInSnapshot(), { hero: 'terrence', ...query });
const said = (query) => unworded(build, { hero: 'terrence', ...query });
const all = (score) => ({
  strength: score,
  dexterity: score,
  vigor: score,
  intellect: score,
  vitality: score,
  endurance: score,
});

describe('a build', () => {
  test("with nothing given is the hero at the game's start", () => {
    const answer = ask({});
    expect(answer).toMatchObject({
      level: 1,
      summary: 'At level 1, Terrence has 849 HP, 303 stamina, 59 attack and 63 defence.',
      attributes: { strength: 15, endurance: 12 },
      stats: { critRate: exactly(34), resistances: { fire: exactly(50), pierce: exactly(260) }, sanity: exactly(100) },
      assumptions: ["Terrence's attributes and talents are as at the game's start."],
    });
    expect(answer.talents.map(({ name }) => name)).toEqual(['Lunge Attack', 'Parry', 'Execution']);
  });

  test("is exact at the wiki's scores, and for a stat whose attributes are untouched", () => {
    const { level, stats } = ask({ hero: 'benita', ...all(20) });
    expect(level).toBe(50);
    expect(stats).toMatchObject({ hp: exactly(1067), attack: exactly(116), defence: exactly(83) });
    expect(ask({ strength: 33 }).stats.hp).toEqual(exactly(849));
  });

  test('is a range between them, and says so', () => {
    const answer = said({ vigor: 17 });
    expect(answer.stats.hp).toEqual({ min: 944, max: 972 });
    expect(argsOf(answer.summary, 'build.summary').hp).toEqual(answer.stats.hp);
    expect(idsIn(answer.assumptions)).toContain('build.assumed.ranged');
  });

  test.each([
    [{ casual: true }, { stamina: exactly(364), poise: exactly(130) }],
    [{ abnormal: true }, { hp: exactly(595), attack: exactly(65) }],
    [
      { abnormal: true, talents: '11409:2,11410' },
      { hp: exactly(722), attack: exactly(68) },
    ],
    [{ talents: 'Sanity:3' }, { sanity: exactly(115) }],
    [{ statuses: 'Corrosion,Powder of Defence' }, { defence: exactly(86) }],
    [{ talents: 'Improved Effect:3', statuses: 'Powder of Defence' }, { defence: exactly(63 + 72) }],
    [{ talents: 'Improved Effect:3', statuses: 'Defence Up' }, { defence: exactly(63 + 16) }],
    [
      { trophies: 'Skullcutter:attack:32:VSHUMAN:40' },
      { attack: exactly(59 + 32), raceBonus: { human: exactly(40), beast: null } },
    ],
    [{ statuses: '10084' }, { defence: exactly(0) }],
    [{ trophies: 'sinister claw +5' }, { attack: exactly(104) }],
    [{ trophies: 'Sinister Claw  5' }, { attack: exactly(104) }],
    [{ trophies: '60016:3' }, { attack: exactly(92) }],
    [{ attack: 200, abnormal: true, trophies: '60016' }, { attack: exactly(200) }],
    [
      { hero: 'norwood', abnormal: true },
      { poise: exactly(10), resistances: { dark: exactly(16) } },
    ],
  ])('%j', (query, stats) => {
    expect(ask(query).stats).toMatchObject(stats);
  });

  test('at a level spreads the points that are not given evenly', () => {
    const start = ask({}).attributes;
    const spent = (query) => Object.entries(ask(query).attributes).map(([name, score]) => score - start[name]);
    expect(spent({ level: 1 })).toEqual([0, 0, 0, 0, 0, 0]);
    expect(spent({ level: 15 })).toEqual([3, 3, 2, 2, 2, 2]);
    expect(spent({ level: 22, strength: 25 })).toEqual([10, 3, 2, 2, 2, 2]);
    expect(ask({ level: 40, ...start })).toMatchObject({ level: 40, attributes: start });
    expect(idsIn(said({ level: 15 }).assumptions)).toContain('build.assumed.spread');
    expect(() => ask({ level: 10, strength: 25 })).toThrow('from 11 to 99');
  });

  test('owns the prerequisites of its talents', () => {
    expect(ask({ talents: 'Backstab: Enhanced:2' }).talents).toEqual(
      expect.arrayContaining([
        { id: 11204, name: 'Backstab', level: 1 },
        { id: 11205, name: 'Backstab: Enhanced', level: 2 },
      ]),
    );
  });

  test('is Abnormal with a trophy that makes it so', () => {
    const { id } = builtInSnapshot().facts.trophies.find(({ effect }) => effect?.type === 119);
    expect(ask({ trophies: [id] }).abnormal).toBe(true);
  });

  test('says what it does not count', () => {
    expect(argsOf(said({ trophies: 'Discipline' }).assumptions, 'build.assumed.uncounted')).toEqual({
      trophy: 'Discipline',
    });
  });

  test('with a trophy whose roll is unknown says so, and the stat can be typed in', () => {
    const rolled = said({ trophies: 'Skullcutter' });
    expect(rolled.stats).toMatchObject({ attack: null, hp: exactly(849) });
    expect(argsOf(rolled.summary, 'build.doubt.rolled')).toEqual({ trophy: 'Skullcutter' });
    expect(ask({ trophies: 'Skullcutter', attack: 90 }).stats.attack).toEqual(exactly(90));
  });

  test('may be an Arcade preset, or hypothetical', () => {
    const arcade = { strength: 14, dexterity: 14, vigor: 20, intellect: 12, vitality: 13, endurance: 27 };
    expect(ask({ hero: 'elena', ...arcade })).toMatchObject({ level: 30, stats: { hp: exactly(1037) } });
    expect(ask({ ...all(30), hypothetical: true })).toMatchObject({ level: 110, stats: { hp: exactly(1371) } });
    expect(ask({ strength: 99, vigor: 28 }).level).toBe(99);
  });

  test.each([
    [{ strength: 100 }, 'strength', 'error.outOfRange'],
    [{ strength: 14 }, 'strength', 'build.refusal.belowStart'],
    [{ strength: 99, vigor: 29 }, 'strength', 'build.refusal.pastTopLevel'],
    [{ trophies: '60016,60020,60021' }, 'trophies', 'build.refusal.slots'],
    [{ trophies: '60016,Sinister Claw' }, 'trophies', 'build.refusal.listedTwice'],
    [{ trophies: '60016:6' }, 'trophies', 'build.refusal.plus'],
    [{ trophies: '60016:1.5' }, 'trophies', 'build.refusal.plus'],
    [{ trophies: 'Sinistre Claw' }, 'trophies', 'build.refusal.unknown'],
    [{ trophies: 'Sinister Claw:attack:3' }, 'trophies', 'build.refusal.notRolled'],
    [{ trophies: 'Skullcutter:attack:3:attack:4' }, 'trophies', 'build.refusal.notRolled'],
    [{ trophies: 'Skullcutter:attack' }, 'trophies', 'build.refusal.roll'],
    [{ trophies: 'Skullcutter:attack:-1' }, 'trophies', 'build.refusal.roll'],
    [{ talents: '12101' }, 'talents', 'lookup.unknownTalent'],
    [{ talents: '11205:4' }, 'talents', 'lookup.talentLevel'],
    [{ statuses: 'Corrosion:2' }, 'statuses', 'build.refusal.stacks'],
    [{ statuses: '10057,10064' }, 'statuses', 'build.refusal.activeTogether'],
    [{ hero: 'the first messenger' }, 'hero', 'build.refusal.notPlayable'],
  ])('refuses %j, and names the cause', (query, parameter, cause) => {
    expect(refusalOf(() => ask(query))).toEqual([parameter, cause]);
  });

  test.each([
    { strength: '30' },
    { vigor: 20.5 },
    { attack: '80' },
    { hp: Number.NaN },
    { casual: 'false' },
    { health: 50 },
  ])('in plain JavaScript refuses %j', (fields) => {
    expect(() => coreBuild(builtInSnapshot().facts, { hero: 'Terrence', ...fields })).toThrow(Object.keys(fields)[0]);
  });

  test('is served over REST and GraphQL', async ({ onTestFinished }) => {
    const server = await startServer();
    onTestFinished(server.close);
    const { body } = await server.get('/v1/builds/Terrence?strength=30&trophies=Sinister+Claw:5,60020');
    expect(body).toEqual(ask({ strength: 30, trophies: ['60016:5', '60020'] }));
    expect((await server.get('/v1/builds/terrence?strength=100')).status).toBe(400);
    const query = '{build(hero:"terrence",strength:30,trophies:["60016:5","60020"]){summary}}';
    expect((await server.get(`/graphql?query=${encodeURIComponent(query)}`)).body.data.build.summary).toBe(
      body.summary,
    );
  });
});
