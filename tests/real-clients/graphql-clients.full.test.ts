import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { ApolloClient, gql, HttpLink, InMemoryCache } from '@apollo/client';
import { PersistedQueryLink } from '@apollo/client/link/persisted-queries';
import { Client, fetchExchange } from '@urql/core';
import { persistedExchange } from '@urql/exchange-persisted';
import { describe, expect, test } from 'vitest';
import { apolloCacheOptions } from '../../client/index.ts';
import { serverFor } from '../http/helpers.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

const VERDICT = 'query Can($hero: ID!) { counter(defender: $hero, attacker: "holy-father", move: 31) { reason } }';

/** A new server, and a `fetch` that notes how each query travelled and whether its answer may be cached. */
async function watchedServer() {
  const snapshot = structuredClone(builtInSnapshot());
  snapshot.facts.fighters.find(({ slug }) => slug === 'holy-father').translations.zh = '圣父';
  const server = await serverFor({ snapshot });
  const sent = [];
  async function watched(url, init) {
    const response = await fetch(url, init);
    const hasText = new URL(url).searchParams.has('query') || (init.body ?? '').includes('"query"');
    sent.push(`${init.method} ${hasText ? 'text' : 'hash'}${response.headers.has('etag') ? ', cacheable' : ''}`);
    return response;
  }
  return { uri: `${server.url}/graphql`, sent, fetch: watched };
}

describe('Apollo Client', () => {
  test.each([
    [false, ['POST hash', 'POST text', 'POST hash']],
    [true, ['GET hash', 'POST text', 'GET hash, cacheable']],
  ])('sends a persisted query in full only once (by GET: %s)', async (useGETForHashedQueries, expected) => {
    const { sent, ...options } = await watchedServer();
    const sha256 = (text) => createHash('sha256').update(text).digest('hex');
    const link = new PersistedQueryLink({ sha256, useGETForHashedQueries }).concat(new HttpLink(options));
    const client = new ApolloClient({ link, cache: new InMemoryCache(apolloCacheOptions) });
    for (const hero of ['terrence', 'norwood']) {
      const { data } = await client.query({ query: gql(VERDICT), variables: { hero } });
      expect(data.counter.reason).toBe('NO_SUCH_MOVE');
    }
    expect(sent).toEqual(expected);
  });

  const QUERIES = [
    '{ search(q: "backstab", limit: 3) { id name owner } }',
    '{ fighter(id: "holy-father", lang: "en") { id name } }',
    '{ fighter(id: "holy-father", lang: "zh") { id name } }',
    '{ ask(q: "When do I counter as Terrence?") { result { ... on WindowGuide { windows { start } } } } }',
  ];

  /** The queries whose answer, read back from the cache, is not what the server sent. */
  async function spoiltBy(options) {
    const link = new HttpLink(await watchedServer());
    const client = new ApolloClient({ link, cache: new InMemoryCache(options) });
    for (const query of QUERIES) await client.query({ query: gql(query) });
    const spoilt = [];
    for (const text of QUERIES) {
      const { data } = await client.query({ query: gql(text), fetchPolicy: 'no-cache' });
      if (!isDeepStrictEqual(client.readQuery({ query: gql(text) }), data)) spoilt.push(text);
    }
    return spoilt;
  }

  test('keeps what the server sent with our cache options, and not without them', async () => {
    expect(await spoiltBy(apolloCacheOptions)).toEqual([]);
    expect(await spoiltBy({})).toEqual(QUERIES.slice(0, 2));
  });

  test('gives each of two selections of one question its own fields', async () => {
    const link = new HttpLink(await watchedServer());
    const client = new ApolloClient({ link, cache: new InMemoryCache(apolloCacheOptions) });
    const ask = async (field) =>
      (await client.query({ query: gql(`{ fighter(id: 10001) { ${field} } }`) })).data.fighter[field];
    expect([await ask('name'), await ask('slug'), await ask('name')]).toEqual(['Terrence', 'terrence', 'Terrence']);
  });
});

describe('urql', () => {
  test.each([
    [false, ['POST hash', 'POST text', 'POST hash']],
    [true, ['GET hash', 'GET text, cacheable', 'GET hash, cacheable']],
  ])('sends a persisted query in full only once (by GET: %s)', async (preferGet, expected) => {
    const { uri, sent, fetch } = await watchedServer();
    const exchanges = [persistedExchange({ preferGetForPersistedQueries: preferGet }), fetchExchange];
    const client = new Client({ url: uri, fetch, exchanges, preferGetMethod: preferGet });
    for (const hero of ['terrence', 'norwood']) {
      const { data, error } = await client.query(VERDICT, { hero });
      expect([error, data.counter.reason]).toEqual([undefined, 'NO_SUCH_MOVE']);
    }
    expect(sent).toEqual(expected);
  });

  test("reads a mistake's code", async () => {
    const client = new Client({ url: (await watchedServer()).uri, exchanges: [fetchExchange] });
    const codeOf = async (...args) => (await client.query(...args)).error.graphQLErrors[0].extensions.code;
    expect(await codeOf(VERDICT, { hero: 'terence' })).toBe('UNKNOWN_FIGHTER');
    expect(await codeOf('{ heroes { height } }', {})).toBe('INVALID_QUERY');
  });
});
