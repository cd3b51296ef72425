import { getIntrospectionQuery } from 'graphql';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { MAX_COST } from '../../api/graphql/limits.ts';
import { operations } from '../../api/operations.ts';
import { serverFor } from '../http/helpers.ts';
import { startServer } from '../support/server.ts';
import { builtInSnapshot } from '../support/snapshots.ts';
import { ALLOWED, expectAllowed, repeat, VERDICT } from './allowed.ts';

let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.close());

function expectRefusal({ status, body }) {
  expect(status).toBe(400);
  const [{ message, extensions }] = body.errors;
  expect(body).toEqual({ errors: [{ message, extensions }] });
  expect(extensions).toMatchObject({ code: 'LIMIT_EXCEEDED', limit: MAX_COST });
  expect(extensions.cost).toBeGreaterThan(MAX_COST);
  expect(message).toContain(`at least ${extensions.cost}; the limit is ${MAX_COST}`);
}

describe('refuses before anything runs, stating cost and limit', () => {
  it.each(
    Object.entries({
      '500 aliases': `{ ${repeat(500, (n) => `a${n}: ${VERDICT}`)} }`,
      'fragments that double': `{ ...F0 } fragment F40 on Query { __typename }
        ${repeat(40, (n) => `fragment F${n} on Query { ...F${n + 1} ...F${n + 1} }`)}`,
      'one field repeated, which validation compares in pairs': `{ ${repeat(1000, () => '__typename')} }`,
      'introspection by alias': `{ ${repeat(60, (n) => `a${n}: __schema { types { fields { name } } }`)} }`,
      'a question in a variable, under many aliases': {
        query: `query($q:String!){${repeat(210, (n) => `a${n}:ask(q:$q){kind}`)}}`,
        variables: { q: 'a '.repeat(150) },
      },
      'a long text': `{ __typename } #${'x'.repeat(500_000)}`,
      'a long batch': Array(1000).fill({ query: `{ ${VERDICT} }` }),
      'a short batch of large queries': Array(20).fill({ query: '{ enemies { moves { name number } } }' }),
      'large variables': { query: '{ __typename }', variables: { list: Array(20_000).fill(1) } },
    }),
  )('%s', async (_name, request) => {
    const spies = operations.map((operation) => vi.spyOn(operation, 'resolve'));
    onTestFinished(() => vi.restoreAllMocks());
    expectRefusal(await server.post('/graphql', typeof request === 'string' ? { query: request } : request));
    expect(spies.flatMap(({ mock }) => mock.calls)).toHaveLength(0);

    await server.post('/graphql', { query: `{ ${VERDICT} }` });
    expect(spies.flatMap(({ mock }) => mock.calls)).toHaveLength(1);
  });
});

it.each(
  Object.entries({
    'a few aliases of long lists': `{ ${repeat(20, (n) => `a${n}: enemies { moves { name number } }`)} }`,
    'boss, moves, boss through fragments': `{ fighter(id: "holy-father") { ...F0 } } fragment F4 on Fighter { id }
        ${repeat(4, (n) => `fragment F${n} on Fighter { moves { fighter { ...F${n + 1} } } }`)}`,
    'sorted lists': `{ fighters { ${repeat(20, (n) => `a${n}: moves(sort: DAMAGE, limit: 1) { number }`)} } }`,
    'long aliases in a long list': `{ fighters { moves { parts { ${repeat(40, (n) => `${'a'.repeat(98)}${n}: number`)} } } } }`,
  }),
)('refuses %s once it has counted that much, and charges for the counting', async (_name, query) => {
  const limited = await serverFor({ settings: { rateLimit: 1000 } });
  const reply = await limited.post('/graphql', { query });
  expectRefusal(reply);
  expect(reply.body.errors[0].extensions.cost).toBeLessThan(MAX_COST + 500);
  expect(Number(reply.headers.get('ratelimit-remaining'))).toBeLessThan(990);
});

it('refuses a long alias', async () => {
  const { status, body } = await server.post('/graphql', {
    query: `{fighters{moves{parts{${'a'.repeat(70_000)}:number}}}}`,
  });
  expect([status, body.errors[0].message]).toEqual([400, 'A name or alias is over the limit of 100 characters.']);
});

it('stops a query that picks lists far longer than the usual', async () => {
  const snapshot = builtInSnapshot();
  const traps = Array.from({ length: 20_000 }, (_, id) => ({ id, name: 'Rake', translations: {}, origins: {} }));
  const crowded = await startServer({ snapshot: { ...snapshot, facts: { ...snapshot.facts, traps } } });
  onTestFinished(crowded.close);
  for (let run = 0; run < 4; run++) expectRefusal(await crowded.post('/graphql', { query: '{ traps { id name } }' }));
});

it.each([
  [`${'{ a '.repeat(2000)}${'}'.repeat(2000)}`, "The query's depth is over the limit of 32 levels."],
  ['{ ...A } fragment A on Query { ...B } fragment B on Query { ...A }', 'Cannot spread fragment "A" within itself.'],
])('refuses endless nesting (%#)', async (query, message) => {
  expect((await server.post('/graphql', { query })).body).toMatchObject({ errors: [{ message }] });
});

it.each(ALLOWED)('allows %s', (_name, query) => expectAllowed(server, query));

it('counts a large query as several requests against the rate limit', async () => {
  const limited = await startServer({ settings: { rateLimit: 30 } });
  onTestFinished(limited.close);
  const statuses = async (query, count) => {
    const replies = [];
    while (replies.length < count) replies.push(await limited.post('/graphql', { query }));
    return replies;
  };
  expect((await statuses(`{ ${VERDICT} }`, 10)).map(({ status }) => status)).toEqual(Array(10).fill(200));
  const refused = (await statuses(getIntrospectionQuery(), 8)).find(({ status }) => status === 429);
  expect(refused.body.errors[0].extensions.code).toBe('RATE_LIMITED');
  expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
});

it('lets the event loop turn while it describes the schema', async () => {
  let turns = 0;
  let next;
  const count = () => {
    turns++;
    next = setImmediate(count);
  };
  count();
  const reply = await server.app.inject({ method: 'POST', url: '/graphql', body: { query: getIntrospectionQuery() } });
  clearImmediate(next);
  expect(turns).toBeGreaterThanOrEqual(reply.json().data.__schema.types.length);
});
