import { LIMITS } from '../limits.ts';
import { HttpError } from '../problems.ts';

const utf8 = new TextDecoder('utf-8', { fatal: true });
const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\[]{}');

/** An empty body is no value. Throws `HttpError`. */
export function parseJsonBody(bytes: Buffer): unknown {
  if (bytes.length === 0) return undefined;
  checkDepth(bytes);
  try {
    return JSON.parse(utf8.decode(bytes));
  } catch (error) {
    const cause = error instanceof SyntaxError ? error.message : 'it is not UTF-8';
    throw new HttpError('INVALID_JSON', `The body is not valid JSON: ${cause}.`);
  }
}

/** Before parsing, so that nothing which walks a value can run out of stack. */
function checkDepth(bytes: Buffer): void {
  let depth = 0;
  let isInString = false;
  for (let index = 0; index < bytes.length; index++) {
    const byte = bytes[index];
    if (byte === QUOTE) isInString = !isInString;
    else if (isInString) index += byte === BACKSLASH ? 1 : 0;
    else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth -= 1;
    else if ((byte === OPEN_LIST || byte === OPEN_OBJECT) && ++depth > LIMITS.jsonDepth) {
      throw new HttpError('INVALID_JSON', `The body is nested too deeply; the limit is ${LIMITS.jsonDepth} levels.`);
    }
  }
}
