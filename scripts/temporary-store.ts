import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Store } from '../db/store.ts';
import { openStore } from '../seed/open.ts';

/** A store with the built-in facts, which goes when the script ends. */
export function temporaryStore(): Store {
  const folder = mkdtempSync(join(tmpdir(), 'riposte-script-'));
  const store = openStore(join(folder, 'riposte.db'));
  process.once('exit', () => {
    store.close();
    rmSync(folder, { recursive: true });
  });
  return store;
}
