import { existsSync } from 'node:fs';
import { readSettings, type Settings } from '../api/settings.ts';
import { databasePath } from '../db/connection.ts';
import type { Store } from '../db/store.ts';
import { cannotOpen } from '../db/store-error.ts';
import { openStore } from '../seed/open.ts';

/** Only these two, so that a PORT meant for another program does not stop a command that never listens. */
export function databaseSettings(): Pick<Settings, 'database' | 'readOnly'> {
  const { RIPOSTE_DB, RIPOSTE_READ_ONLY } = process.env;
  return readSettings({ RIPOSTE_DB, RIPOSTE_READ_ONLY });
}

interface Access {
  /** Otherwise the file stays as it is, so that a server on it answers as before. */
  writes?: boolean;
  /** For a command about what users have stored, to which a new database at a mistyped path would be of no use. */
  mustExist?: boolean;
}

/** Opens the database that `--db` or the settings name, and closes it after `use`. It is heavy: import it lazily. */
export async function withStore<Result>(
  use: (store: Store) => Result | Promise<Result>,
  { writes, mustExist }: Access = {},
): Promise<Result> {
  const { database, readOnly } = databaseSettings();
  const path = databasePath(database);
  if (mustExist && !existsSync(path)) throw cannotOpen(path, 'it does not exist. Check --db or RIPOSTE_DB');
  const store = openStore(path, { readonly: readOnly, onlyAsking: !writes });
  try {
    return await use(store);
  } finally {
    store.close();
  }
}
