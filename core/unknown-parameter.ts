import { message } from '../messages/message.ts';
import { InputError } from './errors.ts';
import { isObject } from './json.ts';
import { slipsWithin } from './names/slips.ts';

const LONGEST_NAME = 60;

/** The fields that a query takes. One that holds an object, or a list of them, has the fields of those. */
export interface Fields {
  readonly [name: string]: Fields | 0;
}

export function unknownParameter(prefix: string, fullName: string, known: readonly string[]): InputError {
  const name = fullName.slice(0, LONGEST_NAME);
  const within = (slips: number): string | undefined =>
    known.find((each) => slipsWithin(name.toLowerCase(), each.toLowerCase(), slips) !== undefined);
  const near = within(0) ?? within(1) ?? within(2);
  const parameter = prefix + name;
  const reason = message('error.unknownParameter', { parameter, near, known });
  return new InputError('UNKNOWN_PARAMETER', reason, { parameter, suggestions: near ? [near] : [] });
}

/** A misspelt field would be passed over, and the answer would be to another question. */
export function checkFields(query: object, fields: Fields, prefix = ''): void {
  for (const name in query) {
    const value = (query as Record<string, unknown>)[name];
    if (value === undefined) continue;
    if (!Object.hasOwn(fields, name)) throw unknownParameter(prefix, name, Object.keys(fields));
    const inner = fields[name];
    if (!inner) continue;
    if (isObject(value)) checkFields(value, inner, `${prefix}${name}.`);
    else if (Array.isArray(value)) {
      for (const [index, item] of value.entries()) checkFields(Object(item), inner, `${prefix}${name}[${index}].`);
    }
  }
}
