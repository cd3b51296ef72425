import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { InputError } from '../../core/errors.ts';
import { isPaged } from '../../resolvers/page.ts';
import type { AppContext, Content } from '../context.ts';
import { originOf, withPageLinks } from './page-links.ts';
import type { Route } from './route.ts';

export type Fields = Record<string, unknown>;

export function jsonContent(value: unknown): Content {
  return { contentType: 'application/json; charset=utf-8', body: JSON.stringify(value) };
}

/** Serves one operation. Fastify is given no schema: the operation's own reader is the only validation. */
export function serveRoute(app: FastifyInstance, context: AppContext, route: Route): void {
  const { operation } = route;
  const paged = isPaged(operation);

  function resolve(reply: FastifyReply, input: Fields): unknown {
    const { snapshot } = reply.request;
    if (operation.cost) context.charge(reply, operation.cost(snapshot, input));
    return operation.resolve(snapshot, input);
  }

  function get(request: FastifyRequest, reply: FastifyReply): unknown {
    const input = operation.read(withPathParameters(request, queryOf(request)));
    const origin = paged ? originOf(request, context.settings) : '';
    return context.sendCached(reply, {
      key: `${origin}${route.path} ${JSON.stringify(input)}`,
      make() {
        const output = resolve(reply, input);
        return jsonContent(paged ? withPageLinks(output, origin, route.path, input) : output);
      },
    });
  }

  function post(request: FastifyRequest, reply: FastifyReply): void {
    refuseQuery(request, 'This route takes its parameters in the JSON body.');
    const { contentType, body } = jsonContent(resolve(reply, operation.read(request.body)));
    reply.header('content-type', contentType).send(body);
  }

  app.route({ method: route.method, url: route.path, handler: route.method === 'GET' ? get : post });
}

/** The query string, less the cache-buster. */
export function queryOf(request: FastifyRequest): Fields {
  const query = request.query as Fields;
  if (query._ === undefined) return query;
  const { _, ...rest } = query;
  return rest;
}

export function refuseQuery(request: FastifyRequest, advice: string): void {
  const parameter = Object.keys(queryOf(request))[0]?.slice(0, 60);
  if (parameter === undefined) return;
  throw new InputError('UNKNOWN_PARAMETER', `Unknown query parameter "${parameter}". ${advice}`, { parameter });
}

export function withPathParameters(request: FastifyRequest, query: Fields): Fields {
  const path = request.params as Fields;
  const names = Object.keys(path);
  const parameter = names.find((name) => query[name] !== undefined);
  if (parameter !== undefined) {
    throw new InputError('REPEATED_PARAMETER', `${parameter} is in the path already.`, { parameter });
  }
  return names.length === 0 ? query : { ...path, ...query };
}
