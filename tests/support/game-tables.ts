import { describe } from 'vitest';
import { readGameTables } from '../../seed/game-tables/read.ts';
import { identifySource, readTableFiles } from '../../seed/game-tables/sources/index.ts';
import { openStore } from '../../seed/open.ts';
import { seededDatabase } from './snapshots.ts';

/** A copy of the game's own tables, which the repository cannot hold. */
export const GAME_TABLES = process.env.RIPOSTE_GAME_TABLES || undefined;

/** `describe`, or a skipped suite whose title says what it needs. */
export function describeWithTables(title, suite) {
  if (GAME_TABLES) describe(title, suite);
  else describe.skip(`${title} (needs RIPOSTE_GAME_TABLES)`, suite);
}

let imported = null;

/** A promise of the built-in facts with `GAME_TABLES` imported. */
export function importedSnapshot() {
  imported ??= importOnce();
  return imported;
}

async function importOnce() {
  const files = await readTableFiles(identifySource(GAME_TABLES));
  const store = openStore(seededDatabase());
  try {
    store.replaceLayer('GAME_TABLES', readGameTables(files, store.records('BUILT_IN')).records);
    return store.snapshot();
  } finally {
    store.close();
  }
}
