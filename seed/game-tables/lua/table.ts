import { isUtf8 } from 'node:buffer';
import type { TablesError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { luaError } from './parse.ts';

export type LuaKey = string | number | boolean;

/** `undefined` is Lua's nil. */
export type LuaValue = LuaKey | LuaTable | Unknown | undefined;

export interface Place {
  path: string;
  line: number | undefined;
}

/** A value that only running the file would give. It is harmless until a fact is read from it. */
export class Unknown {
  readonly place: Place;
  readonly problem: string;
  readonly kind: 'function' | 'undefined name' | 'computed';

  constructor(place: Place, problem: string, kind: Unknown['kind'] = 'computed') {
    this.place = place;
    this.problem = problem;
    this.kind = kind;
  }

  error(): TablesError {
    return luaError(this.place.path, this.place.line, this.problem);
  }
}

const DECIMAL = /^\s*-?(\d+(\.\d*)?|\.\d+)\s*$/;

/** A Lua table, with readers that give the type asked for or fail with the file and line. */
export class LuaTable {
  readonly entries = new Map<LuaKey, Exclude<LuaValue, undefined>>();
  /** Set once code that is not evaluated could have changed the table. */
  spoiltBy: Unknown | null = null;
  readonly #place: Place;
  #places: Map<LuaKey, Place> | null = null;

  constructor(place: Place) {
    this.#place = place;
  }

  set(key: LuaKey, value: LuaValue, place: Place): void {
    if (value === undefined) this.entries.delete(key);
    else this.entries.set(key, value);
    if (place.line === undefined) return;
    this.#places ??= new Map();
    this.#places.set(key, place);
  }

  /** An error at the line that set `key`, or else at the line that opens the table. */
  error(key: LuaKey | null, problem: string): TablesError {
    const { path, line } = (key !== null && this.#places?.get(key)) || this.#place;
    return luaError(path, line, problem);
  }

  get(key: LuaKey): Exclude<LuaValue, Unknown> {
    const value = this.spoiltBy ?? this.entries.get(key);
    if (value instanceof Unknown) throw value.error();
    return value;
  }

  has(key: LuaKey): boolean {
    return this.get(key) !== undefined;
  }

  keys(): LuaKey[] {
    if (this.spoiltBy) throw this.spoiltBy.error();
    return [...this.entries.keys()];
  }

  table(key: LuaKey): LuaTable {
    const value = this.get(key);
    if (value instanceof LuaTable) return value;
    throw this.#mistyped(key, 'a table');
  }

  optionalTable(key: LuaKey): LuaTable | undefined {
    return this.has(key) ? this.table(key) : undefined;
  }

  /** The tables that this one lists, whatever their keys. */
  records(): LuaTable[] {
    return this.keys().map((key) => this.table(key));
  }

  /** Also reads a number written as a string, as the game does. */
  number(key: LuaKey): number {
    const value = this.get(key);
    const number = typeof value === 'string' && DECIMAL.test(value) ? Number(value) : value;
    // Adding 0 turns -0 into 0.
    if (typeof number === 'number' && Number.isFinite(number)) return number + 0;
    throw this.#mistyped(key, 'a number');
  }

  optionalNumber(key: LuaKey): number | undefined {
    return this.has(key) ? this.number(key) : undefined;
  }

  integer(key: LuaKey, min = 0, max = 2 ** 31 - 1): number {
    const value = this.number(key);
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    throw this.#mistyped(key, `a whole number from ${min} to ${max}`);
  }

  /** A missing entry is false. */
  flag(key: LuaKey): boolean {
    const value = this.get(key) ?? false;
    if (typeof value === 'boolean') return value;
    throw this.#mistyped(key, 'true or false');
  }

  text(key: LuaKey): string {
    const value = this.get(key);
    if (typeof value !== 'string') throw this.#mistyped(key, 'text');
    const bytes = Buffer.from(value, 'latin1');
    if (!isUtf8(bytes)) throw this.error(key, `${label(key)} is not UTF-8 text; save the file as UTF-8`);
    return bytes.toString();
  }

  /** Text on one line, or `null` when it is missing or blank. */
  name(key: LuaKey): string | null {
    const text = this.has(key) ? this.text(key) : '';
    if (text.length > LIMITS.nameLength) {
      throw this.error(key, `${label(key)} is longer than the limit of ${LIMITS.nameLength} characters`);
    }
    return text.replace(/[\s\p{Cc}]+/gu, ' ').trim() || null;
  }

  #mistyped(key: LuaKey, expected: string): TablesError {
    const value = this.get(key);
    if (value === undefined) return this.error(key, `${label(key)} is missing`);
    const found = value instanceof LuaTable ? 'a table' : shown(value);
    return this.error(key, `${label(key)} must be ${expected}, not ${found}`);
  }
}

function label(key: LuaKey): string {
  return typeof key === 'string' && /^\w{1,60}$/.test(key) ? key : `entry ${shown(key)}`;
}

export function shown(value: LuaKey): string {
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(Buffer.from(value.slice(0, 60), 'latin1').toString());
}
