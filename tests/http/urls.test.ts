import { afterAll, describe, expect, test } from 'vitest';
import { routes } from '../../api/rest/routes/index.ts';
import { isTrackingParameter } from '../../core/tracking.ts';
import { startServer } from '../support/server.ts';
import { batchOf, expectProblem, VERDICT } from './helpers.ts';

const server = await startServer();
afterAll(() => server.close());

describe('tracking parameters', () => {
  test.each([
    VERDICT,
    '/v1/heroes?limit=1',
    '/v1/matchups/terrence/holy-father?format=wikitext',
    '/v1/timelines/terrence/11.svg?part=1',
    '/v1/dataset/snapshot?compact=false',
    '/graphql?query={__typename}',
    '/?view=verdict',
  ])('change neither the answer nor the ETag of %s', async (path) => {
    const plain = await server.get(path);
    for (const tracked of [`${path}&fbclid=a%E0&gclid`, path.replace('?', '?utm_source=x&UTM_medium=&_=1&')]) {
      const { status, text, headers } = await server.get(tracked);
      expect([status, text === plain.text, headers.get('etag')]).toEqual([200, true, plain.headers.get('etag')]);
    }
  });

  test('are ignored beside a body too', async () => {
    expect((await server.post('/v1/verdicts?utm_source=reddit', batchOf(1))).status).toBe(200);
  });

  test.each(['utm=1', 'xfbclid=1', 'fbclid2=1', 'fbclid=1&mvoe=3'])('do not excuse %s', async (query) => {
    expectProblem(await server.get(`/v1/heroes?${query}`), 400, 'UNKNOWN_PARAMETER');
  });

  test('are not the name of any real one', () => {
    expect(
      routes.flatMap(({ operation }) => Object.keys(operation.input.properties)).filter(isTrackingParameter),
    ).toEqual([]);
  });
});

describe('percent-encoding', () => {
  test('a lone % in a query stands for itself', async () => {
    const path = '/v1/ask?q=can%20Terrence%20counter%20Edith%20at%2020%';
    const { status, text } = await server.get(path);
    expect([status, text]).toEqual([200, (await server.get(`${path}25`)).text]);
  });

  test.each([
    '/v1/ask?q=caf%E9',
    '/v1/search?q=%E6%B3',
    '/v1/heroes?%FF=1',
    '/v1/heroes/caf%E9',
    '/v1/timelines/terrence/11.svg?part=%C0',
  ])('%s is not UTF-8', async (path) => expectProblem(await server.get(path), 400, 'INVALID_URL'));

  test('GraphQL says so in its own format', async () => {
    const { status, body } = await server.get('/graphql?query=%E9');
    expect([status, body.errors[0].extensions.code]).toEqual([400, 'INVALID_URL']);
  });
});

describe('compact=true', () => {
  const isEmpty = (value) => value === null || (Array.isArray(value) && value.length === 0);
  const pruned = (value) => {
    if (Array.isArray(value)) return value.map(pruned);
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(
      Object.entries(value).flatMap(([name, field]) => (isEmpty(field) ? [] : [[name, pruned(field)]])),
    );
  };

  test.each(['/v1/ask?q=When+do+I+counter+as+Terrence', VERDICT, '/v1/heroes/terrence?lang=en'])(
    'leaves out of %s what is null or an empty list, and nothing else',
    async (path) => {
      const [whole, compact] = await Promise.all([server.get(path), server.get(`${path}&compact=true`)]);
      expect(compact.body).toEqual(pruned(whole.body));
      expect(compact.text.length).toBeLessThan(whole.text.length);
      expect((await server.get(`${path}&compact=false`)).text).toBe(whole.text);
    },
  );

  test("goes in a POST's URL or in its body, also when the worker answers", async () => {
    const expected = pruned((await server.post('/v1/verdicts', batchOf(1))).body);
    expect((await server.post('/v1/verdicts?compact=true', batchOf(1))).body).toEqual(expected);
    const large = JSON.stringify({ ...batchOf(1), compact: true }).padEnd(100_000);
    expect((await server.post('/v1/verdicts', large)).body).toEqual(expected);
  });

  test('stays in the link to the next page', async () => {
    const { body } = await server.get('/v1/heroes?limit=1&compact=true');
    expect([body.next, 'previous' in body]).toEqual([`${server.url}/v1/heroes?limit=1&compact=true&offset=1`, false]);
  });

  test('is checked like any parameter, and does not apply to a file', async () => {
    const wrong = await server.get('/v1/heroes?compact=maybe');
    expectProblem(wrong, 400, 'INVALID_PARAMETER');
    expect(wrong.body.suggestions).toEqual(['true', 'false']);
    expectProblem(await server.get('/v1/heroes?compact=true&format=csv'), 400, 'INAPPLICABLE_PARAMETER');
  });
});

test('a wrong enum value comes with the right ones, the nearest first', async () => {
  expect((await server.get(`${VERDICT}&rules=gmae`)).body.suggestions).toEqual(['GAME', 'BOTH', 'ARTICLE']);
});
