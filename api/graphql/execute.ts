import type { FastifyInstance } from 'fastify';
import { type ExecutionResult, GraphQLError, type GraphQLSchema, type OperationDefinitionNode } from 'graphql';
import { LRUCache } from 'lru-cache';
import mercurius, { type MercuriusOptions } from 'mercurius';
import type { QueryContext } from './context.ts';
import { chooseOperation, type QueryDocument, readDocument } from './document.ts';
import type { Budget } from './limits.ts';
import type { QueryRequest } from './request.ts';
import { widenVariables } from './variables.ts';

/** A document within these bounds is quick to compile and small to keep. */
const COMPILED = { documents: 128, characters: 4000, cost: 3000, fields: 150 };

type Engine = FastifyInstance['graphql'];

export interface PreparedQuery {
  request: QueryRequest;
  document: QueryDocument;
  operation: OperationDefinitionNode;
  engine: Engine;
}

export interface Executor {
  /** Spends the cost of the query's text. Throws a `GraphQLError` if it cannot be run. */
  prepare(request: QueryRequest, budget: Budget): PreparedQuery;
  run(query: PreparedQuery, context: QueryContext): Promise<ExecutionResult>;
}

/**
 * Mercurius runs twice over. One instance caches and compiles the small documents that come again. The other takes
 * the rest and keeps nothing, so that queries with ever-new literals neither fill the cache nor empty it.
 */
export async function createExecutor(app: FastifyInstance, schema: GraphQLSchema): Promise<Executor> {
  const compiling = await startEngine(app, schema, { cache: COMPILED.documents, jit: 1 });
  const plain = await startEngine(app, schema, { cache: false });
  const seen = new LRUCache<string, QueryDocument>({ max: COMPILED.documents });

  return {
    prepare(request, budget) {
      const known = seen.get(request.query);
      const document = known ?? readDocument(request.query, budget);
      if (known) budget.spend(known.cost);
      if (!known && isCompilable(request.query, document)) seen.set(request.query, document);
      const operation = chooseOperation(document, request.operationName);
      return { request, document, operation, engine: known ? compiling : plain };
    },
    async run({ engine, request }, { snapshot, meter }) {
      try {
        // Mercurius writes to the context, so each query gets its own.
        return await engine(request.query, { snapshot, meter }, request.variables, request.operationName);
      } catch (error) {
        const { errors } = error as { errors?: unknown[] };
        if (errors?.every((cause) => cause instanceof GraphQLError)) return { errors };
        throw error;
      }
    },
  };
}

function isCompilable(query: string, { operations, cost, fields }: QueryDocument): boolean {
  // Mercurius keeps one compiled operation for each text, and would run it whichever operation was named.
  if (operations.length !== 1) return false;
  // The compiler ignores the default of a required variable, and can mistake @skip and @include within fragments.
  if (/!\s*=|@|__schema/.test(query)) return false;
  return query.length <= COMPILED.characters && cost <= COMPILED.cost && fields <= COMPILED.fields;
}

async function startEngine(app: FastifyInstance, schema: GraphQLSchema, options: MercuriusOptions): Promise<Engine> {
  let engine: Engine | undefined;
  await app.register(async (scope) => {
    await scope.register(mercurius, {
      ...options,
      schema,
      // Its own routes fail a quarter of the audits of GraphQL over HTTP.
      routes: false,
      graphql: { validateOptions: { maxErrors: 10 } },
      errorFormatter: (response) => ({ statusCode: 200, response }),
    });
    scope.graphql.addHook('preValidation', widenVariables);
    engine = scope.graphql;
  });
  return engine as Engine;
}
