import { FIRST_VARIANT, type LayerRecords } from '../../db/layer.ts';
import { warnOf } from '../warnings.ts';
import { readAnimations } from './animator.ts';
import { type FighterConfig, fighterIds, readConfigs } from './configs.ts';
import { fighterRecords, flagRecords, moveRecords, readHeroData } from './fighters.ts';
import { type LuaTable, readLuaTable } from './lua/index.ts';
import { readNames } from './names.ts';
import { readSkillData } from './skill-data.ts';
import type { TableFiles } from './sources/layout.ts';
import { readTalents, unlockRecords } from './talents.ts';
import { readTraps } from './traps.ts';

/** The tables that an import can do without, and what that costs. */
const COSTS = {
  ES_AnimalAnimator: 'Windows stay as the built-in facts give them.',
  ES_HeroData: 'Huge bodies and guard ratios stay as the built-in facts give them.',
  ES_HeroTalent: 'Talents stay as the built-in facts give them.',
  ES_TrickData: 'There are no single traps; trap=any still reasons from the totals.',
  ES_SkillData:
    'No row gets its priority, guard or damage figures from the game: priorities fall back to the published totals. ' +
    'It belongs in gamedata/structdata/exportdata.',
};

export interface Missing {
  file: string;
  cost: string;
}

export interface GameTables {
  records: LayerRecords;
  read: {
    files: number;
    bytes: number;
    fighters: number;
    moves: number;
    rows: number;
    rowsWithPriority: number;
    talents: number;
    traps: number;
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
  function optional<T>(name: keyof typeof COSTS, interpret: (table: LuaTable) => T): T | undefined {
    const file = files.get(name.toLowerCase());
    if (!file) {
      missing.push({ file: `${name}.lua`, cost: COSTS[name] });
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

  if (names.languages.length === 0) {
    missing.push({ file: 'GameTextData_*.lua', cost: 'There are no names in English, German or Japanese.' });
  }
  const mentioned = [...fighterIds(files, 'define'), ...heroData.keys(), ...allTalents.map(({ fighter }) => fighter)];
  for (const id of new Set(mentioned)) {
    if (!ids.has(id)) missing.push({ file: `Hero${id}_Config.lua`, cost: `Fighter ${id} is left out.` });
  }

  const flags = configs.flatMap(flagRecords);
  const figures = skills?.parts ?? [];
  return {
    records: {
      fighters: fighterRecords(configs, heroData, names, builtIn),
      moves: [
        ...configs.flatMap(moveRecords),
        ...(skills?.variants ?? []),
        ...unlockRecords(talents, figures, builtIn),
      ],
      parts: [...flags, ...figures, ...(animations?.parts ?? [])],
      windows: animations?.windows,
      talents,
      traps,
    },
    read: {
      files: files.size,
      bytes: [...files.values()].reduce((sum, { bytes }) => sum + bytes.length, 0),
      fighters: configs.length,
      moves: configs.reduce((sum, { moves }) => sum + moves.length, 0),
      rows: flags.length,
      rowsWithPriority: figures.filter(({ priority }) => priority !== undefined).length,
      talents: new Set(talents.map(({ talent }) => talent)).size,
      traps: traps.length,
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
