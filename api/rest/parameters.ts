import type { FastifyRequest } from 'fastify';
import { InputError } from '../../core/errors.ts';

export type Fields = Record<string, unknown>;

export function pathParametersOf(path: string): string[] {
  return [...path.matchAll(/:(\w+)/g)].map((match) => match[1] as string);
}

/** The query string, and the named parts of the path. */
export function urlParameters(request: FastifyRequest, pathParameters: string[] = []): Fields {
  if (pathParameters.length === 0) return request.query as Fields;
  const fields = { ...(request.query as Fields) };
  for (const parameter of pathParameters) {
    if (Object.hasOwn(fields, parameter)) {
      throw new InputError('REPEATED_PARAMETER', `${parameter} is in the path already.`, { parameter });
    }
    fields[parameter] = (request.params as Fields)[parameter];
  }
  return fields;
}

export function refuseParameters(fields: Fields, advice: string): void {
  const parameter = Object.keys(fields)[0]?.slice(0, 60);
  if (parameter === undefined) return;
  throw new InputError('UNKNOWN_PARAMETER', `Unknown query parameter "${parameter}". ${advice}`, { parameter });
}
