import type { Static, TObject } from 'typebox';
import { type InputError, quoted, wrongKind } from '../core/errors.ts';
import { isObject } from '../core/json.ts';
import { unknownParameter } from '../core/unknown-parameter.ts';
import { message } from '../messages/message.ts';
import { refusingIn } from './languages.ts';
import { refusal } from './refusal.ts';
import { MAX_NAME_LENGTH, type Shape, shapeOf, typesOf } from './schema.ts';
import { type Reader, readCommaList, readFraction, scalarReader, tooLongWrittenOut, tooManyEntries } from './values.ts';

/**
 * Compiles the one reader that every surface uses. Fastify's own coercion will not do: it lets `Infinity`, `0x1` and
 * a blank pass for numbers, and GraphQL and the command line would not share its messages.
 */
export function inputReader<Input extends TObject>(schema: Input): (raw: unknown) => Static<Input> {
  const read = readerFor(shapeOf(schema));
  return (raw) => refusingIn(raw, () => read(raw ?? {}, '') as Static<Input>);
}

function readerFor(shape: Shape): Reader {
  if (shape['x-kind'] === 'unchecked') return uncheckedReader(shape);
  if (shape['x-kind'] === 'commaList') return (value, path) => readCommaList(value, path, shape.maxItems ?? Infinity);
  if (shape.properties) return objectReader(shape.properties, shape.required ?? []);
  if (shape.items) return listReader(shape, readerFor(shape.items));
  return single(shape['x-kind'] === 'fraction' ? readFraction : scalarReader(shape));
}

/** Text this long, with its ligatures written out, is no slip in one entry of a batch, and ends the whole request. */
export const MAX_UNCHECKED_TEXT = 10 * MAX_NAME_LENGTH;

function uncheckedReader({ properties = {} }: Shape): Reader {
  const limits = Object.entries(properties).map(([name, { maxItems = 0 }]) => ({
    name,
    limit: MAX_UNCHECKED_TEXT + maxItems * MAX_NAME_LENGTH,
  }));
  return (value, path) => {
    if (!isObject(value)) return value;
    for (const { name, limit } of limits) {
      const text = value[name];
      if (typeof text !== 'string') continue;
      if (text.length > limit || text.normalize('NFKC').length > limit) {
        throw tooLongWrittenOut(`${path}.${name}`, limit);
      }
    }
    return value;
  };
}

/** A URL gives a repeated parameter as a list. */
function single(read: Reader): Reader {
  return (value, path) => {
    if (Array.isArray(value) && value.length > 1) {
      const reason = message('refusal.repeatedParameter', { parameter: path, count: value.length });
      throw refusal('REPEATED_PARAMETER', reason, { parameter: path });
    }
    return read(value, path);
  };
}

function objectReader(properties: Record<string, Shape>, required: readonly string[]): Reader {
  const fields = new Map(
    Object.entries(properties).map(([name, shape]) => [
      name,
      { read: readerFor(shape), keepsNull: typesOf(shape).includes('null') },
    ]),
  );
  return (value, path) => {
    if (!isObject(value)) throw notAnObject(path, value);
    const prefix = path && `${path}.`;
    const result: Record<string, unknown> = {};
    for (const name of Object.keys(value)) {
      const field = fields.get(name);
      if (!field) throw unknownParameter(prefix, name, [...fields.keys()]);
      const item = value[name];
      // GraphQL and many JSON clients send null for what they leave out.
      if (item !== null && item !== undefined) result[name] = field.read(item, prefix + name);
      else if (item === null && field.keepsNull) result[name] = null;
    }
    for (const name of required) {
      if (result[name] === undefined) {
        const details = { parameter: prefix + name };
        throw refusal('MISSING_PARAMETER', message('refusal.required', details), details);
      }
    }
    return result;
  };
}

function listReader({ minItems = 0, maxItems = Infinity }: Shape, readItem: Reader): Reader {
  return (value, path) => {
    if (!Array.isArray(value)) throw wrongKind(path, 'list', value);
    if (value.length > maxItems) throw tooManyEntries(path, maxItems, value.length);
    if (value.length < minItems) {
      const reason = message('refusal.tooFewEntries', { parameter: path, count: minItems });
      throw refusal('INVALID_PARAMETER', reason, { parameter: path });
    }
    return value.map((item, index) => readItem(item, `${path}[${index}]`));
  };
}

/** `path` is empty for the request as a whole. */
export function notAnObject(path: string, value: unknown): InputError {
  if (path) return wrongKind(path, 'object', value);
  return refusal('INVALID_PARAMETER', message('refusal.requestNotObject', { given: quoted(value) }));
}
