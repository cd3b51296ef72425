import { createHash } from 'node:crypto';
import { GraphQLError } from 'graphql';
import { LRUCache } from 'lru-cache';
import { refusal } from './errors.ts';
import type { QueryRequest } from './request.ts';

export const PERSISTED_LIMITS = { queries: 2000, characters: 4_000_000 } as const;

/** Apollo Client and urql know it by these words, and send the query's text. */
export function persistedQueryNotFound(): GraphQLError {
  return new GraphQLError('PersistedQueryNotFound', { extensions: { code: 'PERSISTED_QUERY_NOT_FOUND' } });
}

/** Automatic persisted queries: a client sends a query's SHA-256, and its text only when we lack it. */
export class PersistedQueries {
  readonly #texts = new LRUCache<string, string>({
    max: PERSISTED_LIMITS.queries,
    maxSize: PERSISTED_LIMITS.characters,
    // So that a few long texts cannot push out all the others.
    maxEntrySize: 60_000,
    sizeCalculation: (text) => text.length + 1,
  });

  /** Keeps the text of a request that has both, and supplies that of one which has only the hash, if it is known. */
  complete(request: QueryRequest): QueryRequest {
    const { query, hash } = request;
    if (hash === undefined) return request;
    if (query === undefined) return { ...request, query: this.#texts.get(hash) };
    if (createHash('sha256').update(query).digest('hex') !== hash) {
      throw refusal('INVALID_PARAMETER', 'sha256Hash is not the SHA-256 of query.', { parameter: 'extensions' });
    }
    this.#texts.set(hash, query);
    return request;
  }
}
