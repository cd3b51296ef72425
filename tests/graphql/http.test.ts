import { parse } from 'graphql';
import { serverAudits } from 'graphql-http';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { startServer } from '../support/server.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.close());

const post = (body) => server.post('/graphql', body);

it('passes all 61 audits of GraphQL over HTTP, also once their queries are compiled', async () => {
  const audits = serverAudits({ url: `${server.url}/graphql` });
  expect(audits).toHaveLength(61);
  for (let run = 0; run < 4; run++) {
    const results = await Promise.all(audits.map(({ fn }) => fn()));
    expect(results.filter(({ status }) => status !== 'ok').map(({ id, reason }) => `${id} ${reason}`)).toEqual([]);
  }
});

describe('a document with several operations', () => {
  const query = 'query A { fighter(id: "viola") { slug } } query B { fighter(id: "holy-father") { slug } }';

  it('always runs the one named', async () => {
    const names = [];
    for (const operationName of 'AAAAABAB') names.push((await post({ query, operationName })).body.data.fighter.slug);
    expect(names).toEqual([...Array(5).fill('viola'), 'holy-father', 'viola', 'holy-father']);
  });

  it.each([
    [{ query }, 'The query has several operations. Name the one to run in operationName.'],
    [{ query, operationName: 'C' }, 'The query has no operation named "C".'],
  ])('says so if the name settles nothing: %j', async (request, message) => {
    for (const { body } of [await post(request), await server.get(`/graphql?${new URLSearchParams(request)}`)]) {
      expect(body).toEqual({ errors: [{ message, extensions: { code: 'INVALID_QUERY' } }] });
    }
  });
});

it('refuses a syntax tree in place of a query', async () => {
  const { body } = await post({ query: JSON.stringify(parse('{ __typename }')) });
  expect(body).toEqual({ errors: [expect.objectContaining({ message: expect.stringContaining('Syntax Error') })] });
});

it('lets a mistake spoil only its own field, or its own query of a batch', async () => {
  const { body } = await post([
    { query: '{ a: fighter(id: "terence") { id } b: fighter(id: "terrence") { id } }' },
    { query: '{' },
    { query: '{ __typename }' },
  ]);
  expect(body).toMatchObject([
    { data: { a: null, b: { id: 10001 } }, errors: [{ path: ['a'], extensions: { code: 'UNKNOWN_FIGHTER' } }] },
    { errors: [{ extensions: { code: 'INVALID_QUERY' } }] },
    { data: { __typename: 'Query' } },
  ]);
});

it("tells an HTTP failure in GraphQL's format, with CORS", async () => {
  const { status, headers, body } = await post('{"query": ');
  expect([status, headers.get('access-control-allow-origin')]).toEqual([400, '*']);
  expect(body.errors[0].extensions.code).toBe('INVALID_JSON');
});

it('logs an internal failure, and tells the client nothing of it', async () => {
  const snapshot = builtInSnapshot();
  const facts = Object.defineProperty({ ...snapshot.facts }, 'traps', {
    get() {
      throw new Error('/srv/secret.db is on fire');
    },
  });
  const broken = await startServer({ snapshot: { ...snapshot, facts } });
  onTestFinished(broken.close);
  for (let run = 0; run < 4; run++) {
    const { text, body } = await broken.post('/graphql', { query: '{ dataset { version } }' });
    expect(body.errors[0].extensions).toEqual({ code: 'INTERNAL_ERROR' });
    expect(text).not.toContain('secret');
  }
  expect(broken.logs.filter(({ err }) => err?.message.includes('secret'))).toHaveLength(4);
});
