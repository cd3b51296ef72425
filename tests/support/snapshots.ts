import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Snapshot } from '../../db/snapshot.ts';
import { openStore } from '../../seed/store.ts';

let root: string | undefined;
let builtIn: Snapshot | undefined;

/** A new, empty folder. All of them are removed when the process ends. */
export function tempFolder(): string {
  if (root === undefined) {
    const created = mkdtempSync(join(tmpdir(), 'riposte-test-'));
    const remove = () => rmSync(created, { recursive: true, force: true });
    process.once('exit', remove);
    // Vitest ends a worker with this signal, which skips the exit handlers.
    process.once('SIGTERM', () => {
      remove();
      process.kill(process.pid, 'SIGTERM');
    });
    root = created;
  }
  return mkdtempSync(join(root, 'case-'));
}

/** The path of a database that does not exist yet, in a folder of its own. */
export function tempDatabase(): string {
  return join(tempFolder(), 'riposte.db');
}

/** The built-in facts, seeded into SQLite and read back. Tests share it, so copy it before changing it. */
export function builtInSnapshot(): Snapshot {
  if (builtIn === undefined) {
    const store = openStore(tempDatabase());
    builtIn = store.snapshot();
    store.close();
  }
  return builtIn;
}
