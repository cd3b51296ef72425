import { afterAll, describe, expect, test } from 'vitest';
import { startServer } from '../support/server.ts';
import { builtInSnapshot } from '../support/snapshots.ts';
import { expectProblem, openSocket, serverFor, VERDICT } from './helpers.ts';

const server = await startServer();
afterAll(() => server.close());

describe('one question, written differently', () => {
  test.each([
    ['/v1/enemies/holy-father', '/v1/enemies/holy-father/'],
    ['/v1/enemies/holy-father', '/v1/enemies/the%20Holy%20Father'],
    ['/v1/enemies/holy-father', '/v1/enemies/HOLY_FATHER?_=1700000000'],
    [VERDICT, VERDICT.replace('counter?', 'counter/?')],
    [VERDICT, VERDICT.replace('counter', 'COUNTER')],
    [VERDICT, VERDICT.replace('0.2', '20%25')],
    [VERDICT, VERDICT.replace('0.2', '20%')],
    [VERDICT, `${VERDICT}&_=1&_=2`],
    [VERDICT.replace('counter', 'beat-back'), VERDICT.replace('counter', 'beatBack')],
  ])('%s and %s', async (plain, other) => {
    const [expected, reply] = await Promise.all([server.get(plain), server.get(other)]);
    expect([expected.status, reply.status]).toEqual([200, 200]);
    expect(reply.text).toBe(expected.text);
  });
});

test('a fraction of 0 is a value, not a missing one', async () => {
  const { body } = await server.get(VERDICT.replace('0.2', '0'));
  expect(body.checks).toContainEqual(expect.objectContaining({ code: 'WINDOW', status: 'FAIL' }));
});

test('HEAD gives the headers of GET', async () => {
  const [get, head] = await Promise.all([server.get(VERDICT), server.request(VERDICT, { method: 'HEAD' })]);
  expect([head.status, head.text]).toEqual([200, '']);
  expect(head.headers.get('etag')).toBe(get.headers.get('etag'));
  expect(head.headers.get('content-length')).toBe(String(Buffer.byteLength(get.text)));
});

test('the snapshot is the facts as they are', async () => {
  expect((await server.get('/v1/dataset/snapshot')).body).toEqual(builtInSnapshot().facts);
});

describe('format', () => {
  const MATCHUP = '/v1/matchups/terrence/holy-father';

  test('gives each kind of file under its own type and ETag', async () => {
    const formats = ['', '?format=csv', '?format=WikiText', '?format=lua', '?format=json'];
    const replies = await Promise.all(formats.map((format) => server.get(MATCHUP + format)));
    expect(replies.map(({ status, headers }) => `${status} ${headers.get('content-type').split(';')[0]}`)).toEqual(
      ['application/json', 'text/csv', 'text/plain', 'text/plain', 'application/json'].map((type) => `200 ${type}`),
    );
    expect(new Set(replies.map(({ headers }) => headers.get('etag'))).size).toBe(formats.length);
    expect(new Set(replies.map(({ text }) => text)).size).toBe(formats.length);
  });

  test('is refused when it is unknown, or the answer is no table', async () => {
    expectProblem(await server.get(`${MATCHUP}?format=xml`), 400, 'INVALID_PARAMETER');
    expectProblem(await server.get(`${VERDICT}&format=csv`), 400, 'UNKNOWN_PARAMETER');
  });
});

describe('CORS', () => {
  test.each([{}, { origin: 'https://one.example' }, { origin: 'https://two.example' }])('is * for %o', async (sent) => {
    const { headers } = await server.get(VERDICT, sent);
    expect(headers.get('access-control-allow-origin')).toBe('*');
    expect(headers.get('vary')).toBeNull();
    expect(headers.get('access-control-expose-headers').split(', ')).toEqual(
      expect.arrayContaining(['ETag', 'Retry-After', 'RateLimit-Remaining', 'X-Dataset-Version']),
    );
  });

  test.each(['/v1/verdicts', '/graphql'])('lets a page POST JSON to %s', async (path) => {
    const asked = { 'access-control-request-method': 'POST', 'access-control-request-headers': 'content-type' };
    const { status, headers } = await server.request(path, { method: 'OPTIONS', headers: asked });
    expect(status).toBe(204);
    expect(Object.fromEntries(headers)).toMatchObject({
      'access-control-allow-origin': '*',
      'access-control-allow-methods': expect.stringContaining('POST'),
      'access-control-allow-headers': 'content-type',
    });
  });
});

describe('a list', () => {
  test('can be walked by its links, which keep the filters', async () => {
    const whole = (await server.get('/v1/search?q=the+holy&limit=1000')).body;
    expect(whole).toMatchObject({ next: null, previous: null });
    expect(whole.count).toBeGreaterThan(1);

    const pages = [];
    for (let url = `${server.url}/v1/search?q=the+holy&limit=1&_=5`; url; url = pages.at(-1).next) {
      pages.push(await (await fetch(url)).json());
    }
    expect(pages.flatMap(({ results }) => results)).toEqual(whole.results);
    expect(await (await fetch(pages[1].previous)).json()).toEqual(pages[0]);
  });

  test('keeps path parameters in the path of its links', async () => {
    const { body } = await server.get('/v1/enemies/Holy%20Father/moves?limit=5&offset=3');
    expect(Object.keys(body)).toEqual(['count', 'next', 'previous', 'results']);
    expect(body.next).toBe(`${server.url}/v1/enemies/Holy%20Father/moves?limit=5&offset=8`);
    expect(body.previous).toBe(`${server.url}/v1/enemies/Holy%20Father/moves?limit=5&offset=0`);
  });

  test('has no items past its end, but the true total and a way back', async () => {
    const { body } = await server.get('/v1/heroes?offset=500&limit=2');
    expect(body).toEqual({ count: 7, next: null, previous: `${server.url}/v1/heroes?offset=5&limit=2`, results: [] });
  });

  test.each(['limit=-1', 'limit=0', 'limit=1.5', 'limit=abc', 'limit=99999', 'offset=-1'])(
    'refuses %s',
    async (bad) => {
      const reply = await server.get(`/v1/heroes?${bad}`);
      expectProblem(reply, 400, 'INVALID_PARAMETER');
      expect(reply.body.detail).toMatch(/from \d+ to \d+/);
    },
  );

  test('links to a forwarded host only behind a configured proxy', async () => {
    const forwarded = { 'x-forwarded-host': 'api.example', 'x-forwarded-proto': 'https' };
    const behindProxy = await serverFor({ settings: { trustedProxies: ['127.0.0.1'] } });
    const next = async (from, headers) => (await from.get('/v1/enemies?limit=50', headers)).body.next;
    expect(await next(server, forwarded)).toBe(`${server.url}/v1/enemies?limit=50&offset=50`);
    expect(await next(behindProxy, forwarded)).toBe('https://api.example/v1/enemies?limit=50&offset=50');
    expect(await next(behindProxy, {})).toBe(`${behindProxy.url}/v1/enemies?limit=50&offset=50`);
  });

  test("links under a trusted proxy's path prefix, as the OpenAPI document does", async () => {
    const forwarded = { 'x-forwarded-for': '192.0.2.1', 'x-forwarded-prefix': '/games/riposte/' };
    const behindProxy = await serverFor({ settings: { trustedProxies: ['127.0.0.1'] } });
    const path = async (from, headers) => new URL((await from.get('/v1/heroes?limit=1', headers)).body.next).pathname;
    expect(await path(behindProxy, forwarded)).toBe('/games/riposte/v1/heroes');
    expect(await path(server, forwarded)).toBe('/v1/heroes');
    for (const odd of ['//other.example', '/a"b', '/..', 'riposte']) {
      expect(await path(behindProxy, { ...forwarded, 'x-forwarded-prefix': odd })).toBe('/v1/heroes');
    }
    expect((await behindProxy.get('/openapi.json', forwarded)).body.servers).toEqual([{ url: '/games/riposte' }]);
  });

  test('links to the public URL when there is one', async () => {
    const published = await serverFor({ settings: { publicUrl: 'https://api.example/' } });
    expect((await published.get('/v1/heroes?limit=1')).body.next).toBe(
      'https://api.example/v1/heroes?limit=1&offset=1',
    );
  });

  test('has relative links when the Host header is no host', async () => {
    const { socket, reply } = await openSocket(server.url);
    socket.write('GET /v1/heroes?limit=1 HTTP/1.1\r\nHost: a/<b>\r\nConnection: close\r\n\r\n');
    expect((await reply()).body.next).toBe('/v1/heroes?limit=1&offset=1');
  });
});
