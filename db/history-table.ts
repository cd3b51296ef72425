import { createHash } from 'node:crypto';
import type { Database } from 'better-sqlite3';
import { desc, eq, sql } from 'drizzle-orm';
import { type Correction, changedCorrections, factKey, toCorrections } from './corrections.ts';
import type { DatedCorrection } from './history.ts';
import type { LayerRecords } from './layer.ts';
import { orm, readLayer } from './records.ts';
import { correctionHistory } from './schema-history.ts';
import type { Snapshot } from './snapshot.ts';

type HistoryRow = typeof correctionHistory.$inferSelect;

const STAMP_LENGTH = 8;

/** Notes what a write of the corrections adds, replaces and removes. Call it in that write's transaction. */
export function recordHistory(sqlite: Database, before: LayerRecords, after: LayerRecords): void {
  const now = new Date().toISOString().replace(/\.\d+/, '');
  const current = currentByFact(readRows(sqlite));
  const cell = sql.placeholder;
  const insert = orm(sqlite)
    .insert(correctionHistory)
    .values({
      correction: cell('correction'),
      addedAt: cell('addedAt'),
      endedAt: cell('endedAt'),
      status: cell('status'),
    })
    .prepare();
  const remove = orm(sqlite)
    .delete(correctionHistory)
    .where(eq(correctionHistory.id, cell('id')))
    .prepare();

  for (const { before: ended, after: added } of changedCorrections(before, after)) {
    if (ended) {
      const row = current.get(factKey(ended));
      if (row) remove.run({ id: row.id });
      const status = added ? 'REPLACED' : 'REMOVED';
      insert.run({ correction: ended, addedAt: row?.addedAt ?? null, endedAt: now, status });
    }
    if (added) insert.run({ correction: added, addedAt: now, endedAt: null, status: 'CURRENT' });
  }
}

/** Adds the stored corrections, if there ever were any. The layer says which are in force, and the table since when. */
export function withHistory(sqlite: Database, snapshot: Snapshot): Snapshot {
  const rows = readRows(sqlite);
  const current = currentByFact(rows);
  const entries: DatedCorrection[] = [
    ...toCorrections(readLayer(sqlite, 'CORRECTIONS')).map((correction) => ({
      ...correction,
      addedAt: current.get(factKey(correction))?.addedAt ?? null,
      endedAt: null,
      status: 'CURRENT' as const,
    })),
    ...rows
      .filter(({ status }) => status !== 'CURRENT')
      .map(({ id: _id, correction, ...dates }) => ({ ...withdrawn(correction as Correction), ...dates })),
  ];
  if (entries.length === 0) return snapshot;
  const stamp = createHash('sha256').update(JSON.stringify(entries)).digest('hex').slice(0, STAMP_LENGTH);
  return { ...snapshot, corrections: { stamp, entries } };
}

/** An editor may have taken a correction back for what its words gave away. They stay in the database alone. */
function withdrawn(correction: Correction): Correction {
  return {
    ...correction,
    source: '',
    ...(['note', 'laterNote', 'effect', 'text'].includes(correction.field) && { value: '' }),
  };
}

function readRows(sqlite: Database): HistoryRow[] {
  return orm(sqlite).select().from(correctionHistory).orderBy(desc(correctionHistory.id)).all();
}

function currentByFact(rows: HistoryRow[]): Map<string, HistoryRow> {
  return new Map(
    rows.filter(({ status }) => status === 'CURRENT').map((row) => [factKey(row.correction as Correction), row]),
  );
}
