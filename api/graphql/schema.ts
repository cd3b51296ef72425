import {
  type GraphQLFieldConfig,
  GraphQLObjectType,
  type GraphQLResolveInfo,
  GraphQLSchema,
  getNamedType,
  getNullableType,
} from 'graphql';
import { operations } from '../../resolvers/index.ts';
import type { Operation } from '../../resolvers/operation.ts';
import { isPaged, MAX_PAGE_SIZE, type Page } from '../../resolvers/page.ts';
import { type Shape, shapeOf } from '../../resolvers/schema.ts';
import type { QueryContext } from './context.ts';
import { countValues, priceOf } from './cost.ts';
import { TypeBuilder } from './types.ts';

type Values = Record<string, unknown>;

/** One field of `Query` for each operation, under the same name and with the same parameters as in REST. */
export function buildSchema(): GraphQLSchema {
  const types = new TypeBuilder({ standIn: (shape) => shape, fields: (_title, own) => own });
  return new GraphQLSchema({
    description: "Combat questions about Pascal's Wager, answered with the reasons and the source.",
    query: new GraphQLObjectType({
      name: 'Query',
      description: 'The questions that Riposte answers. A field is null only beside an error that says why.',
      fields: Object.fromEntries(operations.map((operation) => [operation.name, queryField(operation, types)])),
    }),
  });
}

function queryField(operation: Operation, types: TypeBuilder): GraphQLFieldConfig<unknown, QueryContext, Values> {
  const paged = isPaged(operation);
  const output = shapeOf(operation.output);
  const args = types.arguments(shapeOf(operation.input));
  if (paged && args.limit) args.limit.description = `How many results to give, up to ${MAX_PAGE_SIZE}. All by default.`;
  return {
    description: `${operation.summary}\n\n${operation.description}`,
    type: getNullableType(types.output(paged ? (output.properties?.results as Shape) : output)),
    args,
    extensions: { operation },
    resolve(_root, given, context, info) {
      const input = operation.read(given);
      if (paged && input.limit === undefined) return wholeList(operation, input, context, info);
      const answer = answerMetered(operation, input, context, info);
      return paged ? (answer as Page<unknown>).results : answer;
    },
  };
}

/** A plain list has no link to its next page, so it must never stop at the end of one. */
function wholeList(operation: Operation, input: Values, context: QueryContext, info: GraphQLResolveInfo): unknown[] {
  const items: unknown[] = [];
  for (let offset = Number(input.offset ?? 0); ; offset += MAX_PAGE_SIZE) {
    const page = answerMetered(operation, { ...input, offset, limit: MAX_PAGE_SIZE }, context, info) as Page<unknown>;
    items.push(...page.results);
    if (offset + MAX_PAGE_SIZE >= page.count) return items;
  }
}

function answerMetered(operation: Operation, input: Values, context: QueryContext, info: GraphQLResolveInfo): unknown {
  const { snapshot, meter } = context;
  const { schema, fragments, variableValues, fieldNodes, returnType } = info;
  meter.spend(priceOf(operation, snapshot, input));
  const answer = operation.resolve(snapshot, input);
  const shown = isPaged(operation) ? (answer as Page<unknown>).results : answer;
  const walk = { schema, fragments, variableValues, snapshot, budget: meter };
  for (const { selectionSet } of fieldNodes) {
    if (selectionSet) countValues(walk, selectionSet, getNamedType(returnType), shown);
  }
  return answer;
}
