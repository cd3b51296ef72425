import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import type { Database } from 'better-sqlite3';
import { attempt } from './store-error.ts';

/** The two header bytes that hold the journal mode, and the value that lets a file open in a read-only folder. */
const JOURNAL_MODE = { start: 18, end: 20, rollback: 1 };

/** Writes a consistent copy, also from inside a transaction. The file appears whole or not at all. */
export function writeBackup(sqlite: Database, file: string): void {
  const partial = `${file}.${process.pid}.partial`;
  const image = sqlite.transaction(() => {
    // `serialize` reports any failure as lack of memory, so take the read lock with a statement first.
    sqlite.pragma('schema_version');
    return sqlite.serialize();
  })();
  image.fill(JOURNAL_MODE.rollback, JOURNAL_MODE.start, JOURNAL_MODE.end);
  attempt(`write the backup ${file}`, () => {
    try {
      writeFileSync(partial, image, { flush: true });
      renameSync(partial, file);
    } finally {
      if (existsSync(partial)) rmSync(partial);
    }
  });
}

/** Keeps a copy beside the database, under a name that no earlier copy has, and returns its path. */
export function keepBackup(sqlite: Database, occasion: 'reset' | 'upgrade'): string {
  for (let number = 1; ; number++) {
    const file = `${sqlite.name}.before-${occasion}-${number}.db`;
    if (!existsSync(file)) {
      writeBackup(sqlite, file);
      return file;
    }
  }
}
