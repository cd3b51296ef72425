import { isUtf8 } from 'node:buffer';
import { LIMITS } from '../limits.ts';
import { HttpError } from '../problems.ts';

const utf8 = new TextDecoder();
const [SPACE = 0, QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from(' "\\,[]{}');

/** An empty body is no value. Throws an `HttpError`. */
export function parseJsonBody(bytes: Buffer): unknown {
  if (bytes.length === 0) return undefined;
  if (!isUtf8(bytes)) throw invalid('it is not UTF-8');
  const values = countValues(bytes);
  if (values > LIMITS.jsonValues) {
    throw new HttpError('BODY_TOO_LARGE', `The body has ${values} values; the limit is ${LIMITS.jsonValues}.`);
  }
  try {
    return JSON.parse(utf8.decode(bytes));
  } catch (error) {
    throw invalid((error as Error).message.slice(0, 200));
  }
}

function invalid(cause: string): HttpError {
  return new HttpError('INVALID_JSON', `The body is not valid JSON: ${cause}.`);
}

/** It also refuses deep nesting, so that nothing which walks a value can run out of stack. */
function countValues(bytes: Buffer): number {
  let values = 1;
  let depth = 0;
  let isInString = false;
  let hasJustOpened = false;
  for (let index = 0; index < bytes.length; index++) {
    const byte = bytes[index] as number;
    if (isInString) {
      if (byte === BACKSLASH) index++;
      else if (byte === QUOTE) isInString = false;
    } else if (byte > SPACE) {
      const closes = byte === CLOSE_LIST || byte === CLOSE_OBJECT;
      if (byte === COMMA || (hasJustOpened && !closes)) values++;
      isInString = byte === QUOTE;
      hasJustOpened = byte === OPEN_LIST || byte === OPEN_OBJECT;
      if (closes) depth--;
      else if (hasJustOpened && ++depth > LIMITS.jsonDepth) {
        throw new HttpError('INVALID_JSON', `The body is nested too deeply; the limit is ${LIMITS.jsonDepth} levels.`);
      }
    }
  }
  return values;
}
