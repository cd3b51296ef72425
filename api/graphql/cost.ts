import {
  type FieldNode,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  getNamedType,
  isObjectType,
  isUnionType,
  Kind,
  SchemaMetaFieldDef,
  type SelectionSetNode,
  TypeMetaFieldDef,
  valueFromASTUntyped,
} from 'graphql';
import { memoize } from '../../core/memo.ts';
import type { Snapshot } from '../../db/snapshot.ts';
import type { Operation } from '../../resolvers/operation.ts';
import type { Fragments, PreparedQuery } from './document.ts';
import { CHARACTERS_PER_POINT, INTROSPECTION_SHARE, type Meter, PRICES } from './limits.ts';
import type { Values } from './lists.ts';

// An answer is counted before GraphQL writes it out, so a request past the limit never builds its reply.

type Field = GraphQLField<unknown, unknown>;

interface Walk {
  schema: GraphQLSchema;
  fragments: Fragments;
  variableValues: Values;
  snapshot: Snapshot;
  meter: Pick<Meter, 'spend' | 'beginWork'>;
}

declare module 'graphql' {
  interface GraphQLFieldExtensions<_TSource, _TContext, _TArgs> {
    /** For a field of `Query`: the operation that answers it. */
    operation?: Operation;
    /** For a link that runs an operation: what following it costs. */
    price?(node: FieldNode): number;
  }
}

const INTROSPECTION_FIELDS = [SchemaMetaFieldDef, TypeMetaFieldDef];

const namedTypeOf = memoize(({ type }: Field) => getNamedType(type));

/** Spends `price` for each value within an input. */
export function countInput(value: unknown, price: number, meter: Meter): void {
  meter.spend(price + lengthPoints('', value));
  if (typeof value !== 'object' || value === null) return;
  for (const item of Array.isArray(value) ? value : Object.values(value)) countInput(item, price, meter);
}

/** Introspection runs no resolver of ours, so it is counted before the query runs. */
export function countIntrospection(
  schema: GraphQLSchema,
  query: PreparedQuery,
  snapshot: Snapshot,
  meter: Meter,
): void {
  const variableValues = { ...query.request.variables };
  for (const { variable, defaultValue } of query.operation.variableDefinitions ?? []) {
    if (defaultValue) variableValues[variable.name.value] ??= valueFromASTUntyped(defaultValue);
  }
  const share = {
    spend: (points: number) => meter.spend(points * INTROSPECTION_SHARE),
    beginWork: () => meter.beginWork(),
  };
  const walk = { schema, fragments: query.document.fragments, variableValues, snapshot, meter: share };
  eachField(walk, query.operation.selectionSet, schema.getQueryType() as GraphQLNamedType, (node, field) => {
    if (field && INTROSPECTION_FIELDS.includes(field)) countField(walk, node, field, undefined);
  });
}

/** Spends for each value that the selection takes from `value`, through links too. */
export function countValues(walk: Walk, selection: SelectionSetNode, type: GraphQLNamedType, value: unknown): void {
  if (Array.isArray(value)) {
    for (const item of value) countValues(walk, selection, type, item);
  } else if (value !== null && value !== undefined) {
    const member = isObjectType(type) ? type : walk.schema.getType((value as Values).__typename as string);
    walk.meter.spend(PRICES.object);
    eachField(walk, selection, member ?? type, (node, field) => countField(walk, node, field, value));
  }
}

function countField(walk: Walk, node: FieldNode, field: Field | undefined, parent: unknown): void {
  const price = field?.extensions.price?.(node) ?? 0;
  walk.meter.spend(1 + price);
  if (price > 0) walk.meter.beginWork();
  const value = field && follow(walk, node, field, parent);
  walk.meter.spend(lengthPoints((node.alias ?? node.name).value, value));
  if (field && node.selectionSet) countValues(walk, node.selectionSet, namedTypeOf(field), value);
  else if (Array.isArray(value)) for (const item of value) walk.meter.spend(1 + lengthPoints('', item));
}

function lengthPoints(name: string, value: unknown): number {
  return Math.floor((name.length + (typeof value === 'string' ? value.length : 0)) / CHARACTERS_PER_POINT);
}

/** A field's value. A link that does more than look something up pays for it, and keeps its answer. */
function follow(walk: Walk, node: FieldNode, field: Field, parent: unknown): unknown {
  if (!field.resolve) return (parent as Values)[field.name];
  const given: Values = {};
  for (const { name, value } of node.arguments ?? [])
    given[name.value] = valueFromASTUntyped(value, walk.variableValues);
  try {
    return field.resolve(parent, given, walk, walk as unknown as GraphQLResolveInfo);
  } catch {
    // Execution will report it.
    walk.meter.spend(PRICES.question);
    return undefined;
  }
}

function eachField(
  walk: Walk,
  { selections }: SelectionSetNode,
  type: GraphQLNamedType,
  visit: (node: FieldNode, field: Field | undefined) => void,
): void {
  for (const selection of selections) {
    if (selection.kind === Kind.FIELD) {
      visit(selection, fieldOf(type, selection.name.value));
      continue;
    }
    const fragment = selection.kind === Kind.INLINE_FRAGMENT ? selection : walk.fragments[selection.name.value];
    const condition = fragment?.typeCondition?.name.value ?? type.name;
    // It is visited for every object, even if it takes nothing from it.
    walk.meter.spend(1);
    const applies = condition === type.name || isUnionType(walk.schema.getType(condition));
    if (fragment && applies) eachField(walk, fragment.selectionSet, type, visit);
  }
}

function fieldOf(type: GraphQLNamedType, name: string): Field | undefined {
  if (!isObjectType(type)) return undefined;
  return type.getFields()[name] ?? INTROSPECTION_FIELDS.find((field) => field.name === name);
}
