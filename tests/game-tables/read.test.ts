import { describe, expect, test } from 'vitest';
import {
  config,
  dataTable,
  define,
  edited,
  HERO,
  madeUpTables,
  OGRE,
  PATHS,
  readMadeUp,
  SKILLS,
  skill,
} from './made-up.ts';

const clean = await readMadeUp();
const withSkills = (skills) => readMadeUp(madeUpTables({ [PATHS.skills]: dataTable('ES_SkillData', skills) }));

/** All that a list of records states about one key. */
function stated(records, key) {
  const own = records.filter((record) => Object.entries(key).every(([name, value]) => record[name] === value));
  return Object.assign({}, ...own);
}

describe('rows', () => {
  test('exist as skillComboMax says, whatever the define names', () => {
    const moves = clean.records.moves.filter((move) => move.fighter === OGRE && move.parts);
    expect(moves.map(({ move, parts }) => `${move}: ${parts}`)).toEqual(['1: 2', '2: 1']);
    expect(stated(clean.records.moves, { fighter: HERO, move: 105 }).internalName).toBe('CounterAttack');
  });

  test('have every flag, a missing entry being false', () => {
    const part = (move, number) => stated(clean.records.parts, { fighter: OGRE, move, part: number });
    expect(part(1, 1)).toMatchObject({ counterable: true, counterRebound: false, parryable: true, stance: 'NONE' });
    expect(part(1, 2)).toMatchObject({ counterable: true, counterRebound: true, parryable: false });
    expect(part(2, 1)).toMatchObject({ counterable: false, keep: false, blockable: false, beatsBack: false });
  });

  test('have their stance and their curves, an absent one being empty', () => {
    const key = (part) => ({ fighter: HERO, move: 1, part });
    expect([1, 2].map((part) => stated(clean.records.parts, key(part)).stance)).toEqual(['DEFENCE', 'DEFENCE_LOOP']);
    expect(stated(clean.records.windows, key(1)).counter.flat()).toEqual([0.25, 1, 0.5, 0]);
    expect(stated(clean.records.windows, key(2))).toMatchObject({ counter: [], parry: [], hand: [] });
    expect(clean.records.windows).toHaveLength(clean.read.rows);
  });
});

describe('names', () => {
  test('come in every language', () => {
    expect(stated(clean.records.fighters, { fighter: HERO })).toMatchObject({
      name: "Tess O'Tester",
      translations: { de: 'Prüferin', zh: '试' },
    });
  });

  test('left in Chinese in every file count as Chinese alone', () => {
    const { name, translations } = stated(clean.records.fighters, { fighter: OGRE });
    expect({ name, translations }).toEqual({ name: '乙', translations: { zh: '乙' } });
  });

  test('are read from a language that we have not seen', async () => {
    const french = dataTable('GameTextData', { HeroData: { [`${OGRE}Name`]: 'Ogre' } });
    const { records, read } = await readMadeUp(madeUpTables({ 'internationlization/GameTextData_fr.lua': french }));
    expect(read.languages).toEqual(['de', 'en', 'fr', 'zh']);
    expect(stated(records.fighters, { fighter: OGRE }).translations.fr).toBe('Ogre');
  });
});

test('the built-in layer keeps its bosses and its unlocks, and hears of moves that the tables lack', async () => {
  const { records, warnings } = await readMadeUp(madeUpTables(), {
    fighters: [{ fighter: HERO, boss: true }],
    moves: [
      { fighter: HERO, move: 105, needsTalent: 19002 },
      { fighter: OGRE, move: 8, parts: 1 },
    ],
  });
  expect(stated(records.fighters, { fighter: HERO })).toMatchObject({ boss: null, playable: true, huge: false });
  expect(records.moves.filter((move) => move.needsTalent)).toEqual([]);
  expect(warnings).toEqual([expect.stringContaining(`1 (fighter ${OGRE} move 8)`)]);
});

test('talents say what they cover, and unlock only the moves that are gated', () => {
  expect(stated(clean.records.talents, { talent: 19001 })).toMatchObject({
    name: 'Answer',
    type: 'SkillOpen',
    covers: [1, 105].map((move) => ({ move, part: 0 })),
    translations: { de: 'Antwort' },
  });
  const other = stated(clean.records.talents, { talent: 19002 });
  expect(other).toMatchObject({ covers: null, parent: 19001, startsUnlocked: true, value: 1, valuePerLevel: 5 });
  expect(clean.records.moves.filter((move) => move.needsTalent)).toMatchObject([{ move: 105, needsTalent: 19001 }]);
});

test('a trap keeps a priority of 0', () => {
  expect(clean.records.traps).toMatchObject([{ trap: 7, name: '丙', priority: 0, damage: [1, 2, 3, 4] }]);
});

describe("the attacker's timing", () => {
  const part = (move, number) => stated(clean.records.parts, { fighter: OGRE, move, part: number });

  test('comes from the config and the curves together', () => {
    expect(part(1, 1)).toMatchObject({
      harmless: false,
      perSecond: false,
      timing: { active: [{ start: 0.3, end: 0.4 }], exit: 0.6 },
    });
    expect(part(1, 2)).toMatchObject({ harmless: null, perSecond: true, timing: { active: [] } });
  });

  test('is unknown where the config does not say how a part attacks', () => {
    expect(part(2, 1)).not.toHaveProperty('timing');
    expect(part(2, 1)).not.toHaveProperty('harmless');
  });

  test('calls a move without a trigger harmless, unless it is known to attack', async () => {
    const still = madeUpTables({ [PATHS.animator]: madeUpTables()[PATHS.animator].replaceAll('trigger', 'other') });
    const harmless = async (builtIn) =>
      stated((await readMadeUp(still, builtIn)).records.parts, { fighter: OGRE, move: 1 }).harmless;
    expect(await harmless({})).toBe(true);
    expect(await harmless({ moves: [{ fighter: OGRE, move: 1, attacks: true }] })).toBeNull();
  });
});

describe('what builds need', () => {
  test("gives a hero's growth, and an enemy's nature", () => {
    expect(clean.records.attributeCurves).toMatchObject([
      {
        stat: 'attack',
        points: [
          [1, 10],
          [2, 20],
        ],
      },
    ]);
    const hero = stated(clean.records.fighters, { fighter: HERO });
    expect(hero.attributes).toMatchObject({ strength: 1, endurance: 2 });
    expect(hero.scaling).toEqual({
      attack: { weights: { strength: 800, dexterity: 200 }, flat: 0 },
      sanity: { weights: {}, flat: 90 },
    });
    expect(stated(clean.records.fighters, { fighter: OGRE })).toMatchObject({
      ...{ races: ['BEAST'], critResistance: 600, backstabbable: false, hitDistanceRate: 0.5, attributes: null },
      weakPoint: { damage: 6, poise: 2, resilience: 1 },
    });
  });

  test('gives the cost of each level of a talent', () => {
    expect(stated(clean.records.talents, { talent: 19001 })).toMatchObject({ costs: ['ACHIEVEMENT'], maxLevel: 1 });
    expect(stated(clean.records.talents, { talent: 19002 })).toMatchObject({
      costs: ['FREE', 'SEA_TOOTH_BONE'],
      maxLevel: 2,
    });
  });

  test('makes one trophy of its enhanced and rolled forms', () => {
    expect(clean.read.trophies).toBe(2);
    expect(stated(clean.records.trophies, { trophy: 69801 })).toMatchObject({
      ...{ name: 'Tooth', category: 'SCARS', otherIds: [69802], group: 7, maxPlus: 5, effect: null },
      bonuses: [{ stat: 'hp', values: [7, 14, 21, 28, 35, 42], roll: null }],
    });
    expect(stated(clean.records.trophies, { trophy: 69811 })).toMatchObject({
      ...{ category: 'NIGHTMARE', maxPlus: 0, effect: { type: 121, value: { min: 100, max: 150 } } },
      bonuses: [{ stat: 'critRate', values: [], roll: { min: 11, max: 29 } }],
    });
  });

  test("says nothing of a trophy's stats without their table", async () => {
    const { records } = await readMadeUp(madeUpTables({ [PATHS.trophyStats]: null }));
    expect(stated(records.trophies, { trophy: 69801 }).bonuses).toBeUndefined();
  });

  test('keeps the statuses that change a stat', () => {
    expect(clean.records.statuses).toMatchObject([
      { status: 19801, name: 'Rust', effect: 'LOWER', stat: 'defence', flat: 5, perMille: 250, maxStacks: 1 },
    ]);
  });
});

describe('ES_SkillData', () => {
  test('gives each figure in our units', () => {
    expect(stated(clean.records.parts, { fighter: HERO, move: 105 })).toMatchObject({
      ...{ priority: 1, counterExit: 2, unlockValue: 1, rate: 1.6, power: 70, poiseDamage: 11, resilienceDamage: 12 },
      ...{ armour: 13, guard: 14, guardBreak: 15, backMultiplier: 1.5, damageReduction: 160, staminaCost: 17 },
      ...{ rageCost: 18, rageOnUse: 19, rageOnHit: 20, sanityGain: 21, sanityDamage: 22, canCrit: false },
      ...{ damageType: 'FIRE', defenceType: 'PHYSICAL', falloff: { min: 3, max: 9 } },
    });
    expect(clean.warnings).toEqual([]);
  });

  test('takes numeric strings as keys, and a later duplicate in place of an earlier one', async () => {
    const { records } = await withSkills([
      ...SKILLS,
      skill(`${OGRE}`, '2', '1', { CounterAttack: 5, SkillTalent: -1 }),
    ]);
    expect(stated(records.parts, { fighter: OGRE, move: 2 })).toMatchObject({ priority: 5, unlockValue: 0 });
  });

  test('gives a variant its own figures, and neither a priority nor a row', async () => {
    const { records, read } = await withSkills([...SKILLS, skill(HERO, 2001, 2, { Attack: 49 })]);
    expect(stated(records.moves, { move: 2001 }).parts).toBe(2);
    expect(stated(records.parts, { move: 2001 }).power).toBe(49);
    expect(stated(records.parts, { move: 2001 })).not.toHaveProperty('priority');
    expect(read).toMatchObject({ rows: 6, rowsWithPriority: 6 });
  });

  test('reports missing columns, rows without a record and records without a row', async () => {
    const skills = [...SKILLS.slice(1), skill(OGRE, 9, 1)].map((record) => ({ ...record, Guard: undefined }));
    expect((await withSkills(skills)).warnings).toEqual([
      'ES_SkillData.lua lacks Guard (guard) in 5 of 5 records.',
      `Rows that ES_SkillData.lua gives no priority or figures: 1 (fighter ${HERO} move 1 part 1).`,
      `Records of ES_SkillData.lua that fit no row, and were left out: 1 (fighter ${OGRE} move 9 part 1).`,
    ]);
  });
});

describe('a missing file', () => {
  test.each(Object.keys(PATHS).filter((name) => PATHS[name].includes('/ES_')))(
    '(%s) is reported with its cost',
    async (name) => {
      const { missing, read } = await readMadeUp(madeUpTables({ [PATHS[name]]: null }));
      expect(missing).toEqual([{ file: PATHS[name].split('/').at(-1), cost: expect.any(String) }]);
      expect(read.rows).toBe(6);
    },
  );

  test('leaves a fighter out in so many words', async () => {
    const { missing } = await readMadeUp(madeUpTables({ [PATHS.ogreConfig]: null }));
    expect(missing).toEqual([{ file: `Hero${OGRE}_Config.lua`, cost: `Fighter ${OGRE} is left out.` }]);
  });

  test.each(['baseDefine', 'baseConfig', 'ogreDefine'])('(%s) that moves depend on is an error', async (name) => {
    await expect(readMadeUp(madeUpTables({ [PATHS[name]]: null }))).rejects.toThrow(`lacks ${PATHS[name]}`);
  });
});

test.each([
  ['ogreConfig', '{true, true}', '{true,\n1}', 5, 'entry 2 must be true or false, not 1'],
  ['ogreConfig', 'Stomp] = 1', 'Stomp] = 1 + 1', 3, 'this value is computed with "+"'],
  ['ogreConfig', 'Stomp] = 1', 'Stomp] = 1e9', 3, 'entry 2 must be a whole number from 0 to 100'],
  ['ogreConfig', 'Stomp] = 1', 'Stmop] = 1', 3, '"Stmop" is not defined'],
  ['ogreConfig', 'AnimalBase_Config', 'Other_Config', 1, 'this depends on a function call'],
  ['baseDefine', 'Defence = 3', 'Defence = "x"', 3, 'Defence must be a number, not "x"'],
  ['baseConfig', 'ParryEnable = {}', 'ParryEnable = 1 + 1', 8, 'this value is computed with "+"'],
  ['ogreDefine', 'Stomp = 2', 'Stomp = next()', 2, 'this depends on a function call'],
  ['animator', 'time = 0.5', 'time = 0.1', 3, "time 0.1 comes before the previous keyframe's 0.25"],
  ['animator', 'time = 0.5', 'time = 50', 3, 'time must be from 0 to 1'],
  ['skills', 'CounterAttack = 3', 'CounterAttack = "high"', 6, 'CounterAttack must be a number, not "high"'],
  ['skills', 'SkillIndex = 2, ', '', 7, 'SkillIndex is missing'],
  ['heroCurves', 'Property_1 = 20', 'Property_1 = 21', 4, 'Property_1 differs between attributes at score 2'],
  ['enemyCurves', 'AttributeId = 7', 'AttributeId = 6', 1, 'it has no record for attribute 7'],
  ['trophies', 'Property1 = 101', 'Property1 = 104', 3, 'Property1 leads to property 107'],
  ['trophies', 'Type = 601, Level = 1', 'Type = 9, Level = 1', 3, 'Type must be a whole number from 601 to 603'],
  ['talents', '"1,5"', '"1,6"', 3, 'StoneLevel must be stones from 1 to 5'],
  ['talents', '1,0;105,0', '1,0;all', 2, 'Condition must be move,part pairs'],
  ['talents', 'TalentId = 19002', 'TalentId = 19001', 3, 'talent 19001 is listed twice'],
])('a bad row in %s (%j as %j) names its file, line and field', async (name, from, to, line, problem) => {
  await expect(readMadeUp(edited(PATHS[name], from, to))).rejects.toThrow(`${PATHS[name]}, line ${line}: ${problem}`);
});

test("a class stands for an empty table, and one fighter's flags never reach another", async () => {
  const { records } = await readMadeUp(
    madeUpTables({
      'playerdefine/Hero20902_Define.lua': define(20902, { Nip: 1 }).replace('{}', 'class("Hero20902_Define")'),
      'playerconfig/Hero20902_Config.lua': config(20902, ['skillComboMax[@Nip] = 1']),
    }),
  );
  expect(records.parts.filter(({ fighter }) => fighter === 20902)).toMatchObject([{ move: 1, counterable: false }]);
});

test.each(Object.values(PATHS))('%s, cut short anywhere, is refused or has lost nothing', async (path) => {
  const whole = Buffer.from(madeUpTables()[path]);
  for (let length = 0; length < whole.length; length += length < whole.length - 30 ? 17 : 1) {
    const result = await readMadeUp(madeUpTables({ [path]: whole.subarray(0, length) })).catch((error) => error);
    if (result instanceof Error) expect(`${result.name}: ${result.message}`).toMatch(`TablesError: ${path}`);
    else expect(result.records).toEqual(clean.records);
  }
});
