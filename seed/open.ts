import { databasePath } from '../db/connection.ts';
import { Store } from '../db/store.ts';
import { attempt } from '../db/store-error.ts';
import { readSeedFiles } from './built-in/files.ts';
import { builtInRecords } from './built-in/index.ts';
import { createDatabase, prepareDatabase, upgradedCopy } from './prepare.ts';

export interface OpenOptions {
  /** Serve the file as it is: it is never created, migrated, seeded or written to. */
  readonly?: boolean;
  /** Leave a database that exists untouched, as a server may be running on it, and upgrade only what is read. */
  onlyAsking?: boolean;
  /** The folder of built-in facts, if not the one that ships with Riposte. */
  seedFolder?: string;
}

/** Opens the database, after creating, migrating and seeding it as far as the options allow. */
export function openStore(path: string, { readonly, onlyAsking, seedFolder }: OpenOptions = {}): Store {
  const file = databasePath(path);
  if (readonly) return new Store(file, { access: 'READ_ONLY' });
  const seed = readSeedFiles(seedFolder);
  attempt(`open the database ${file}`, () => (onlyAsking ? createDatabase : prepareDatabase)(file, seed));
  const builtIn = { hash: seed.hash, records: () => builtInRecords(seed) };
  if (!onlyAsking) return new Store(file, { access: 'WRITE', builtIn });
  return new Store(file, { access: 'READ', builtIn, upgradedCopy: (sqlite) => upgradedCopy(sqlite, seed) });
}
