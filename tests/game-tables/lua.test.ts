import { existsSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { TablesError } from '../../seed/game-tables/errors.ts';
import { LIMITS } from '../../seed/game-tables/limits.ts';
import { readLuaTable } from '../../seed/game-tables/lua/index.ts';
import { folderWith } from './made-up.ts';

const read = (text, interpret = (table) => table.number('x')) =>
  readLuaTable({ path: 't.lua', bytes: Buffer.from(text) }, 'T', interpret);

describe('plain data', () => {
  test.each([
    ['T = {x = -1.5}', -1.5],
    ['T = {["x"] = "12"}', 12],
    ['T = {x = -0}', 0],
    ['T = {x = 1}\nT.x = 2', 2],
    ['K = {name = "x"}\nT = {}\nT[K.name] = 3', 3],
    ['local list = {7, 8}\nT = {x = list[2]}\nreturn Misspelt', 8],
    ['T = class("T")\nT.x = 4', 4],
    ['T = {x = 5, __proto__ = {x = 6}}', 5],
  ])('%j gives %d', (text, value) => {
    expect(read(text)).toBe(value);
  });

  test('strings are UTF-8, whether written out or escaped', () => {
    expect(read('T = {x = "圣父 \\"\\195\\188\\"\\n"}', (table) => table.text('x'))).toBe('圣父 "ü"\n');
  });

  test('a byte order mark, CRLF and UTF-16 change nothing', () => {
    const text = '\ufeff-- note\r\nT = {\r\n\tx = "圣父"\r\n}\r\n';
    const utf16 = Buffer.from(text, 'utf16le');
    for (const bytes of [text, utf16, Buffer.from(utf16).swap16()]) {
      expect(read(bytes, (table) => table.text('x'))).toBe('圣父');
    }
  });

  test('text in another encoding is refused, not garbled', () => {
    const bytes = Buffer.from('T = {\nx = "Wächter"}', 'latin1');
    expect(() => read(bytes, (table) => table.text('x'))).toThrow(
      't.lua, line 2: this is not UTF-8 text; save the file as UTF-8',
    );
  });
});

describe('anything else', () => {
  test.each([
    'T.y = 1 + 2',
    'T.y = Color.New(1, 2, 3)\nT.y.r = 0',
    'T.y = {Engine.Shape.Box}',
    'function T.helper() T.x = 9 end',
    'print("loaded")',
    'Other = {}\ntable.insert(Other, 1)',
  ])('is passed over where no fact depends on it: %j', (statement) => {
    expect(read(`T = {x = 1}\n${statement}`)).toBe(1);
  });

  test.each([
    ['T.x = 1 + 2', 'computed with "+"'],
    ['T.x = "1" .. "2"', 'computed with ".."'],
    ['T.x = tonumber("1")', 'function call'],
    ['T.y, T.x = both()', 'function call'],
    ['T.x = Engine.Value', '"Engine" is not defined'],
    ['T.x = T.misspelt', '"misspelt" is not defined'],
    ['T[Engine.Key] = 2', '"Engine" is not defined'],
    ['rawset(T, "x", 2)', 'function call'],
    ['T:change()', 'function call'],
    ['U = T or {}; U.x = 2', 'computed with "or"'],
    ['_G.T.x = 2', '"_G" is not defined'],
    ['if true then T.x = 2 end', 'a loop, a condition or a block'],
    ['while true do end', 'a loop, a condition or a block'],
    ['local function f() T.x = 2 end f()', 'function call'],
    ['pcall(function() T.x = 2 end)', 'function call'],
    ['T.x = "many"', 'x must be a number, not "many"'],
    ['T.x = 1e999', 'x must be a number, not Infinity'],
    ['T.x = nil', 'x is missing'],
    ['T.x = = 2', 'expected'],
  ])('is an error with file and line where one does: %j', (statement, problem) => {
    const attempt = () => read(`T = {x = 1}\n\n${statement}\n`);
    expect(attempt).toThrow('t.lua, line 3: ');
    expect(attempt).toThrow(problem);
  });

  test('is never run', () => {
    const marker = join(folderWith(), 'marker');
    expect(read(`os.execute("touch ${marker}")\nT = {x = 1}`)).toBe(1);
    expect(existsSync(marker)).toBe(false);
  });

  test('compiled Lua is named as such', () => {
    expect(() => read('\x1bLuaQ\0\x01')).toThrow('this is compiled Lua');
  });
});

describe('limits', () => {
  const nested = (depth) => `T = {x = 1, y = ${'{'.repeat(depth - 1)}${'}'.repeat(depth - 1)}}`;

  test('nesting up to the limit is read', () => {
    expect(read(nested(LIMITS.nesting))).toBe(1);
  });

  test.each([
    ['tables', nested(LIMITS.nesting + 2)],
    ['tables past the stack', nested(500_000)],
    ['fields', `T = a${'.a'.repeat(50_000)}`],
    ['operators', `T = 1${'+1'.repeat(50_000)}`],
  ])('deeper %s are refused', (_, text) => {
    expect(() => read(text)).toThrow('nested more deeply than the limit of 100 levels');
  });
});

test('whatever the input, the only error is a TablesError', () => {
  const words = `T T.x x = = { } { } [ ] ( ) , ; : . .. ... 1 0x -1 1e "a" "\\300" [[ ]] -- nil true not or # class
    local function end return if then do require SystemHelper.DeepCopy é`.split(/\s+/);
  const soup = fc.array(fc.constantFrom(...words, '\n'), { maxLength: 12 }).map((parts) => `T = {} ${parts.join(' ')}`);
  const property = fc.property(fc.oneof(soup, soup, fc.uint8Array()), (input) => {
    try {
      read(input);
    } catch (error) {
      expect(error).toBeInstanceOf(TablesError);
    }
  });
  fc.assert(property, { seed: 3, numRuns: 5000 });
});
