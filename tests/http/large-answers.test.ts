import { expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../../api/limits.ts';
import { startServer } from '../support/server.ts';

async function serve() {
  const server = await startServer({ settings: { rateLimit: 10_000 } });
  onTestFinished(server.close);
  return server;
}

test('a large GraphQL answer, given an item at a time, is that of REST, also once it is compiled', async () => {
  const server = await serve();
  const queries = Array.from({ length: 200 }, (_, index) => ({
    mechanic: 'COUNTER',
    defender: 'terrence',
    attacker: 'holy-father',
    move: 1 + (index % 22),
  }));
  const { results } = (await server.post('/v1/verdicts', { queries })).body;
  const expected = results.map(({ summary, checks }) => ({
    result: { summary, checks: checks.map(({ code }) => ({ code })) },
  }));
  const query =
    'query ($queries: [VerdictQueryInput!]!) { verdicts(queries: $queries) { results { result { ... on Verdict { summary checks { code } } } } } }';
  for (let run = 0; run < 4; run++) {
    const { body } = await server.post('/graphql', { query, variables: { queries } });
    expect(body).toEqual({ data: { verdicts: { results: expected } } });
  }
});

test('a file of a whole list is charged for the whole list', async () => {
  const charged = async (path) => {
    const { headers } = await (await serve()).get(path);
    return headers.get('ratelimit-limit') - headers.get('ratelimit-remaining');
  };
  const { count } = (await (await serve()).get('/v1/matchups?limit=1')).body;
  const whole = await charged('/v1/matchups?format=csv');
  expect(whole).toBeGreaterThan(count / LIMITS.rowsPerRequest);
  expect(whole).toBeGreaterThan(await charged('/v1/matchups'));
});
