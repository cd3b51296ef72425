import type { Database } from 'better-sqlite3';
import { checkIntegrity, closing, connect, databasePath, isSameFile, LOCK_WAIT_MS } from '../db/connection.ts';
import { mergeLayers } from '../db/merge/index.ts';
import { pendingMigrations, readMigrations } from '../db/migrate.ts';
import { readLayers } from '../db/records.ts';
import { overwriteDatabase } from '../db/restore.ts';
import type { LayerSummary } from '../db/snapshot.ts';
import { attempt, StoreError } from '../db/store-error.ts';
import { readSeedFiles } from './built-in/files.ts';
import { upgradedCopy } from './prepare.ts';

export interface Restored {
  database: string;
  backup: string;
  /** Where the replaced database is kept. Null if there was none, or it was empty. */
  kept: string | null;
  version: string;
  layers: LayerSummary[];
}

/** Replaces the database's content with the backup's, upgraded to this release. The backup itself is only read. */
export function restoreBackup(databaseSetting: string, backupSetting: string): Restored {
  const [database, backup] = [databasePath(databaseSetting), databasePath(backupSetting)];
  const { copy, snapshot } = blamingTheBackup(backup, () => {
    if (isSameFile(backup, database)) throw new StoreError('it is the database itself.');
    const copy = copyInMemory(backup);
    // Merging reads every fact, so a backup that could not be served is found out here.
    return { copy, snapshot: mergeLayers(readLayers(copy)) };
  });
  const kept = closing(copy, () =>
    attempt(`write to the database ${database}`, () => overwriteDatabase(database, copy, backup)),
  );
  return { database, backup, kept, version: snapshot.facts.version, layers: snapshot.layers };
}

function copyInMemory(backup: string): Database {
  return closing(connect(backup, { readonly: true, lockWaitMs: LOCK_WAIT_MS }), (sqlite) => {
    pendingMigrations(sqlite, readMigrations());
    checkIntegrity(sqlite);
    return upgradedCopy(sqlite, readSeedFiles());
  });
}

/** Keeps the cause and drops the advice, which is for a database in use. */
function blamingTheBackup<Result>(backup: string, work: () => Result): Result {
  const opening = `Can't open the database ${backup}: `;
  try {
    return attempt(`open the database ${backup}`, work);
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    const [cause] = error.message.replace(opening, '').split(/\.(?: |$)/);
    throw new StoreError(`Can't restore ${backup}: ${cause}. Nothing was changed.`, { cause: error });
  }
}
