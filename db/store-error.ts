/** The database can't be used or changed. The message is one line that names the file and the cause. */
export class StoreError extends Error {
  override readonly name = 'StoreError';
}

const RESTORE = 'Bring back a backup with "riposte restore FILE"';

const NOT_OURS_OR_CORRUPT = `it is not a Riposte database, or it is corrupt. ${RESTORE}, or use another file`;
export const EMPTIED = `the file is empty, so whatever it held is gone. ${RESTORE}, or delete it to start afresh`;

export function cannotOpen(path: string, problem: string): StoreError {
  return new StoreError(`Can't open the database ${path}: ${problem}.`);
}

const CAUSES: [code: RegExp, problem: string][] = [
  [/^SQLITE_NOTADB/, NOT_OURS_OR_CORRUPT],
  [/^SQLITE_CORRUPT/, `it is corrupt. ${RESTORE}, or move it away to start afresh`],
  [/^SQLITE_(BUSY|LOCKED)/, 'another process keeps it locked. Try again when that has finished'],
  [/^(SQLITE_FULL|ENOSPC|EDQUOT)/, 'the disk is full'],
  [/^(SQLITE_IOERR|EFBIG|EIO)/, 'the disk failed or is full'],
  [/^SQLITE_READONLY_ROLLBACK/, 'a write to it was cut short. Open it once with write access to undo that'],
  [/^(SQLITE_READONLY|EROFS)/, 'it or its folder is not writable'],
  [/^(SQLITE_CANTOPEN|SQLITE_PERM|EACCES|EPERM)/, 'permission is denied for it or its folder'],
  [/^ENOENT/, 'it or its folder does not exist'],
  [/^(ENOTDIR|EEXIST)/, 'a part of its path is a file, not a folder'],
  [/^EISDIR/, 'it is a folder'],
];

export function errorCode(error: unknown): string {
  if (!(error instanceof Error)) return '';
  return 'code' in error && typeof error.code === 'string' ? error.code : errorCode(error.cause);
}

const DISK_FAILURE = /^(SQLITE_FULL|SQLITE_IOERR|ENOSPC|EDQUOT|EFBIG|EIO)/;

/** The cause alone, for a command that has changed other files by then. */
export function causeOf(error: unknown): string {
  const code = errorCode(error);
  return CAUSES.find(([pattern]) => pattern.test(code))?.[1] ?? (error as Error).message.replace(/\s+/g, ' ');
}

/** Runs the work, and turns a failure of SQLite or the file system into "Can't ACTION: cause." */
export function attempt<Result>(action: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const code = errorCode(error);
    if (error instanceof StoreError || !(error instanceof Error) || !/^(SQLITE_\w+|E[A-Z]+)$/.test(code)) throw error;
    const outcome = DISK_FAILURE.test(code) ? ' Nothing was changed.' : '';
    throw new StoreError(`Can't ${action}: ${causeOf(error)}.${outcome}`, { cause: error });
  }
}
