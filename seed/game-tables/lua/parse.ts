import { createRequire } from 'node:module';
import type { Chunk } from 'luaparse';
import { decodeText, TextError } from '../../text.ts';
import { reasonOf, TablesError } from '../errors.ts';
import { LIMITS } from '../limits.ts';

// An `import` has Node scan the parser's source for its exports, which costs as much as parsing a large table.
const luaparse = createRequire(import.meta.url)('luaparse') as typeof import('luaparse');

export interface LuaFile {
  /** As the user would find it in the source. */
  path: string;
  bytes: Buffer;
}

export function luaError(path: string, line: number | undefined, problem: string): TablesError {
  const lacksLine = line === undefined;
  return Object.assign(new TablesError(`${path}${lacksLine ? '' : `, line ${line}`}: ${problem}.`), { lacksLine });
}

/** The syntax tree. Its strings hold one character per byte, as Lua's do. */
export function parseLua({ path, bytes }: LuaFile, locations: boolean): Chunk {
  let nodes = 0;
  const onCreateNode = (): void => {
    if (++nodes > LIMITS.syntaxNodes) {
      throw new TablesError(`${path} holds more than the limit of ${LIMITS.syntaxNodes} names and values.`);
    }
  };
  if (bytes.toString('latin1', 0, 2) === '\x1bL')
    throw luaError(path, undefined, 'this is compiled Lua; decompile it first');
  const text = asUtf8(path, bytes).toString('latin1');
  try {
    return luaparse.parse(text, { comments: false, encodingMode: 'pseudo-latin1', locations, onCreateNode });
  } catch (error) {
    if (error instanceof TablesError) throw error;
    if (error instanceof RangeError) throw tooDeep(path, undefined);
    throw syntaxError(path, text, error);
  }
}

export function tooDeep(path: string, line: number | undefined): TablesError {
  return luaError(path, line, `nested more deeply than the limit of ${LIMITS.nesting} levels`);
}

function asUtf8(path: string, bytes: Buffer): Buffer {
  try {
    return Buffer.from(decodeText(bytes));
  } catch (error) {
    throw error instanceof TextError ? luaError(path, error.line, `${error.message}; save the file as UTF-8`) : error;
  }
}

function syntaxError(path: string, text: string, error: unknown): TablesError {
  const { line, index = 0 } = error as { line?: number; index?: number };
  const problem = reasonOf(error)
    .replace(/^\[\d+:\d+\] /, '')
    .slice(0, 100)
    .replace(/[^ -~]/g, '?');
  const atEnd = problem.includes('<eof>') || !text.includes('\n', index);
  return luaError(path, line, atEnd ? `${problem}; the file seems to be cut short` : problem);
}
