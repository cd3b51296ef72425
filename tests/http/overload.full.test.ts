import { once } from 'node:events';
import { expect, test } from 'vitest';
import { LIMITS } from '../../api/limits.ts';
import { batchOf, beginPost, expectProblem, openSocket, serverFor, VERDICT } from './helpers.ts';

/** Sends the requests in one write, so that the server finds them all waiting at once. */
async function statusesOfBurst(server, path, count, ...pathsAfter) {
  const { socket, received } = await openSocket(server.url);
  const paths = [...Array(count).fill(path), ...pathsAfter];
  socket.write(paths.map((each) => `GET ${each} HTTP/1.1\r\nHost: test\r\n\r\n`).join(''));
  const statuses = () => [...received().matchAll(/HTTP\/1\.1 (\d+)/g)].map((match) => Number(match[1]));
  await expect.poll(statuses, { timeout: 30_000 }).toHaveLength(paths.length);
  return { statuses: statuses(), text: received() };
}

function slowRoutes(app) {
  app.get('/working', () => {
    const start = process.cpuUsage();
    while (process.cpuUsage(start).user < 60_000) Math.random();
    return {};
  });
  // Time passes and no CPU is used, as when other programs have the processor.
  app.get('/starved', () => ({ waited: Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200) }));
}

test('requests queued behind too much work get 503, and later ones are served', async () => {
  const server = await serverFor({ settings: { backlogMs: 100 }, extend: slowRoutes });
  const { statuses, text } = await statusesOfBurst(server, '/working', 8);
  expect([statuses[0], statuses.at(-1)]).toEqual([200, 503]);
  expect(text.slice(text.lastIndexOf('HTTP/1.1'))).toMatch(
    /access-control-allow-origin: \*.*retry-after: 1.*OVERLOADED/s,
  );
  expect((await server.get(VERDICT)).status).toBe(200);
});

test('with Discord on, work piles up for half a second at most, and an urgent route is never refused', async () => {
  const extend = (app, context) => {
    slowRoutes(app);
    app.get('/urgent', { config: { urgent: true } }, () => ({ isOverloaded: context.isOverloaded() }));
  };
  const server = await serverFor({ settings: { discordPublicKey: 'a'.repeat(64), backlogMs: 60_000 }, extend });
  const { statuses, text } = await statusesOfBurst(server, '/working', 32, '/urgent');
  expect(statuses.filter((status) => status === 200).length).toBeLessThanOrEqual(24);
  expect([statuses.at(-2), statuses.at(-1)]).toEqual([503, 200]);
  expect(text).toMatch(/"isOverloaded":true}$/);
});

test('a busy machine is not an overload', async () => {
  const server = await serverFor({ settings: { backlogMs: 500 }, extend: slowRoutes });
  expect((await statusesOfBurst(server, '/starved', 6)).statuses).toEqual(Array(6).fill(200));
});

test('large uploads are bounded, and each frees its place when it ends', async () => {
  const server = await serverFor({ settings: { timeoutSeconds: 60 } });
  const large = JSON.stringify(batchOf(1)).padEnd(LIMITS.largeUploadBytes + 1);
  const begin = () => beginPost(server.url, '/v1/verdicts', large.length);
  const held = await Promise.all(Array.from({ length: LIMITS.largeUploadsOfClient }, begin));
  const other = { method: 'POST', url: '/v1/verdicts', remoteAddress: '192.0.2.1', body: large };
  expect((await server.app.inject({ ...other, headers: { 'content-type': 'application/json' } })).statusCode).toBe(200);
  expectProblem(await (await begin()).reply(), 503, 'OVERLOADED');
  expect((await server.post('/v1/verdicts', batchOf(1))).status).toBe(200);

  held[0].socket.destroy();
  const upload = async () => (await server.post('/v1/verdicts', large)).status;
  await expect.poll(upload, { timeout: 30_000 }).toBe(200);
  await expect.poll(upload, { timeout: 30_000 }).toBe(200);
});

test.each([
  ['headers', 'GET /healthz HTTP/1.1\r\nHost: te'],
  ['body', 'POST /v1/verdicts HTTP/1.1\r\nHost: test\r\nContent-Type: application/json\r\nContent-Length: 9\r\n\r\n{'],
])('a client that never finishes its %s gets 408', async (_part, beginning) => {
  const server = await serverFor({ settings: { timeoutSeconds: 1 } });
  const { socket, reply } = await openSocket(server.url);
  socket.write(beginning);
  expectProblem(await reply(), 408, 'REQUEST_TIMEOUT');
  expect(server.logs.filter(({ level }) => level === 'error')).toEqual([]);
});

/** A reply too large for the system's buffers, to a client that has stopped reading. */
async function stalledDownload(settings) {
  const body = JSON.stringify('x'.repeat(30_000_000));
  const sending = [];
  const extend = (app) =>
    app.get('/large', (request) => {
      sending.push(request.socket);
      return body;
    });
  const server = await serverFor({ settings, extend });
  const { socket, reply } = await openSocket(server.url);
  socket.pause().write('GET /large HTTP/1.1\r\nHost: test\r\n\r\n');
  await expect.poll(() => sending, { timeout: 30_000 }).toHaveLength(1);
  return { server, socket, reply, body, serverSide: sending[0] };
}

test('a client that stops reading is disconnected', async () => {
  const { serverSide } = await stalledDownload({ timeoutSeconds: 1 });
  await expect.poll(() => serverSide.destroyed, { timeout: 50_000 }).toBe(true);
});

test('a shutdown lets a reply go out whole, and does not wait for an unused connection', async () => {
  const { server, socket, reply, body } = await stalledDownload({ timeoutSeconds: 600 });
  await openSocket(server.url);
  const closed = server.close();
  await expect.poll(() => server.app.server.listening, { timeout: 30_000 }).toBe(false);
  socket.resume();
  expect((await reply()).text.length).toBe(body.length);
  await closed;
});

test.each([
  ['too large', { 'content-type': 'application/json', 'content-length': LIMITS.bodyBytes + 1 }, 413],
  ['of another type', { 'content-type': 'text/plain', 'content-length': LIMITS.largeUploadBytes + 1 }, 415],
])('an upload that is refused as %s before it has arrived frees its place too', async (_why, headers, status) => {
  const server = await serverFor();
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
  for (let upload = 0; upload <= LIMITS.largeUploads; upload++) {
    const { socket, received } = await openSocket(server.url);
    socket.write(`POST /v1/verdicts HTTP/1.1\r\nHost: test\r\n${lines.join('')}\r\n{`);
    await once(socket, 'data');
    expect(received()).toContain(`HTTP/1.1 ${status} `);
    socket.destroy();
  }
});
