import { createHook } from 'node:async_hooks';
import { once } from 'node:events';
import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../../api/limits.ts';
import { startServer } from '../support/server.ts';
import { batchOf, serverFor, VERDICT } from './helpers.ts';

const MATCHUP = '/v1/matchups/terrence/holy-father';
const DECODERS = { br: brotliDecompressSync, gzip: gunzipSync };

const server = await startServer();
afterAll(() => server.close());

/** The bytes as they are sent, which fetch would decode. */
async function raw(path, { body = undefined, method = body ? 'POST' : 'GET', url = server.url, ...headers } = {}) {
  const sent = request(url + path, { method, headers: { 'content-type': 'application/json', ...headers } });
  const [reply] = await once(sent.end(body && JSON.stringify(body)), 'response');
  return { status: reply.statusCode, headers: reply.headers, bytes: await buffer(reply) };
}

test.each([
  [MATCHUP],
  [`${MATCHUP}?format=csv`],
  [`${MATCHUP}.svg`],
  ['/v1/dataset/snapshot'],
  ['/core.js'],
  ['/docs/swagger-ui.css'],
  ['/v1/verdicts', batchOf(20)],
  ['/graphql', { query: '{ fighters { name slug id kind moves { name } } }' }],
])('%s comes in brotli, gzip or plain, as asked', async (path, body = undefined) => {
  const plain = await raw(path, { body });
  expect([plain.status, plain.headers['content-encoding']]).toEqual([200, undefined]);
  expect(plain.headers.vary).toContain('Accept-Encoding');
  for (const [coding, decode] of Object.entries(DECODERS)) {
    const { headers, bytes } = await raw(path, { body, 'accept-encoding': coding });
    expect(headers).toMatchObject({
      'content-encoding': coding,
      vary: plain.headers.vary,
      'content-length': `${bytes.length}`,
    });
    expect(bytes.length).toBeLessThan(plain.bytes.length / 2);
    expect(decode(bytes).equals(plain.bytes)).toBe(true);
  }
});

test.each([
  ['gzip, deflate, br, zstd', 'br'],
  ['br;q=0.5, gzip', 'gzip'],
  ['gzip;q=0, br;q=0', undefined],
  ['identity, gzip;q=0.5', undefined],
  ['*', 'br'],
  ['deflate', undefined],
])('Accept-Encoding: %s gives %s', async (accepted, coding) => {
  expect((await raw(MATCHUP, { 'accept-encoding': accepted })).headers['content-encoding']).toBe(coding);
});

test.each([VERDICT, `${MATCHUP}.png`])('%s is not worth compressing', async (path) => {
  const { status, headers } = await raw(path, { 'accept-encoding': 'gzip' });
  expect([status, headers['content-encoding'], headers.vary]).toEqual([200, undefined, undefined]);
});

test.each([MATCHUP, '/core.js'])('%s is compressed once for all who ask', async (path) => {
  const { url } = await serverFor();
  let encoders = 0;
  const hook = createHook({ init: (_id, type) => type === 'ZLIB' && encoders++ }).enable();
  onTestFinished(() => void hook.disable());
  const ask = () => raw(path, { url, 'accept-encoding': 'br' });
  const replies = [...(await Promise.all(Array.from({ length: 10 }, ask))), await ask()];
  expect([encoders, new Set(replies.map(({ bytes }) => bytes.toString('hex'))).size]).toEqual([1, 1]);
});

test('each coding has its own ETag, which revalidates only for a client that takes the coding', async () => {
  const etags = [];
  for (const coding of ['br', 'gzip', 'identity']) {
    const accepted = { 'accept-encoding': coding };
    const { etag, 'content-length': length } = (await raw(MATCHUP, accepted)).headers;
    etags.push(etag);
    expect((await raw(MATCHUP, { ...accepted, method: 'HEAD' })).headers).toMatchObject({
      etag,
      'content-length': length,
    });
    expect((await raw(MATCHUP, { ...accepted, 'if-match': etag })).status).toBe(200);
    const again = await raw(MATCHUP, { ...accepted, 'if-none-match': etag });
    expect(again).toMatchObject({ status: 304, headers: { etag, vary: 'Accept-Encoding' } });
  }
  expect(new Set(etags).size).toBe(3);
  expect((await raw(MATCHUP, { 'if-none-match': etags[0] })).status).toBe(200);
});

test('the rate limit counts the bytes that are sent', async () => {
  const counted = async (coding) => {
    const { url } = await serverFor({ settings: { rateLimit: 1000 } });
    const { headers, bytes } = await raw('/v1/dataset/snapshot', { url, 'accept-encoding': coding });
    expect(1000 - headers['ratelimit-remaining']).toBe(1 + Math.floor(bytes.length / LIMITS.bytesPerRequest));
    return 1000 - headers['ratelimit-remaining'];
  };
  expect(await counted('identity')).toBeGreaterThan(5 * (await counted('br')));
});
