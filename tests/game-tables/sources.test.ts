import { mkdirSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../seed/game-tables/limits.ts';
import { readGameTables } from '../../seed/game-tables/read.ts';
import { identifySource, readTableFiles } from '../../seed/game-tables/sources/index.ts';
import { describeWith } from '../support/programs.ts';
import { commit, fileWith, folderWith, madeUpTables, PATHS, readMadeUp, renamed, zipOf } from './made-up.ts';

const recordsOf = async (source) => readGameTables(await readTableFiles(identifySource(source)), {}).records;
const under = (root) => renamed(madeUpTables(), (path) => root + path);
const clean = (await readMadeUp()).records;

const LAYOUTS = [
  ['a gamedata folder', madeUpTables()],
  ["a dump's root", { ...under('gamedata/'), 'luascript/other.lua': 'while true do end' }],
  ['a download, with its wrapping folder', under('Dump-main/gamedata/')],
  ['lower-case names', renamed(under('gamedata/'), (path) => path.toLowerCase())],
  ['upper-case names', renamed(under('gamedata/'), (path) => path.toUpperCase())],
  ["a Mac's extra files", { ...under('gamedata/'), '__MACOSX/gamedata/playerconfig/._Hero1_Config.lua': '\0' }],
];

describe('a folder', () => {
  test.each(LAYOUTS)('may be %s', async (_, files) => {
    expect(await recordsOf(folderWith(files))).toEqual(clean);
  });

  test('without tables says what it should hold', async () => {
    await expect(recordsOf(folderWith({ 'a/b.txt': '' }))).rejects.toThrow('holds no game tables');
  });

  test('with two copies is refused, not mixed', async () => {
    const folder = folderWith({ ...under('old/'), ...under('new/') });
    await expect(recordsOf(folder)).rejects.toThrow('several copies of the tables (new/, old/)');
  });

  test('with a file past the limit is refused', async () => {
    const folder = folderWith(madeUpTables());
    truncateSync(join(folder, PATHS.skills), LIMITS.fileBytes + 1);
    await expect(recordsOf(folder)).rejects.toThrow('ES_SkillData.lua is 129 MiB; the limit for a file is 128 MiB');
  });

  test('with a folder in place of a table is refused', async () => {
    const folder = folderWith(madeUpTables({ [PATHS.skills]: null }));
    mkdirSync(join(folder, PATHS.skills));
    await expect(recordsOf(folder)).rejects.toThrow('ES_SkillData.lua is not an ordinary file');
  });
});

describe('a zip', () => {
  const windows = ["Windows' backslashes", renamed(under('gamedata/'), (path) => path.replaceAll('/', '\\'))];

  test.each([...LAYOUTS, windows])('may hold %s', async (_, files) => {
    expect(await recordsOf(fileWith('tables.zip', zipOf(files)))).toEqual(clean);
  });

  test('is known by its content too', async () => {
    expect(await recordsOf(fileWith('download', zipOf(madeUpTables())))).toEqual(clean);
  });

  test('that is cut short is refused', async () => {
    const zip = fileWith('tables.zip', zipOf(madeUpTables()).subarray(0, -30));
    await expect(recordsOf(zip)).rejects.toThrow('may be damaged or cut short');
  });

  test('with a changed byte is refused', async () => {
    const zip = zipOf(madeUpTables(), { level: 0 });
    zip.write('9', zip.indexOf('1600'));
    await expect(recordsOf(fileWith('tables.zip', zip))).rejects.toThrow('ES_SkillData.lua is damaged');
  });

  /** A zip whose directory states `size` for every entry. */
  function stating(size) {
    const zip = zipOf(madeUpTables());
    for (let at = zip.indexOf('PK\x01\x02'); at >= 0; at = zip.indexOf('PK\x01\x02', at + 1)) {
      zip.writeUInt32LE(size, at + 24);
    }
    return fileWith('tables.zip', zip);
  }

  test('is refused by its unpacked size before it is unpacked', async () => {
    await expect(recordsOf(stating(LIMITS.fileBytes))).rejects.toThrow('unpack to 2688 MiB; the limit is 512 MiB');
  });

  test('cannot get round the limit by understating sizes', async () => {
    await expect(recordsOf(stating(10))).rejects.toThrow('too many bytes');
  });
});

describeWith(['git'], 'a git URL', () => {
  test.each(LAYOUTS.slice(0, 5))('may hold %s', async (_, files) => {
    expect(await recordsOf(commit(folderWith(files)))).toEqual(clean);
  });

  test('gives the newest commit', async () => {
    const folder = folderWith(madeUpTables({ [PATHS.traps]: 'broken' }));
    commit(folder);
    writeFileSync(join(folder, PATHS.traps), madeUpTables()[PATHS.traps]);
    expect(await recordsOf(commit(folder))).toEqual(clean);
  });

  test('does not follow a link out of the repository', async () => {
    const folder = folderWith(madeUpTables({ [PATHS.skills]: null }));
    symlinkSync(fileWith('private.lua', madeUpTables()[PATHS.skills]), join(folder, PATHS.skills));
    await expect(recordsOf(commit(folder))).rejects.toThrow('ES_SkillData.lua, line 1');
  });

  test("that is no repository gives git's reason", async () => {
    const url = pathToFileURL(folderWith()).href;
    await expect(recordsOf(url)).rejects.toThrow(`Could not fetch ${url}: `);
  });
});

describe('what a source is', () => {
  test.each(['https://example.invalid/a/b', 'ssh://git@example.invalid/a.git', 'git@example.invalid:a/b.git'])(
    '%s is a git URL',
    (url) => {
      expect(identifySource(url).kind).toBe('GIT');
    },
  );

  test('nothing that git or ssh could take for an option or a command is a git URL', () => {
    const forms = ['--upload-pack=', 'ext::', 'ssh://-oProxyCommand=', 'ssh://git@-oProxyCommand=', 'git@-o:', '-u@h:'];
    for (const form of forms) {
      expect(() => identifySource(`${form}true`), form).toThrow('There is no file or folder');
    }
  });

  test('a password is never printed', () => {
    expect(identifySource('https://me:secret@example.invalid/a').label).toBe('https://example.invalid/a');
  });

  test('an address without its scheme gets a hint', () => {
    expect(() => identifySource('example.invalid/a/b')).toThrow('write https://example.invalid/a/b');
  });

  test.each([
    ['fixes.numbers', 'Save it as .xlsx or CSV'],
    ['dump.tar.gz', 'Unpack it first'],
    ['ES_SkillData.lua', 'Import the whole gamedata folder'],
  ])('%s is refused with what to do', (name, advice) => {
    expect(() => identifySource(fileWith(name, 'PK\x03\x04'))).toThrow(advice);
  });
});
