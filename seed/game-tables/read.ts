import { FIRST_VARIANT, type LayerRecords } from '../../db/layer.ts';
import { warnOf } from '../warnings.ts';
import { readAnimations } from './animator.ts';
import { attributeRecords, curveRecords, readHeroCurves, readHiddenValues, readWeights } from './attributes.ts';
import { type FighterConfig, fighterIds, readConfigs } from './configs.ts';
import { fighterRecords, flagRecords, moveRecords, readHeroData } from './fighters.ts';
import { type LuaTable, readLuaTable } from './lua/index.ts';
import { readNames } from './names.ts';
import { readSkillData } from './skill-data.ts';
import { DATA_TABLES, type TableFiles } from './sources/layout.ts';
import { readStatuses } from './statuses.ts';
import { readTalents, unlockRecords } from './talents.ts';
import { readTraps } from './traps.ts';
import { readFixedProperties, readRolledProperties, readTrophies } from './trophies.ts';

export interface Missing {
  file: string;
  cost: string;
}

export interface GameTables {
  records: LayerRecords;
  read: {
    /** Only for a repository. */
    commit?: string;
    files: number;
    bytes: number;
    fighters: number;
    moves: number;
    rows: number;
    rowsWithPriority: number;
    talents: number;
    traps: number;
    trophies: number;
    statuses: number;
    languages: string[];
  };
  missing: Missing[];
  warnings: string[];
}

/** Turns the files into a layer. `builtIn` is the layer that it will lie on. */
export function readGameTables(
  files: TableFiles,
  builtIn: LayerRecords,
  progress: (step: string) => void = () => {},
): GameTables {
  const missing: Missing[] = [];
  function optional<T>(name: keyof typeof DATA_TABLES, interpret: (table: LuaTable) => T): T | undefined {
    const file = files.get(name.toLowerCase());
    if (!file) {
      missing.push({ file: `${name}.lua`, cost: DATA_TABLES[name] });
      return undefined;
    }
    progress(`Reading ${file.path}`);
    return readLuaTable(file, name, interpret);
  }

  progress('Reading the fighters');
  const configs = readConfigs(files);
  const ids = new Set(configs.map(({ id }) => id));
  const names = readNames(files, (path) => progress(`Reading ${path}`));
  const heroData = optional('ES_HeroData', readHeroData) ?? new Map<number, never>();
  const animations = optional('ES_AnimalAnimator', (table) => readAnimations(table, configs, builtIn));
  const skills = optional('ES_SkillData', (table) => readSkillData(table, configs));
  const traps = optional('ES_TrickData', readTraps) ?? [];
  const allTalents = optional('ES_HeroTalent', (table) => readTalents(table, names)) ?? [];
  const talents = allTalents.filter(({ fighter }) => ids.has(fighter));
  const attributes = {
    heroCurves: optional('ES_HeroAttributeData', readHeroCurves),
    enemyValues: optional('ES_EnemyAttributeData', readHiddenValues),
    weights: optional('ES_HeroPropertyData', readWeights),
  };
  const properties = {
    fixed: optional('ES_TrophyProperty', readFixedProperties),
    rolled: optional('ES_TrophyRandomProperty', readRolledProperties),
  };
  const trophies = optional('ES_TrophyData', (table) => readTrophies(table, properties, names)) ?? [];
  const statuses = optional('ES_StatusData', readStatuses) ?? [];

  if (names.languages.length === 0) {
    missing.push({ file: 'GameTextData_*.lua', cost: 'There are no names in English, German or Japanese.' });
  }
  const mentioned = [...fighterIds(files, 'define'), ...heroData.keys(), ...allTalents.map(({ fighter }) => fighter)];
  for (const id of new Set(mentioned)) {
    if (!ids.has(id)) missing.push({ file: `Hero${id}_Config.lua`, cost: `Fighter ${id} is left out.` });
  }

  const fighters = fighterRecords(configs, heroData, names, builtIn);
  const playable = new Set(
    [...(builtIn.fighters ?? []), ...fighters].flatMap((record) => (record.playable ? record.fighter : [])),
  );
  const flags = configs.flatMap(flagRecords);
  const figures = skills?.parts ?? [];
  return {
    records: {
      fighters: [...fighters, ...attributeRecords([...ids], playable, attributes)],
      moves: [
        ...configs.flatMap(moveRecords),
        ...(skills?.variants ?? []),
        ...unlockRecords(talents, figures, builtIn),
      ],
      parts: [...flags, ...figures, ...(animations?.parts ?? [])],
      windows: animations?.windows,
      talents,
      traps,
      attributeCurves: attributes.heroCurves && curveRecords(attributes.heroCurves),
      trophies,
      statuses,
    },
    read: {
      commit: files.commit,
      files: files.size,
      bytes: [...files.values()].reduce((sum, { bytes }) => sum + bytes.length, 0),
      fighters: configs.length,
      moves: configs.reduce((sum, { moves }) => sum + moves.length, 0),
      rows: flags.length,
      rowsWithPriority: figures.filter(({ priority }) => priority !== undefined).length,
      talents: new Set(talents.map(({ talent }) => talent)).size,
      traps: traps.length,
      trophies: new Set(trophies.map(({ trophy }) => trophy)).size,
      statuses: statuses.length,
      languages: names.languages,
    },
    missing,
    warnings: [...absentMoves(configs, builtIn), ...(skills?.warnings ?? [])],
  };
}

/** A layer erases nothing, so these moves stay, and their unknown flags would hide them from a count of the rows. */
function absentMoves(configs: FighterConfig[], builtIn: LayerRecords): string[] {
  const present = new Set(configs.flatMap(({ id, moves }) => moves.map(({ number }) => `${id} ${number}`)));
  const absent = (builtIn.moves ?? []).filter(
    ({ fighter, move, parts }) => parts && move < FIRST_VARIANT && !present.has(`${fighter} ${move}`),
  );
  const labels = absent.map(({ fighter, move }) => `fighter ${fighter} move ${move}`);
  return warnOf('Built-in moves that the tables lack, and that stay as they are', labels);
}
