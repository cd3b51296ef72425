import type { TUnsafe } from 'typebox';
import type { Verdict } from '../../core/shapes.ts';
import { nullable, shapeOf, typesOf } from '../schema.ts';
import { verdictSchema } from './schema.ts';

/** A verdict's fields in a reply that may hold something else instead: then its lists are empty and the rest null. */
export type OptionalVerdict = {
  [Field in keyof Verdict]: Verdict[Field] extends unknown[] ? Verdict[Field] : Verdict[Field] | null;
};

const fields = Object.entries(verdictSchema.properties).map(([name, schema]) => ({
  name,
  schema,
  types: typesOf(shapeOf(schema)),
}));

export const optionalVerdictFields = Object.fromEntries(
  fields.map(({ name, schema, types }) => [
    name,
    types.includes('array') || types.includes('null') ? schema : nullable(schema),
  ]),
) as { [Field in keyof Verdict]: TUnsafe<OptionalVerdict[Field]> };

type NoVerdict = { [Field in keyof Verdict]: Verdict[Field] extends unknown[] ? never[] : null };

export function noVerdict(): NoVerdict {
  const blank: object = Object.fromEntries(
    fields.map(({ name, types }) => [name, types.includes('array') ? [] : null]),
  );
  return blank as NoVerdict;
}
