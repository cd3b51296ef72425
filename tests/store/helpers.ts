import { spawn, spawnSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { onTestFinished } from 'vitest';
import { packagePath } from '../../db/package-root.ts';
import { openStore } from '../../seed/open.ts';
import { seededDatabase, tempFolder } from '../support/snapshots.ts';

export const HOLY_FATHER = 20014;

export { seededDatabase };

/** A store that closes with the test. */
export function open(path = seededDatabase(), options = {}) {
  const store = openStore(path, options);
  onTestFinished(() => store.close());
  return store;
}

export function withSqlite(path, work) {
  const sqlite = new Sqlite(path);
  try {
    return work(sqlite);
  } finally {
    sqlite.close();
  }
}

export function fighterOf(snapshot, id) {
  return snapshot.facts.fighters.find((fighter) => fighter.id === id);
}

export function moveOf(snapshot, id, move) {
  const { moves, variants } = fighterOf(snapshot, id);
  return [...moves, ...variants].find(({ number }) => number === move);
}

export function partOf(snapshot, id, move, part) {
  return moveOf(snapshot, id, move).parts[part - 1];
}

/** Records that give part 1 of the Holy Father's move 3 a priority. */
export function priorityRecords(priority, source = 'wiki.csv') {
  return { parts: [{ fighter: HOLY_FATHER, move: 3, part: 1, priority, source }] };
}

export function priorityIn(snapshot) {
  return partOf(snapshot, HOLY_FATHER, 3, 1).priority;
}

/** A copy of the built-in facts in which one piece of one file is replaced. */
export function editedSeed(name, from, to) {
  const folder = tempFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(packagePath('seed', 'facts'), folder, { recursive: true });
  const text = readFileSync(join(folder, name), 'utf8');
  if (!text.includes(from)) throw new Error(`${name} does not have ${from}`);
  writeFileSync(join(folder, name), text.replace(from, to));
  return folder;
}

/** Runs a task of child.ts in another process. `limitBlocks` caps the size of any file that it writes. */
export function startChild(args, limitBlocks = 'unlimited') {
  const command = [process.execPath, '--import', 'tsx', packagePath('tests/store/child.ts'), ...args];
  const child = spawn('sh', ['-c', `ulimit -f ${limitBlocks} && exec "$@"`, 'sh', ...command], { cwd: packagePath() });
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { text: '' };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      output.text += chunk;
    });
  }
  const ended = new Promise((resolve) => child.once('close', (code) => resolve({ code, text: output.text })));
  return { child, output, ended };
}

const rewrite = (change) => (path) => writeFileSync(path, change(readFileSync(path)));

/** A kind of file, how to make one of a good database, and the cause that its refusal names. */
export const BAD_FILES = [
  ['text', rewrite(() => 'fighter,move,part\n'.repeat(100)), 'not a Riposte database'],
  ['an emptied file', rewrite(() => ''), 'the file is empty'],
  ['one byte', rewrite(() => 'x'), 'not a Riposte database'],
  ['a truncated database', rewrite((bytes) => bytes.subarray(0, bytes.length / 2)), 'corrupt'],
  ['a database with damaged pages', rewrite((bytes) => bytes.fill(0xab, 200_000, 240_000)), 'corrupt'],
  [
    "another program's database",
    (path) => {
      writeFileSync(path, '');
      withSqlite(path, (sqlite) => sqlite.exec('create table recipes (name text)'));
    },
    'not a Riposte database',
  ],
  [
    'a database from a newer release',
    (path) => withSqlite(path, (sqlite) => sqlite.exec("insert into __drizzle_migrations values (99, 'later', 9e12)")),
    'newer release',
  ],
];

/** Leaves the file half written, with its journal beside it, as a kill does. */
export function interruptWrite(path) {
  const files = [path, `${path}-journal`];
  const contents = withSqlite(path, (sqlite) => {
    sqlite.exec('pragma cache_size = 1; begin; delete from saved_snapshot; delete from parts');
    return files.map((file) => readFileSync(file));
  });
  for (const [index, file] of files.entries()) writeFileSync(file, contents[index]);
}

/** Runs a shell script in which `riposte` is the built command on this database. */
export function inShell(script, database, cwd) {
  const env = { ...process.env, RIPOSTE_DB: database, NODE: process.execPath, CLI: packagePath('dist/cli.js') };
  return spawnSync('sh', ['-c', `riposte() { "$NODE" "$CLI" "$@"; }; ${script}`], { cwd, env, encoding: 'utf8' });
}
