import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, resolve } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { openSqlite } from './driver.ts';
import { cannotOpen } from './store-error.ts';

/** How long to wait for another process's write. */
export const LOCK_WAIT_MS = 30_000;

/** Smaller than SQLite's smallest page. SQLite would take a one-byte file for an empty database and overwrite it. */
const SMALLEST_DATABASE_BYTES = 512;

interface ConnectOptions {
  readonly: boolean;
  lockWaitMs: number;
}

/** The absolute path that a setting or a flag stands for. */
export function databasePath(path: string): string {
  if (path === ':memory:') throw cannotOpen(path, 'Riposte keeps its facts in a file. Name one');
  // No shell expands the tilde in `--db=~/riposte.db` or in a service's settings.
  return /^~[/\\]/.test(path) ? resolve(homedir(), path.slice(2)) : resolve(path);
}

/**
 * Opens the file without changing it. The rollback journal stays, rather than WAL: writes are rare and requests never
 * read SQLite, and it keeps the data in one file that can be copied, renamed or mounted read-only.
 */
export function connect(path: string, { readonly, lockWaitMs }: ConnectOptions): Database {
  const file = statSync(path);
  if (!file.isFile()) throw cannotOpen(path, file.isDirectory() ? 'it is a folder' : 'it is not a regular file');
  if (file.size > 0 && file.size < SMALLEST_DATABASE_BYTES) {
    throw new Sqlite.SqliteError('the file is too short', 'SQLITE_NOTADB');
  }
  if (!readonly && !isWritable(path)) throw cannotOpen(path, 'it is not writable');
  if (!readonly && !isWritable(dirname(path))) throw cannotOpen(path, 'its folder is not writable');
  return openSqlite(path, { readonly, fileMustExist: true, timeout: lockWaitMs });
}

/** Does the work, and then closes the connection. */
export function closing<Result>(sqlite: Database, work: (sqlite: Database) => Result): Result {
  try {
    return work(sqlite);
  } finally {
    sqlite.close();
  }
}

export function checkIntegrity(sqlite: Database): void {
  // Every page is read once, and keeping them would only hold megabytes for as long as a server runs.
  sqlite.pragma('cache_size = 64');
  if (sqlite.pragma('quick_check(1)', { simple: true }) !== 'ok') {
    throw new Sqlite.SqliteError('the integrity check failed', 'SQLITE_CORRUPT');
  }
}

/** What SQLite has left beside the file. It would replay these into any database that is put at that path. */
export function journalsOf(path: string): string[] {
  return [`${path}-journal`, `${path}-wal`].filter((journal) => existsSync(journal));
}

/** Changes when the file is written to or replaced. */
export function fileStamp(path: string): string {
  const { dev, ino, size, mtimeNs, ctimeNs } = statSync(path, { bigint: true });
  return [dev, ino, size, mtimeNs, ctimeNs].join();
}

/** Whether both paths lead to one existing file, also by way of a link. */
export function isSameFile(path: string, otherPath: string): boolean {
  const [file, other] = [path, otherPath].map((each) => statSync(each, { throwIfNoEntry: false }));
  return file !== undefined && file.ino === other?.ino && file.dev === other.dev;
}

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
