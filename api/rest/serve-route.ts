import type { FastifyReply } from 'fastify';
import { render } from '../../resolvers/formats/index.ts';
import { isPaged } from '../../resolvers/page.ts';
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

  function resolve(reply: FastifyReply, input: Fields): unknown {
    const { snapshot } = reply.request;
    if (operation.cost) context.charge(reply, operation.cost(snapshot, input));
    return operation.resolve(snapshot, input);
  }

  function get(reply: FastifyReply): unknown {
    const asked = read(urlParameters(reply.request, pathParameters));
    const origin = paged ? originOf(reply.request, context.settings) : '';
    return context.sendCached(reply, {
      key: `${path} ${JSON.stringify(asked)}`,
      origin,
      isCostly: isTable,
      make() {
        if (asked.format) {
          const { format, ...input } = asked;
          return render(reply.request.snapshot, operation, input, resolve(reply, input), format);
        }
        const output = resolve(reply, asked);
        return jsonContent(paged ? withPageLinks(output, origin, path, asked) : output);
      },
    });
  }

  function post(reply: FastifyReply): void {
    refuseQuery(reply.request, 'This route takes its parameters in the JSON body.');
    const { contentType, body } = jsonContent(resolve(reply, read(reply.request.body)));
    reply.header('content-type', contentType).send(body);
  }

  return method === 'GET' ? get : post;
}
