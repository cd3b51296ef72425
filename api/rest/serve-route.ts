import type { FastifyReply } from 'fastify';
import { type Format, renderSteps } from '../../resolvers/formats/index.ts';
import { isPaged, MAX_PAGE_SIZE } from '../../resolvers/page.ts';
import { inSlices, type Steps } from '../../resolvers/steps.ts';
import type { AppContext, Content } from '../context.ts';
import { readerOf, takesFormat } from './formats.ts';
import { originOf, withPageLinks } from './page-links.ts';
import { type Fields, pathParametersOf, refuseQuery, urlParameters } from './parameters.ts';
import type { Route } from './route.ts';

export type RouteHandler = (reply: FastifyReply) => unknown;

export function jsonContent(value: unknown): Content {
  return { contentType: 'application/json; charset=utf-8', body: JSON.stringify(value) };
}

/** Serves one operation. Fastify is given no schema: the operation's own reader is the only validation. */
export function handlerFor(route: Route, context: AppContext): RouteHandler {
  const { method, path, operation } = route;
  const read = readerOf(route);
  const isTable = takesFormat(route);
  const paged = isPaged(operation);
  const pathParameters = pathParametersOf(path);

  function resolve(reply: FastifyReply, input: Fields): Steps<unknown> {
    const { snapshot } = reply.request;
    if (operation.cost) context.charge(reply, operation.cost(snapshot, input));
    return operation.steps(snapshot, input);
  }

  function* json(reply: FastifyReply, input: Fields, origin: string): Steps<Content> {
    const output = yield* resolve(reply, input);
    return jsonContent(paged ? withPageLinks(output, origin, path, input) : output);
  }

  function* file(reply: FastifyReply, { format, ...input }: Fields): Steps<Content> {
    // A file holds the whole list, and is charged for it.
    const output = yield* resolve(reply, paged ? { limit: MAX_PAGE_SIZE, ...input } : input);
    return yield* renderSteps(reply.request.snapshot, operation, input, output, format as Format);
  }

  function get(reply: FastifyReply): unknown {
    const asked = read(urlParameters(reply.request, pathParameters));
    const origin = paged ? originOf(reply.request, context.settings) : '';
    return context.sendCached(reply, {
      key: `${path} ${JSON.stringify(asked)}`,
      origin,
      isCostly: isTable,
      make: () => inSlices(asked.format ? file(reply, asked) : json(reply, asked, origin)),
    });
  }

  function* posted(reply: FastifyReply): Steps<Content['body']> {
    refuseQuery(reply.request, 'This route takes its parameters in the JSON body.');
    const input = read(reply.request.body);
    yield;
    const { contentType, body } = jsonContent(yield* resolve(reply, input));
    reply.header('content-type', contentType);
    return body;
  }

  return method === 'GET' ? get : (reply) => inSlices(posted(reply));
}
