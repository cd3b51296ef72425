import { giveWay } from '../../resolvers/steps.ts';
import { LIMITS } from '../limits.ts';
import { HttpError } from '../problems.ts';

const utf8 = new TextDecoder('utf-8', { fatal: true });
const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT, COLON] = Buffer.from('"\\[]{}:');

/** Each stage of reading a larger body takes some milliseconds, so other requests are let in after it. */
const QUICK_BYTES = 32_768;

/** An empty body is no value. Rejects with an `HttpError`. */
export async function parseJsonBody(bytes: Buffer): Promise<unknown> {
  if (bytes.length === 0) return undefined;
  checkShape(bytes);
  if (bytes.length > QUICK_BYTES) await giveWay();
  const value = parse(bytes);
  if (bytes.length > QUICK_BYTES) await giveWay();
  return value;
}

function parse(bytes: Buffer): unknown {
  try {
    return JSON.parse(utf8.decode(bytes));
  } catch (error) {
    const cause = error instanceof SyntaxError ? error.message : 'it is not UTF-8';
    throw new HttpError('INVALID_JSON', `The body is not valid JSON: ${cause}.`);
  }
}

/** Before parsing, so that nothing which walks a value can run out of stack or time. */
function checkShape(bytes: Buffer): void {
  let depth = 0;
  let members = 0;
  let isInString = false;
  for (let index = 0; index < bytes.length; index++) {
    const byte = bytes[index];
    if (byte === QUOTE) isInString = !isInString;
    else if (isInString) index += byte === BACKSLASH ? 1 : 0;
    else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth -= 1;
    else if (byte === COLON) members += 1;
    else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
      members += 1;
      if (++depth <= LIMITS.jsonDepth) continue;
      throw new HttpError('INVALID_JSON', `The body is nested too deeply; the limit is ${LIMITS.jsonDepth} levels.`);
    }
  }
  if (members > LIMITS.jsonMembers) {
    const message = `The body has ${members} objects, lists and fields; the limit is ${LIMITS.jsonMembers}.`;
    throw new HttpError('BODY_TOO_LARGE', message);
  }
}
