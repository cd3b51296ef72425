import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { operations } from '../../api/operations.ts';
import { startServer } from '../support/server.ts';
import { askGraphql, askRest, fullQuery } from './ask-both.ts';

const examples = operations.flatMap((operation) =>
  operation.examples.map((input) => [operation.name, input, operation]),
);
const named = (name) => operations.find((operation) => operation.name === name);

let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.close());

describe('every example gets the same answer from REST and GraphQL', () => {
  it.each(examples)('%s %j', async (_name, input, operation) => {
    const expected = await askRest(server, operation, input);
    expect(expected).toHaveProperty('answer');
    // The first run is interpreted, and a small query is compiled by the third.
    const runs = fullQuery(operation, input).query.length > 4000 ? 1 : 3;
    for (let run = 0; run < runs; run++) expect(await askGraphql(server, operation, input)).toEqual(expected);
  });
});

describe('a mistake gets the same code', () => {
  const question = { defender: 'terrence', attacker: 'holy-father' };

  it.each([
    ['UNKNOWN_FIGHTER', 'counter', { ...question, defender: 'terence' }],
    ['INVALID_PARAMETER', 'counter', { ...question, fraction: 20 }],
    ['INVALID_PARAMETER', 'counter', { ...question, fraction: 'NaN' }],
    ['UNKNOWN_MOVE', 'move', { fighter: 'terrence', move: 9999 }],
    ['NOT_UNDERSTOOD', 'ask', { q: 'can Terrence counter Jenny on a Tuesday?' }],
    ['INVALID_PARAMETER', 'heroes', { lang: 'xx' }],
    ['INVALID_PARAMETER', 'heroes', { limit: 0 }],
    ['INVALID_PARAMETER', 'heroes', { limit: 99999 }],
    ['INVALID_PARAMETER', 'heroes', { offset: -1 }],
  ])('and the same words and suggestions: %s for %s %j', async (code, name, input) => {
    const expected = await askRest(server, named(name), input);
    expect(expected.code).toBe(code);
    // A URL has only text, so REST quotes a number that GraphQL does not.
    const unquoted = ({ message, ...rest }) => ({ ...rest, message: message.replaceAll('"', '') });
    expect(unquoted(await askGraphql(server, named(name), input))).toEqual(unquoted(expected));
  });

  it.each([
    ['MISSING_PARAMETER', '{ counter(attacker: "jenny") { verdict } }'],
    ['MISSING_PARAMETER', 'query ($id: ID!) { fighter(id: $id) { name } }'],
    ['UNKNOWN_PARAMETER', '{ heroes(limt: 1) { name } }'],
    ['REPEATED_PARAMETER', '{ heroes(limit: 1, limit: 2) { name } }'],
    ['INVALID_PARAMETER', '{ heroes(limit: 1.5) { name } }'],
    ['INVALID_PARAMETER', '{ counter(defender: "terrence", rules: HOUSE) { verdict } }'],
    ['INVALID_PARAMETER', '{ heroes { moves(limit: 0) { name } } }'],
    ['INVALID_QUERY', '{ heroes { height } }'],
  ])('when GraphQL itself finds it: %s for %s', async (code, query) => {
    const { body } = await server.post('/graphql', { query });
    expect(body.errors.map(({ extensions }) => extensions.code)).toEqual([code]);
  });
});
