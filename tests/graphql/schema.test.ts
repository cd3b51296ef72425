import { isEnumType, isIntrospectionType } from 'graphql';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { buildSchema } from '../../api/graphql/schema.ts';
import { startServer } from '../support/server.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.close());

async function dataOf(query, variables = undefined) {
  const { body } = await server.post('/graphql', { query, variables });
  expect(body.errors).toBeUndefined();
  return body.data;
}

it('describes every type, field and argument', () => {
  const types = Object.values(buildSchema().getTypeMap()).filter((type) => !isIntrospectionType(type));
  const fields = types.flatMap((type) => (isEnumType(type) ? [] : Object.values(type.getFields?.() ?? {})));
  const parts = [...types, ...fields, ...fields.flatMap(({ args = [] }) => args)];
  expect(fields.length).toBeGreaterThan(100);
  expect(parts.filter(({ description }) => !description).map(({ name }) => name)).toEqual([]);
});

describe('links', () => {
  it('lead from heroes to their moves, parts and talents', async () => {
    const { heroes } = await dataOf('{ heroes { name moves { number parts { priority } } talents { name } } }');
    const terrence = heroes.find(({ name }) => name === 'Terrence');
    expect(terrence.moves.find(({ number }) => number === 11).parts[0]).toEqual({ priority: 2 });
    expect(terrence.talents).toContainEqual({ name: 'Counter Attack' });
    expect(heroes.flatMap(({ talents }) => talents)).toHaveLength(211);
  });

  it('lead back from a move and a talent to the owner', async () => {
    const data = await dataOf(`{
      moves(fighter: 20014, limit: 1) { fighter { name talents { id } } }
      talents(hero: "viola", limit: 1) { hero { slug } } }`);
    expect(data).toEqual({
      moves: [{ fighter: { name: 'Holy Father', talents: [] } }],
      talents: [{ hero: { slug: 'viola' } }],
    });
  });

  it('lead from a verdict to both fighters, and tell the two Elenas apart', async () => {
    const { counter } = await dataOf(`{ counter(defender: "elena", attacker: "elena") {
      defender { kind } attacker { kind moves(limit: 1) { fighter { kind } } } } }`);
    expect(counter).toEqual({
      defender: { kind: 'HERO' },
      attacker: { kind: 'ENEMY', moves: [{ fighter: { kind: 'ENEMY' } }] },
    });
  });
});

describe('a list', () => {
  it('is whole unless a limit is given', async () => {
    const { enemies, matchups, page } = await dataOf(
      '{ enemies { id } matchups { __typename } page: enemies(limit: 2, offset: 1) { id } }',
    );
    expect(enemies).toHaveLength((await server.get('/v1/enemies')).body.count);
    expect(matchups).toHaveLength((await server.get('/v1/matchups')).body.count);
    expect(page).toEqual(enemies.slice(1, 3));
  });

  it('is whole even past the largest page of REST', async () => {
    const snapshot = builtInSnapshot();
    const traps = Array.from({ length: 2001 }, (_, id) => ({ id, name: 'Rake', translations: {}, origins: {} }));
    server.swap({ ...snapshot, facts: { ...snapshot.facts, traps } });
    const data = await dataOf('{ traps { id } }').finally(() => server.swap(snapshot));
    expect(data.traps).toEqual(traps.map(({ id }) => ({ id })));
  });
});

describe('arguments', () => {
  const question = (rest) => `counter(attacker: "holy father", ${rest}) { reason }`;

  it.each([
    'defender: "Terrence", move: 3, fraction: 0.3',
    'defender: 10001, move: "3", fraction: "30%"',
    'defender: "terrence", move: 3, fraction: "0,3", rules: game, talents: "all"',
    'defender: "terrence", move: 3, fraction: 1, talents: [11202], part: null',
  ])('may be written as %s', async (rest) => {
    expect(await dataOf(`{ ${question(rest)} }`)).toEqual({ counter: { reason: 'WINDOW' } });
  });

  it.each([
    ['$d: ID!, $m: ID, $f: Fraction, $t: [ID!], $r: Ruleset', { m: '3', f: '30%', t: ['all'] }],
    ['$d: String!, $m: Int, $f: Float, $t: String, $r: String', { m: 3, f: 0.3, t: 'all' }],
    ['$d: String!, $m: Int!, $f: Float! = 0.3, $t: [Int!]!, $r: String!', { m: 3, t: [11202] }],
  ])('may be declared as %s', async (declarations, variables) => {
    const query = `query (${declarations}) { ${question('defender: $d, move: $m, fraction: $f, talents: $t, rules: $r')} }`;
    for (let run = 0; run < 4; run++) {
      expect(await dataOf(query, { d: 'terrence', r: 'game', ...variables })).toEqual({
        counter: { reason: 'WINDOW' },
      });
    }
  });

  it('may not be declared as a type that does not fit', async () => {
    const query = 'query ($id: Boolean!) { fighter(id: $id) { name } }';
    const { body } = await server.post('/graphql', { query, variables: { id: true } });
    expect(body).toMatchObject({ errors: [{ extensions: { code: 'INVALID_QUERY' } }] });
  });
});
