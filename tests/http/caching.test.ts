import { expect, test } from 'vitest';
import { BUILD } from '../../db/package-root.ts';
import { builtInSnapshot } from '../support/snapshots.ts';
import { asVersion, batchOf, beginPost, expectProblem, serverFor, VERDICT } from './helpers.ts';

/** A server with a route that counts how often its answer is made. */
async function countingServer(settings = {}) {
  const made = [];
  const extend = (app, context) =>
    app.get('/filler/:bytes', ({ params: { bytes } }, reply) =>
      context.sendCached(reply, {
        key: bytes,
        make() {
          made.push(Number(bytes));
          return { contentType: 'text/plain', body: 'x'.repeat(bytes) };
        },
      }),
    );
  return { made, ...(await serverFor({ settings, extend })) };
}

test('an ETag holds the dataset version and the release, and is equal on two servers', async () => {
  const [one, two] = await Promise.all([serverFor(), serverFor()]);
  const { version } = builtInSnapshot().facts;
  for (const path of [VERDICT, '/v1/heroes?limit=1', '/v1/dataset/snapshot', '/openapi.json']) {
    const { headers } = await one.get(path);
    expect(headers.get('etag')).toContain(`"${version}-${BUILD}-`);
    expect(headers.get('etag')).toBe((await two.get(path)).headers.get('etag'));
    expect(headers.get('cache-control')).toBe('public, max-age=60');
    expect(headers.get('x-dataset-version')).toBe(version);
  }
});

test('a matching ETag gets 304 with no work done, also when weak or in a list', async () => {
  const server = await countingServer();
  const etag = (await server.get('/filler/10')).headers.get('etag');
  for (const sent of [etag, `W/${etag}`, `"other", ${etag}`]) {
    const reply = await server.get('/filler/10', { 'if-none-match': sent });
    expect([reply.status, reply.text, reply.headers.get('etag')]).toEqual([304, '', etag]);
    expect(reply.headers.get('access-control-allow-origin')).toBe('*');
  }
  expect(server.made).toEqual([10]);
});

test('an ETag never hides an error, or the answer to another question', async () => {
  const server = await serverFor();
  const etag = (await server.get(VERDICT)).headers.get('etag');
  for (const sent of [etag, '*']) {
    const headers = { 'if-none-match': sent };
    expect((await server.get(VERDICT, headers)).status).toBe(304);
    expectProblem(await server.get(VERDICT.replace('terrence', 'nobody'), headers), 404, 'UNKNOWN_FIGHTER');
    expectProblem(await server.get(`${VERDICT}&mvoe=1`, headers), 400, 'UNKNOWN_PARAMETER');
  }
  expect((await server.get(VERDICT.replace('0.2', '0.3'), { 'if-none-match': etag })).status).toBe(200);
});

test('a cache-buster changes neither the answer nor its ETag, and the rest of the URL still does', async () => {
  const server = await serverFor();
  const paths = ['terrence/edith?_=1', 'terrence/edith?_=2', 'viola/edith?_=1', 'terrence/edith?_=1&rules=game'];
  const replies = [];
  for (const path of paths) replies.push(await server.get(`/v1/matchups/${path}`));
  for (const values of [replies.map(({ text }) => text), replies.map(({ headers }) => headers.get('etag'))]) {
    expect(values.map((value) => values.indexOf(value))).toEqual([0, 0, 2, 3]);
  }
});

test('each language has its own ETag, and an unsupported one lists the supported', async () => {
  const server = await serverFor();
  const etag = (await server.get('/v1/heroes/terrence?lang=en')).headers.get('etag');
  const reply = await server.get('/v1/heroes/terrence?lang=xx', { 'if-none-match': etag });
  expectProblem(reply, 400, 'INVALID_PARAMETER');
  expect(reply.body.detail).toMatch(/\ben\b/);
});

test('new data ends the old ETags and the kept bodies', async () => {
  const server = await serverFor();
  const etag = (await server.get('/v1/dataset/snapshot')).headers.get('etag');
  server.swap(asVersion(builtInSnapshot(), 'next'));
  const reply = await server.get('/v1/dataset/snapshot', { 'if-none-match': etag });
  expect([reply.status, reply.body.version, reply.headers.get('x-dataset-version')]).toEqual([200, 'next', 'next']);
});

test('a request keeps the snapshot it began with', async () => {
  const server = await serverFor({ settings: { timeoutSeconds: 60 } });
  const body = JSON.stringify(batchOf(1));
  const { socket, reply } = await beginPost(server.url, '/v1/verdicts', body.length);
  const { facts, ...rest } = builtInSnapshot();
  server.swap({ ...rest, facts: { ...facts, version: 'empty', fighters: [] } });
  socket.end(body);
  const { headers, text } = await reply();
  expect(headers.get('x-dataset-version')).toBe(facts.version);
  expect(text).toContain('UNCERTAIN');
});

test('large answers are kept within the bound, and small ones are not kept', async () => {
  const server = await countingServer({ cacheMegabytes: 1 });
  for (const bytes of [10, 10, 600_000, 600_000, 600_001, 600_000, 2_000_000, 600_000]) {
    expect((await server.get(`/filler/${bytes}`)).text).toHaveLength(bytes);
  }
  expect(server.made).toEqual([10, 10, 600_000, 600_001, 600_000, 2_000_000]);
});

test('a table is kept even when it is small, and a verdict is not', async () => {
  const server = await serverFor();
  const bytesKept = async () => Number(/^riposte_cache_bytes (\d+)/m.exec((await server.get('/metrics')).text)[1]);
  await server.get(VERDICT);
  expect(await bytesKept()).toBe(0);
  expect((await server.get('/v1/traps?limit=1')).text.length).toBeLessThan(2000);
  expect(await bytesKept()).toBeGreaterThan(0);
});

test.each([
  ['at once', (content) => content],
  ['later, and is too large to keep', async (content) => ({ ...content, body: 'x'.repeat(2_000_000) })],
])('those who ask together share one build of an answer that is made %s', async (_when, give) => {
  let builds = 0;
  const make = () => give({ contentType: 'text/plain', body: String(++builds).padEnd(10_000) });
  const extend = (app, context) =>
    app.get('/shared', (_request, reply) => context.sendCached(reply, { key: '', make }));
  const { app } = await serverFor({ settings: { cacheMegabytes: 1 }, extend });
  const replies = await Promise.all(Array.from({ length: 20 }, () => app.inject('/shared')));
  expect([builds, ...new Set(replies.map(({ statusCode }) => statusCode))]).toEqual([1, 200]);
});

test('If-Match takes only the strong ETag or *, and never hides an error', async () => {
  const server = await serverFor();
  const etag = (await server.get(VERDICT)).headers.get('etag');
  for (const sent of [etag, `"other", ${etag}`, '*'])
    expect((await server.get(VERDICT, { 'if-match': sent })).status).toBe(200);
  for (const sent of ['"other"', `W/${etag}`]) {
    expectProblem(await server.get(VERDICT, { 'if-match': sent }), 412, 'PRECONDITION_FAILED');
  }
  expectProblem(await server.get('/core.js', { 'if-match': '"other"' }), 412, 'PRECONDITION_FAILED');
  expectProblem(await server.get('/v1/heroes/nobody', { 'if-match': '"other"' }), 404, 'UNKNOWN_FIGHTER');
});

test.each([VERDICT, '/core.js'])('a 304 to HEAD %s states no length, and names the dataset', async (path) => {
  const server = await serverFor();
  const headers = { 'if-none-match': (await server.get(path)).headers.get('etag') };
  const reply = await server.request(path, { method: 'HEAD', headers });
  expect([reply.status, reply.headers.get('content-length')]).toEqual([304, null]);
  expect(reply.headers.get('x-dataset-version')).toBe(builtInSnapshot().facts.version);
});
