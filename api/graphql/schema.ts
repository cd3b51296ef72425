import { GraphQLObjectType, type GraphQLResolveInfo, GraphQLSchema, getNamedType, getNullableType } from 'graphql';
import { operations } from '../../resolvers/index.ts';
import type { Operation } from '../../resolvers/operation.ts';
import type { QueryContext } from './context.ts';
import { countValues, priceOf } from './cost.ts';
import { linksOf } from './links.ts';
import { argumentsFor, outputOf, unpaged, type Values } from './lists.ts';
import { type Fields, TypeBuilder } from './types.ts';

/** One field of `Query` for each operation, under the same name and with the same parameters as in REST. */
export function buildSchema(): GraphQLSchema {
  const types = new TypeBuilder(linksOf);
  // Sorted, so that the SDL does not depend on the order in which modules list their operations.
  const sorted = operations.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  return new GraphQLSchema({
    description: "Combat questions about Pascal's Wager, answered with the reasons and the source.",
    query: new GraphQLObjectType({
      name: 'Query',
      description: 'The questions that Riposte answers. A field is null only beside an error that says why.',
      fields: Object.fromEntries(sorted.map((operation) => [operation.name, queryField(operation, types)])),
    }),
  });
}

function queryField(operation: Operation, types: TypeBuilder): Fields[string] {
  const type = getNullableType(types.output(outputOf(operation)));
  const namedType = getNamedType(type);

  function answer(
    given: Values,
    { snapshot, meter }: QueryContext,
    { fragments, variableValues, fieldNodes }: GraphQLResolveInfo,
  ): unknown {
    const result = unpaged(operation, operation.read(given), (input) => {
      meter.spend(priceOf(operation, snapshot, input));
      return operation.resolve(snapshot, input);
    });
    const walk = { fragments, variableValues, snapshot, budget: meter };
    for (const item of Array.isArray(result) ? result : [result]) {
      for (const { selectionSet } of fieldNodes) if (selectionSet) countValues(walk, selectionSet, namedType, item);
    }
    return result;
  }

  return {
    description: `${operation.summary}\n\n${operation.description}`,
    type,
    args: argumentsFor(operation, types),
    extensions: { operation },
    resolve: (_root, given, context, info) => answer(given, context, info),
  };
}
