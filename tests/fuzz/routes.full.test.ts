import { Ajv2020 } from 'ajv/dist/2020.js';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { operations } from '../../api/operations.ts';
import { DATA_PAGE_TYPE } from '../../render/formats/data-page.ts';
import { currentOpenApi, referencedName } from '../../scripts/openapi-document.ts';
import { askGraphql, fullQuery } from '../graphql/ask-both.ts';
import { describeWithTables, importedSnapshot } from '../support/game-tables.ts';
import { startServer } from '../support/server.ts';
import { builtInSnapshot, seededDatabase } from '../support/snapshots.ts';
import { anyText, mutated, runs } from './arbitraries.ts';
import { valueFor, variationOf } from './from-schema.ts';
import { requestFor, routesIn } from './requests.ts';

const HANG_MS = 20_000;

const document = await currentOpenApi(builtInSnapshot());
const ajv = new Ajv2020({ strict: false }).addSchema(document, 'openapi');
const ROUTES = routesIn(document);

/** Inputs drawn from the route's schema, and its example with one or two changes. */
function inputsFor({ schema, example }) {
  const varied = variationOf(document, schema, example);
  const inputs = fc.oneof(
    valueFor(document, schema),
    varied,
    varied.chain((once) => variationOf(document, schema, once)),
  );
  // As they arrive: JSON has no -0.
  return inputs.map((input) => JSON.parse(JSON.stringify(input)));
}

function send(server, route, input) {
  const { path, ...init } = requestFor(route, input);
  return server.request(path, { ...init, signal: AbortSignal.timeout(HANG_MS) });
}

const validators = new Map();

function expectDocumented({ responses }, { status, headers, body, text }) {
  expect(status, text).toBeLessThan(500);
  const listed = responses[status] ?? responses.default;
  const { content } = listed.$ref ? document.components.responses[referencedName(listed.$ref)] : listed;
  const type = headers.get('content-type').replace('; charset=utf-8', '');
  expect(Object.keys(content)).toContain(type);
  if (body === undefined) return;
  const schema = JSON.stringify(content[type].schema).replaceAll('"#/', '"openapi#/');
  if (!validators.has(schema)) validators.set(schema, ajv.compile(JSON.parse(schema)));
  const validate = validators.get(schema);
  expect(validate(body) ? [] : validate.errors).toEqual([]);
}

function fuzzRoutes(getSnapshot) {
  let server;
  beforeAll(async () => {
    server = await startServer({ snapshot: getSnapshot(), settings: { database: seededDatabase() } });
  });
  afterAll(() => server.close());

  it.each(ROUTES)('$method $path never fails, and every reply fits its schema', async (route) => {
    expect((await send(server, route, route.example)).status).toBe(200);
    const property = fc.asyncProperty(inputsFor(route), async (input) => {
      expectDocumented(route.described, await send(server, route, input));
    });
    await fc.assert(property, runs(/\.png$|check$/.test(route.path) ? 8 : 40));
  });

  it.each(ROUTES.filter(({ described }) => DATA_PAGE_TYPE in described.responses[200].content))(
    '$path fits its schema with format=json',
    async (route) => {
      const reply = await send(server, route, { ...route.example, format: 'json' });
      expect(reply.status).toBe(200);
      expectDocumented(route.described, reply);
    },
  );

  let answeredInAll = 0;

  it.each(operations)('GraphQL $name never fails', async (operation) => {
    const inputs = inputsFor(ROUTES.find(({ described }) => described.operationId === operation.name));
    const objects = inputs.filter((input) => typeof input === 'object' && input !== null);
    let answered = 0;
    const property = fc.asyncProperty(objects, async (input) => {
      const { code } = await askGraphql(server, operation, input);
      expect(code, JSON.stringify(server.logs.at(-1)?.err)).not.toBe('INTERNAL_ERROR');
      if (code === undefined) answered++;
    });
    await fc.assert(property, { ...runs(15), examples: [[operation.examples[0]]] });
    expect(answered).toBeGreaterThan(0);
    answeredInAll += answered - 1;
  });

  it('and GraphQL answered many of those drawn inputs, not only the examples', () => {
    expect(answeredInAll).toBeGreaterThan(operations.length * 2);
  });

  it('a damaged GraphQL query gets data or errors, and never fails', async () => {
    const queries = operations.map((operation) => fullQuery(operation, operation.examples[0]));
    const syntax = fc.constantFrom(
      ...'{ } ( ) [ ] : ! $ @skip(if:true) ... ...F on null __typename a: # """'.split(' '),
    );
    const requests = fc
      .constantFrom(...queries)
      .chain(({ query, variables }) =>
        mutated(fc.constant(query), fc.oneof(syntax, anyText)).map((text) => ({ query: text, variables })),
      );
    let answered = 0;
    const property = fc.asyncProperty(requests, async (request) => {
      const { status, body } = await server.post('/graphql', request);
      expect(status).toBeLessThan(500);
      if (!body.errors) answered++;
      expect(body.data ?? body.errors).toBeDefined();
      expect((body.errors ?? []).map(({ extensions }) => extensions.code)).not.toContain('INTERNAL_ERROR');
    });
    await fc.assert(property, runs(200));
    expect(answered).toBeGreaterThan(20);
  });
}

describe('on the built-in facts', () => fuzzRoutes(builtInSnapshot));
describeWithTables("on the game's tables", () => fuzzRoutes(importedSnapshot));
