import { crc32 } from 'node:zlib';
import type { Database } from 'better-sqlite3';
import { getTableName, sql } from 'drizzle-orm';
import { BUILD } from './package-root.ts';
import { orm } from './records.ts';
import { savedSnapshot, sources, TABLES } from './schema.ts';
import { correctionHistory } from './schema-history.ts';
import type { Snapshot } from './snapshot.ts';

/*
 * Each write saves the merged snapshot beside the facts, because parsing it is many times quicker than merging the
 * layers again. The facts remain the truth: triggers discard the saved snapshot when any of them changes, also by hand.
 */

/** Names the build that saved the snapshot, and the checksum of what it saved. The facts' version follows it. */
function sealOf(json: string | Buffer): string {
  return `${BUILD} ${crc32(json).toString(16)} `;
}

/** The version of the facts, if this build saved their snapshot and none has changed since. */
export function readSavedVersion(sqlite: Database): string | undefined {
  const saved = orm(sqlite).select({ seal: savedSnapshot.release }).from(savedSnapshot).get();
  const [build, , version] = saved?.seal.split(' ') ?? [];
  return build === BUILD ? version : undefined;
}

/** The saved snapshot's JSON, if this build saved it, it is undamaged, and no fact has changed since. */
export function readSavedSnapshot(sqlite: Database): Buffer | undefined {
  // Bytes are quicker to fetch than text.
  const saved = orm(sqlite)
    .select({ seal: savedSnapshot.release, bytes: sql<Buffer>`cast(${savedSnapshot.json} as blob)` })
    .from(savedSnapshot)
    .get();
  return saved?.seal.startsWith(sealOf(saved.bytes)) ? saved.bytes : undefined;
}

/** Call it in the transaction that wrote the facts. */
export function saveSnapshot(sqlite: Database, snapshot: Snapshot): void {
  const json = JSON.stringify(snapshot);
  discardOnChange(sqlite);
  const db = orm(sqlite);
  db.delete(savedSnapshot).run();
  db.insert(savedSnapshot)
    .values({ release: sealOf(json) + snapshot.facts.version, json })
    .run();
}

/** Not in a migration: drizzle-kit knows no triggers, and drops them whenever it rebuilds a table. */
function discardOnChange(sqlite: Database): void {
  for (const table of [sources, correctionHistory, ...Object.values(TABLES)].map((table) => getTableName(table))) {
    for (const change of ['insert', 'update', 'delete']) {
      sqlite.exec(
        `create trigger if not exists ${table}_${change} after ${change} on ${table}
         begin delete from ${getTableName(savedSnapshot)}; end`,
      );
    }
  }
}
