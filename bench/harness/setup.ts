import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Snapshot } from '../../db/snapshot.ts';
import { readGameTables } from '../../seed/game-tables/read.ts';
import { identifySource, readTableFiles } from '../../seed/game-tables/sources/index.ts';
import type { TableFiles } from '../../seed/game-tables/sources/layout.ts';
import { openStore } from '../../seed/open.ts';
import type { Table } from './report.ts';

export interface Effort {
  rounds: number;
  warmUps: number;
  /** Requests in a round of the cheapest work. Costlier work gets a share of it. */
  requests: number;
  soakSeconds: number;
}

export interface Setup extends Effort {
  /** For scratch files. It is removed afterwards. */
  folder: string;
  database: string;
  snapshot: Snapshot;
  /** Where the game's tables were read from. */
  source: string | undefined;
  gameTables: TableFiles | undefined;
}

export type Section = (setup: Setup) => Promise<Table>;

/** Gives `use` a database of its own: the built-in facts, and the game's tables if `source` names a copy. */
export async function withSetup<Result>(
  effort: Effort,
  source: string | undefined,
  use: (setup: Setup) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'riposte-bench-'));
  try {
    const database = join(folder, 'riposte.db');
    const gameTables = source ? await readTableFiles(identifySource(source)) : undefined;
    const store = openStore(database);
    if (gameTables) store.replaceLayer('GAME_TABLES', readGameTables(gameTables, store.records('BUILT_IN')).records);
    const snapshot = store.snapshot();
    store.close();
    return await use({ ...effort, folder, database, snapshot, source, gameTables });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
