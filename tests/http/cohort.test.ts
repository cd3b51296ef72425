import { expect, test } from 'vitest';
import { batchOf, beginPost, openSocket, serverFor, VERDICT } from './helpers.ts';

/** Sends the requests in one write, and gives each reply's body. */
async function burst(server, paths) {
  const { socket, received, reply } = await openSocket(server.url);
  socket.end(paths.map((path) => `GET ${path} HTTP/1.1\r\nHost: test\r\n\r\n`).join(''));
  await reply().catch(() => {});
  return received()
    .split('HTTP/1.1 ')
    .slice(1)
    .map((text) => JSON.parse(text.split('\r\n\r\n')[1]));
}

test.each([1, 31, 32, 33, 100])('%i requests that arrive together each get their own answer', async (count) => {
  const fractions = Array.from({ length: count }, (_, index) => (index === 7 ? 2 : index / 100));
  const paths = fractions.map((fraction) => VERDICT.replace('0.2', String(fraction)));
  const bodies = await burst(await serverFor(), paths);
  expect(bodies.map((body) => body.fraction ?? body.code)).toEqual(
    fractions.map((fraction) => (fraction > 1 ? 'INVALID_PARAMETER' : fraction)),
  );
});

test('a client that closes its side after asking still gets an answer that takes many turns', async () => {
  const body = JSON.stringify(batchOf(500));
  const { socket, reply } = await beginPost((await serverFor()).url, '/v1/verdicts', body.length);
  socket.end(body);
  expect((await reply()).body.results).toHaveLength(500);
});

test.each([
  ['what is not HTTP', '', 'BAD\r\n\r\n', [200, 200, 400]],
  ['headers that are too long', '', `GET /${'x'.repeat(17_000)} HTTP/1.1\r\n\r\n`, [200, 200, 431]],
  ['a request after the last', 'Connection: close\r\n', 'GET /healthz HTTP/1.1\r\nHost: test\r\n\r\n', [200, 200]],
])('requests are answered before %s behind them is refused', async (_fault, header, fault, statuses) => {
  const { socket, received, reply } = await openSocket((await serverFor()).url);
  const good = `GET ${VERDICT} HTTP/1.1\r\nHost: test\r\n`;
  socket.write(`${good}\r\n${good}${header}\r\n${fault}`);
  await reply().catch(() => {});
  expect([...received().matchAll(/HTTP\/1\.1 (\d+)/g)].map((match) => Number(match[1]))).toEqual(statuses);
});
