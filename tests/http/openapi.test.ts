import { Validator } from '@seriousme/openapi-schema-validator';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { afterAll, expect, test } from 'vitest';
import { urlOf } from '../../api/rest/page-links.ts';
import { routes } from '../../api/rest/routes/index.ts';
import { startServer } from '../support/server.ts';

const ajv = new Ajv2020({ strict: false });
const server = await startServer();
const document = (await server.get('/openapi.json')).body;
ajv.addSchema({ components: document.components }, 'riposte');
afterAll(() => server.close());

function faultsOf(schema, value) {
  const validate = ajv.compile(JSON.parse(JSON.stringify(schema).replaceAll('"#/', '"riposte#/')));
  return validate(value) ? [] : validate.errors;
}

test('the document is valid OpenAPI 3.1, and every reference resolves', async () => {
  const validator = new Validator();
  expect(await validator.validate(structuredClone(document))).toEqual({ valid: true });
  expect(validator.version).toBe('3.1');
});

test('operation ids are unique, and each path parameter is declared', () => {
  const described = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.values(methods).map((operation) => ({ path, ...operation })),
  );
  expect(new Set(described.map(({ operationId }) => operationId)).size).toBe(described.length);
  for (const { path, parameters = [] } of described) {
    const declared = parameters.filter((parameter) => parameter.in === 'path').map(({ name }) => name);
    expect(declared.sort(), path).toEqual((path.match(/(?<=\{)\w+/g) ?? []).sort());
  }
});

test.each(routes)('$method $path: its example works, and fits its schemas', async ({ method, path }) => {
  const { parameters, requestBody, responses } = document.paths[path.replace(/:(\w+)/g, '{$1}')][method.toLowerCase()];
  const sent = requestBody ? [requestBody.content['application/json']] : parameters.filter((one) => 'example' in one);
  for (const { schema, example } of sent) expect(faultsOf(schema, example)).toEqual([]);

  const reply = requestBody
    ? await server.post(path, sent[0].example)
    : await server.get(urlOf(path, Object.fromEntries(sent.map(({ name, example }) => [name, example]))));
  const { schema, example } = responses[200].content['application/json'];
  expect(reply.status).toBe(200);
  expect(faultsOf(schema, reply.body)).toEqual([]);
  expect(faultsOf(schema, example)).toEqual([]);
});

test('an error fits the problem schema', async () => {
  const { schema } = document.components.responses.NotFound.content['application/problem+json'];
  expect(faultsOf(schema, (await server.get('/v1/heroes/terence')).body)).toEqual([]);
  expect(faultsOf(schema, {})).not.toEqual([]);
});
