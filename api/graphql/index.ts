import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { parse, validate } from 'graphql';
import type { Content } from '../content.ts';
import type { AppContext } from '../context.ts';
import { asFailure, problemOf } from '../problems.ts';
import { type Answer, answer, type QueriesTask } from './answer.ts';
import { Refusal, refusal } from './errors.ts';
import { compiler } from './execute.ts';
import { serveGraphiql } from './graphiql.ts';
import { MAX_COST, Meter, POINTS_PER_CHARGED_ROW, PRICES } from './limits.ts';
import { PersistedQueries } from './persisted.ts';
import { mediaTypeFor, readBody, readUrl } from './request.ts';
import { servedSchema } from './schema.ts';

export async function registerGraphql(app: FastifyInstance, context: AppContext): Promise<void> {
  const schema = servedSchema();
  const engine = await compiler(app, schema);
  const persisted = new PersistedQueries();
  // Otherwise the first query would wait for the schema to be checked.
  validate(schema, parse('{ __typename }'));

  const rowsFor = (cost: number): number => Math.min(cost, MAX_COST) / POINTS_PER_CHARGED_ROW;

  /** A refused request is charged too, for the work that it took to find out. */
  async function contentOf(reply: FastifyReply, task: QueriesTask, mediaType: string): Promise<Content> {
    const meter = new Meter(true);
    const here = await answer(engine, reply.request.snapshot, task, meter);
    context.chargeAfter(reply, rowsFor(meter.cost));
    const { body, outcome, cost, rowsBeside, bugs } = here ?? (await context.inWorker(reply, 'graphql', task, 0));
    context.chargeAfter(reply, rowsFor(cost) - rowsFor(meter.cost) + rowsBeside);
    for (const bug of bugs) logFailure(bug, reply);
    return { contentType: `${mediaType}; charset=utf-8`, body, failedWith: failureStatus(outcome, mediaType) };
  }

  function get(request: FastifyRequest, reply: FastifyReply): unknown {
    const mediaType = negotiate(reply);
    const task = { requests: [persisted.complete(readUrl(request.query))], isBatch: false };
    // A hash that is not known yet must not share the build, or the ETag, of its answer.
    const key = `${mediaType} ${task.requests[0]?.query !== undefined} ${request.url}`;
    return context.sendCached(reply, { key, make: () => contentOf(reply, task, mediaType) });
  }

  async function post({ body: sent }: FastifyRequest, reply: FastifyReply): Promise<Content['body']> {
    const isBatch = Array.isArray(sent);
    const entries: unknown[] = isBatch ? sent : [sent];
    if (entries.length === 0) throw refusal('INVALID_PARAMETER', 'A batch needs at least one query.');
    new Meter(true).spend(entries.length * PRICES.query);
    const requests = entries.map((entry) => persisted.complete(readBody(entry)));
    const { contentType, body, failedWith } = await contentOf(reply, { requests, isBatch }, negotiate(reply));
    if (failedWith) asFailure(reply, failedWith);
    reply.header('content-type', contentType);
    return body;
  }

  app.get('/graphql', { errorHandler: sendFailure }, get);
  app.post('/graphql', { errorHandler: sendFailure }, post);
  serveGraphiql(app);
}

function negotiate(reply: FastifyReply): string {
  reply.header('vary', 'Accept');
  return mediaTypeFor(reply.request.headers.accept?.toLowerCase());
}

/** A client that takes only `application/json` can't tell our 400 from a proxy's, so it gets 200 for its mistakes. */
function failureStatus(outcome: Answer['outcome'], mediaType: string): number | undefined {
  if (outcome === 'ANSWERED') return undefined;
  return outcome === 'REFUSED' || (outcome === 'INVALID' && mediaType !== 'application/json') ? 400 : 200;
}

function logFailure(error: unknown, reply: FastifyReply): void {
  reply.log.error({ err: error }, 'GraphQL query failed');
}

/** Whatever stops a whole request, from broken JSON to the rate limit, is told in GraphQL's own format. */
function sendFailure(error: unknown, _request: FastifyRequest, reply: FastifyReply): void {
  const { status, code, detail } = problemOf(error);
  const isRefusal = error instanceof Refusal;
  if (!isRefusal && code === 'INTERNAL_ERROR') logFailure(error, reply);
  asFailure(reply, isRefusal ? 400 : status).header('content-type', `${negotiate(reply)}; charset=utf-8`);
  reply.send(JSON.stringify({ errors: [isRefusal ? error : { message: detail, extensions: { code } }] }));
}
