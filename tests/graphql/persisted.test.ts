import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { PERSISTED_LIMITS, PersistedQueries } from '../../api/graphql/persisted.ts';
import { asVersion, serverFor } from '../http/helpers.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

const QUERY = '{ fighter(id: "terrence") { id } }';
const DATA = { data: { fighter: { id: 10001 } } };
const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const extensionsOf = (text) => ({ persistedQuery: { version: 1, sha256Hash: sha256(text) } });
const urlOf = (fields) => `/graphql?${new URLSearchParams(fields)}`;

test('a hash is not found, and that is never cached, until its text has been sent', async () => {
  const server = await serverFor();
  const extensions = extensionsOf(QUERY);
  const byHash = urlOf({ extensions: JSON.stringify(extensions) });
  const missed = await server.get(byHash, { accept: 'application/graphql-response+json' });
  expect([missed.status, missed.headers.get('cache-control'), missed.headers.get('etag')]).toEqual([
    200,
    'no-store',
    null,
  ]);
  expect(missed.body.errors).toEqual([
    { message: 'PersistedQueryNotFound', extensions: { code: 'PERSISTED_QUERY_NOT_FOUND' } },
  ]);

  expect((await server.post('/graphql', { query: QUERY, extensions })).body).toEqual(DATA);
  expect((await server.get(byHash)).body).toEqual(DATA);
  const { body } = await server.post('/graphql', [{ extensions }, { extensions: extensionsOf('other') }]);
  expect(body).toEqual([DATA, missed.body]);
});

test.each([
  { query: QUERY, extensions: extensionsOf('other') },
  { extensions: { persistedQuery: { version: 2, sha256Hash: sha256(QUERY) } } },
  { extensions: { persistedQuery: { version: 1, sha256Hash: 'abc' } } },
])('a wrong hash is refused, and poisons nothing: %j', async (request) => {
  const server = await serverFor();
  const { status, body } = await server.post('/graphql', request);
  expect([status, body.errors[0].extensions.code]).toEqual([400, 'INVALID_PARAMETER']);
  expect((await server.post('/graphql', { extensions: extensionsOf('other') })).body.data).toBeUndefined();
});

test.each([
  [PERSISTED_LIMITS.queries + 1, 10],
  [PERSISTED_LIMITS.characters / 50_000 + 1, 50_000],
])('the store forgets the first of %i texts of %i characters', (count, length) => {
  const store = new PersistedQueries();
  const texts = Array.from({ length: count }, (_, index) => String(index).padEnd(length));
  for (const query of texts) store.complete({ query, hash: sha256(query) });
  const found = (text) => store.complete({ hash: sha256(text) }).query;
  expect([found(texts[0]), found(texts.at(-1))]).toEqual([undefined, texts.at(-1)]);
});

test('a GET is cacheable by its query, its media type and the data', async () => {
  const server = await serverFor();
  const url = urlOf({ query: QUERY });
  const { headers } = await server.get(url);
  expect([headers.get('cache-control'), headers.get('vary')]).toEqual(['public, max-age=60', 'Accept']);
  const held = { 'if-none-match': headers.get('etag') };
  const statusOf = async (path, more = {}) => (await server.get(path, { ...held, ...more })).status;
  expect(await statusOf(`${url}&fbclid=1`)).toBe(304);
  expect(await statusOf(urlOf({ query: '{ __typename }' }))).toBe(200);
  expect(await statusOf(url, { accept: 'application/graphql-response+json' })).toBe(200);
  server.swap(asVersion(builtInSnapshot(), 'next'));
  expect(await statusOf(url)).toBe(200);
});

test.each(['{ fighter(id: "terence") { id } }', '{ height }', '{'])('a GET with errors is not: %s', async (query) => {
  const { status, headers } = await (await serverFor()).get(urlOf({ query }));
  expect([status, headers.get('cache-control'), headers.get('etag')]).toEqual([200, 'no-store', null]);
});
