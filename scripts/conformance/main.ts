import type { Facts } from '../../core/facts.ts';
import { UsageError } from './cases.ts';
import { runConformance } from './run.ts';

/** The facts that a server would have, before or after importing RIPOSTE_GAME_TABLES. */
async function servedFacts(withTables: boolean): Promise<Facts | null> {
  const { temporaryStore } = await import('../temporary-store.ts');
  if (!withTables) return temporaryStore().snapshot().facts;
  const folder = process.env.RIPOSTE_GAME_TABLES;
  if (!folder) return null;
  const { readGameTables } = await import('../../seed/game-tables/read.ts');
  const { identifySource, readTableFiles } = await import('../../seed/game-tables/sources/index.ts');
  const store = temporaryStore();
  try {
    const files = await readTableFiles(identifySource(folder));
    store.replaceLayer('GAME_TABLES', readGameTables(files, store.records('BUILT_IN')).records);
  } catch (error) {
    throw new UsageError(`Cannot import RIPOSTE_GAME_TABLES: ${(error as Error).message}`);
  }
  return store.snapshot().facts;
}

process.exitCode = await runConformance(process.argv.slice(2), console, servedFacts);
