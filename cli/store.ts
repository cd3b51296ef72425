import { readSettings, type Settings } from '../api/settings.ts';
import type { Store } from '../db/store.ts';
import { openStore } from '../seed/open.ts';

/** Only these two, so that a PORT meant for another program does not stop a command that never listens. */
export function databaseSettings(): Pick<Settings, 'database' | 'readOnly'> {
  const { RIPOSTE_DB, RIPOSTE_READ_ONLY } = process.env;
  return readSettings({ RIPOSTE_DB, RIPOSTE_READ_ONLY });
}

/** Opens the database that `--db` or the settings name, and closes it after `use`. It is heavy: import it lazily. */
export async function withStore<Result>(use: (store: Store) => Result | Promise<Result>): Promise<Result> {
  const { database, readOnly } = databaseSettings();
  const store = openStore(database, { readonly: readOnly });
  try {
    return await use(store);
  } finally {
    store.close();
  }
}
