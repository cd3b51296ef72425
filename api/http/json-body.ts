import { isUtf8 } from 'node:buffer';
import { JSONParser } from '@streamparser/json';
import { inSlices, type Steps } from '../../resolvers/steps.ts';
import { LIMITS } from '../limits.ts';
import { HttpError } from '../problems.ts';

/** `JSON.parse` can't pause, and a value can take it microseconds. A body with more goes to a slower parser that can. */
const MOST_VALUES_AT_ONCE = 5000;
const BYTES_IN_A_STEP = 4096;

const utf8 = new TextDecoder();
const [SPACE = 0, QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from(' "\\,[]{}');

/** An empty body is no value. Rejects with an `HttpError`. */
export async function parseJsonBody(bytes: Buffer): Promise<unknown> {
  if (bytes.length === 0) return undefined;
  if (!isUtf8(bytes)) throw invalid('it is not UTF-8');
  const values = countValues(bytes);
  if (values > LIMITS.jsonValues) {
    throw new HttpError('BODY_TOO_LARGE', `The body has ${values} values; the limit is ${LIMITS.jsonValues}.`);
  }
  try {
    return values > MOST_VALUES_AT_ONCE ? await inSlices(parseSteps(bytes)) : JSON.parse(utf8.decode(bytes));
  } catch (error) {
    throw invalid((error as Error).message.slice(0, 200));
  }
}

function invalid(cause: string): HttpError {
  return new HttpError('INVALID_JSON', `The body is not valid JSON: ${cause}.`);
}

/** It reads as `JSON.parse` does, except that it may drop a zero-width U+FEFF within a string. */
function* parseSteps(bytes: Buffer): Steps<unknown> {
  let parsed: unknown;
  const parser = new JSONParser({ paths: ['$'] });
  parser.onValue = ({ value }) => {
    parsed = value;
  };
  for (let start = 0; start < bytes.length; start += BYTES_IN_A_STEP) {
    parser.write(bytes.subarray(start, start + BYTES_IN_A_STEP));
    yield;
  }
  if (!parser.isEnded) throw new SyntaxError('it ends too soon');
  return parsed;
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
