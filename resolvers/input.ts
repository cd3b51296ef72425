import { closest, distance } from 'fastest-levenshtein';
import type { Static, TObject } from 'typebox';
import { InputError } from '../core/errors.ts';
import { isObject } from '../core/json.ts';
import { MAX_NAME_LENGTH, type Shape, shapeOf, typesOf } from './schema.ts';
import { pastLimit, type Reader, readCommaList, readFraction, scalarReader, wrongValue } from './values.ts';

/**
 * Compiles the one reader that every surface uses. Fastify's own coercion will not do: it lets `Infinity`, `0x1` and
 * a blank pass for numbers, and GraphQL and the command line would not share its messages.
 */
export function inputReader<Input extends TObject>(schema: Input): (raw: unknown) => Static<Input> {
  const read = readerFor(shapeOf(schema));
  return (raw) => read(raw ?? {}, '') as Static<Input>;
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
        throw pastLimit(`${path}.${name}`, `is over the limit of ${limit} characters, with ligatures written out`);
      }
    }
    return value;
  };
}

/** A URL gives a repeated parameter as a list. */
function single(read: Reader): Reader {
  return (value, path) => {
    if (Array.isArray(value) && value.length > 1) {
      throw new InputError('REPEATED_PARAMETER', `${path} takes one value, but was given ${value.length}.`, {
        parameter: path,
      });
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
    if (!isObject(value)) {
      throw wrongValue(path || 'The request', 'an object', value);
    }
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
        throw new InputError('MISSING_PARAMETER', `${prefix}${name} is required.`, { parameter: prefix + name });
      }
    }
    return result;
  };
}

function listReader({ minItems = 0, maxItems = Infinity }: Shape, readItem: Reader): Reader {
  return (value, path) => {
    if (!Array.isArray(value)) throw wrongValue(path, 'a list', value);
    if (value.length > maxItems) throw pastLimit(path, `has ${value.length} entries; the limit is ${maxItems}`);
    if (value.length < minItems) {
      const needed = minItems === 1 ? '1 entry' : `${minItems} entries`;
      throw new InputError('INVALID_PARAMETER', `${path} needs at least ${needed}.`, { parameter: path });
    }
    return value.map((item, index) => readItem(item, `${path}[${index}]`));
  };
}

function unknownParameter(prefix: string, fullName: string, known: string[]): InputError {
  const name = fullName.slice(0, 60);
  const nearest = known.length > 0 ? closest(name, known) : undefined;
  const near = nearest !== undefined && distance(name.toLowerCase(), nearest.toLowerCase()) <= 2 ? [nearest] : [];
  const advice = near[0] ? `Did you mean ${near[0]}?` : `It takes ${known.join(', ') || 'no parameters'}.`;
  return new InputError('UNKNOWN_PARAMETER', `Unknown parameter "${prefix}${name}". ${advice}`, {
    parameter: prefix + name,
    suggestions: near,
  });
}
