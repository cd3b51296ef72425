import type { Database } from 'better-sqlite3';
import { eq, getTableName, sql } from 'drizzle-orm';
import { BUILD } from './package-root.ts';
import { orm } from './records.ts';
import { savedSnapshot, sources, TABLES } from './schema.ts';
import type { Snapshot } from './snapshot.ts';

/*
 * Each write saves the merged snapshot beside the facts, because parsing it is many times quicker than merging the
 * layers again. The facts remain the truth: triggers discard the saved snapshot when any of them changes, also by hand.
 */

/** The saved snapshot, if this build saved it and no fact has changed since. Bytes are quicker to fetch than text. */
export function readSavedSnapshot(sqlite: Database): Buffer | undefined {
  return orm(sqlite)
    .select({ bytes: sql<Buffer>`cast(${savedSnapshot.json} as blob)` })
    .from(savedSnapshot)
    .where(eq(savedSnapshot.release, BUILD))
    .get()?.bytes;
}

/** Gives nothing for a damaged one, since the facts can be merged again. */
export function parseSavedSnapshot(bytes: Buffer): Snapshot | undefined {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return undefined;
  }
}

/** Call it in the transaction that wrote the facts. */
export function saveSnapshot(sqlite: Database, snapshot: Snapshot): void {
  const json = JSON.stringify(snapshot);
  discardOnChange(sqlite);
  const db = orm(sqlite);
  db.delete(savedSnapshot).run();
  db.insert(savedSnapshot).values({ release: BUILD, json }).run();
}

/** Not in a migration: drizzle-kit knows no triggers, and drops them whenever it rebuilds a table. */
function discardOnChange(sqlite: Database): void {
  for (const table of [sources, ...Object.values(TABLES)].map((table) => getTableName(table))) {
    for (const change of ['insert', 'update', 'delete']) {
      sqlite.exec(
        `create trigger if not exists ${table}_${change} after ${change} on ${table}
         begin delete from ${getTableName(savedSnapshot)}; end`,
      );
    }
  }
}
