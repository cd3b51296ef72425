import {
  type FieldNode,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  getNamedType,
  getNullableType,
  isListType,
  isObjectType,
  Kind,
  SchemaMetaFieldDef,
  type SelectionSetNode,
  TypeMetaFieldDef,
  valueFromASTUntyped,
} from 'graphql';
import { InputError } from '../../core/errors.ts';
import { memoize } from '../../core/memo.ts';
import type { Snapshot } from '../../db/snapshot.ts';
import type { Operation } from '../../resolvers/operation.ts';
import type { Fragments } from './document.ts';
import type { PreparedQuery } from './execute.ts';
import { type Budget, INTROSPECTION_SHARE, PRICES } from './limits.ts';
import { typicalLength } from './list-sizes.ts';
import type { Values } from './lists.ts';

// A request is priced twice. `estimate` runs before anything else does, with lists at their typical length. A query
// could still pick the longest lists, so `countValues` then meters each real answer before it is written out.

type Field = GraphQLField<unknown, unknown>;

interface Walk {
  /** Only introspection needs it. */
  schema?: GraphQLSchema;
  fragments: Fragments;
  variableValues: Values;
  snapshot: Snapshot;
  budget: Pick<Budget, 'spend'>;
}

declare module 'graphql' {
  interface GraphQLFieldExtensions<_TSource, _TContext, _TArgs> {
    /** For a field of `Query`: the operation that answers it. */
    operation?: Operation;
    /** For a link: what following it costs. */
    price?: number;
  }
}

const typeOf = memoize(({ type }: Field) => ({ named: getNamedType(type), isList: isListType(getNullableType(type)) }));

export function priceOf(operation: Operation, snapshot: Snapshot, input: Values): number {
  return PRICES.question + PRICES.row * (operation.cost?.(snapshot, input) ?? 0);
}

/** Spends what the query is likely to cost. It has not been validated, so whatever is unknown in it is passed over. */
export function estimate(schema: GraphQLSchema, query: PreparedQuery, snapshot: Snapshot, budget: Budget): void {
  spendOnVariables(query.request.variables, budget);
  const variableValues = { ...query.request.variables };
  for (const { variable, defaultValue } of query.operation.variableDefinitions ?? []) {
    if (defaultValue) variableValues[variable.name.value] ??= valueFromASTUntyped(defaultValue);
  }
  const walk = { schema, fragments: query.document.fragments, variableValues, snapshot, budget };
  const root = schema.getQueryType() as GraphQLNamedType;
  budget.spend(estimateSelection(walk, query.operation.selectionSet, root));
}

function spendOnVariables(value: unknown, budget: Budget): void {
  budget.spend(PRICES.variable);
  if (typeof value !== 'object' || value === null) return;
  for (const item of Array.isArray(value) ? value : Object.values(value)) spendOnVariables(item, budget);
}

function estimateSelection(walk: Walk, selection: SelectionSetNode, type: GraphQLNamedType): number {
  let cost: number = PRICES.object;
  eachField(walk, selection, type, (node, field) => {
    cost += 1;
    if (!field || !node.selectionSet) return;
    const { named: fieldType, isList } = typeOf(field);
    if (field === SchemaMetaFieldDef || field === TypeMetaFieldDef) {
      // The schema is at hand, so introspection is priced exactly.
      const budget = { spend: (points: number) => walk.budget.spend(points * INTROSPECTION_SHARE) };
      countValues({ ...walk, budget }, node.selectionSet, fieldType, follow(walk, node, field, undefined));
      return;
    }
    const given = argumentsOf(walk, node);
    const { operation, price = 0 } = field.extensions;
    cost += price;
    if (operation) cost += estimateOperation(operation, walk.snapshot, given);
    const length = isList ? typicalLength(walk.snapshot, `${type.name}.${field.name}`, given) : 1;
    cost += length * estimateSelection(walk, node.selectionSet, fieldType);
  });
  return cost;
}

function estimateOperation(operation: Operation, snapshot: Snapshot, given: Values): number {
  try {
    return priceOf(operation, snapshot, operation.read(given));
  } catch (error) {
    if (error instanceof InputError) return PRICES.question;
    throw error;
  }
}

/** Spends a point for each value that the selection takes from `value`, through links too. */
export function countValues(walk: Walk, selection: SelectionSetNode, type: GraphQLNamedType, value: unknown): void {
  if (Array.isArray(value)) {
    for (const item of value) countValues(walk, selection, type, item);
  } else if (value !== null && value !== undefined) {
    walk.budget.spend(PRICES.object);
    eachField(walk, selection, type, (node, field) => {
      walk.budget.spend(1);
      if (!field) return;
      if (field.extensions.price) walk.budget.spend(field.extensions.price);
      const child = follow(walk, node, field, value);
      if (node.selectionSet) countValues(walk, node.selectionSet, typeOf(field).named, child);
      else if (Array.isArray(child)) walk.budget.spend(child.length);
    });
  }
}

/** A field's value. Below `Query`, a resolver is only a look-up, in the snapshot or in the schema. */
function follow(walk: Walk, node: FieldNode, field: Field, parent: unknown): unknown {
  if (!field.resolve) return (parent as Values)[field.name];
  try {
    return field.resolve(parent, argumentsOf(walk, node), walk, walk as unknown as GraphQLResolveInfo);
  } catch {
    // Execution will report it.
    walk.budget.spend(PRICES.question);
    return undefined;
  }
}

function argumentsOf({ variableValues }: Walk, node: FieldNode): Values {
  const given: Values = {};
  for (const { name, value } of node.arguments ?? []) given[name.value] = valueFromASTUntyped(value, variableValues);
  return given;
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
    } else {
      const fragment = selection.kind === Kind.INLINE_FRAGMENT ? selection : walk.fragments[selection.name.value];
      if (fragment) eachField(walk, fragment.selectionSet, type, visit);
    }
  }
}

function fieldOf(type: GraphQLNamedType, name: string): Field | undefined {
  if (!isObjectType(type)) return undefined;
  return type.getFields()[name] ?? [SchemaMetaFieldDef, TypeMetaFieldDef].find((field) => field.name === name);
}
