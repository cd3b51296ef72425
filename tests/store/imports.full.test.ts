import { spawnSync } from 'node:child_process';
import { existsSync, watch } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../db/package-root.ts';
import { newDatabase } from '../game-tables/command.ts';
import { config, edited, fileWith, folderWith, madeUpTables, OGRE, PATHS } from '../game-tables/made-up.ts';
import { serveCli } from '../support/cli.ts';

const sheet = (row) => fileWith('fixes.csv', `fighter,move,part,priority,counterable\n${row}\n`);

/** Tables with 4,500 rows for the ogre, which keep the write open for a while. */
function largeTables() {
  const lines = Array.from({ length: 900 }, (_, index) => `skillComboMax[${index + 1}] = 5`);
  return folderWith(madeUpTables({ [PATHS.ogreConfig]: config(OGRE, lines) }));
}

async function filledDatabase() {
  const database = newDatabase();
  await database.load(folderWith(madeUpTables()));
  return database;
}

test('a truncated file or a bad row leaves the database as it was, even with --force', async () => {
  const database = await filledDatabase();
  const untouched = database.bytes();
  const cases = [
    [
      folderWith(edited(PATHS.ogreConfig, `return Hero${OGRE}_Config`, '')),
      'Config.lua, line 10: the closing "return"',
    ],
    [folderWith(edited(PATHS.skills, '\n}', '')), 'the file seems to be cut short'],
    [folderWith(edited(PATHS.skills, 'Attack = 70', 'Attack = "x"')), 'SkillData.lua, line 2: Attack must be a number'],
    [sheet('Holy Father,3,1,1,yes\nHoly Father,3,2,high,yes'), 'row 3, column priority'],
  ];
  for (const [source, problem] of cases) {
    const { code, stderr } = await database.run(source, '--force');
    expect(code).toBe(1);
    expect(stderr).toContain(problem);
    expect(stderr).toMatch(/Nothing was imported\.\n$/);
  }
  expect(database.bytes().equals(untouched)).toBe(true);
});

test('SIGKILL in the middle of the write leaves the database as it was', async () => {
  const database = await filledDatabase();
  const version = database.version();
  const tables = largeTables();
  // An open read keeps the import from committing, so the kill cannot come too late.
  const reader = new Sqlite(database.path, { readonly: true });
  reader.exec('BEGIN; SELECT count(*) FROM sqlite_schema');
  const { child, ended } = database.start(tables, '--force');
  await expect.poll(() => existsSync(`${database.path}-journal`), { timeout: 50_000, interval: 5 }).toBe(true);
  child.kill('SIGKILL');
  expect((await ended).code).toBeNull();
  reader.close();

  expect(database.version()).toBe(version);
  expect((await database.load(tables, { force: true })).version.after).toBe(database.version());
});

test('SIGKILL as the commit reaches the file leaves all of the import or none', async () => {
  const database = await filledDatabase();
  const tables = largeTables();
  const { before, after } = (await database.load(tables, { dryRun: true })).version;
  const { child, ended } = database.start(tables, '--force');
  const watcher = watch(dirname(database.path), (_, name) => name === 'riposte.db' && child.kill('SIGKILL'));
  await ended;
  watcher.close();
  expect([before, after]).toContain(database.version());
});

test.skipIf(process.platform === 'win32')('a full disk leaves the database as it was', async () => {
  const database = await filledDatabase();
  const version = database.version();
  const command = [process.execPath, packagePath('dist/cli.js'), 'import', largeTables(), '--force'];
  // The limit is in blocks of 512 bytes: no file may grow past the database's present size.
  const limited = `ulimit -f ${database.bytes().length / 512}; exec "$@"`;
  const options = { cwd: packagePath(), env: { ...process.env, ...database.env }, encoding: 'utf8' };
  const { status, stderr } = spawnSync('sh', ['-c', limited, 'sh', ...command], options);
  expect(status).toBe(1);
  expect(stderr).toContain("riposte: Can't write to the database");
  expect(database.version()).toBe(version);
});

test('imports at the same time all land', async () => {
  const database = newDatabase();
  const sources = [folderWith(madeUpTables()), sheet('Holy Father,3,1,1,yes'), sheet('Holy Father,3,2,3,yes')];
  await Promise.all(sources.map((source) => database.report(source)));
  const priorities = [database.part(OGRE, 1, 2), database.part(20014, 3, 1), database.part(20014, 3, 2)];
  expect(priorities.map(({ priority }) => priority)).toEqual([3, 1, 3]);
});

test('a running server picks up an import with no failed request, and its ETags change', async () => {
  const database = newDatabase();
  const server = await serveCli({ env: { ...database.env, RIPOSTE_RATE_LIMIT: '0' } });
  onTestFinished(() => server.stop());
  const question = `${server.url}/v1/verdicts/counter?defender=terrence&attacker=holy-father&move=3&part=1&fraction=0.2`;
  const seen = new Map();
  async function ask() {
    const reply = await fetch(question);
    const { verdict } = await reply.json();
    seen.set(`${reply.status} ${reply.headers.get('etag')}`, verdict);
    return verdict;
  }

  await ask();
  let importing = true;
  const imported = database.report(sheet('Holy Father,3,1,1,yes')).finally(() => {
    importing = false;
  });
  while (importing) await ask();
  await imported;
  await expect.poll(ask, { timeout: 20_000 }).toBe('YES');

  expect([...seen.values()]).toEqual(['UNCERTAIN', 'YES']);
  for (const reply of seen.keys()) expect(reply).toMatch(/^200 (W\/)?"/);
});
