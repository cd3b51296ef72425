import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { RELEASE } from '../../db/package-root.ts';
import { batchOf, beginPost, serverFor } from '../http/helpers.ts';
import { runCli, serveCli } from '../support/cli.ts';
import { tempDatabase } from '../support/snapshots.ts';
import { renameTerrence } from './datasets.ts';

const PATIENCE = { timeout: 30_000 };

async function served(options = {}) {
  const server = await serveCli(options);
  onTestFinished(() => server.stop('SIGKILL'));
  return server;
}

function expectOneLine({ code, stdout, stderr }, message) {
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr).toMatch(/^riposte: .+\n$/);
  expect(stderr).toMatch(message);
}

test('--version prints the release', async () => {
  expect(await runCli(['--version'])).toEqual({ code: 0, stdout: `${RELEASE}\n`, stderr: '' });
});

test('start-up prints the address, and questions that work', async () => {
  const { url, output } = await served();
  const questions = [...output.stdout.matchAll(/curl "(.+)"/g)].map((match) => match[1]);
  expect(questions).toHaveLength(3);
  for (const question of questions) {
    expect(question.startsWith(url)).toBe(true);
    expect((await fetch(question)).status, question).toBe(200);
  }
  // V8 complains of a flag that it doesn't know.
  expect(output.stderr).not.toMatch(/flag/);
});

test('a port in use gets one line', async () => {
  const { port } = new URL((await serverFor()).url);
  expectOneLine(await runCli(['serve', '--port', port]), new RegExp(`Port ${port} is already in use`));
});

test('a wrong setting gets one line', async () => {
  expectOneLine(await runCli(['serve'], { env: { RIPOSTE_RATE_LIMIT: 'lots' } }), /RIPOSTE_RATE_LIMIT must be/);
});

test('a corrupt database gets one line, and is left as it was', async () => {
  const database = tempDatabase();
  writeFileSync(database, 'These are my notes, not a database.');
  expectOneLine(await runCli(['serve', '--port', '0', '--db', database]), /riposte\.db/);
  expect(readFileSync(database, 'utf8')).toBe('These are my notes, not a database.');
});

test('read-only mode creates no database', async () => {
  const database = tempDatabase();
  expectOneLine(await runCli(['serve', '--port', '0', '--read-only', '--db', database]), /riposte\.db/);
  expect(() => readFileSync(database)).toThrow(/ENOENT/);
});

test('SIGTERM finishes a request in flight, then exits with 0', async () => {
  const { url, output, stop } = await served({ env: { RIPOSTE_TIMEOUT_SECONDS: '600' } });
  const body = JSON.stringify(batchOf(3));
  const { socket, reply } = await beginPost(url, '/v1/verdicts', body.length);
  const ended = stop('SIGTERM');
  await expect.poll(() => output.stderr, PATIENCE).toContain('stopping');
  socket.write(body);
  expect((await reply()).body.results).toHaveLength(3);
  expect((await ended).code).toBe(0);
});

test('a client that never finishes does not hold up a shutdown', async () => {
  const { url, stop } = await served({ env: { RIPOSTE_TIMEOUT_SECONDS: '2' } });
  await beginPost(url, '/v1/verdicts', 100);
  expect((await stop('SIGTERM')).code).toBe(0);
});

test('new data is served without a restart, and a broken file leaves the old data serving', async () => {
  const database = tempDatabase();
  const { url, output } = await served({ env: { RIPOSTE_DB: database } });
  const name = async () => (await (await fetch(`${url}/v1/heroes/10001`)).json()).name;
  expect(await name()).toBe('Terrence');

  renameTerrence(database, 'Terrence II');
  await expect.poll(name, PATIENCE).toBe('Terrence II');

  const broken = tempDatabase();
  writeFileSync(broken, 'not a database');
  renameSync(broken, database);
  await expect.poll(() => output.stderr, PATIENCE).toContain('reload failed');
  expect(await name()).toBe('Terrence II');

  const mended = tempDatabase();
  renameTerrence(mended, 'Terrence III');
  renameSync(mended, database);
  await expect.poll(name, PATIENCE).toBe('Terrence III');
});
