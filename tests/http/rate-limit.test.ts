import { once } from 'node:events';
import { createServer as createTlsServer } from 'node:tls';
import { expect, onTestFinished, test, vi } from 'vitest';
import { clientOf } from '../../api/http/rate-limit.ts';
import { batchOf, beginPost, expectProblem, serverFor, VERDICT } from './helpers.ts';

async function statuses(count, send) {
  const seen = [];
  for (let index = 0; index < count; index++) seen.push((await send(index)).status);
  return seen;
}

test('the request after the limit gets 429, until the minute is over', async () => {
  const server = await serverFor({ settings: { rateLimit: 3 } });
  const { headers } = await server.get(VERDICT);
  expect([headers.get('ratelimit-limit'), headers.get('ratelimit-remaining')]).toEqual(['3', '2']);
  expect(await statuses(2, () => server.get(VERDICT))).toEqual([200, 200]);

  const refused = await server.get(VERDICT);
  expectProblem(refused, 429, 'RATE_LIMITED');
  const wait = Number(refused.headers.get('retry-after'));
  expect(wait).toBeGreaterThan(0);
  expect(wait).toBeLessThanOrEqual(60);

  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + wait * 1000 });
  onTestFinished(() => void vi.useRealTimers());
  expect((await server.get(VERDICT)).status).toBe(200);
});

test('errors and GraphQL count, but health, metrics and preflights do not', async () => {
  const server = await serverFor({ settings: { rateLimit: 2 } });
  const free = () => [server.get('/healthz'), server.get('/metrics'), server.request(VERDICT, { method: 'OPTIONS' })];
  await Promise.all(free());
  expect((await server.get('/nothing')).status).toBe(404);
  expect(await statuses(2, () => server.post('/graphql', { query: '{ __typename }' }))).toEqual([200, 429]);
  expect((await Promise.all(free())).map(({ status }) => status)).toEqual([200, 200, 204]);
});

test('0 turns the limit off', async () => {
  const server = await serverFor({ settings: { rateLimit: 0 } });
  const reply = await server.get(VERDICT);
  expect([reply.status, reply.headers.get('ratelimit-limit')]).toEqual([200, null]);
});

test('a batch counts by its rows, and passes even when it is larger than the limit', async () => {
  const server = await serverFor({ settings: { rateLimit: 3 } });
  expect((await server.post('/v1/verdicts', batchOf(2))).headers.get('ratelimit-remaining')).toBe('2');
  const large = await server.post('/v1/verdicts', batchOf(500));
  expect([large.status, large.headers.get('ratelimit-remaining')]).toEqual([200, '0']);
  expectProblem(await server.get(VERDICT), 429, 'RATE_LIMITED');
});

test('of two large batches begun together, only one may pass the limit', async () => {
  const server = await serverFor({ settings: { rateLimit: 3, timeoutSeconds: 60 } });
  const body = JSON.stringify(batchOf(500));
  const second = await beginPost(server.url, '/v1/verdicts', body.length);
  expect((await server.post('/v1/verdicts', body)).status).toBe(200);
  second.socket.end(body);
  expectProblem(await second.reply(), 429, 'RATE_LIMITED');
});

test.each([
  ['no proxy is configured', []],
  ['another proxy is configured', ['10.0.0.0/8']],
])('X-Forwarded-For does not count when %s', async (_when, trustedProxies) => {
  const server = await serverFor({ settings: { rateLimit: 1, trustedProxies } });
  const seen = await statuses(2, (index) => server.get(VERDICT, { 'x-forwarded-for': `192.0.2.${index}` }));
  expect(seen).toEqual([200, 429]);
});

test('behind a configured proxy, the client is the address that the proxy added', async () => {
  const server = await serverFor({ settings: { rateLimit: 1, trustedProxies: ['127.0.0.1'] } });
  const sent = ['192.0.2.1', '192.0.2.2', '192.0.2.3, 192.0.2.1', '2001:db8:0:1::1', '2001:db8:0:1:ffff::2'];
  const seen = await statuses(sent.length, (index) => server.get(VERDICT, { 'x-forwarded-for': sent[index] }));
  expect(seen).toEqual([200, 200, 429, 200, 429]);
});

test('an IPv6 client is its /64, but a mapped IPv4 client is itself', () => {
  expect(clientOf('2001:DB8::1')).toBe(clientOf('2001:db8:0:0:1:2:3:4'));
  expect(clientOf('2001:db8::1')).not.toBe(clientOf('2001:db8:0:1::1'));
  expect(clientOf('::ffff:192.0.2.1')).toBe('192.0.2.1');
});

test('a port in X-Forwarded-For makes no new client, and hides no trusted hop', async () => {
  const server = await serverFor({ settings: { rateLimit: 1, trustedProxies: ['127.0.0.1', '10.0.0.0/8'] } });
  const sent = ['192.0.2.1:1', '192.0.2.1:2', '[2001:db8::1]:1', '2001:db8::2', '192.0.2.1, 10.0.0.1:3'];
  const seen = await statuses(sent.length, (index) => server.get(VERDICT, { 'x-forwarded-for': sent[index] }));
  expect(seen).toEqual([200, 429, 200, 429, 429]);
});

test("the limit is told in the current draft's headers too", async () => {
  const { headers } = await (await serverFor({ settings: { rateLimit: 3 } })).get(VERDICT);
  expect([headers.get('ratelimit-policy'), headers.get('ratelimit')]).toEqual([
    '"minute";q=3;w=60',
    '"minute";r=2;t=60',
  ]);
});

test.each([
  ['localhost', ['localhost']],
  ['127.0.0.1', []],
])('rediss://%s sends the SNI %j', async (host, expected) => {
  const names = new Set();
  const store = createTlsServer({ SNICallback: (name, done) => names.add(name) && done(null, null) }).listen(0, host);
  onTestFinished(() => void store.close());
  await once(store, 'listening');
  const greeted = once(store, 'tlsClientError');
  await serverFor({ settings: { rateLimit: 1, redisUrl: `rediss://${host}:${store.address().port}` } });
  await greeted;
  expect([...names]).toEqual(expected);
});
