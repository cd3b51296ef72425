import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { serveFolder } from '../../api/http/pages.ts';
import { packagePath } from '../../db/package-root.ts';
import { tempFolder } from '../support/snapshots.ts';
import { expectProblem, serverFor } from './helpers.ts';

test('a built file is served to any origin, and revalidated by its ETag', async () => {
  const server = await serverFor();
  const { text, headers } = await server.get('/core.js');
  expect(text).toBe(readFileSync(packagePath('dist/web/core.js'), 'utf8'));
  expect(headers.get('content-type')).toMatch(/^text\/javascript/);
  expect(headers.get('access-control-allow-origin')).toBe('*');
  expect((await server.get('/core.js', { 'if-none-match': headers.get('etag') })).status).toBe(304);
});

test("a folder's page is served under its final slash, until the file goes", async () => {
  const folder = tempFolder();
  writeFileSync(join(folder, 'index.html'), '<p>Hello</p>');
  const server = await serverFor({ extend: (app, context) => serveFolder(app, context, '/extra/', folder) });
  expect((await server.get('/extra?move=3')).headers.get('location')).toBe('extra/?move=3');
  expect((await server.get('/extra/?move=3')).text).toBe('<p>Hello</p>');
  rmSync(join(folder, 'index.html'));
  expectProblem(await server.get('/extra/'), 404, 'NOT_FOUND');
});

test('no other file is served', async () => {
  const server = await serverFor();
  expect(existsSync(packagePath('package.json'))).toBe(true);
  for (const path of ['/package.json', '/examples/..%2Fpackage.json', '/docs/%2e%2e%2f%2e%2e%2fpackage.json']) {
    expectProblem(await server.get(path), 404, 'NOT_FOUND');
  }
});

test('a page allows nothing inline and nothing from another host', async () => {
  const policy = (await (await serverFor()).get('/docs')).headers.get('content-security-policy');
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/unsafe|\*|https?:/);
});
