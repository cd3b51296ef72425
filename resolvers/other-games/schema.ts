import Type, { type Static, type TNumber, type TObject, type TSchema, type TString, type TUnsafe } from 'typebox';
import { type Check, STATUSES } from '../../core/checks.ts';
import { enumeration, list, MAX_NAME_LENGTH, number, object, type Shape, shapeOf, text } from '../schema.ts';

/** Every field optional at every depth. A list is given whole. */
export type Overrides<Values> = {
  [Key in keyof Values]?: Values[Key] extends unknown[] | string | number | boolean
    ? Values[Key]
    : Overrides<Values[Key]>;
};

const MAX_DAMAGE = 1_000_000;

export function label(description: string): TString {
  return text(description, { minLength: 1, maxLength: MAX_NAME_LENGTH });
}

export function damage(description: string): TNumber {
  return number(description, { minimum: 0, maximum: MAX_DAMAGE });
}

export function share(description: string): TNumber {
  return number(description, { minimum: 0, maximum: 1 });
}

export const summary = text('The answer and its reason, in words.');

const status = enumeration('MechanicCheckStatus', 'How a check came out.', STATUSES);

export function checks<Code extends TSchema>(
  title: string,
  description: string,
  code: Code,
): TUnsafe<Check<Static<Code> & string>[]> {
  const check = object(title, 'One condition, and how it came out.', {
    code,
    status,
    detail: text('Why, in words.'),
    source: text('The article that the rule comes from.'),
  });
  return Type.Unsafe(list(description, check));
}

/** An answer's type as a request's, so that a caller can send back what it was given. */
export function sentBack<Schema extends TObject>(schema: Schema, description: string): TUnsafe<Static<Schema>> {
  return Type.Unsafe({ ...asInput(shapeOf(schema), false), description });
}

export function overridesOf<Schema extends TObject>(
  schema: Schema,
  description: string,
): TUnsafe<Overrides<Static<Schema>>> {
  return Type.Unsafe({ ...asInput(shapeOf(schema), true), description });
}

function asInput(shape: Shape, partial: boolean): Shape & { additionalProperties?: false } {
  if (shape.items) return { ...shape, items: asInput(shape.items, false) };
  if (!shape.properties) return shape;
  const { required, properties, title, ...rest } = shape;
  return {
    ...rest,
    title: `${title}Input`,
    properties: Object.fromEntries(Object.entries(properties).map(([name, field]) => [name, asInput(field, partial)])),
    additionalProperties: false,
    ...(!partial && { required }),
  };
}
