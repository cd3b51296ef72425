import { createContext } from 'preact';
import { labelOf } from '../../common/labels.ts';
import type { Input } from '../api/call.ts';
import type { Params } from '../place.ts';

export interface Option {
  value: string;
  label: string;
  group?: string;
}

/** One parameter of a URL: what players call it, how its text is read, and where it goes in the request. */
export interface Field {
  label: string;
  /** A `flag` is yes, no or not given. A `tick` is a flag for which not given means no. */
  kind: 'number' | 'flag' | 'tick' | 'code' | 'text';
  options?: Option[];
  /** Several values joined by commas. */
  isList?: boolean;
  /** Its place in the request, if that is not its own name. */
  path?: string;
  /** What is sent when it is left out. */
  fallback?: string;
  /** What leaving it out means, in words. */
  blank?: string;
  /** It no longer holds once one of these changes. */
  follows?: string[];
}

export type Fields = Record<string, Field>;
type Details = Omit<Field, 'label' | 'kind'>;

export const FieldsContext = createContext<Fields>({});

/** How a URL writes a list of codes that is empty, since leaving it out means its default. */
export const NO_CODES = 'none';

export const amount = (label: string, more?: Details): Field => ({ label, kind: 'number', ...more });
export const flag = (label: string, more?: Details): Field => ({ label, kind: 'flag', ...more });
export const tick = (label: string, more?: Details): Field => ({ label, kind: 'tick', ...more });
export const words = (label: string, more?: Details): Field => ({ label, kind: 'text', ...more });

export function choice(label: string, codes: readonly string[] | Record<string, string>, more?: Details): Field {
  const pairs: string[][] = Array.isArray(codes) ? codes.map((code) => [code, labelOf(code)]) : Object.entries(codes);
  return { label, kind: 'code', options: pairs.map(([value = '', label = '']) => ({ value, label })), ...more };
}

/** The field of a name, of a request's path such as `hits[2].power`, or one made up for a name that we don't know. */
export function fieldOf(fields: Fields, name: string): Field {
  const own = Object.hasOwn(fields, name) ? fields[name] : Object.values(fields).find(({ path }) => path === name);
  if (own) return own;
  const [, outer, index, inner] = /^(\w+)(?:\[(\d+)\])?(?:\.(.+))?$/.exec(name) ?? [];
  if (!outer || outer === name) return amount(labelOf(name.replace(/([a-z])([A-Z])/g, '$1_$2')));
  const holder = fieldOf(fields, outer);
  if (!inner) return holder;
  const field = fieldOf(fields, inner);
  const place = index ? `${holder.label} ${Number(index) + 1}` : holder.label;
  return { ...field, label: `${place}: ${field.label.replace(/^.(?=[a-z])/, (first) => first.toLowerCase())}` };
}

const FLAGS: Record<string, boolean> = { true: true, yes: true, 1: true, false: false, no: false, 0: false };
const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d{1,2})?$/i;
/** "1,5" has a decimal comma. "1,500" may not, so it is left for the server to refuse. */
const DECIMAL_COMMA = /^([+-]?\d*),(\d{1,2})$|^(0?),(\d+)$/;
const codeKey = (text: string): string => text.replace(/[-_ ]/g, '').toUpperCase();

/** The value that a text spells. The page shows and sends that one value, so the two can't differ. */
export function readValue(field: Field, written: string): unknown {
  const text = written.trim();
  if (field.isList) {
    const isEmpty = field.kind === 'code' && text === NO_CODES;
    return isEmpty ? [] : text.split(',').map((item) => readValue({ ...field, isList: false }, item));
  }
  if (field.kind === 'text') return text;
  if (field.kind === 'code') return field.options?.find(({ value }) => codeKey(value) === codeKey(text))?.value ?? text;
  if (field.kind !== 'number') return Object.hasOwn(FLAGS, text.toLowerCase()) ? FLAGS[text.toLowerCase()] : text;
  const decimal = text.replace(DECIMAL_COMMA, '$1$3.$2$4');
  return DECIMAL.test(decimal) ? Number(decimal) : text;
}

/** Parameters as a request's input. What can't be read is sent as it is, and the server says what is wrong with it. */
export function inputFrom(fields: Fields, params: Params): Input {
  const defaulted = Object.keys(fields).filter((name) => fields[name]?.fallback);
  let input: unknown = {};
  for (const name of new Set([...defaulted, ...Object.keys(params)])) {
    const field = fieldOf(fields, name);
    const text = params[name]?.trim() || field.fallback;
    const steps = (field.path ?? name).split(/\.|(?=\[\d\])/);
    if (text) input = withValue(input, steps, readValue(field, text));
  }
  return input as Input;
}

function withValue(holder: unknown, [step, ...rest]: string[], value: unknown): unknown {
  if (step === undefined) return value;
  if (!/^\[\d\]$/.test(step))
    return { ...(holder as Input), [step]: withValue((holder as Input)?.[step], rest, value) };
  const items = Array.isArray(holder) ? holder : [];
  const index = Number(step[1]);
  const length = Math.max(items.length, index + 1);
  return Array.from({ length }, (_, at) => (at === index ? withValue(items[at], rest, value) : (items[at] ?? {})));
}

/** The given parameters that no longer hold once `name` changes. */
export function followersOf(fields: Fields, params: Params, name: string): string[] {
  return Object.keys(params).filter((other) => fieldOf(fields, other).follows?.includes(name));
}

/** Gives each field its place within one object of the request. */
export function within(holder: string, fields: Fields): Fields {
  const placed = Object.entries(fields).map(([name, field]) => [
    name,
    { ...field, path: `${holder}.${field.path ?? name}` },
  ]);
  return Object.fromEntries(placed);
}
