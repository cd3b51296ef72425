import type { FastifyRequest } from 'fastify';
import { InputError } from '../../core/errors.ts';

export type Fields = Record<string, unknown>;

export function pathParametersOf(path: string): string[] {
  return [...path.matchAll(/:(\w+)/g)].map((match) => match[1] as string);
}

/** The query string, less the cache-buster `_`, and the named parts of the path. */
export function urlParameters(request: FastifyRequest, pathParameters: string[] = []): Fields {
  const query = request.query as Fields;
  if (query._ === undefined && pathParameters.length === 0) return query;

  const { _, ...fields } = query;
  for (const parameter of pathParameters) {
    if (Object.hasOwn(fields, parameter)) {
      throw new InputError('REPEATED_PARAMETER', `${parameter} is in the path already.`, { parameter });
    }
    fields[parameter] = (request.params as Fields)[parameter];
  }
  return fields;
}

/** What names a GET's answer: its URL, less the cache-buster. */
export function answerKey({ url, query }: FastifyRequest): string {
  if ((query as Fields)._ === undefined) return url;
  // The router begins the query at either sign.
  const start = url.search(/[?#]/);
  const pairs = url.slice(start + 1).split('&');
  const kept = pairs.filter((pair) => !/^_(=|$)/.test(pair)).join('&');
  return url.slice(0, start) + (kept && `?${kept}`);
}

export function refuseQuery(request: FastifyRequest, advice: string): void {
  const parameter = Object.keys(urlParameters(request))[0]?.slice(0, 60);
  if (parameter === undefined) return;
  throw new InputError('UNKNOWN_PARAMETER', `Unknown query parameter "${parameter}". ${advice}`, { parameter });
}
