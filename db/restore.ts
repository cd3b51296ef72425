import { mkdirSync, readFileSync, rmSync, statSync, truncateSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Database } from 'better-sqlite3';
import { imageOf, keepBackup, unusedBackupPath } from './backup.ts';
import { checkIntegrity, closing, connect, journalsOf, LOCK_WAIT_MS } from './connection.ts';
import { APPLICATION_ID } from './migrate.ts';
import { cannotOpen, errorCode } from './store-error.ts';
import { writeWholeFile } from './whole-file.ts';

interface SchemaItem {
  type: string;
  name: string;
  sql: string;
}

/**
 * Gives the database at `path` the content of `source`, and returns where the old content is kept, if there was any.
 * It writes through SQLite and never renames: a leftover journal is then undone first, a server sees the old data or
 * the new, and Windows allows it while the file is open.
 */
export function overwriteDatabase(path: string, source: Database, copyOf: string): string | null {
  if (createDatabaseFile(path, source, copyOf)) return null;
  try {
    return overwriteSound(path, source);
  } catch (error) {
    if (!/^SQLITE_(NOTADB|CORRUPT)/.test(errorCode(error))) throw error;
    const kept = setAsideDamaged(path);
    overwriteSound(path, source);
    return kept;
  }
}

/** The file appears whole or not at all. False if there is one already, be it only because another process was quicker. */
export function createDatabaseFile(path: string, source: Database, copyOf?: string): boolean {
  if (statSync(path, { throwIfNoEntry: false })) return false;
  mkdirSync(dirname(path), { recursive: true });
  for (const journal of journalsOf(path)) rmSync(journal, { force: true });
  return writeWholeFile(path, imageOf(source), { replace: false, copyOf });
}

/** One transaction holds the keeping and the copying, so that no import can fall between them and be lost. */
function overwriteSound(path: string, source: Database): string | null {
  return closing(connect(path, { readonly: false, lockWaitMs: LOCK_WAIT_MS }), (sqlite) => {
    sqlite.pragma('foreign_keys = off');
    const overwrite = sqlite.transaction(() => {
      const tables = schemaOf(sqlite).filter(({ type }) => type === 'table');
      if (tables.length > 0 && sqlite.pragma('application_id', { simple: true }) !== APPLICATION_ID) {
        throw cannotOpen(path, "it is another program's database. Use another file");
      }
      checkIntegrity(sqlite);
      const kept = tables.length > 0 ? keepBackup(sqlite, 'restore') : null;
      for (const { name } of tables) sqlite.exec(`drop table ${quoted(name)}`);
      copyContent(source, sqlite);
      return kept;
    });
    return overwrite.immediate();
  });
}

/** SQLite can't write to a damaged file, so its bytes are kept as they are and the file is emptied. */
function setAsideDamaged(path: string): string {
  const kept = unusedBackupPath(path, 'restore');
  writeWholeFile(kept, readFileSync(path), { replace: true, copyOf: path });
  truncateSync(path);
  return kept;
}

function copyContent(source: Database, target: Database): void {
  target.pragma(`application_id = ${APPLICATION_ID}`);
  for (const { type, name, sql } of schemaOf(source)) {
    target.exec(sql);
    if (type !== 'table') continue;
    const rows = source
      .prepare(`select * from ${quoted(name)}`)
      .raw()
      .safeIntegers();
    const insert = target.prepare(`insert into ${quoted(name)} values (${rows.columns().map(() => '?')})`);
    for (const row of rows.iterate()) insert.run(row);
  }
}

/** Tables come first, so that no trigger fires while they are filled. */
function schemaOf(sqlite: Database): SchemaItem[] {
  const ours = "type <> 'view' and name not glob 'sqlite_*'";
  return sqlite
    .prepare<[], SchemaItem>(`select type, name, sql from sqlite_schema where ${ours} order by type <> 'table', rowid`)
    .all();
}

function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}
