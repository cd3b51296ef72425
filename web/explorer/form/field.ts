import { createContext } from 'preact';
import { message } from '../../../messages/message.ts';
import type { Input } from '../api/call.ts';
import type { Params } from '../place.ts';
import type { Text } from '../text.ts';

export interface Option {
  value: string;
  label: Text;
  group?: Text;
}

/** One parameter of a URL: what players call it, how its text is read, and where it goes in the request. */
export interface Field {
  label: Text;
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
  blank?: Text;
  /** It no longer holds once one of these changes. */
  follows?: string[];
  /** What is left of it then, if anything is. */
  after?(text: string, changed: string[]): string;
}

export type Fields = Record<string, Field>;

/** What a view says of each control, over what its field says. */
export type Shown = Record<string, Partial<Field>>;

export const FieldsContext = createContext<Fields>({});

/** How a URL writes a list of codes that is empty, since leaving it out means its default. */
export const NO_CODES = 'none';

export function optionsOf<Code extends string>(codes: readonly Code[], labelOf: (code: Code) => Text): Option[] {
  return codes.map((value) => ({ value, label: labelOf(value) }));
}

/** The field of a name, of a request's path such as `hits[2].power`, or one made up for a name that we don't know. */
export function fieldOf(fields: Fields, name: string): Field {
  const own = Object.hasOwn(fields, name) ? fields[name] : Object.values(fields).find(({ path }) => path === name);
  if (own) return own;
  const [, outer, index, inner] = /^(\w+)(?:\[(\d+)\])?(?:\.(.+))?$/.exec(name) ?? [];
  if (!outer || outer === name) return { label: name, kind: 'number' };
  const holder = fieldOf(fields, outer);
  if (!inner) return holder;
  const field = fieldOf(fields, inner);
  const number = index ? Number(index) + 1 : null;
  return { ...field, label: message('field.within', { holder: holder.label, number, field: field.label }) };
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

/** Some changes, with what they do to the parameters that follow them. */
export function withFollowers(fields: Fields, params: Params, changes: Params): Params {
  const changed = Object.keys(changes).filter((name) => (changes[name] ?? '') !== (params[name] ?? ''));
  const followers = Object.entries(params).flatMap(([name, text]) => {
    const { follows = [], after } = fieldOf(fields, name);
    const causes = changed.filter((each) => follows.includes(each));
    return text && causes.length > 0 ? [[name, after?.(text, causes) ?? '']] : [];
  });
  return { ...Object.fromEntries(followers), ...changes };
}

/** A URL holds a list of things as JSON. Anything else there gives `otherwise`. */
export function listIn(text: string | undefined, otherwise: Params[]): Params[] {
  try {
    const listed: object[] = JSON.parse(text ?? '');
    return listed.map((item) => Object.fromEntries(Object.entries(item).map(([name, value]) => [name, String(value)])));
  } catch {
    return otherwise;
  }
}
