import type { FastifyInstance } from 'fastify';
import { type ExecutionResult, execute, GraphQLError, type GraphQLSchema, validate } from 'graphql';
import { LRUCache } from 'lru-cache';
import type { QueryContext } from './context.ts';
import { countIntrospection } from './cost.ts';
import { type PreparedQuery, type QueryDocument, readDocument } from './document.ts';
import type { Meter } from './limits.ts';
import { widenVariables } from './variables.ts';

/** A document within these bounds is quick to compile and small to keep. */
const COMPILED = { documents: 64, characters: 4000, cost: 3000, fields: 150 };
const SEEN_TEXTS = 256;
const VALIDATION = { maxErrors: 10 };
const INTROSPECTION = /__(schema|type)\b/;

export interface Engine {
  /** Spends the cost of the query's text. Throws a `GraphQLError` if it cannot be run. */
  read(query: string, meter: Meter): QueryDocument;
  run(query: PreparedQuery, context: QueryContext): ExecutionResult | Promise<ExecutionResult>;
}

/** Runs a query with graphql-js, and keeps nothing of it. */
export function interpreter(schema: GraphQLSchema): Engine {
  return {
    read: readDocument,
    run(query, context) {
      const { request, document } = query;
      widenVariables(schema, document.tree);
      const errors = validate(schema, document.tree, undefined, VALIDATION);
      if (errors.length > 0) return { errors };
      if (INTROSPECTION.test(request.query)) countIntrospection(schema, query, context.snapshot, context.meter);
      context.meter.checkRoom();
      const { variables: variableValues, operationName } = request;
      return execute({ schema, document: document.tree, contextValue: context, variableValues, operationName });
    },
  };
}

/** Has mercurius cache and compile the small, repeated documents that it gets right. The rest are interpreted. */
export async function compiler(app: FastifyInstance, schema: GraphQLSchema): Promise<Engine> {
  await app.register((await import('mercurius')).default, {
    schema,
    cache: COMPILED.documents,
    jit: 1,
    // Its own routes fail a quarter of the audits of GraphQL over HTTP.
    routes: false,
    graphql: { validateOptions: VALIDATION },
    errorFormatter: (response) => ({ statusCode: 200, response }),
  });
  app.graphql.addHook('preValidation', widenVariables);
  const plain = interpreter(schema);
  const compilable = new LRUCache<string, QueryDocument>({ max: COMPILED.documents });
  // Most texts with their values written in never come again. Kept, they would push out the others, and fill the heap.
  const seenOnce = new LRUCache<string, true>({ max: SEEN_TEXTS });

  return {
    read(query, meter) {
      const known = compilable.get(query);
      if (known) {
        meter.spend(known.cost);
        return known;
      }
      const document = plain.read(query, meter);
      if (seenOnce.delete(query)) compilable.set(query, document);
      else if (isCompilable(query, document)) seenOnce.set(query, true);
      return document;
    },
    run(query, context) {
      if (!compilable.has(query.request.query)) return plain.run(query, context);
      const { query: text, variables = {}, operationName } = query.request;
      // Mercurius writes to the context, which is each query's own.
      return app.graphql(text, context, variables, operationName).catch(mistakesIn);
    },
  };
}

/** Mercurius throws what graphql-js returns. */
function mistakesIn(error: { errors?: unknown[] }): ExecutionResult {
  const { errors } = error;
  if (errors?.every((cause) => cause instanceof GraphQLError)) return { errors };
  throw error;
}

function isCompilable(query: string, { operations, cost, fields }: QueryDocument): boolean {
  // Mercurius keeps one compiled operation for each text, and would run it whichever operation was named.
  if (operations.length !== 1) return false;
  // The compiler ignores the default of a required variable, and can mistake @skip and @include within fragments.
  if (/!\s*=|@/.test(query) || INTROSPECTION.test(query)) return false;
  return query.length <= COMPILED.characters && cost <= COMPILED.cost && fields <= COMPILED.fields;
}
