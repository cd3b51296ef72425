import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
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
];

/** A gamedata folder with a made-up hero and ogre, as text by path. A `null` in `changes` removes a file. */
export function madeUpTables(changes = {}) {
  const files = {
    [PATHS.baseDefine]: luaModule('AnimalBase_Define', '{}', [
      'SkillType = {Dodge = 102, CounterAttack = 105}',
      'SkillTypeForAI = {None = 0, Defence = 3, DefenceLoop = 4, DefenceHit = 5}',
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
      'skillTargetType[@Swing] = {GameAI.SkillTargetType.Anyone}',
    ]),
    [PATHS.animator]: dataTable('ES_AnimalAnimator', {
      [`hero${HERO}`]: {
        'skill1.skill1_1': { loop: 0, skillCounterAttack: keyframes([0.25, 1], [0.5, 0]) },
        'skill1.recoverySkill1_2': { skillCounterAttack: keyframes([0, 1]) },
      },
      [`hero${HERO + 1000}`]: { 'skill1.skill1_1': { skillParry: keyframes([0, 2]) } },
    }),
    [PATHS.heroData]: dataTable('ES_HeroData', [
      { HeroId: HERO, Name: '甲', Boss: 0, HugeBody: 0, EnableHost: 1, ...ratios },
      { HeroId: OGRE, Name: '乙', Boss: 1, HugeBody: 1, EnableHost: 0, ...ratios },
    ]),
    [PATHS.talents]: dataTable('ES_HeroTalent', [
      { ...talent, TalentId: 19001, Type: 30, Condition: '1,0;105,0' },
      { ...talent, TalentId: 19002, Type: 42, Condition: '7;8', PreTalent: 19001, DefaultOpen: 1, ValueAdd: 5 },
    ]),
    [PATHS.traps]: dataTable('ES_TrickData', [
      { TrickId: 7, TrickName: '丙', CounterAttack: 0, Damage_1: 1, Damage_2: 2, Damage_3: 3, Damage_4: 4 },
    ]),
    [PATHS.skills]: dataTable('ES_SkillData', SKILLS),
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

export function zipOf(files, options = {}) {
  const entries = Object.entries(files).map(([path, content]) => [path, Buffer.from(content)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), options));
}
