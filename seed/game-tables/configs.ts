import type { AttackSetup } from '../../core/facts/hit-timing.ts';
import type { PartFacts, Stance } from '../../core/facts.ts';
import { FIRST_VARIANT } from '../../db/layer.ts';
import { attackSetups, engineGlobals } from './attacks.ts';
import { TablesError } from './errors.ts';
import { LIMITS } from './limits.ts';
import {
  type LuaFile,
  type LuaModule,
  type LuaTable,
  newGlobals,
  parseModule,
  runModule,
  withLinesOnFailure,
} from './lua/index.ts';
import type { TableFiles } from './sources/layout.ts';

const FLAG_TABLES = {
  counterable: 'skillCounterAttackedEnable',
  counterRebound: 'skillCounterAttackedRebound',
  keep: 'skillCounterAttackedKeep',
  parryable: 'skillParryEnable',
  parryRebound: 'skillParryRebound',
  blockable: 'skillBlockedEnable',
  blockRebound: 'skillBlockedRebound',
  beatsBack: 'skillBeatBackEnable',
} as const;

const STANCE_CONSTANTS = { Defence: 'DEFENCE', DefenceLoop: 'DEFENCE_LOOP', DefenceHit: 'DEFENCE_HIT' } as const;

type PartFlags = Pick<PartFacts, keyof typeof FLAG_TABLES | 'stance' | 'perSecond'>;

export interface ConfigMove {
  number: number;
  internalName: string | null;
  parts: PartFlags[];
  /** By part, like `parts`. `null` where the config does not say. */
  attacks: (AttackSetup | null)[];
}

export interface FighterConfig {
  id: number;
  /** In number order. */
  moves: ConfigMove[];
}

/** What every fighter's files build on. */
interface Base {
  define: LuaTable;
  config: LuaModule;
  moveNames: Map<number, string>;
  stances: Map<number, Stance>;
}

/** The ids that have a config file, or with `define` a define file, in order. */
export function fighterIds(files: TableFiles, kind: 'config' | 'define'): number[] {
  const pattern = new RegExp(`^hero([1-9]\\d*)_${kind}$`);
  const ids = [...files.keys()].flatMap((name) => pattern.exec(name)?.[1] ?? []);
  return ids.map(Number).sort((a, b) => a - b);
}

export function readConfigs(files: TableFiles): FighterConfig[] {
  const ids = fighterIds(files, 'config');
  if (ids.length === 0) throw new TablesError('The source has no fighter: playerconfig holds no Hero<id>_Config.lua.');
  return withLinesOnFailure((locations) => {
    const base = readBase(files, locations);
    return ids.map((id) => readFighter(files, base, id, locations));
  });
}

function readBase(files: TableFiles, locations: boolean): Base {
  const file = required(files, 'playerdefine', 'AnimalBase_Define');
  const globals = newGlobals(file.path);
  runModule(parseModule(file, locations), globals);
  const define = globals.table('AnimalBase_Define');
  const types = define.table('SkillTypeForAI');
  return {
    define,
    config: parseModule(required(files, 'playerconfig', 'AnimalBase_Config'), locations),
    moveNames: moveNamesOf(define),
    stances: new Map(Object.entries(STANCE_CONSTANTS).map(([name, stance]) => [types.integer(name), stance])),
  };
}

function readFighter(files: TableFiles, base: Base, id: number, locations: boolean): FighterConfig {
  const defineFile = required(files, 'playerdefine', `Hero${id}_Define`);
  const configFile = required(files, 'playerconfig', `Hero${id}_Config`);
  const defines = newGlobals(defineFile.path, [['AnimalBase_Define', base.define]]);
  runModule(parseModule(defineFile, locations), defines);
  const names = new Map([...base.moveNames, ...moveNamesOf(defines.table(`Hero${id}_Define`))]);

  const globals = newGlobals(configFile.path, [...engineGlobals(configFile.path), ...defines.entries]);
  // One copy is all that a config needs, and a file that asks for a million gets no more.
  const copies = [copyOfBaseConfig(base)];
  runModule(parseModule(configFile, locations), globals, (name) =>
    /[/.]AnimalBase_Config$/i.test(name) ? copies.pop() : undefined,
  );
  const config = globals.table(`Hero${id}_Config`);
  const moves = moveNumbers(config.table('skillComboMax')).map((number) => {
    const flags = readParts(config, number, base.stances);
    const attacks = attackSetups(config, base.define, number, flags.length);
    const parts = flags.map((part, index) => ({ ...part, perSecond: attacks[index]?.damage === 'PER_SECOND' }));
    return { number, internalName: names.get(number) ?? null, parts, attacks };
  });
  return { id, moves: moves.filter((move) => move.parts.length > 0) };
}

function copyOfBaseConfig(base: Base): LuaTable {
  const globals = newGlobals(base.config.path, [['AnimalBase_Define', base.define]]);
  runModule(base.config, globals);
  return globals.table('AnimalBase_Config');
}

function moveNamesOf(define: LuaTable): Map<number, string> {
  const types = define.table('SkillType');
  // The files list keys in any order; sorting settles which of two names for one number is kept.
  const names = types.keys().filter((key) => typeof key === 'string');
  return new Map(names.sort().map((name) => [types.integer(name), name]));
}

function moveNumbers(partCounts: LuaTable): number[] {
  const numbers = partCounts.keys().map((key) => {
    if (typeof key === 'number' && Number.isInteger(key) && key > 0 && key < FIRST_VARIANT) return key;
    throw partCounts.error(key, `a move's number must be a whole number from 1 to ${FIRST_VARIANT - 1}`);
  });
  return numbers.sort((a, b) => a - b);
}

function readParts(config: LuaTable, move: number, stances: Base['stances']): PartFlags[] {
  const length = config.table('skillComboMax').integer(move, 0, LIMITS.partsPerMove);
  const types = config.table('skillTypeForAI').optionalTable(move);
  const lists = Object.entries(FLAG_TABLES).map(([flag, name]) => ({
    flag,
    list: config.table(name).optionalTable(move),
  }));
  return Array.from({ length }, (_, index) => {
    const part = index + 1;
    const flags: Record<string, boolean | Stance> = {};
    for (const { flag, list } of lists) flags[flag] = list?.flag(part) ?? false;
    flags.stance = (types?.has(part) && stances.get(types.number(part))) || 'NONE';
    return flags as PartFlags;
  });
}

function required(files: TableFiles, folder: string, name: string): LuaFile {
  const file = files.get(name.toLowerCase());
  if (!file) throw new TablesError(`The source lacks ${folder}/${name}.lua, without which moves cannot be read.`);
  return file;
}
