import {
  GraphQLBoolean,
  type GraphQLFieldConfigMap,
  GraphQLFloat,
  GraphQLID,
  GraphQLInputObjectType,
  type GraphQLInputType,
  GraphQLInt,
  type GraphQLLeafType,
  GraphQLList,
  type GraphQLNamedType,
  GraphQLNonNull,
  GraphQLObjectType,
  type GraphQLOutputType,
  GraphQLString,
} from 'graphql';
import { type JsonType, type Shape, typesOf } from '../../resolvers/schema.ts';
import type { QueryContext } from './context.ts';
import { CaselessEnum, Fraction } from './scalars.ts';

export type Fields = GraphQLFieldConfigMap<unknown, QueryContext>;
export type Arguments = Record<string, { type: GraphQLInputType; description: string | undefined }>;

/** Turns the fields that an object has in JSON into those that it has in the graph. */
export type Links = (shape: Shape, fields: Fields, types: TypeBuilder) => Fields;

const SCALARS: Partial<Record<JsonType, GraphQLLeafType>> = {
  string: GraphQLString,
  integer: GraphQLInt,
  number: GraphQLFloat,
  boolean: GraphQLBoolean,
};

function mapValues<From, To>(record: Record<string, From>, map: (value: From, key: string) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));
}

function titleOf({ title, description }: Shape): string {
  if (!title) throw new Error(`The object or enum described as "${description}" needs a title.`);
  return title;
}

/** Turns the operations' schemas into GraphQL types, one for each title. */
export class TypeBuilder {
  readonly #named = new Map<string, GraphQLNamedType>();
  readonly #links: Links;

  constructor(links: Links) {
    this.#links = links;
  }

  output(shape: Shape): GraphQLOutputType {
    const type = shape.items ? new GraphQLList(this.output(shape.items)) : this.#namedOutput(shape);
    return typesOf(shape).includes('null') ? type : new GraphQLNonNull(type);
  }

  arguments({ properties = {}, required = [] }: Shape): Arguments {
    return mapValues(properties, (shape, name) => ({
      type: this.#input(shape, required.includes(name)),
      description: shape.description,
    }));
  }

  #namedOutput(shape: Shape): GraphQLObjectType | GraphQLLeafType {
    const { properties, description } = shape;
    if (!properties) return this.#leaf(shape);
    const name = titleOf(shape);
    const plainFields = (): Fields =>
      mapValues(properties, (field) => ({ type: this.output(field), description: field.description }));
    const fields = (): Fields => this.#links(shape, plainFields(), this);
    return this.#once(name, () => new GraphQLObjectType({ name, description, fields }));
  }

  #input(shape: Shape, isRequired: boolean): GraphQLInputType {
    const type = shape.items ? new GraphQLList(this.#input(shape.items, true)) : this.#namedInput(shape);
    return isRequired && !typesOf(shape).includes('null') ? new GraphQLNonNull(type) : type;
  }

  #namedInput(shape: Shape): GraphQLInputObjectType | GraphQLLeafType {
    if (shape['x-kind'] === 'fraction') return Fraction;
    if (typesOf(shape).includes('string') && typesOf(shape).includes('integer')) return GraphQLID;
    if (!shape.properties) return this.#leaf(shape);
    const name = titleOf(shape).replace(/(Input)?$/, 'Input');
    const { description } = shape;
    return this.#once(name, () => new GraphQLInputObjectType({ name, description, fields: this.arguments(shape) }));
  }

  #leaf(shape: Shape): GraphQLLeafType {
    if (shape.enum) {
      const name = titleOf(shape);
      const values = Object.fromEntries(shape.enum.filter((value) => value !== null).map((value) => [value, {}]));
      return this.#once(name, () => new CaselessEnum({ name, description: shape.description, values }));
    }
    const [type = 'null'] = typesOf(shape);
    const scalar = SCALARS[type];
    if (!scalar) throw new Error(`GraphQL has no type for the ${type} described as "${shape.description}".`);
    return scalar;
  }

  #once<Type extends GraphQLNamedType>(name: string, make: () => Type): Type {
    if (!this.#named.has(name)) this.#named.set(name, make());
    return this.#named.get(name) as Type;
  }
}
