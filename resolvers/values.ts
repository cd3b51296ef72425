import { distance } from 'fastest-levenshtein';
import { InputError } from '../core/errors.ts';
import { checkNameLength } from '../core/names/limit.ts';
import { type Shape, typesOf } from './schema.ts';

/** Converts one value of a request, or throws an `InputError` that names `path`. */
export type Reader = (value: unknown, path: string) => unknown;

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d{1,3})?$/i;
const FLAGS = new Map<unknown, boolean>([
  ...[true, 'true', 'yes', '1'].map((word) => [word, true] as const),
  ...[false, 'false', 'no', '0'].map((word) => [word, false] as const),
]);

export function wrongValue(path: string, expected: string, value: unknown, suggestions?: string[]): InputError {
  const details = { parameter: path, ...(suggestions && { suggestions }) };
  return new InputError('INVALID_PARAMETER', `${path} must be ${expected}, not ${shown(value)}.`, details);
}

export function pastLimit(path: string, problem: string): InputError {
  return new InputError('LIMIT_EXCEEDED', `${path} ${problem}.`, { parameter: path });
}

function shown(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object';
  return String(value);
}

function toNumber(value: unknown): number {
  const read = typeof value === 'string' && DECIMAL.test(value) ? Number(value) : value;
  // Adding 0 turns -0 into 0.
  return typeof read === 'number' && Number.isFinite(read) ? read + 0 : Number.NaN;
}

export function readFraction(value: unknown, path: string): number {
  const written = typeof value === 'string' ? value.trim().replace(',', '.') : value;
  // Moving the point keeps 11.7% exactly on a window's edge at 0.117, which dividing by 100 would not.
  const isPercent = typeof written === 'string' && written.endsWith('%');
  const fraction = toNumber(isPercent ? `${written.slice(0, -1).trimEnd()}e-2` : written);
  if (fraction >= 0 && fraction <= 1) return fraction;
  throw wrongValue(path, 'from 0 to 1, written like 0.2 or 20%', value);
}

export function readCommaList(value: unknown, path: string, maxItems: number): string[] {
  const given: unknown[] = Array.isArray(value) ? value : [value];
  const items: string[] = [];
  for (const item of given) {
    if (typeof item !== 'string' && !Number.isSafeInteger(item)) throw wrongValue(path, 'words or whole numbers', item);
    // It stops at the first entry too many, so that a million commas are refused at once.
    if (items.push(...String(item).split(',', maxItems + 1)) > maxItems) {
      throw pastLimit(path, `has too many entries; the limit is ${maxItems}`);
    }
  }
  const words = items.map((item) => item.trim());
  if (words.includes('')) throw wrongValue(path, 'a list with no empty entry', value);
  for (const word of words) checkNameLength(word, path);
  return words;
}

export function scalarReader(shape: Shape): Reader {
  const types = typesOf(shape);
  if (shape.enum) return enumReader(shape.enum.filter((value) => value !== null));
  if (types.includes('string')) return textReader(shape);
  if (types.includes('boolean')) return readFlag;
  return numberReader(shape, types.includes('integer'));
}

function readFlag(value: unknown, path: string): boolean {
  const flag = FLAGS.get(typeof value === 'string' ? value.toLowerCase() : value);
  if (flag === undefined) throw wrongValue(path, 'true or false', value, ['true', 'false']);
  return flag;
}

/** The spelling under which an enum value is compared: `beat-back`, `beatBack` and `BEAT_BACK` are the same. */
export function enumKey(value: string): string {
  return value.replace(/[-_ ]/g, '').toUpperCase();
}

function enumReader(values: readonly string[]): Reader {
  const byKey = new Map(values.map((value) => [enumKey(value), value]));
  return (value, path) => {
    const known = typeof value === 'string' ? byKey.get(enumKey(value)) : undefined;
    if (known !== undefined) return known;
    const written = typeof value === 'string' ? enumKey(value.slice(0, 40)) : '';
    const nearestFirst = values.toSorted((a, b) => distance(written, enumKey(a)) - distance(written, enumKey(b)));
    throw wrongValue(path, `one of ${values.join(', ')}`, value, nearestFirst);
  };
}

function textReader({ 'x-kind': kind, minLength = 0, maxLength = Infinity }: Shape): Reader {
  const isReference = kind === 'reference';
  const expected = isReference ? 'a name or a whole number' : 'text';
  return (value, path) => {
    if (isReference && Number.isSafeInteger(value)) return String(value);
    if (typeof value !== 'string') throw wrongValue(path, expected, value);
    if (value.length > maxLength) throw pastLimit(path, `has ${value.length} characters; the limit is ${maxLength}`);
    if (isReference) checkNameLength(value, path);
    else if (value.normalize('NFKC').length > 2 * maxLength) {
      throw pastLimit(path, `is far over the limit of ${maxLength} characters, with its ligatures written out`);
    }
    const trimmed = value.trim();
    if (trimmed.length < (isReference ? 1 : minLength)) {
      throw wrongValue(path, minLength > 1 ? `at least ${minLength} characters` : expected, value);
    }
    return isReference ? trimmed : value;
  };
}

function numberReader(shape: Shape, whole: boolean): Reader {
  const { minimum = -Infinity, exclusiveMinimum = -Infinity, maximum = Infinity } = shape;
  const expected = `${whole ? 'a whole number' : 'a number'}${boundsInWords(shape)}`;
  return (value, path) => {
    const read = toNumber(value);
    const fits = read >= minimum && read > exclusiveMinimum && read <= maximum;
    if (!fits || (whole && !Number.isSafeInteger(read))) throw wrongValue(path, expected, value);
    return read;
  };
}

function boundsInWords({ minimum, exclusiveMinimum, maximum }: Shape): string {
  if (exclusiveMinimum !== undefined) {
    return ` above ${exclusiveMinimum}${maximum === undefined ? '' : ` and at most ${maximum}`}`;
  }
  if (minimum === undefined) return maximum === undefined ? '' : ` of at most ${maximum}`;
  return maximum === undefined ? ` of at least ${minimum}` : ` from ${minimum} to ${maximum}`;
}
