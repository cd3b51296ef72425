import { isObject } from '../../core/json.ts';
import { parseJsonBody } from '../http/json-body.ts';
import { LIMITS } from '../limits.ts';
import { refusal } from './errors.ts';

/** The parameters of one query, as GraphQL over HTTP defines them. */
export interface QueryRequest {
  /** Absent when only the hash of a persisted query was sent. */
  query: string | undefined;
  hash: string | undefined;
  operationName: string | undefined;
  variables: Record<string, unknown> | undefined;
}

function wrong(parameter: string, expected: string): Error {
  return refusal('INVALID_PARAMETER', `${parameter} must be ${expected}.`, { parameter });
}

export function readBody(body: unknown): QueryRequest {
  if (!isObject(body)) throw wrong('The request', 'a JSON object such as {"query": "{ heroes { name } }"}');
  const { query = null, operationName = null, variables = null, extensions = null } = body;
  if (extensions !== null && !isObject(extensions)) throw wrong('extensions', 'an object');
  const hash = readHash(extensions?.persistedQuery);
  if (query === null && hash === undefined) {
    throw refusal('MISSING_PARAMETER', 'query is required. To try one in a browser, open /graphiql.', {
      parameter: 'query',
    });
  }
  if (query !== null && typeof query !== 'string') throw wrong('query', 'text');
  if (operationName !== null && typeof operationName !== 'string') throw wrong('operationName', 'text');
  if (variables !== null && !isObject(variables)) throw wrong('variables', 'an object');
  return {
    query: query ?? undefined,
    hash,
    operationName: operationName || undefined,
    variables: variables ?? undefined,
  };
}

function readHash(persisted: unknown): string | undefined {
  if (persisted === undefined || persisted === null) return undefined;
  const { version, sha256Hash: hash } = isObject(persisted) ? persisted : {};
  if (version === 1 && typeof hash === 'string' && /^[\da-f]{64}$/i.test(hash)) return hash.toLowerCase();
  throw wrong('extensions.persistedQuery', '{"version": 1, "sha256Hash": "<64 hexadecimal digits>"}');
}

/** A URL carries `variables` and `extensions` as JSON text. */
export function readUrl(query: unknown): QueryRequest {
  const parameters = query as Record<string, unknown>;
  const json = (name: string): unknown => {
    try {
      return parseJsonBody(Buffer.from(String(parameters[name] || 'null')));
    } catch {
      throw wrong(name, `JSON, nested at most ${LIMITS.jsonDepth} deep`);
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
