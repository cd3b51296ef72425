import { afterAll, describe, expect, test } from 'vitest';
import { LIMITS } from '../../api/limits.ts';
import { startServer } from '../support/server.ts';
import { batchOf, expectProblem, openSocket, VERDICT } from './helpers.ts';

const server = await startServer({
  extend: (app) =>
    app.get('/broken', () => {
      throw new Error('no such file /secret/riposte.db');
    }),
});
afterAll(() => server.close());

const COUNTER = '/v1/verdicts/counter?defender=terrence&attacker=holy-father';

describe('a wrong GET names its cause', () => {
  test.each([
    ['/v1/enemies/holy-fathr', 404, 'UNKNOWN_FIGHTER', /holy-fathr/],
    ['/v1/enemies/holy-father/moves/9999', 404, 'UNKNOWN_MOVE', /9999/],
    ['/v1/verdicts/counter?defender=terrence&trap=nothing', 404, 'UNKNOWN_TRAP', /nothing/],
    ['/v1/verdicts/riposte?defender=terrence', 404, 'UNKNOWN_MECHANIC', /counter, parry/],
    ['/v1/verdicts/constructor', 404, 'UNKNOWN_MECHANIC', /constructor/],
    ['/v1/nothing/here', 404, 'NOT_FOUND', /\/v1\/nothing\/here/],
    ['/v1/heros/terrence', 404, 'NOT_FOUND', /Did you mean \/v1\/heroes\/terrence\?/],
    ['/v1/verdicts/counter?attacker=jenny', 400, 'MISSING_PARAMETER', /defender/],
    [`${COUNTER}&fracton=0.2`, 400, 'UNKNOWN_PARAMETER', /Did you mean fraction/],
    [`${COUNTER}&__proto__=1`, 400, 'UNKNOWN_PARAMETER', /__proto__/],
    ['/v1/heroes/terrence?__proto__=1', 400, 'UNKNOWN_PARAMETER', /__proto__/],
    ['/v1/dataset/snapshot?limit=1', 400, 'UNKNOWN_PARAMETER', /limit/],
    [`${COUNTER}&move=1&move=2`, 400, 'REPEATED_PARAMETER', /move/],
    ['/v1/heroes/terrence?id=viola', 400, 'REPEATED_PARAMETER', /in the path/],
    ['/v1/fighters/100%', 400, 'INVALID_URL', /%25/],
    ['/v1/fighters/%E0%A4', 400, 'INVALID_URL', /UTF-8/],
  ])('%s', async (path, status, code, detail) => {
    const reply = await server.get(path, { origin: 'https://wiki.example' });
    expectProblem(reply, status, code);
    expect(reply.body.detail).toMatch(detail);
  });

  test.each(['20', '-1', 'NaN', 'Infinity', '1e999', '0x1', '%20', ''])('fraction=%s', async (fraction) => {
    const reply = await server.get(`${COUNTER}&fraction=${fraction}`);
    expectProblem(reply, 400, 'INVALID_PARAMETER');
    expect(reply.body.parameter).toBe('fraction');
  });

  test('a misspelt name comes with suggestions', async () => {
    const reply = await server.get('/v1/verdicts/counter?defender=terence&attacker=jenny');
    expectProblem(reply, 404, 'UNKNOWN_FIGHTER');
    expect(reply.body.parameter).toBe('defender');
    expect(reply.body.suggestions[0]).toMatch(/terrence/i);
  });
});

describe('a wrong POST names its cause', () => {
  const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);

  test.each([
    ['broken JSON', '{"queries": [', 400, 'INVALID_JSON'],
    ['no body', '', 400, 'MISSING_PARAMETER'],
    ['a list', '[]', 400, 'INVALID_PARAMETER'],
    ['a key that names a prototype', '{"__proto__": {"queries": []}}', 400, 'UNKNOWN_PARAMETER'],
    ['nesting at the limit', nested(LIMITS.jsonDepth), 400, 'INVALID_PARAMETER'],
    ['nesting past the limit', nested(LIMITS.jsonDepth + 1), 400, 'INVALID_JSON'],
    ['brackets within a string', JSON.stringify({ other: `"${'['.repeat(99)}` }), 400, 'UNKNOWN_PARAMETER'],
  ])('%s', async (_what, body, status, code) => expectProblem(await server.post('/v1/verdicts', body), status, code));

  test('bytes that are not UTF-8', async () => {
    const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body: Buffer.from([34, 0xe9, 34]) };
    expectProblem(await server.request('/v1/verdicts', init), 400, 'INVALID_JSON');
  });

  test('a form', async () => {
    const reply = await server.post('/v1/verdicts', 'a=1', { 'content-type': 'application/x-www-form-urlencoded' });
    expectProblem(reply, 415, 'UNSUPPORTED_MEDIA_TYPE');
  });

  test('a query parameter, which would otherwise be ignored', async () => {
    expectProblem(await server.post('/v1/verdicts?rules=game', batchOf(1)), 400, 'UNKNOWN_PARAMETER');
    expect((await server.post('/v1/verdicts?_=1', batchOf(1))).status).toBe(200);
  });

  test('a wrong address, whatever the body', async () => {
    expectProblem(await server.post('/v1/nothing', '{'), 404, 'NOT_FOUND');
  });

  test('a byte-order mark is no fault', async () => {
    expect((await server.post('/v1/verdicts', `\uFEFF${JSON.stringify(batchOf(1))}`)).status).toBe(200);
  });
});

describe('past a limit', () => {
  test('of the URL', async () => {
    expectProblem(await server.get(`/v1/search?q=${'a'.repeat(LIMITS.urlLength)}`), 414, 'URL_TOO_LONG');
  });

  test('of a part of the path', async () => {
    expectProblem(await server.get(`/v1/fighters/${'a'.repeat(LIMITS.pathSegmentLength + 1)}`), 414, 'URL_TOO_LONG');
  });

  test('of the headers', async () => {
    expectProblem(await server.get(VERDICT, { cookie: 'a'.repeat(LIMITS.headerBytes) }), 431, 'HEADERS_TOO_LARGE');
  });

  test.each([
    ['talents', ','.repeat(1_000_000), 1],
    ['attacker', 'ﷺ'.repeat(96), 500],
  ])('of a text within a batch: %s', async (name, text, count) => {
    const queries = batchOf(count).queries.map((query) => ({ ...query, [name]: text }));
    const reply = await server.post('/v1/verdicts', { queries });
    expectProblem(reply, 400, 'LIMIT_EXCEEDED');
    expect(reply.body.parameter).toBe(`queries[0].${name}`);
  });

  test.each([
    `${COUNTER}&talents=${','.repeat(101)}`,
    `${COUNTER}&move=${'ﷺ'.repeat(6)}`,
    `/v1/ask?q=${'ﷺ'.repeat(99)}`,
  ])('of a list or a text (%#)', async (path) => expectProblem(await server.get(path), 400, 'LIMIT_EXCEEDED'));

  test('of the body', async () => {
    expectProblem(await server.post('/v1/verdicts', ' '.repeat(LIMITS.bodyBytes + 1)), 413, 'BODY_TOO_LARGE');
  });
});

test.each([
  ['POST', VERDICT, 'GET, HEAD, OPTIONS'],
  ['DELETE', '/v1/heroes/terrence', 'GET, HEAD, OPTIONS'],
  ['GET', '/v1/exchanges', 'POST, OPTIONS'],
  ['GET', '/v1/verdicts', 'POST, OPTIONS'],
])('%s %s says which methods are allowed', async (method, path, allowed) => {
  const reply = await server.request(path, { method });
  expectProblem(reply, 405, 'METHOD_NOT_ALLOWED');
  expect(reply.headers.get('allow')).toBe(allowed);
});

test('what is not HTTP gets a problem too', async () => {
  const { socket, reply } = await openSocket(server.url);
  socket.write('hello\r\n\r\n');
  expectProblem(await reply(), 400, 'BAD_REQUEST');
});

test('a bug is logged under the request id, and the client learns nothing of it', async () => {
  const reply = await server.get('/broken');
  expectProblem(reply, 500, 'INTERNAL_ERROR');
  expect(reply.text).not.toContain('secret');
  expect(server.logs.filter(({ level }) => level === 'error')).toMatchObject([
    { reqId: reply.headers.get('x-request-id'), err: { message: 'no such file /secret/riposte.db' } },
  ]);
});

test('a URL with unencoded text says to percent-encode it', async () => {
  const { socket, reply } = await openSocket(server.url);
  socket.write('GET /v1/search?q=泰伦斯 HTTP/1.1\r\nHost: test\r\n\r\n');
  const refusal = await reply();
  expectProblem(refusal, 400, 'INVALID_URL');
  expect(refusal.body.detail).toContain('percent-encoded');
});
