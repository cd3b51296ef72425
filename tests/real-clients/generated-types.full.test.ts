import { execFile } from 'node:child_process';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { codegen } from '@graphql-codegen/core';
import * as operationsPlugin from '@graphql-codegen/typescript-operations';
import { buildClientSchema, getIntrospectionQuery, parse, printSchema } from 'graphql';
import { expect, test } from 'vitest';
import { packagePath } from '../../db/package-root.ts';
import { typesOfDocument } from '../../scripts/client-source.ts';
import { serverFor } from '../http/helpers.ts';
import { tempFolder } from '../support/snapshots.ts';

/** Compiles `main` strictly beside the generated types, runs it, and gives the JSON that it prints. */
async function compileAndRun(generated, main) {
  const cwd = tempFolder();
  symlinkSync(packagePath('node_modules'), join(cwd, 'node_modules'), 'junction');
  writeFileSync(join(cwd, 'generated.mts'), generated);
  writeFileSync(join(cwd, 'main.mts'), main);
  const node = (...args) =>
    promisify(execFile)(process.execPath, args, { cwd }).catch((error) => expect.fail(error.stdout + error.stderr));
  const options = ['--strict', '--skipLibCheck', '--module', 'nodenext', '--target', 'es2022'];
  await node('node_modules/typescript/bin/tsc', ...options, 'main.mts');
  return JSON.parse((await node('main.mjs')).stdout);
}

test('GraphQL Code Generator types a query from the live schema, and its unions narrow', async () => {
  const server = await serverFor();
  const schema = buildClientSchema((await server.post('/graphql', { query: getIntrospectionQuery() })).body.data);
  const query = `query Ask($q: String!) { ask(q: $q) { result { __typename
    ... on Verdict { verdict using { moveDetails { number } } } ... on WindowGuide { windows { start } } } } }`;
  const generated = await codegen({
    filename: 'generated.mts',
    schema: parse(printSchema(schema)),
    documents: [{ document: parse(query) }],
    config: { scalars: { Fraction: 'number | string' } },
    plugins: [{ operations: {} }],
    pluginMap: { operations: operationsPlugin },
  });
  const main = `import type { AskQuery, AskQueryVariables } from './generated.mjs';
    const variables: AskQueryVariables = { q: 'When do I counter as Terrence?' };
    const body = JSON.stringify({ query: ${JSON.stringify(query)}, variables });
    const reply = await fetch('${server.url}/graphql', { method: 'POST', headers: { 'content-type': 'application/json' }, body });
    const result = ((await reply.json()).data as AskQuery).ask?.result;
    // @ts-expect-error Only a verdict has it.
    result?.verdict;
    const start: number | undefined = result?.__typename === 'WindowGuide' ? result.windows[0].start : undefined;
    console.log(start);`;
  expect(await compileAndRun(generated, main)).toBe(0.117);
});

test('openapi-fetch types the JSON of a route that also has files, its files, and its errors', async () => {
  const server = await serverFor();
  const generated = await typesOfDocument((await server.get('/openapi.json')).body);
  const main = `import createClient from 'openapi-fetch';
    import type { paths } from './generated.mjs';
    const client = createClient<paths, 'application/json' | 'application/problem+json'>({ baseUrl: '${server.url}' });
    const route = '/v1/matchups/{defender}/{attacker}';
    const path = { defender: 'terrence', attacker: 'holy-father' };
    const table = await client.GET(route, { params: { path, query: { talents: [11202, 11201] } } });
    const file = await client.GET(route, { params: { path, query: { format: 'CSV' } }, parseAs: 'text' });
    const wrong = await client.GET(route, { params: { path: { ...path, defender: 'terence' } } });
    const batch = await client.POST('/v1/verdicts', { body: { queries: [{ mechanic: 'COUNTER', ...path, move: 31 }] } });
    // @ts-expect-error There is no such field.
    table.data?.height;
    const seen: [string?, boolean?, string?, (string | null)?] =
      [table.data?.attacker.slug, file.data?.includes(','), wrong.error?.code, batch.data?.results[0].verdict];
    console.log(JSON.stringify(seen));`;
  expect(await compileAndRun(generated, main)).toEqual(['holy-father', true, 'UNKNOWN_FIGHTER', 'NO']);
});
