import { copyFileSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';
import type { Snapshot } from '../../db/snapshot.ts';
import { openStore } from '../../seed/open.ts';

let builtIn: Snapshot | undefined;

/** A new, empty folder. All of them are removed when the run ends. */
export function tempFolder(): string {
  return mkdtempSync(join(inject('runFolder'), 'case-'));
}

/** The path of a database that does not exist yet, in a folder of its own. */
export function tempDatabase(): string {
  return join(tempFolder(), 'riposte.db');
}

/** The path of a database that holds the built-in facts, copied so that each test need not seed one. */
export function seededDatabase(path = tempDatabase()): string {
  copyFileSync(join(inject('runFolder'), 'seeded.db'), path);
  return path;
}

/** The built-in facts, read from SQLite. Tests share it, so copy it before changing it. */
export function builtInSnapshot(): Snapshot {
  if (builtIn === undefined) {
    const store = openStore(seededDatabase());
    builtIn = store.snapshot();
    store.close();
  }
  return builtIn;
}
