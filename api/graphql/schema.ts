import {
  DirectiveLocation,
  GraphQLDeprecatedDirective,
  GraphQLDirective,
  GraphQLObjectType,
  type GraphQLResolveInfo,
  GraphQLSchema,
  getNamedType,
  getNullableType,
} from 'graphql';
import type { Operation } from '../../resolvers/operation.ts';
import { operations } from '../operations.ts';
import type { QueryContext } from './context.ts';
import { countInput, countValues } from './cost.ts';
import { withQuestionLinks } from './graph.ts';
import { withInnerLinks } from './inner-links.ts';
import { withFighterLinks } from './links.ts';
import { argumentsFor, outputOf, type Values } from './lists.ts';
import { paidAnswer } from './questions.ts';
import { withResult } from './results.ts';
import { type Fields, type Links, TypeBuilder } from './types.ts';

const withLinks: Links = (shape, fields, types) =>
  [withFighterLinks, withInnerLinks, withQuestionLinks, withResult].reduce(
    (linked, add) => add(shape, linked, types),
    fields,
  );

let served: GraphQLSchema | undefined;

/**
 * The schema as introspection shows it. graphql-js lets `@deprecated` stand on a directive, which the specification
 * does not yet, and Python's graphql-core refuses a schema that says so.
 */
export function servedSchema(): GraphQLSchema {
  if (served) return served;
  const config = buildSchema().toConfig();
  const deprecated = GraphQLDeprecatedDirective.toConfig();
  const locations = deprecated.locations.filter((place) => place !== DirectiveLocation.DIRECTIVE_DEFINITION);
  const directives = config.directives.map((directive) =>
    directive === GraphQLDeprecatedDirective ? new GraphQLDirective({ ...deprecated, locations }) : directive,
  );
  served = new GraphQLSchema({ ...config, directives });
  return served;
}

/** One field of `Query` for each operation, under the same name and with the same parameters as in REST. */
export function buildSchema(): GraphQLSchema {
  const types = new TypeBuilder(withLinks);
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
    { schema, fragments, variableValues, fieldNodes }: GraphQLResolveInfo,
  ): unknown {
    countInput(given, 1, meter);
    meter.checkRoom();
    const result = paidAnswer(operation, given, { snapshot, meter });
    const walk = { schema, fragments, variableValues, snapshot, meter };
    for (const { selectionSet } of fieldNodes) if (selectionSet) countValues(walk, selectionSet, namedType, result);
    meter.checkRoom();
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
