// The commands that rewrite the database, and what a test needs to break them off.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { packagePath } from '../../db/package-root.ts';
import { openStore } from '../../seed/open.ts';
import { seededDatabase, tempFolder } from '../support/snapshots.ts';
import { priorityRecords, withSqlite } from './helpers.ts';

export const CLI = [process.execPath, packagePath('dist/cli.js')];

function corrected(priority) {
  const store = openStore(seededDatabase());
  store.replaceLayer('CORRECTIONS', priorityRecords(priority));
  store.close();
  return store.path;
}

function sheet() {
  const file = join(tempFolder(), 'fix.csv');
  writeFileSync(file, 'fighter,move,part,priority\nHoly Father,3,1,3\n');
  return file;
}

/** With no corrections to remove, `reset` writes nothing but the migration. */
function oldAndUncorrected() {
  const path = databaseOf(gunzipSync(readFileSync(packagePath('baselines/databases/0.1.0.db.gz'))));
  withSqlite(path, (sqlite) => {
    const corrections = "select id from sources where layer = 'CORRECTIONS'";
    const tables = "select m.name from sqlite_schema as m, pragma_table_info(m.name) as c where c.name = 'source_id'";
    for (const table of sqlite.prepare(tables).pluck().all()) {
      sqlite.exec(`delete from ${table} where source_id in (${corrections})`);
    }
    sqlite.exec(`delete from sources where id in (${corrections})`);
  });
  return path;
}

/** Each gives the bytes of the database to start from, and the command's arguments. */
export const WRITES = {
  'an import': () => ({ bytes: readFileSync(corrected(1)), args: ['import', sheet(), '--replace'] }),
  'a migration': () => ({ bytes: readFileSync(oldAndUncorrected()), args: ['reset', 'corrections'] }),
  'a restore': () => ({ bytes: readFileSync(corrected(1)), args: ['restore', corrected(3)] }),
};

export function databaseOf(bytes) {
  const path = join(tempFolder(), 'riposte.db');
  writeFileSync(path, bytes);
  return path;
}

/** All that a sound database holds but its dates, once SQLite has undone what was cut short. */
export function contentOf(path) {
  return withSqlite(path, (sqlite) => {
    expect(sqlite.pragma('integrity_check', { simple: true })).toBe('ok');
    const tables = sqlite.prepare("select name from sqlite_schema where type = 'table' order by name").pluck().all();
    const rows = tables.map((name) => [name, sqlite.prepare(`select * from ${name}`).raw().all()]);
    return JSON.stringify(rows).replace(/\d{4}-\d\d-\d\dT[\d:]+Z|stamp\\":\\"\w+|"\w{10} \w{1,8} \w+"/g, '');
  });
}

/** "old" or "new". Anything else fails, as does a backup beside the database that is not the whole old one. */
export function outcomeIn(folder, before, after) {
  const backups = readdirSync(folder).filter((name) => name.startsWith('riposte.db.before-'));
  for (const name of backups) expect(contentOf(join(folder, name)) === before, name).toBe(true);
  const outcome = ['old', 'new'][[before, after].indexOf(contentOf(join(folder, 'riposte.db')))];
  expect(outcome).toBeDefined();
  return outcome;
}
