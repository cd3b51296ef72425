import { InputError } from '../../core/errors.ts';
import { inputReader } from '../../resolvers/input.ts';
import { flag, optional, parameters } from '../../resolvers/schema.ts';
import type { Fields } from './parameters.ts';

export const compactParameters = parameters({
  compact: optional(
    flag('Leaves out every field that is null or an empty list, also where the schema of the reply requires it.'),
  ),
});

const readCompact = inputReader(compactParameters);

/** Takes `compact`, which belongs to no operation, out of a request's parameters. */
export function splitCompact(fields: Fields): [isCompact: boolean, others: Fields] {
  if (fields.compact === undefined) return [false, fields];
  const { compact, ...others } = fields;
  const isCompact = readCompact({ compact }).compact === true;
  if (isCompact && others.format !== undefined) {
    const message = 'compact does not apply with format: a file always has all its columns.';
    throw new InputError('INAPPLICABLE_PARAMETER', message, { parameter: 'compact' });
  }
  return [isCompact, others];
}

/** A replacer for `JSON.stringify`. The entries of a list all stay, as their places have meaning. */
export function withoutEmpty(this: unknown, _name: string, value: unknown): unknown {
  const isEmpty = value === null || (Array.isArray(value) && value.length === 0);
  return isEmpty && !Array.isArray(this) ? undefined : value;
}
