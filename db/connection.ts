import { accessSync, constants, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { cannotOpen, NOT_OURS_OR_CORRUPT } from './store-error.ts';

/** How long to wait for another process's write. */
export const LOCK_WAIT_MS = 30_000;

/** Smaller than SQLite's smallest page. SQLite would take a one-byte file for an empty database and overwrite it. */
const SMALLEST_DATABASE_BYTES = 512;

interface ConnectOptions {
  readonly: boolean;
  create: boolean;
  lockWaitMs: number;
}

/**
 * Opens the file without changing it. The rollback journal stays, rather than WAL: writes are rare and requests never
 * read SQLite, and it keeps the data in one file that can be copied, renamed or mounted read-only.
 */
export function connect(path: string, { readonly, create, lockWaitMs }: ConnectOptions): Database {
  if (create) mkdirSync(dirname(path), { recursive: true });
  const file = statSync(path, { throwIfNoEntry: !create });
  if (file && !file.isFile())
    throw cannotOpen(path, file.isDirectory() ? 'it is a folder' : 'it is not a regular file');
  if (file && file.size > 0 && file.size < SMALLEST_DATABASE_BYTES) {
    throw cannotOpen(path, NOT_OURS_OR_CORRUPT);
  }
  if (!readonly && file && !isWritable(path)) throw cannotOpen(path, 'it is not writable');
  if (!readonly && !isWritable(dirname(path))) throw cannotOpen(path, 'its folder is not writable');
  return new Sqlite(path, { readonly, fileMustExist: !create, timeout: lockWaitMs });
}

export function checkIntegrity(sqlite: Database): void {
  if (sqlite.pragma('quick_check(1)', { simple: true }) !== 'ok') {
    throw new Sqlite.SqliteError('the integrity check failed', 'SQLITE_CORRUPT');
  }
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
