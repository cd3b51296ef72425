import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { LIMITS } from '../../api/limits.ts';
import { hostileSnapshot } from '../formats/hostile.ts';
import { startServer } from '../support/server.ts';

const TIMELINE = '/v1/timelines/terrence/11';
const CARD = '/v1/matchups/terrence/holy-father';
const MAP = '/v1/patterns/holy-father';

let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server?.close());

async function ownServer(settings = {}) {
  const own = await startServer({ settings });
  onTestFinished(() => own.close());
  return own;
}

describe.each([
  [`${TIMELINE}.svg`, 'image/svg+xml; charset=utf-8', '<svg '],
  [`${TIMELINE}.png`, 'image/png', 'PNG'],
  [`${CARD}.svg`, 'image/svg+xml; charset=utf-8', '<svg '],
  [`${CARD}.png`, 'image/png', 'PNG'],
  [`${MAP}.svg`, 'image/svg+xml; charset=utf-8', '<svg '],
  [`${MAP}.png`, 'image/png', 'PNG'],
])('%s', (path, type, start) => {
  it('is served with CORS and an ETag', async () => {
    const { status, headers, text } = await server.get(path);
    expect([status, headers.get('content-type'), headers.get('access-control-allow-origin')]).toEqual([200, type, '*']);
    expect(text.slice(0, 5)).toContain(start);
    expect((await server.get(`${path}?_=1`, { 'if-none-match': headers.get('etag') })).status).toBe(304);
  });

  it('is in the OpenAPI document', async () => {
    const template = path
      .replace('terrence/11', '{fighter}/{move}')
      .replace('patterns/holy-father', 'patterns/{enemy}')
      .replace('terrence/holy-father', '{defender}/{attacker}');
    const { paths } = (await server.get('/openapi.json')).body;
    expect(Object.keys(paths[template].get.responses[200].content)).toEqual([type.split(';')[0]]);
  });
});

it('leaves the JSON of a matchup at its address, and takes any spelling of a name', async () => {
  expect((await server.get(CARD)).body.attacker.slug).toBe('holy-father');
  expect((await server.get('/v1/matchups/10001/the%20Holy.Father.svg/')).text).toBe(
    (await server.get(`${CARD}.svg`)).text,
  );
  expect((await server.get('/v1/timelines/viola/1002.svg')).status).toBe(200);
});

it.each([
  ['/v1/timelines/terence/11.png', 404, 'UNKNOWN_FIGHTER', 'fighter'],
  ['/v1/timelines/terrence/9999.svg', 404, 'UNKNOWN_MOVE', 'move'],
  [`${TIMELINE}.svg?part=9`, 404, 'UNKNOWN_MOVE', 'part'],
  [`${TIMELINE}.png?fraction=2`, 400, 'INVALID_PARAMETER', 'fraction'],
  [`${TIMELINE}.png?width=9000`, 400, 'UNKNOWN_PARAMETER', 'width'],
  ['/v1/matchups/terrence/nobody.svg', 404, 'UNKNOWN_FIGHTER', 'attacker'],
  [`${MAP}.png?distance=-1`, 400, 'INVALID_PARAMETER', 'distance'],
  [`${MAP}.svg?stance=asleep`, 400, 'INVALID_PARAMETER', 'stance'],
])('refuses %s', async (path, status, code, parameter) => {
  const { body, headers } = await server.get(path);
  expect(body).toMatchObject({ status, code, parameter });
  expect(headers.get('access-control-allow-origin')).toBe('*');
});

it('draws again when the facts change', async () => {
  const own = await ownServer();
  const before = await own.get(`${TIMELINE}.png`);
  const renamed = hostileSnapshot();
  renamed.facts.version = 'renamed';
  own.swap(renamed);
  const after = await own.get(`${TIMELINE}.png`, { 'if-none-match': before.headers.get('etag') });
  expect([after.status, after.text === before.text]).toEqual([200, false]);
});

it('counts a new PNG by its work, and one from memory once', async () => {
  const own = await ownServer({ rateLimit: 1000 });
  const left = async (path) => Number((await own.get(path)).headers.get('ratelimit-remaining'));
  const afterDrawing = await left(`${TIMELINE}.png`);
  expect(afterDrawing).toBeLessThan(960);
  expect(await left(`${TIMELINE}.png`)).toBe(afterDrawing - 1);
});

it('draws a PNG for a client whose whole limit is less than its cost', async () => {
  const own = await ownServer({ rateLimit: 2 });
  expect((await own.get(`${CARD}.png`)).status).toBe(200);
  expect((await own.get(`${TIMELINE}.png`)).status).toBe(429);
});

it('draws one PNG for many readers at once', async () => {
  const own = await ownServer({ backlogMs: 60_000 });
  const replies = await Promise.all(Array.from({ length: 50 }, () => own.get(`${TIMELINE}.png`)));
  expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([200]));
});

it('refuses PNGs with 503 while too many are waiting, and recovers', async () => {
  const own = await ownServer({ backlogMs: 60_000 });
  // Injected, so that all arrive in one turn, before the first can finish.
  const ask = (index) => own.app.inject(`/v1/timelines/holy-father/1.png?fraction=${index / 100}`);
  const room = LIMITS.workerTasks;
  const replies = await Promise.all(Array.from({ length: room + 3 }, (_, index) => ask(index)));
  const refused = replies.filter(({ statusCode }) => statusCode !== 200);
  expect(refused.map((reply) => [reply.statusCode, reply.headers['retry-after']])).toEqual(Array(3).fill([503, '1']));
  expect((await ask(100)).statusCode).toBe(200);
});
