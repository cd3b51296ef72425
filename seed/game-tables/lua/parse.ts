import { createRequire } from 'node:module';
import type { Chunk } from 'luaparse';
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
  const text = asUtf8(bytes).toString('latin1');
  if (text.startsWith('\x1bL')) throw luaError(path, undefined, 'this is compiled Lua; decompile it first');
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

/** Without its byte order mark. Windows editors may have saved the file again as UTF-16. */
function asUtf8(bytes: Buffer): Buffer {
  const mark = bytes.toString('hex', 0, 3);
  if (mark === 'efbbbf') return bytes.subarray(3);
  if (mark.startsWith('fffe')) return Buffer.from(new TextDecoder('utf-16le').decode(bytes));
  if (mark.startsWith('feff')) return Buffer.from(new TextDecoder('utf-16be').decode(bytes));
  return bytes;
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
