import { distance } from 'fastest-levenshtein';
import { asGiven, type InputError, notOneOf, outOfRange, quoted, wrongKind } from '../core/errors.ts';
import { checkNameLength } from '../core/names/limit.ts';
import { type Message, message } from '../messages/message.ts';
import { refusal } from './refusal.ts';
import { type Shape, typesOf } from './schema.ts';

/** Converts one value of a request, or throws an `InputError` that names `path`. */
export type Reader = (value: unknown, path: string) => unknown;

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d{1,3})?$/i;
/** In much of Europe, 1.200 is twelve hundred. */
const DOTTED_THOUSANDS = /^[+-]?[1-9]\d{0,2}\.\d{3}$/;
const FLAGS = new Map<unknown, boolean>([
  ...[true, 'true', 'yes', '1'].map((word) => [word, true] as const),
  ...[false, 'false', 'no', '0'].map((word) => [word, false] as const),
]);

function invalid(parameter: string, reason: Message, value: unknown): InputError {
  return refusal('INVALID_PARAMETER', reason, { parameter, ...asGiven(value) });
}

/** `count` is null where the input was not read to its end. */
export function tooManyEntries(parameter: string, limit: number, count: number | null): InputError {
  return refusal('LIMIT_EXCEEDED', message('refusal.tooManyEntries', { parameter, limit, count }), {
    parameter,
    limit,
  });
}

export function tooLongWrittenOut(parameter: string, limit: number): InputError {
  return refusal('LIMIT_EXCEEDED', message('refusal.tooLongWrittenOut', { parameter, limit }), { parameter, limit });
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
  throw invalid(path, message('refusal.notAFraction', { parameter: path, given: quoted(value) }), value);
}

export function readCommaList(value: unknown, path: string, maxItems: number): string[] {
  const given: unknown[] = Array.isArray(value) ? value : [value];
  const items: string[] = [];
  for (const item of given) {
    if (typeof item !== 'string' && !Number.isSafeInteger(item)) throw wrongKind(path, 'words', item);
    // It stops at the first entry too many, so that a million commas are refused at once.
    if (items.push(...String(item).split(',', maxItems + 1)) > maxItems) {
      throw tooManyEntries(path, maxItems, null);
    }
  }
  const words = items.map((item) => item.trim());
  if (words.includes(''))
    throw invalid(path, message('refusal.emptyEntry', { parameter: path, given: quoted(value) }), value);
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
  if (flag === undefined) throw wrongKind(path, 'flag', value);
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
    throw notOneOf(path, values, value, nearestFirst);
  };
}

function textReader({ 'x-kind': kind, minLength = 0, maxLength: limit = Infinity }: Shape): Reader {
  const isReference = kind === 'reference';
  return (value, parameter) => {
    if (isReference && Number.isSafeInteger(value)) return String(value);
    if (typeof value !== 'string') throw wrongKind(parameter, isReference ? 'reference' : 'text', value);
    if (value.length > limit) {
      const reason = message('refusal.tooLong', { parameter, count: value.length, limit });
      throw refusal('LIMIT_EXCEEDED', reason, { parameter, limit });
    }
    const trimmed = value.trim();
    if (isReference) {
      checkNameLength(value, parameter);
      if (trimmed === '') throw wrongKind(parameter, 'reference', value);
      return trimmed;
    }
    if (value.normalize('NFKC').length > 2 * limit) throw tooLongWrittenOut(parameter, limit);
    if (trimmed.length >= minLength) return value;
    throw invalid(parameter, message('refusal.tooShort', { parameter, count: minLength, given: quoted(value) }), value);
  };
}

function numberReader({ minimum: min, exclusiveMinimum: above, maximum: max }: Shape, whole: boolean): Reader {
  const fits = (read: number): boolean =>
    read >= (min ?? -Infinity) &&
    read > (above ?? -Infinity) &&
    read <= (max ?? Infinity) &&
    (!whole || Number.isSafeInteger(read));
  return (value, path) => {
    const read = toNumber(value);
    if (!fits(read)) throw outOfRange(path, { min, above, max, whole }, value);
    if (typeof value === 'string' && DOTTED_THOUSANDS.test(value)) {
      const thousands = value.replace('.', '');
      const decimal = value.endsWith('0') ? String(read) : `${value}0`;
      if (fits(Number(thousands))) {
        const reason = message('refusal.thousandsOrDecimal', { given: value, thousands, decimal });
        throw refusal('INVALID_PARAMETER', reason, {
          parameter: path,
          given: value,
          suggestions: [thousands, decimal],
        });
      }
    }
    return read;
  };
}
