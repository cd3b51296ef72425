import { statSync } from 'node:fs';
import type { Database } from 'better-sqlite3';
import { imageOf } from '../db/backup.ts';
import { checkIntegrity, closing, connect, LOCK_WAIT_MS } from '../db/connection.ts';
import { openSqlite } from '../db/driver.ts';
import { withHistory } from '../db/history-table.ts';
import { mergeLayers } from '../db/merge/index.ts';
import { migrate, pendingMigrations, readMigrations } from '../db/migrate.ts';
import { readLayers, readSeedHash, writeLayer } from '../db/records.ts';
import { createDatabaseFile } from '../db/restore.ts';
import { readSavedSnapshot, saveSnapshot } from '../db/saved-snapshot.ts';
import { errorCode } from '../db/store-error.ts';
import type { SeedFiles } from './built-in/files.ts';
import { builtInRecords } from './built-in/index.ts';

/** Creates the database if there is none. */
export function createDatabase(path: string, seed: SeedFiles): void {
  if (statSync(path, { throwIfNoEntry: false })) return;
  closing(openSqlite(':memory:'), (sqlite) => {
    bringUpToDate(sqlite, seed);
    createDatabaseFile(path, sqlite);
  });
}

export function prepareDatabase(path: string, seed: SeedFiles): void {
  createDatabase(path, seed);
  closing(connect(path, { readonly: false, lockWaitMs: LOCK_WAIT_MS }), (sqlite) => bringUpToDate(sqlite, seed));
}

/** A copy in memory, brought up to date. */
export function upgradedCopy(sqlite: Database, seed: SeedFiles): Database {
  const copy = openSqlite(imageOf(sqlite));
  bringUpToDate(copy, seed);
  return copy;
}

/** Migrates, renews the built-in facts and saves the snapshot again, each if it is needed. */
function bringUpToDate(sqlite: Database, seed: SeedFiles): void {
  const migrations = readMigrations();
  const isSeeded = (): boolean => readSeedHash(sqlite, 'BUILT_IN') === seed.hash;
  const isUsable = pendingMigrations(sqlite, migrations).length === 0 && isSeeded();
  if (isUsable && readSavedSnapshot(sqlite)) return;
  checkIntegrity(sqlite);
  try {
    migrate(sqlite, migrations, (migrated) => {
      // Asked again under the write lock: another process may have got there first.
      const renewed = migrated || !isSeeded() ? { BUILT_IN: builtInRecords(seed) } : {};
      if (renewed.BUILT_IN) writeLayer(sqlite, 'BUILT_IN', renewed.BUILT_IN, seed.hash);
      saveSnapshot(sqlite, withHistory(sqlite, mergeLayers(readLayers(sqlite, renewed))));
    });
  } catch (error) {
    // The saved snapshot only saves time, so a full disk need not stop a start.
    if (!isUsable || !/^SQLITE_(FULL|IOERR|BUSY)/.test(errorCode(error))) throw error;
  }
}
