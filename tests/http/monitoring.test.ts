import { expect, test } from 'vitest';
import { RELEASE } from '../../db/package-root.ts';
import { builtInSnapshot } from '../support/snapshots.ts';
import { serverFor, VERDICT } from './helpers.ts';

test('/healthz names the release and the dataset, and is never cached', async () => {
  const { body, headers } = await (await serverFor()).get('/healthz');
  expect(body).toEqual({ status: 'ok', release: RELEASE, version: builtInSnapshot().facts.version });
  expect(headers.get('cache-control')).toBe('no-store');
});

test('/metrics counts by route pattern, and a scrape does not change the counts', async () => {
  const server = await serverFor();
  for (const path of ['/v1/heroes/terrence', '/v1/heroes/viola', '/v1/heroes/nobody', '/made-up'])
    await server.get(path);
  await server.get('/metrics');
  const { text, headers } = await server.get('/metrics');
  expect(headers.get('content-type')).toMatch(/^text\/plain/);
  expect(text.split('\n')).toEqual(
    expect.arrayContaining([
      'riposte_requests_total{route="/v1/heroes/:id",status="200"} 2',
      'riposte_requests_total{route="/v1/heroes/:id",status="404"} 1',
      'riposte_requests_total{route="none",status="404"} 1',
      '# TYPE riposte_request_duration_seconds histogram',
      'riposte_request_duration_seconds_bucket{le="+Inf",route="/v1/heroes/:id"} 3',
      'riposte_request_duration_seconds_count{route="/v1/heroes/:id"} 3',
      `riposte_info{release="${RELEASE}",version="${builtInSnapshot().facts.version}"} 1`,
      expect.stringMatching(/^process_resident_memory_bytes \d+$/),
    ]),
  );
  expect(text).not.toMatch(/made-up|nobody/);
});

test('requests are logged only when that is asked for', async () => {
  const [quiet, verbose] = await Promise.all([serverFor(), serverFor({ settings: { logRequests: true } })]);
  const requestLines = ({ logs }) => logs.filter((line) => line.reqId);
  await quiet.get(VERDICT);
  await quiet.get('/nothing');
  const reqId = (await verbose.get(VERDICT)).headers.get('x-request-id');
  await expect
    .poll(() => requestLines(verbose))
    .toMatchObject([{ level: 'info', reqId, method: 'GET', url: VERDICT, status: 200, client: '127.0.0.1' }]);
  expect(requestLines(quiet)).toEqual([]);
});

test.each([
  [{}, '::ffff:127.0.0.1', {}, 200],
  [{}, '192.0.2.1', {}, 403],
  [{}, '192.0.2.1', { 'x-forwarded-for': '127.0.0.1' }, 403],
  [{}, '127.0.0.1', { 'x-forwarded-for': '192.0.2.1' }, 403],
  [{ trustedProxies: ['127.0.0.1'] }, '127.0.0.1', { 'x-forwarded-for': '192.0.2.1' }, 403],
  [{ metricsClients: ['192.0.2.0/24'] }, '192.0.2.1', {}, 200],
])('with %j, the metrics for %s with %j are %i', async (settings, remoteAddress, headers, status) => {
  const { app } = await serverFor({ settings });
  expect((await app.inject({ url: '/metrics', remoteAddress, headers })).statusCode).toBe(status);
});

test('the letter case of an encoding or a media type makes no difference', async () => {
  const { get, post } = await serverFor();
  expect((await get('/v1/enemies', { 'accept-encoding': 'GZIP' })).headers.get('content-encoding')).toBe('gzip');
  const headers = { accept: 'Application/GraphQL-Response+JSON', 'content-type': 'Application/JSON' };
  const reply = await post('/graphql', { query: '{ __typename }' }, headers);
  expect([reply.status, reply.headers.get('content-type')]).toEqual([200, expect.stringContaining('graphql-response')]);
});
