import { isObject } from '../../core/json.ts';
import { refusal } from './errors.ts';

/** The parameters of one query, as GraphQL over HTTP defines them. */
export interface QueryRequest {
  query: string;
  operationName: string | undefined;
  variables: Record<string, unknown> | undefined;
}

function wrong(parameter: string, expected: string): Error {
  return refusal('INVALID_PARAMETER', `${parameter} must be ${expected}.`, { parameter });
}

export function readBody(body: unknown): QueryRequest {
  if (!isObject(body)) throw wrong('The request', 'a JSON object such as {"query": "{ heroes { name } }"}');
  const { query, operationName = null, variables = null, extensions = null } = body;
  if (query === undefined) {
    throw refusal('MISSING_PARAMETER', 'query is required. To try one in a browser, open /graphiql.', {
      parameter: 'query',
    });
  }
  if (typeof query !== 'string') throw wrong('query', 'text');
  if (operationName !== null && typeof operationName !== 'string') throw wrong('operationName', 'text');
  if (variables !== null && !isObject(variables)) throw wrong('variables', 'an object');
  if (extensions !== null && !isObject(extensions)) throw wrong('extensions', 'an object');
  return { query, operationName: operationName || undefined, variables: variables ?? undefined };
}

/** A URL carries `variables` and `extensions` as JSON text. */
export function readUrl(query: unknown): QueryRequest {
  const parameters = query as Record<string, unknown>;
  const json = (name: string): unknown => {
    try {
      return JSON.parse(String(parameters[name] || 'null'));
    } catch {
      throw wrong(name, 'JSON');
    }
  };
  return readBody({ ...parameters, variables: json('variables'), extensions: json('extensions') });
}

const GRAPHQL_RESPONSE = 'application/graphql-response+json';

/** Whether the client prefers the newer media type, under which a query that cannot run is an HTTP error. */
export function mediaTypeFor(accept = ''): typeof GRAPHQL_RESPONSE | 'application/json' {
  if (!accept.includes(GRAPHQL_RESPONSE)) return 'application/json';
  const quality = (type: string): number => {
    const entry = accept.split(',').find((range) => range.trim().startsWith(type));
    return entry === undefined ? 0 : Number(/;\s*q=([\d.]+)/.exec(entry)?.[1] ?? 1);
  };
  const preference = quality(GRAPHQL_RESPONSE);
  return preference > 0 && preference >= quality('application/json') ? GRAPHQL_RESPONSE : 'application/json';
}
