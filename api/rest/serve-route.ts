import type { FastifyReply } from 'fastify';
import { type Format, render } from '../../render/formats/index.ts';
import { isPaged, MAX_PAGE_SIZE } from '../../resolvers/page.ts';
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
  const { method, path, operation } = route;
  const read = readerOf(route);
  const isTable = takesFormat(route);
  const paged = isPaged(operation);
  const pathParameters = pathParametersOf(path);

  function answer(reply: FastifyReply, input: Fields): unknown {
    const { snapshot } = reply.request;
    if (operation.cost) context.charge(reply, operation.cost(snapshot, input));
    return operation.resolve(snapshot, input);
  }

  function json(reply: FastifyReply, input: Fields, origin: string): Content {
    const output = answer(reply, input);
    return jsonContent(paged ? withPageLinks(output, origin, path, input) : output);
  }

  function file(reply: FastifyReply, { format, ...input }: Fields): Content {
    // A file holds the whole list, and is charged for it.
    const output = answer(reply, paged ? { limit: MAX_PAGE_SIZE, ...input } : input);
    return render(reply.request.snapshot, operation, input, output, format as Format);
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
        return asked.format ? file(reply, asked) : json(reply, asked, origin);
      },
    });
  }

  function posted(reply: FastifyReply): Content['body'] {
    refuseQuery(reply.request, 'This route takes its parameters in the JSON body.');
    const { body } = json(reply, read(reply.request.body), '');
    reply.header('content-type', JSON_TYPE);
    return body;
  }

  return method === 'GET' ? get : posted;
}
