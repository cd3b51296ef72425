import type { Chunk } from 'luaparse';
import { TablesError } from '../errors.ts';
import { type CopyModule, Evaluator } from './evaluate.ts';
import { type LuaFile, luaError, parseLua } from './parse.ts';
import { type LuaKey, LuaTable, type LuaValue } from './table.ts';

export type { LuaFile } from './parse.ts';
export type { LuaTable } from './table.ts';

/** A parsed file that other files build on. Parsed once, it can be evaluated for each of them. */
export interface LuaModule {
  path: string;
  chunk: Chunk;
}

/** Gives the global `name` as a data table's file leaves it to `interpret`. It only ever throws `TablesError`. */
export function readLuaTable<T>(file: LuaFile, name: string, interpret: (table: LuaTable) => T): T {
  return withLinesOnFailure((locations) => {
    const globals = newGlobals(file.path);
    runModule({ path: file.path, chunk: parseLua(file, locations) }, globals);
    if (!globals.has(name)) throw luaError(file.path, undefined, `it sets no ${name}; the file may be cut short`);
    return interpret(globals.table(name));
  });
}

/** A module is a run of assignments, so one cut at a line's end still parses. Only its last line shows it whole. */
export function parseModule(file: LuaFile, locations: boolean): LuaModule {
  const chunk = parseLua(file, locations);
  const last = chunk.body.at(-1);
  if (last?.type !== 'ReturnStatement') {
    throw luaError(file.path, last?.loc?.end.line, 'the closing "return" is missing; the file seems to be cut short');
  }
  return { path: file.path, chunk };
}

/** The globals for the file at `path`, starting with those that it can count on. */
export function newGlobals(path: string, given: Iterable<[LuaKey, LuaValue]> = []): LuaTable {
  const place = { path, line: undefined };
  const globals = new LuaTable(place);
  for (const [name, value] of given) globals.set(name, value, place);
  return globals;
}

export function runModule(module: LuaModule, globals: LuaTable, copyModule: CopyModule = () => undefined): void {
  new Evaluator(module.path, globals, copyModule).run(module.chunk);
}

/** Tracking lines doubles the parser's time, so it is done only to word an error: a failed read is run again. */
export function withLinesOnFailure<T>(read: (locations: boolean) => T): T {
  try {
    return read(false);
  } catch (error) {
    if (error instanceof TablesError && error.lacksLine) return read(true);
    throw error;
  }
}
