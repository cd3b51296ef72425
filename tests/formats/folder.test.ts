import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { writeExport } from '../../cli/export/folder.ts';
import { hashOf, manifestName } from '../../cli/export/manifest.ts';
import { contentsOf } from '../site/support.ts';
import { runCli } from '../support/cli.ts';
import { tempFolder } from '../support/snapshots.ts';

const MANIFEST = manifestName('site');
const FIRST = { 'index.html': 'home\n', 'enemies/dog.html': 'dog\n', 'old/deep/crow.html': 'crow\n' };
const SECOND = { 'index.html': 'home\n', 'enemies/dog.html': 'a bigger dog\n', 'enemies/stag.html': 'stag\n' };

function write(folder, contents, options = {}) {
  const files = Object.entries(contents).map(([path, text]) => ({ path, make: () => text }));
  return writeExport(folder, files, { kind: 'site', ...options });
}

async function exported() {
  const folder = join(tempFolder(), 'site');
  await write(folder, FIRST);
  return folder;
}

it("writes what changed, removes what it no longer makes, and leaves others' files", async () => {
  const folder = await exported();
  writeFileSync(join(folder, 'enemies/notes.html'), 'mine');
  expect(await write(folder, SECOND)).toEqual({
    written: ['enemies/dog.html', 'enemies/stag.html'],
    removed: ['old/deep/crow.html'],
  });
  expect(contentsOf(folder)).toEqual({ ...SECOND, 'enemies/notes.html': 'mine', [MANIFEST]: expect.any(String) });
  expect(existsSync(join(folder, 'old'))).toBe(false);
});

describe('with something in the way, even with --force', () => {
  it.each([
    ['a file', (path) => writeFileSync(path('enemies/stag.html'), 'mine')],
    ['a folder', (path) => mkdirSync(path('enemies/stag.html'))],
    ['a link to a file', (path, outside) => symlinkSync(join(outside, 'stag.html'), path('enemies/stag.html'))],
    ['a link to a folder', (path, outside) => symlinkSync(outside, path('heroes'))],
    ['a file where a folder goes', (path) => writeFileSync(path('heroes'), 'mine')],
    ["another's list of files", (path) => writeFileSync(path(MANIFEST), 'mine')],
  ])('%s stops it before it writes', async (_, obstruct) => {
    const [folder, outside] = [await exported(), tempFolder()];
    obstruct((name) => join(folder, name), outside);
    const before = contentsOf(folder);
    await expect(write(folder, { ...SECOND, 'heroes/viola.html': 'viola' }, { force: true })).rejects.toThrow(
      /in the way of (enemies\/stag|heroes\/viola).html|not written by Riposte/,
    );
    expect([contentsOf(folder), readdirSync(outside)]).toEqual([before, []]);
  });
});

it('replaces an edited page only with --force, and never removes one', async () => {
  const folder = await exported();
  for (const path of ['index.html', 'old/deep/crow.html']) writeFileSync(join(folder, path), 'edited');
  await expect(write(folder, SECOND)).rejects.toThrow('edited index.html in');
  await write(folder, SECOND, { force: true });
  expect(contentsOf(folder)).toMatchObject({ ...SECOND, 'old/deep/crow.html': 'edited' });
});

it('knows its files after git has changed their line endings', async () => {
  const folder = await exported();
  for (const [path, text] of Object.entries(contentsOf(folder))) {
    writeFileSync(join(folder, path), text.replaceAll('\n', '\r\n'));
  }
  expect((await write(folder, SECOND)).written).toEqual(['enemies/dog.html', 'enemies/stag.html']);
});

it('carries on after an export that was cut short', async () => {
  const folder = await exported();
  // No disk can hold both of the last two, which fails the export after the others are written.
  await expect(write(folder, { ...SECOND, clash: '', 'clash/inside': '' })).rejects.toThrow();
  expect(contentsOf(folder)).toMatchObject({ ...FIRST, ...SECOND });
  await write(folder, SECOND);
  expect(contentsOf(folder)).toEqual({ ...SECOND, [MANIFEST]: expect.any(String) });
});

it.each(['../secret.txt', '.git/config', 'a/../../secret.txt'])('removes no %s that its list names', async (path) => {
  const folder = await exported();
  writeFileSync(join(folder, '../secret.txt'), 'secret');
  writeFileSync(join(folder, MANIFEST), `${path} ${hashOf(Buffer.from('secret'))}\n`, { flag: 'a' });
  await expect(write(folder, SECOND)).rejects.toThrow('is damaged');
  expect(existsSync(join(folder, '../secret.txt'))).toBe(true);
});

it("refuses a wiki's own index.html at once, from the command line", async () => {
  const folder = tempFolder();
  writeFileSync(join(folder, 'index.html'), 'our wiki');
  const { code, stderr } = await runCli(['export', '--site', folder]);
  expect([code, contentsOf(folder)]).toEqual([1, { 'index.html': 'our wiki' }]);
  expect(stderr).toMatch(/^riposte: .* in the way of index.html in .*\n$/);
});

it.each([
  [['--site', ' '], '--site needs a folder'],
  [['--site', 'x', '--format', 'csv'], 'cannot be used with'],
  [['--site', 'x', '--rules', 'mine'], 'rules must be'],
  [['--site', 'x', '--lang', 'xx'], 'lang'],
  [['--site', 'riposte.db'], 'is not a folder'],
])('refuses %j', async (args, message) => {
  expect(await runCli(['export', ...args])).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

describe('tables', () => {
  const csv = { kind: 'csv' };

  it("never take a person's file for their own, whatever it holds", async () => {
    const folder = tempFolder();
    writeFileSync(join(folder, 'heroes.csv'), 'name,dataset_version\nMine,1\n');
    await expect(write(folder, { 'heroes.csv': 'theirs' }, csv)).rejects.toThrow(/heroes.csv.*--force/);
    expect(contentsOf(folder)).toEqual({ 'heroes.csv': 'name,dataset_version\nMine,1\n' });
  });

  it('keep an edit, also one that is saved while they are being made', async () => {
    const folder = tempFolder();
    await write(folder, { 'dog.csv': 'dog' }, csv);
    const make = () => {
      writeFileSync(join(folder, 'dog.csv'), 'dog, and my notes');
      return 'a bigger dog';
    };
    await expect(writeExport(folder, [{ path: 'dog.csv', make }], csv)).rejects.toThrow('Somebody has edited dog.csv');
    expect(contentsOf(folder)['dog.csv']).toBe('dog, and my notes');
  });

  it('of two formats share a folder', async () => {
    const folder = tempFolder();
    await write(folder, { 'dog.csv': 'dog' }, csv);
    expect(await write(folder, { 'dog.md': 'dog' }, { kind: 'markdown' })).toEqual({
      written: ['dog.md'],
      removed: [],
    });
  });
});
