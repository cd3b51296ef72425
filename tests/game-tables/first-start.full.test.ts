import { execFileSync, spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { PUBLIC_DUMP } from '../../cli/import/public-dump.ts';
import { packagePath } from '../../db/package-root.ts';
import { runCli, serveCli } from '../support/cli.ts';
import { GAME_TABLES } from '../support/game-tables.ts';
import { describeWith } from '../support/programs.ts';
import { seededDatabase, tempDatabase } from '../support/snapshots.ts';
import { commit, folderWith, madeUpTables } from './made-up.ts';

const QUESTION = 'Download and import them now?';
const PATIENCE = { timeout: 60_000 };

/** An environment in which git reads a local folder in place of the public dump. */
function withDump(folder = folderWith(madeUpTables()), url = commit(folder)) {
  const git = { GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: `url.${url}.insteadOf`, GIT_CONFIG_VALUE_0: PUBLIC_DUMP };
  return { ...git, RIPOSTE_DB: seededDatabase(), CI: '' };
}

const withNoDump = () => withDump(null, pathToFileURL(join(folderWith(), 'gone')).href);
const datasetAt = async (url) => (await fetch(`${url}/v1/dataset`)).json();

async function served(env, args = []) {
  const server = await serveCli({ env, args });
  const dataset = await datasetAt(server.url);
  return { dataset, ...(await server.stop()) };
}

/** Starts the server on a pseudo-terminal. */
async function atTerminal(env, command = 'exec "$NODE" "$CLI" serve') {
  const paths = { NODE: process.execPath, CLI: packagePath('dist/cli.js'), SHELL: '/bin/sh' };
  const child = spawn('script', ['-qefc', command, '/dev/null'], {
    env: { ...process.env, ...env, ...paths, PORT: '0' },
  });
  const ended = new Promise((resolve) => child.once('close', resolve));
  const terminal = {
    text: '',
    type: (keys) => child.stdin.write(keys),
    shows: (text) => expect.poll(() => terminal.text, PATIENCE).toContain(text),
    interrupt: () => terminal.type('\x03') && ended,
    ended,
  };
  child.stdout.on('data', (chunk) => {
    terminal.text += chunk;
  });
  onTestFinished(() => void child.kill());
  await terminal.shows('Importing the game');
  return Object.assign(terminal, { url: /http:\/\/\S+:\d+/.exec(terminal.text)[0] });
}

describeWith(['git'], 'the public dump', () => {
  test('is what import takes with no source, naming the address, the commit and the owner', async () => {
    const folder = folderWith(madeUpTables());
    const { code, stdout, stderr } = await runCli(['import'], { env: withDump(folder) });
    const hash = execFileSync('git', ['rev-parse', '--short=8', 'HEAD'], { cwd: folder, encoding: 'utf8' }).trim();
    expect(code, stderr).toBe(0);
    for (const words of [PUBLIC_DUMP, 'TipsWorks', `Downloading the tables of commit ${hash}`])
      expect(stderr).toContain(words);
    expect(stdout).toContain(hash);
  });

  test('is not downloaded without a terminal: the start prints the command', async () => {
    const env = withDump();
    const { dataset, stdout } = await served(env);
    expect(dataset).toMatchObject({ imported: false, importHint: expect.stringContaining('Importing') });
    expect(stdout).toContain(` import --db "${env.RIPOSTE_DB}"`);
    expect(stdout).not.toContain(QUESTION);
  });

  test('is imported before the first answer with RIPOSTE_IMPORT=true, and only once', async () => {
    const env = { ...withDump(), RIPOSTE_IMPORT: 'true' };
    expect((await served(env)).dataset).toMatchObject({ imported: true, importHint: null });
    expect((await served(env)).stderr).not.toContain(PUBLIC_DUMP);
  });

  test('out of reach leaves the server starting as usual, and saying why', async () => {
    const { dataset, stderr, code } = await served({ ...withNoDump(), RIPOSTE_IMPORT: 'true' });
    expect([dataset.imported, code]).toEqual([false, 0]);
    expect(stderr).toMatch(/Could not fetch .*\n.*carries on/);
  });

  test('gives way to any other source in RIPOSTE_IMPORT, unless the database is read-only', async () => {
    const env = { ...withNoDump(), RIPOSTE_IMPORT: folderWith(madeUpTables()) };
    expect((await served(env, ['--read-only'])).stderr).toContain('read-only');
    expect((await served(env)).dataset.imported).toBe(true);
  });
});

describeWith(['git', 'script', 'ps'], 'a first start at a terminal', () => {
  test('answers while it waits, and imports on a yes', async () => {
    const terminal = await atTerminal(withDump());
    await terminal.shows(QUESTION);
    expect((await datasetAt(terminal.url)).imported).toBe(false);
    terminal.type('y\n');
    await expect.poll(async () => (await datasetAt(terminal.url)).imported, PATIENCE).toBe(true);
    expect(await terminal.interrupt()).toBe(0);
  });

  test('remembers a no, and not an interruption', async () => {
    const env = withDump();
    for (const reply of ['', '\n']) {
      const terminal = await atTerminal(env);
      await terminal.shows(QUESTION);
      terminal.type(reply);
      if (reply) await terminal.shows('To do so, run');
      expect(await terminal.interrupt()).toBe(0);
    }
    const again = await atTerminal(env);
    await again.shows('To do so, run');
    expect(again.text).not.toContain(QUESTION);
    expect((await datasetAt(again.url)).imported).toBe(false);
    await again.interrupt();
  });

  test('asks nothing as a background job', async () => {
    const terminal = await atTerminal(withDump(), 'set -m; "$NODE" "$CLI" serve & read line; kill $!; wait');
    await terminal.shows('To do so, run');
    expect(terminal.text).not.toContain(QUESTION);
    terminal.type('\n');
    expect(await terminal.ended).toBe(0);
  });
});

const RELEASED = process.env.RIPOSTE_RELEASED;

describe.skipIf(!RELEASED || !GAME_TABLES)(
  'tables imported by the first release (needs RIPOSTE_RELEASED and RIPOSTE_GAME_TABLES)',
  () => {
    test('are served, and importing again keeps the corrections', async () => {
      const env = { RIPOSTE_DB: tempDatabase() };
      writeFileSync(env.RIPOSTE_DB, gunzipSync(readFileSync(join(RELEASED, 'acab6db.db.gz'))));
      const before = await served(env);
      expect(before.dataset).toMatchObject({ imported: true, importHint: null });

      expect(await runCli(['import', GAME_TABLES], { env })).toMatchObject({ code: 0 });
      const after = await served(env);
      expect(after.dataset.version).not.toBe(before.dataset.version);
      expect(after.dataset.layers[2]).toEqual(before.dataset.layers[2]);
    });
  },
);
