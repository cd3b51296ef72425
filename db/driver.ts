import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import Sqlite, { type Database, type Options } from 'better-sqlite3';
import { StoreError } from './store-error.ts';

const USE_NEWER_NODE = 'Use Node 22.14 or later';

let isChecked = false;

/** Opens a file, `:memory:` or the bytes of a database, and explains a driver that does not fit this Node. */
export function openSqlite(source: string | Buffer, options?: Options): Database {
  if (!isChecked) checkDriver(process.versions, installedDriver);
  isChecked = true;
  try {
    return new Sqlite(source, options);
  } catch (error) {
    if (!(error instanceof Error) || !error.message.includes('Could not locate the bindings file')) throw error;
    throw new StoreError(
      `SQLite has not been compiled. ${USE_NEWER_NODE}, or install a C++ compiler and run "npm rebuild better-sqlite3".`,
    );
  }
}

/** Without Node-API 10, version 13 of the driver ends the process without a word. */
export function checkDriver({ node, napi }: { node: string; napi?: string }, driverVersion: () => string): void {
  if (Number(napi) >= 10 || Number.parseInt(driverVersion(), 10) < 13) return;
  throw new StoreError(
    `The installed SQLite driver does not run on Node ${node}. ${USE_NEWER_NODE}, or run "npm install better-sqlite3@12".`,
  );
}

/** By path, since a package need not export its manifest. */
function installedDriver(): string {
  const main = createRequire(import.meta.url).resolve('better-sqlite3');
  return JSON.parse(readFileSync(join(dirname(main), '..', 'package.json'), 'utf8')).version;
}
