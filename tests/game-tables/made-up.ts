import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { zipSync } from 'fflate';
import { onTestFinished } from 'vitest';
import { readGameTables } from '../../seed/game-tables/read.ts';
import { readCandidates } from '../../seed/game-tables/sources/layout.ts';

export const HERO = 10901;
export const OGRE = 20901;

export const PATHS = {
  baseDefine: 'playerdefine/AnimalBase_Define.lua',
  baseConfig: 'playerconfig/AnimalBase_Config.lua',
  heroDefine: `playerdefine/Hero${HERO}_Define.lua`,
  heroConfig: `playerconfig/Hero${HERO}_Config.lua`,
  ogreDefine: `playerdefine/Hero${OGRE}_Define.lua`,
  ogreConfig: `playerconfig/Hero${OGRE}_Config.lua`,
  animator: 'structdata/exportdata/ES_AnimalAnimator.lua',
  heroData: 'structdata/exportdata/ES_HeroData.lua',
  talents: 'structdata/exportdata/ES_HeroTalent.lua',
  traps: 'structdata/exportdata/ES_TrickData.lua',
  skills: 'structdata/exportdata/ES_SkillData.lua',
  heroCurves: 'structdata/exportdata/ES_HeroAttributeData.lua',
  enemyCurves: 'structdata/exportdata/ES_EnemyAttributeData.lua',
  weights: 'structdata/exportdata/ES_HeroPropertyData.lua',
  trophies: 'structdata/exportdata/ES_TrophyData.lua',
  trophyStats: 'structdata/exportdata/ES_TrophyProperty.lua',
  trophyRolls: 'structdata/exportdata/ES_TrophyRandomProperty.lua',
  statuses: 'structdata/exportdata/ES_StatusData.lua',
  english: 'internationlization/GameTextData_us.lua',
  german: 'internationlization/GameTextData_de.lua',
  chinese: 'internationlization/GameTextData_zhs.lua',
};

/** Lua for a value, with one list item a line. */
export function lua(value) {
  if (typeof value !== 'object') return JSON.stringify(value);
  if (Array.isArray(value)) return `{\n${value.map(lua).join(',\n')}\n}`;
  const key = (name) => (/^[a-z]\w*$/i.test(name) ? name : `["${name}"]`);
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return `{${fields.map(([name, field]) => `${key(name)} = ${lua(field)}`).join(', ')}}`;
}

export const dataTable = (name, value) => `${name} = ${lua(value)}\n`;
const luaModule = (name, start, lines) =>
  `${[`${name} = ${start}`, ...lines.map((line) => `${name}.${line}`), `return ${name}`].join('\n')}\n`;

export const define = (id, moves) => luaModule(`Hero${id}_Define`, '{}', [`SkillType = ${lua(moves)}`]);
export const config = (id, lines) =>
  luaModule(
    `Hero${id}_Config`,
    'SystemHelper.DeepCopy(require("GameData/PlayerConfig/AnimalBase_Config"))',
    lines.map((line) => line.replaceAll('@', `Hero${id}_Define.SkillType.`).replaceAll('$', 'AnimalBase_Define.')),
  );

export const skill = (HeroId, SkillIndex, SkillCombo, columns = {}) => ({
  ...{ HeroId, SkillIndex, SkillCombo, CounterAttack: 1, CounterAttackExit: 2, SkillTalent: 0 },
  ...{ BaseRate: 1600, Attack: 70, ToughnessSub: 11, WeaknessSub: 12, Toughness: 13, Guard: 14, GuardBreak: 15 },
  ...{ BackGuardBreak: 1.5, DamageSub: 160, EnergySub: 17, RageSub: 18, RageAdd: 19, RageAddHit: 20 },
  ...{ AttackType: 2, DefenceType: 1, DamageDisMin: 3, DamageDisMax: 9 },
  ...{ SanAdd: 21, SanSub: 22, CritIgnore: 0, ...columns },
});

export const SKILLS = [
  skill(HERO, 1, 1, { CounterAttack: 2 }),
  skill(HERO, 1, 2),
  skill(HERO, 105, 1, { SkillTalent: 1, CritIgnore: 1 }),
  skill(OGRE, 1, 1),
  skill(OGRE, 1, 2, { CounterAttack: 3 }),
  skill(OGRE, 2, 1),
];

const keyframes = (...pairs) => pairs.map(([time, value]) => ({ time, value }));
const ratios = { GuardEnergyRatio: 0.5, GuardDamageRatio: 0.25, GuardBreakDamageRatio: 1, BackDamageRate: 2 };
const talent = { HeroId: HERO, Value: 1, ValueAdd: 0, DefaultOpen: 0, PreTalent: 0 };
const text = (HeroData, HeroTalent) => dataTable('GameTextData', { HeroData, HeroTalent });
const PER_MOVE_TABLES = [
  ...['ComboMax', 'TypeForAI', 'TargetType', 'BlockedEnable', 'BlockedRebound', 'BeatBackEnable', 'ParryEnable'],
  ...['ParryRebound', 'CounterAttackedEnable', 'CounterAttackedRebound', 'CounterAttackedKeep'],
  ...['DamageType', 'AttackBoxType', 'ColliderShape'],
];

const numbered = (prefix, values) => Object.fromEntries(values.map((value, index) => [`${prefix}${index + 1}`, value]));
const NO_STATS = numbered('Property_', Array(40).fill(0));
const curve = (AttributeId, AttributePoint, stats) => ({ AttributeId, AttributePoint, ...NO_STATS, ...stats });
const weight = (HeroId, PropertyId, ...weights) => ({ HeroId, PropertyId, ...numbered('Attribute_', weights) });
const trophy = (ItemId, Name, Property1, columns) => ({
  ...{ ItemId, Name, Type: 601, Level: 1, RandomProperty: 0, EmotionType: 0, EquipUniqueId: 0 },
  ...{ LogicType: 0, LogicParam: 0, ...numbered('Property', [Property1, 0, 0, 0]), ...columns },
});
const rolled = { Type: 603, RandomProperty: 1, EmotionType: 1, LogicType: 121 };
const status = { StatusType: 3, Param4: 5, Param5: 250, Overlay: 0, Time: 30 };

/** A gamedata folder with a made-up hero and ogre, as text by path. A `null` in `changes` removes a file. */
export function madeUpTables(changes = {}) {
  const files = {
    [PATHS.baseDefine]: luaModule('AnimalBase_Define', '{}', [
      'SkillType = {Dodge = 102, CounterAttack = 105}',
      'SkillTypeForAI = {None = 0, Defence = 3, DefenceLoop = 4, DefenceHit = 5}',
      'DamageType = {None = 0, Instant = 1, Period = 2}',
      'AttackBoxType = {None = 0, Skill = 1, Hand = 2}',
      'Somewhere = Vector3.New(1, -2, 3)',
    ]),
    [PATHS.baseConfig]: luaModule(
      'AnimalBase_Config',
      '{}',
      PER_MOVE_TABLES.map((name) => `skill${name} = {}`),
    ),
    [PATHS.heroDefine]: define(HERO, { Ward: 1 }),
    [PATHS.heroConfig]: config(HERO, [
      'skillComboMax[@Ward] = 2',
      'skillComboMax[$SkillType.CounterAttack] = 1',
      'skillTypeForAI[@Ward] = {$SkillTypeForAI.Defence, $SkillTypeForAI.DefenceLoop}',
    ]),
    [PATHS.ogreDefine]: define(OGRE, { Swing: 1, Stomp: 2, NeverUsed: 3 }),
    [PATHS.ogreConfig]: config(OGRE, [
      'skillComboMax[@Swing] = 2',
      'skillComboMax[@Stomp] = 1',
      'skillCounterAttackedEnable[@Swing] = {true, true}',
      'skillCounterAttackedRebound[@Swing] = {false, true}',
      'skillParryEnable[@Swing] = {true}',
      'skillDamageType[@Swing] = {$DamageType.Instant, $DamageType.Period}',
      'skillAttackBoxType[@Swing] = {$AttackBoxType.Skill, $AttackBoxType.Skill}',
      'skillColliderShape[@Swing] = {XCube.ShapeType.Cube, XCube.ShapeType.Point}',
      'skillTargetType[@Swing] = {GameAI.SkillTargetType.Anyone}',
    ]),
    [PATHS.animator]: dataTable('ES_AnimalAnimator', {
      [`hero${HERO}`]: {
        'skill1.skill1_1': { loop: 0, skillCounterAttack: keyframes([0.25, 1], [0.5, 0]) },
        'skill1.recoverySkill1_2': { skillCounterAttack: keyframes([0, 1]) },
      },
      [`hero${OGRE}`]: {
        'skill1.skill1_1': { trigger: keyframes([0.3, 1], [0.4, 2]), skillExit: keyframes([0.6, 1]) },
        'skill1.skill1_2': { trigger: keyframes([0.5, 1]) },
      },
      [`hero${HERO + 1000}`]: { 'skill1.skill1_1': { skillParry: keyframes([0, 2]) } },
    }),
    [PATHS.heroData]: dataTable('ES_HeroData', [
      {
        HeroId: HERO,
        Name: '甲',
        Boss: 0,
        HugeBody: 0,
        EnableHost: 1,
        ...ratios,
        ...numbered('Attribute_', [1, 2, 1, 2, 1, 2]),
      },
      {
        HeroId: OGRE,
        Name: '乙',
        Boss: 1,
        HugeBody: 1,
        EnableHost: 0,
        ...ratios,
        HitBackstab: 0,
        HitDisRate: 0.5,
        WeakDamageMultiplier: 5,
        WeakToughnessMultiplier: 1,
        WeakWeaknessMultiplier: 0,
      },
    ]),
    [PATHS.talents]: dataTable('ES_HeroTalent', [
      { ...talent, TalentId: 19001, Type: 30, Condition: '1,0;105,0', StoneLevel: '' },
      {
        ...talent,
        TalentId: 19002,
        Type: 42,
        Condition: '7;8',
        PreTalent: 19001,
        DefaultOpen: 1,
        ValueAdd: 5,
        StoneLevel: '1,5',
      },
    ]),
    [PATHS.traps]: dataTable('ES_TrickData', [
      { TrickId: 7, TrickName: '丙', CounterAttack: 0, Damage_1: 1, Damage_2: 2, Damage_3: 3, Damage_4: 4 },
    ]),
    [PATHS.skills]: dataTable('ES_SkillData', SKILLS),
    [PATHS.heroCurves]: dataTable('ES_HeroAttributeData', [
      ...[1, 2].flatMap((attribute) => [2, 1].map((score) => curve(attribute, score, { Property_1: score * 10 }))),
      curve(7, 1, { Property_8: 1000 }),
    ]),
    [PATHS.enemyCurves]: dataTable('ES_EnemyAttributeData', [curve(7, 1, { Property_3: 1000, Property_39: 1000 })]),
    [PATHS.weights]: dataTable('ES_HeroPropertyData', [
      weight(HERO, 1, 800, 200, 0, 0, 0, 0, 0),
      weight(HERO, 8, 0, 0, 0, 0, 0, 0, 90),
      weight(OGRE, 3, 0, 0, 0, 0, 0, 0, 600),
      weight(OGRE, 39, 0, 0, 0, 0, 0, 0, 1),
    ]),
    [PATHS.trophies]: dataTable('ES_TrophyData', [
      trophy(69802, 'Tooth', 102, { Level: 2 }),
      trophy(69801, 'Tooth', 101, { EquipUniqueId: 7 }),
      trophy(69811, 'Die', 201, { ...rolled, LogicParam: 100 }),
      trophy(69812, 'Die', 202, { ...rolled, LogicParam: 150, Level: 2 }),
    ]),
    [PATHS.trophyStats]: dataTable(
      'ES_TrophyProperty',
      [1, 2, 3, 4, 5, 6].map((step) => ({ PropertyId: 100 + step, PropertyType: 5, PropertyValue: step * 7 })),
    ),
    [PATHS.trophyRolls]: dataTable(
      'ES_TrophyRandomProperty',
      [1, 2].map((step) => ({
        PropertyId: 200 + step,
        PropertyType: 4,
        PropertyValueLower: step * 10,
        PropertyValueUpper: step * 10 + 9,
        Step: 1,
      })),
    ),
    [PATHS.statuses]: dataTable('ES_StatusData', [
      { ...status, StatusId: 19801, StatusName: 'Rust', LogicType: 102, Param1: 10 },
      { ...status, StatusId: 19802, StatusName: 'Itch', LogicType: 104, Param1: 5 },
    ]),
    [PATHS.english]: text({ [`${HERO}Name`]: "Tess O'Tester", [`${OGRE}Name`]: '乙' }, { 19001: 'Answer' }),
    [PATHS.german]: text({ [`${HERO}Name`]: 'Prüferin', [`${OGRE}Name`]: '乙' }, { 19001: 'Antwort' }),
    [PATHS.chinese]: text({ [`${HERO}Name`]: '试', [`${OGRE}Name`]: '乙' }, {}),
    ...changes,
  };
  return Object.fromEntries(Object.entries(files).filter(([, content]) => content !== null));
}

/** The made-up tables with one piece of one file's text replaced. */
export function edited(path, from, to) {
  const original = madeUpTables()[path];
  if (!original.includes(from)) throw new Error(`${path} does not hold ${from}`);
  return madeUpTables({ [path]: original.replace(from, () => to) });
}

export function renamed(tables, rename) {
  return Object.fromEntries(Object.entries(tables).map(([path, content]) => [rename(path), content]));
}

export async function readMadeUp(tables = madeUpTables(), builtIn = {}) {
  const candidates = Object.entries(tables).map(([path, content]) => {
    const bytes = Buffer.from(content);
    return { path, size: bytes.length, read: async () => bytes };
  });
  return readGameTables(await readCandidates('made-up', candidates), builtIn);
}

/** Writes files into a folder that is removed when the test ends. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'riposte-tables-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export function fileWith(name, content) {
  return join(folderWith({ [name]: content }), name);
}

/** Commits all that the folder holds, and gives the repository's URL. */
export function commit(folder) {
  const git = (...args) => execFileSync('git', args, { cwd: folder, stdio: 'ignore' });
  git('init');
  git('config', 'uploadpack.allowFilter', 'true');
  git('add', '.');
  git('-c', 'user.name=test', '-c', 'user.email=test@example.invalid', 'commit', '--no-gpg-sign', '-m', 'Tables');
  return pathToFileURL(folder).href;
}

export function zipOf(files, options = {}) {
  const entries = Object.entries(files).map(([path, content]) => [path, Buffer.from(content)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), options));
}
