import { execFile } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { SETTINGS } from '../../api/settings.ts';
import { packagePath } from '../../db/package-root.ts';
import { startServer } from '../support/server.ts';
import { seededDatabase } from '../support/snapshots.ts';
import { anchorsOf, examplesOf, relativeLinksOf } from './markdown.ts';
import { mismatch } from './matching.ts';

const DOCUMENTED_URL = 'http://localhost:4000';
const UNSET = Object.fromEntries(Object.values(SETTINGS).map(({ variable }) => [variable, undefined]));
const PAGES = [
  'README.md',
  'CHANGELOG.md',
  'seed/facts/README.md',
  ...readdirSync(packagePath('docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server?.close());

/** A folder in which the package is installed, with its own database. A page's examples share it, in order. */
function createWorkspace() {
  const folder = mkdtempSync(join(tmpdir(), 'riposte-docs-'));
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(packagePath(), join(folder, 'node_modules/riposte'));
  seededDatabase(join(folder, 'riposte.db'));
  return folder;
}

function shell(command, cwd) {
  const env = { ...process.env, ...UNSET, RIPOSTE_DB: join(cwd, 'riposte.db') };
  const script = command.replaceAll('npm run -s riposte --', 'node node_modules/riposte/dist/cli.js');
  return new Promise((resolve) => {
    execFile('bash', ['-c', script], { cwd, env, maxBuffer: 2 ** 26 }, (error, stdout, stderr) =>
      resolve({ failed: Boolean(error), outputs: [stdout, stdout + stderr] }),
    );
  });
}

const RUNNERS = {
  console: shell,
  js(source, folder) {
    writeFileSync(join(folder, 'example.mjs'), source);
    return shell('node example.mjs', folder);
  },
  async graphql(query) {
    const { body, text } = await server.post('/graphql', { query });
    return { failed: 'errors' in body, outputs: [text, JSON.stringify(body.data ?? null)] };
  },
};

describe.each(PAGES)('%s', (page) => {
  const markdown = readFileSync(packagePath(page), 'utf8');
  let folder;
  beforeAll(() => {
    folder = createWorkspace();
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  it('links only to files and headings that exist', () => {
    const broken = relativeLinksOf(markdown).filter((link) => {
      const [path, anchor] = link.split('#');
      const file = path ? packagePath(dirname(page), decodeURI(path)) : packagePath(page);
      return !existsSync(file) || (anchor && !anchorsOf(readFileSync(file, 'utf8')).includes(anchor));
    });
    expect(broken).toEqual([]);
  });

  for (const { kind, line, source, expected } of examplesOf(markdown)) {
    it(`gives what line ${line} shows`, async () => {
      const { failed, outputs } = await RUNNERS[kind](source.replaceAll(DOCUMENTED_URL, server.url), folder);
      // Only a command whose output is shown may fail: the page is then showing its error.
      if (kind !== 'console' || expected.trim() === '') expect(failed, outputs.join('\n')).toBe(false);
      const faults = outputs.map((output) => mismatch(expected, output.replaceAll(server.url, DOCUMENTED_URL)));
      expect(faults.every(Boolean) ? `${source}\n${faults.join('\n')}` : undefined).toBeUndefined();
    });
  }
});
