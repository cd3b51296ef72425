import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import {
  type ExecutionResult,
  type FormattedExecutionResult,
  GraphQLError,
  getIntrospectionQuery,
  parse,
  validate,
} from 'graphql';
import type { AppContext } from '../context.ts';
import { problemOf } from '../problems.ts';
import { estimate } from './cost.ts';
import { formatError, Refusal, refusal } from './errors.ts';
import { createExecutor, type PreparedQuery } from './execute.ts';
import { serveGraphiql } from './graphiql.ts';
import { Budget, POINTS_PER_CHARGED_ROW, PRICES } from './limits.ts';
import { mediaTypeFor, type QueryRequest, readBody, readUrl } from './request.ts';
import { buildSchema } from './schema.ts';

export async function registerGraphql(app: FastifyInstance, context: AppContext): Promise<void> {
  const schema = buildSchema();
  const executor = await createExecutor(app, schema);
  // Otherwise the first query would wait for the schema to be checked, and for the slow first run of these two.
  const introspection = getIntrospectionQuery();
  validate(schema, parse(introspection));
  estimate(
    schema,
    executor.prepare(readBody({ query: introspection }), new Budget()),
    context.snapshot(),
    new Budget(),
  );

  /** Prices every query, and runs none unless all of them together are within the limit. */
  async function answer(requests: QueryRequest[], reply: FastifyReply): Promise<FormattedExecutionResult[]> {
    const snapshot = context.snapshot(reply.request);
    const expected = new Budget();
    const meter = new Budget();
    const queries = requests.map((request): PreparedQuery | GraphQLError => {
      try {
        const query = executor.prepare(request, expected);
        estimate(schema, query, snapshot, expected);
        meter.spend(query.document.cost);
        return query;
      } catch (error) {
        if (error instanceof GraphQLError && !(error instanceof Refusal)) return error;
        throw error;
      }
    });
    context.charge(reply, expected.cost / POINTS_PER_CHARGED_ROW);

    const queryContext = { snapshot, meter };
    const results: ExecutionResult[] = [];
    for (const query of queries) {
      results.push(query instanceof GraphQLError ? { errors: [query] } : await executor.run(query, queryContext));
      if (meter.isExceeded) break;
    }
    context.charge(reply, (meter.cost - expected.cost) / POINTS_PER_CHARGED_ROW);
    meter.check();
    return results.map((result) => formatResult(result, reply));
  }

  async function handler(request: FastifyRequest, reply: FastifyReply): Promise<string> {
    const { body, method } = request;
    const mediaType = setMediaType(reply);
    if (Array.isArray(body)) {
      if (body.length === 0) throw refusal('INVALID_PARAMETER', 'A batch needs at least one query.');
      new Budget().spend(body.length * PRICES.query);
      return JSON.stringify(await answer(body.map(readBody), reply));
    }
    const [result = {}] = await answer([method === 'POST' ? readBody(body) : readUrl(request.query)], reply);
    if (!('data' in result) && mediaType !== 'application/json') reply.code(400);
    return JSON.stringify(result);
  }

  app.route({ method: ['GET', 'POST'], url: '/graphql', handler, errorHandler: sendFailure });
  serveGraphiql(app);
}

function setMediaType(reply: FastifyReply): string {
  const mediaType = mediaTypeFor(reply.request.headers.accept);
  reply.header('content-type', `${mediaType}; charset=utf-8`).header('vary', 'Accept');
  return mediaType;
}

function formatResult({ data, errors }: ExecutionResult, reply: FastifyReply): FormattedExecutionResult {
  if (!errors) return { data };
  const formatted = errors.map((error) => formatError(error, (cause) => logFailure(cause, reply)));
  // Every field of `Query` may be null, so there is data whenever execution began.
  return data ? { data, errors: formatted } : { errors: formatted };
}

function logFailure(error: unknown, reply: FastifyReply): void {
  reply.log.error({ err: error }, 'GraphQL query failed');
}

/** Whatever stops a whole request, from broken JSON to the rate limit, is told in GraphQL's own format. */
function sendFailure(error: unknown, _request: FastifyRequest, reply: FastifyReply): void {
  const { status, code, detail } = problemOf(error);
  const isRefusal = error instanceof Refusal;
  if (!isRefusal && code === 'INTERNAL_ERROR') logFailure(error, reply);
  setMediaType(reply);
  reply.code(isRefusal ? 400 : status).header('cache-control', 'no-store');
  reply.send(JSON.stringify({ errors: [isRefusal ? error : { message: detail, extensions: { code } }] }));
}
