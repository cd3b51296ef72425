import Type, {
  type Static,
  type TArray,
  type TBoolean,
  type TInteger,
  type TNumber,
  type TObject,
  type TProperties,
  type TSchema,
  type TString,
  type TUnsafe,
} from 'typebox';
import { MAX_NAME_LENGTH } from '../core/names/limit.ts';
import type { Message } from '../messages/message.ts';
import type { Worded } from '../messages/worded.ts';

// The vocabulary that operations are described in. Every field takes a description, which becomes its OpenAPI and
// GraphQL text. An object or enum takes a title, which becomes its type's name and must be unique.

export const optional = Type.Optional;

export function object<Fields extends TProperties>(
  title: string,
  description: string,
  fields: Fields,
): TObject<Fields> {
  return Type.Object(fields, { title, description });
}

/** An operation's parameters. */
export function parameters<Fields extends TProperties>(fields: Fields): TObject<Fields> {
  return Type.Object(fields, { additionalProperties: false });
}

/** An object within a request. */
export function inputObject<Fields extends TProperties>(
  title: string,
  description: string,
  fields: Fields,
): TObject<Fields> {
  return Type.Object(fields, { title, description, additionalProperties: false });
}

export function text(description: string, limits: { minLength?: number; maxLength?: number } = {}): TString {
  return Type.String({ description, ...limits });
}

/** Text for players. An operation answers with a message, and a caller receives a string. */
export function prose(description: string): TUnsafe<Message> {
  const kind: Kind = 'prose';
  return Type.Unsafe<Message>({ description, type: 'string', 'x-kind': kind });
}

/** Another operation's answer that is in words already, such as an entry of a batch, which has its own language. */
export function inWords<Schema extends TSchema>(schema: Schema): TUnsafe<Worded<Static<Schema>>> {
  return Type.Unsafe(schema);
}

export function flag(description: string): TBoolean {
  return Type.Boolean({ description });
}

interface Bounds {
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
}

export function integer(description: string, bounds: Bounds = {}): TInteger {
  return Type.Integer({ description, ...bounds });
}

export function number(description: string, bounds: Bounds = {}): TNumber {
  return Type.Number({ description, ...bounds });
}

export function list<Item extends TSchema>(
  description: string,
  item: Item,
  limits: { minItems?: number; maxItems?: number } = {},
): TArray<Item> {
  return Type.Array(item, { description, ...limits });
}

/** Values are UPPER_SNAKE_CASE. Input takes them in any letter case, and with `-` for `_`. */
export function enumeration<const Value extends string>(
  title: string,
  description: string,
  values: readonly Value[],
): TUnsafe<Value> {
  return Type.Unsafe<Value>({ title, description, type: 'string', enum: [...values] });
}

/** The schema, or `null`. As JSON Schema it is the same schema with `null` added to its `type`. */
export function nullable<Schema extends TSchema>(schema: Schema, description?: string): TUnsafe<Static<Schema> | null> {
  const shape = shapeOf(schema);
  return Type.Unsafe({
    ...shape,
    type: [...typesOf(shape), 'null'],
    ...(shape.enum && { enum: [...shape.enum, null] }),
    ...(description && { description }),
  });
}

/** The same type under a description that suits one field. */
export function described<Schema extends TSchema>(schema: Schema, description: string): TUnsafe<Static<Schema>> {
  return Type.Unsafe({ ...schema, description });
}

export { MAX_NAME_LENGTH };

/** A fighter, move or trap, by number or by name. It is read as text either way. */
export function reference(description: string): TUnsafe<string> {
  const kind: Kind = 'reference';
  return Type.Unsafe<string>({ description, type: ['string', 'integer'], maxLength: MAX_NAME_LENGTH, 'x-kind': kind });
}

/** From 0 to 1, written `0.2`, `.2`, `0,2` or `20%`. */
export function fraction(description: string): TUnsafe<number> {
  const kind: Kind = 'fraction';
  return Type.Unsafe<number>({ description, type: ['number', 'string'], minimum: 0, maximum: 1, 'x-kind': kind });
}

/** Words or numbers, as a JSON array or joined by commas. They are read as a list of strings. */
export function commaList(description: string, maxItems: number): TUnsafe<string[]> {
  const kind: Kind = 'commaList';
  const items = { type: ['string', 'integer'], maxLength: MAX_NAME_LENGTH };
  return Type.Unsafe<string[]>({ description, type: ['string', 'integer', 'array'], items, maxItems, 'x-kind': kind });
}

/** A value that the operation checks itself, such as one entry of a batch. `shape` documents it. */
export function unchecked(shape: TSchema): TUnsafe<unknown> {
  const kind: Kind = 'unchecked';
  return Type.Unsafe<unknown>({ ...shape, 'x-kind': kind });
}

export type Kind = 'reference' | 'fraction' | 'commaList' | 'unchecked' | 'prose';
export type JsonType = 'object' | 'array' | 'string' | 'integer' | 'number' | 'boolean' | 'null';

/** The JSON Schema that the functions above produce, for code that walks it. */
export interface Shape extends Bounds {
  type: JsonType | JsonType[];
  title?: string;
  description?: string;
  properties?: Record<string, Shape>;
  required?: string[];
  items?: Shape;
  enum?: (string | null)[];
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
  'x-kind'?: Kind;
}

export function shapeOf(schema: TSchema): Shape {
  return schema as Shape;
}

export function typesOf(shape: Shape): JsonType[] {
  return Array.isArray(shape.type) ? shape.type : [shape.type];
}
