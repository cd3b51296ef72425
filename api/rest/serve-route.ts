import type { FastifyReply } from 'fastify';
import type { Snapshot } from '../../db/snapshot.ts';
import { type Format, renderSteps } from '../../resolvers/formats/index.ts';
import { isPaged, MAX_PAGE_SIZE } from '../../resolvers/page.ts';
import { inSlices, type Steps } from '../../resolvers/steps.ts';
import type { AppContext, Content } from '../context.ts';
import { readerOf, takesFormat } from './formats.ts';
import { originOf, withPageLinks } from './page-links.ts';
import { answerKey, type Fields, pathParametersOf, refuseQuery, urlParameters } from './parameters.ts';
import type { Route } from './route.ts';

export type RouteHandler = (reply: FastifyReply) => unknown;

const JSON_TYPE = 'application/json; charset=utf-8';

export function jsonContent(value: unknown): Content {
  return { contentType: JSON_TYPE, body: JSON.stringify(value) };
}

/** Serves one operation. Fastify is given no schema: the operation's own reader is the only validation. */
export function handlerFor(route: Route, context: AppContext): RouteHandler {
  const { method, path, operation, writeJson } = route;
  const read = readerOf(route);
  const isTable = takesFormat(route);
  const paged = isPaged(operation);
  const pathParameters = pathParametersOf(path);

  function start<Output>(
    reply: FastifyReply,
    input: Fields,
    work: (snapshot: Snapshot, input: Fields) => Steps<Output>,
  ): Steps<Output> {
    const { snapshot } = reply.request;
    if (operation.cost) context.charge(reply, operation.cost(snapshot, input));
    return work(snapshot, input);
  }

  function* json(reply: FastifyReply, input: Fields, origin: string): Steps<Content> {
    const output = yield* start(reply, input, operation.steps);
    return jsonContent(paged ? withPageLinks(output, origin, path, input) : output);
  }

  function* file(reply: FastifyReply, { format, ...input }: Fields): Steps<Content> {
    // A file holds the whole list, and is charged for it.
    const output = yield* start(reply, paged ? { limit: MAX_PAGE_SIZE, ...input } : input, operation.steps);
    return yield* renderSteps(reply.request.snapshot, operation, input, output, format as Format);
  }

  function get(reply: FastifyReply): unknown {
    const { request } = reply;
    const origin = paged ? originOf(request, context.settings) : '';
    return context.sendCached(reply, {
      key: answerKey(request),
      origin,
      isCostly: isTable,
      make() {
        const asked = read(urlParameters(request, pathParameters));
        return inSlices(asked.format ? file(reply, asked) : json(reply, asked, origin));
      },
    });
  }

  function* posted(reply: FastifyReply): Steps<Content['body']> {
    refuseQuery(reply.request, 'This route takes its parameters in the JSON body.');
    const input = read(reply.request.body);
    yield;
    const body = writeJson ? yield* start(reply, input, writeJson) : (yield* json(reply, input, '')).body;
    reply.header('content-type', JSON_TYPE);
    return body;
  }

  return method === 'GET' ? get : (reply) => inSlices(posted(reply));
}
