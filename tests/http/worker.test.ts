import { once } from 'node:events';
import { afterAll, expect, test } from 'vitest';
import { LIMITS } from '../../api/limits.ts';
import { verdicts } from '../../resolvers/verdicts/batch.ts';
import { startServer } from '../support/server.ts';
import { builtInSnapshot } from '../support/snapshots.ts';
import { asVersion, batchOf, expectProblem, serverFor } from './helpers.ts';

const server = await startServer({
  settings: { backlogMs: 60_000 },
  extend: (app, context) => app.get('/bug', (_request, reply) => context.inWorker(reply, 'route', { route: -1 }, 0)),
});
afterAll(() => server.close());

const LARGE = { queries: Array(100).fill({ mechanic: 'counter', defender: 'terrence', attacker: 'holy-father' }) };
const upload = (body) => JSON.stringify(body).padEnd(LIMITS.largeUploadBytes + 1);

test('a large request gets the same answer, while the event loop serves others', async () => {
  expect(verdicts.cost(builtInSnapshot(), LARGE)).toBeGreaterThan(LIMITS.rowsOnEventLoop);
  const finished = [];
  const ask = (name, body) =>
    server.app.inject({ method: 'POST', url: '/v1/verdicts', body }).finally(() => finished.push(name));
  const [large] = await Promise.all([ask('large', LARGE), ask('small', batchOf(1))]);
  expect(finished).toEqual(['small', 'large']);
  expect(large.body).toBe(JSON.stringify(verdicts.run(builtInSnapshot(), LARGE)));
});

test('a mistake that the worker finds keeps its code and details', async () => {
  const body = { defender: 'terence', attacker: 'jenny', hits: [{ move: 1 }] };
  const [here, there] = await Promise.all([
    server.post('/v1/exchanges', body),
    server.post('/v1/exchanges', upload(body)),
  ]);
  expectProblem(there, 404, 'UNKNOWN_FIGHTER');
  expect(there.body).toEqual(here.body);
});

test('a bug in the worker is logged, and the next task is done', async () => {
  expectProblem(await server.get('/bug'), 500, 'INTERNAL_ERROR');
  expect(server.logs.at(-1)).toMatchObject({ level: 'error', err: { type: 'TypeError' } });
  expect((await server.post('/v1/verdicts', upload(batchOf(1)))).status).toBe(200);
});

test('the worker answers from the snapshot that its request began with', async () => {
  const versionOf = async () => {
    const query = `{ dataset { version } } #${'x'.repeat(50_000)}`;
    const { body, headers } = await server.post('/graphql', { query });
    expect(body.data.dataset.version).toBe(headers.get('x-dataset-version'));
    return body.data.dataset.version;
  };
  server.swap(asVersion(builtInSnapshot(), 'next'));
  expect(await versionOf()).toBe('next');
  server.swap(builtInSnapshot());
  expect(await versionOf()).toBe(builtInSnapshot().facts.version);
});

test('a full line of pictures neither refuses nor holds up other work', async () => {
  let drawn = 0;
  const draw = (_, index) =>
    server.app.inject(`/v1/timelines/terrence/11.svg?fraction=${index / 100}`).then(() => drawn++);
  const pictures = Promise.all(Array.from({ length: LIMITS.workerTasks }, draw));
  const { statusCode } = await server.app.inject({ method: 'POST', url: '/v1/verdicts', body: LARGE });
  expect([statusCode, drawn < LIMITS.workerTasks / 2]).toEqual([200, true]);
  await pictures;
});

test('a client that fills its line is the only one refused, and the others do not wait for it', async () => {
  const finished = [];
  const draw = (remoteAddress, index) =>
    server.app.inject({ url: `/v1/timelines/viola/102.svg?fraction=${index / 100}`, remoteAddress }).then((reply) => {
      if (reply.statusCode === 200) finished.push(remoteAddress);
      return reply.statusCode;
    });
  const greedy = Promise.all(Array.from({ length: LIMITS.workerTasks + 8 }, (_, index) => draw('192.0.2.1', index)));
  expect(await draw('192.0.2.2', 99)).toBe(200);
  expect((await greedy).filter((status) => status === 503)).toHaveLength(8);
  expect(finished.indexOf('192.0.2.2')).toBeLessThan(LIMITS.workerTasks / 2);
});

test('a client that waits longer than a socket may be idle still gets its reply', async () => {
  const slow = await serverFor({
    extend: (app) =>
      app.get('/slow', async ({ socket }) => {
        await once(socket.setTimeout(10), 'timeout');
        return 'done';
      }),
  });
  expect((await slow.get('/slow')).text).toBe('done');
});
