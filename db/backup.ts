import { existsSync } from 'node:fs';
import type { Database } from 'better-sqlite3';
import { journalsOf } from './connection.ts';
import { attempt, StoreError } from './store-error.ts';
import { writeWholeFile } from './whole-file.ts';

/** The two header bytes that hold the journal mode, and the value that lets a file open in a read-only folder. */
const JOURNAL_MODE = { start: 18, end: 20, rollback: 1 };

export type Occasion = 'replace' | 'reset' | 'restore' | 'upgrade';

/** The bytes of a consistent copy, also from inside a transaction. */
export function imageOf(sqlite: Database): Buffer {
  const image = sqlite.transaction(() => {
    // `serialize` reports any failure as lack of memory, so take the read lock with a statement first.
    sqlite.pragma('schema_version');
    return sqlite.serialize();
  })();
  return image.fill(JOURNAL_MODE.rollback, JOURNAL_MODE.start, JOURNAL_MODE.end);
}

export function writeBackup(sqlite: Database, file: string): void {
  const [journal] = journalsOf(file);
  if (journal !== undefined) {
    throw new StoreError(
      `Can't write the backup ${file}: ${journal} would damage it. Name another file, or use "riposte restore".`,
    );
  }
  const image = imageOf(sqlite);
  attempt(`write the backup ${file}`, () => writeWholeFile(file, image, { replace: true, copyOf: sqlite.name }));
}

/** Keeps a copy beside the database, and returns its path. */
export function keepBackup(sqlite: Database, occasion: Occasion): string {
  const file = unusedBackupPath(sqlite.name, occasion);
  writeBackup(sqlite, file);
  return file;
}

export function unusedBackupPath(database: string, occasion: Occasion): string {
  for (let number = 1; ; number++) {
    const file = `${database}.before-${occasion}-${number}.db`;
    if (!existsSync(file) && journalsOf(file).length === 0) return file;
  }
}
