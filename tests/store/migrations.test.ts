import { readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { generateSQLiteDrizzleJson, generateSQLiteMigration } from 'drizzle-kit/api';
import { describe, expect, it } from 'vitest';
import { migrate, pendingMigrations, readMigrations } from '../../db/migrate.ts';
import { packagePath } from '../../db/package-root.ts';
import * as schema from '../../db/schema.ts';
import * as history from '../../db/schema-history.ts';
import { openStore } from '../../seed/open.ts';
import { open, priorityIn, priorityRecords, withSqlite } from './helpers.ts';

/** How drizzle-kit changes a table: by rebuilding it. Every fact refers to this one. */
const REBUILD_SOURCES = [
  'PRAGMA foreign_keys=OFF',
  'create table __new_sources (id integer primary key, layer text not null references layers, name text not null, url text)',
  'insert into __new_sources (id, layer, name) select id, layer, name from sources',
  'drop table sources',
  'alter table __new_sources rename to sources',
  'PRAGMA foreign_keys=ON',
];

const withLater = (sql) => [...readMigrations(), { sql, folderMillis: 9e12, hash: 'later', bps: true }];
const upgrade = (path, sql) => withSqlite(path, (sqlite) => migrate(sqlite, withLater(sql), () => {}));
const partsIn = (path) => withSqlite(path, (sqlite) => sqlite.prepare('select * from parts').all());

function filledDatabase() {
  const store = open();
  store.replaceLayer('CORRECTIONS', priorityRecords(3));
  return store.path;
}

describe('migrations', () => {
  it('match the schema', async () => {
    const meta = packagePath('migrations', 'meta');
    const latest = readdirSync(meta)
      .filter((name) => name.endsWith('_snapshot.json'))
      .sort()
      .at(-1);
    const generated = JSON.parse(readFileSync(`${meta}/${latest}`, 'utf8'));
    const current = await generateSQLiteDrizzleJson({ ...schema, ...history }, generated.id, 'snake_case');
    expect(await generateSQLiteMigration(generated, current)).toEqual([]);
  });

  it('keep every row through a rebuild, after a backup that the old release can open', () => {
    const path = filledDatabase();
    const parts = partsIn(path);
    withSqlite(path, (sqlite) => {
      migrate(sqlite, withLater(REBUILD_SOURCES), () => {});
      expect(pendingMigrations(sqlite, withLater(REBUILD_SOURCES))).toEqual([]);
      expect(sqlite.prepare('select url from sources').get()).toEqual({ url: null });
      expect(() => sqlite.exec('delete from sources')).toThrow('FOREIGN KEY');
    });
    expect(partsIn(path)).toEqual(parts);
    expect(priorityIn(open(`${path}.before-upgrade-1.db`).snapshot())).toBe(3);
    expect(() => openStore(path)).toThrow('from a newer release');
  });

  it('run once', () => {
    const path = filledDatabase();
    upgrade(path, REBUILD_SOURCES);
    upgrade(path, REBUILD_SOURCES);
    expect(readdirSync(dirname(path)).sort()).toEqual(['riposte.db', 'riposte.db.before-upgrade-1.db']);
  });

  it.each([
    ['fails half way', ['drop table parts', 'drop table no_such_table'], 'no such table'],
    ['would orphan rows', ["delete from sources where layer = 'CORRECTIONS'"], 'rows would lose what they refer to'],
  ])('change nothing when one %s', (_how, sql, message) => {
    const path = filledDatabase();
    const before = readFileSync(path);
    expect(() => upgrade(path, sql)).toThrow(message);
    expect(readFileSync(path).equals(before)).toBe(true);
  });
});
