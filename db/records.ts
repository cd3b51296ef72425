import Sqlite, { type Database } from 'better-sqlite3';
import { eq, getTableColumns, inArray, notInArray, sql } from 'drizzle-orm';
import { type BetterSQLite3Database, drizzle } from 'drizzle-orm/better-sqlite3';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import type { Layer } from '../core/facts.ts';
import { memoize } from '../core/memo.ts';
import { ENTRY_LISTS, type EntryList } from './entries.ts';
import { type AllLayers, type AnyRecord, type LayerRecords, type RecordList, recordsOf } from './layer.ts';
import { fighterIds, layers, sources, TABLES } from './schema.ts';

interface Field {
  field: string;
  column: SQLiteColumn;
}

type TableName = keyof typeof TABLES;

const TABLE_NAMES = Object.keys(TABLES) as TableName[];

export const orm = memoize((client: Database): BetterSQLite3Database => drizzle({ client, casing: 'snake_case' }));

/** The columns that hold a record's fields, by field. */
function fieldColumns(list: TableName): Record<string, SQLiteColumn> {
  const { id: _id, sourceId: _sourceId, ...columns } = getTableColumns(TABLES[list]);
  return columns;
}

export function readSeedHash(sqlite: Database, layer: Layer): string | null {
  return orm(sqlite).select().from(layers).where(eq(layers.layer, layer)).get()?.seedHash ?? null;
}

/** Call it inside a transaction, so that every table is read at the same moment. */
export function readLayer(sqlite: Database, layer: Layer): LayerRecords {
  const db = orm(sqlite);
  const records: Partial<Record<RecordList, AnyRecord[]>> = {};
  for (const list of ENTRY_LISTS) records[list] = [];
  for (const list of TABLE_NAMES) {
    const table = TABLES[list];
    const columns = { source: sources.name, ...fieldColumns(list) };
    const fields = Object.entries<SQLiteColumn>(columns).map(([field, column]) => ({ field, column }));
    const query = db
      .select(columns)
      .from(table)
      .innerJoin(sources, eq(sources.id, table.sourceId))
      .where(eq(sources.layer, layer))
      .orderBy(table.id);
    // Most cells are NULL, so this decodes only the others rather than use drizzle's row mapping.
    const rows = (query.values() as unknown[][]).map((row) => decode(row, fields));
    if (list !== 'entries') records[list] = rows;
    else
      for (const row of rows) records[row.list as EntryList]?.push({ ...(row.fields as object), source: row.source });
  }
  return records as LayerRecords;
}

/** Every layer, with any in `replaced` standing in for the stored one. */
export function readLayers(sqlite: Database, replaced: Partial<AllLayers> = {}): AllLayers {
  const read = (layer: Layer): LayerRecords => replaced[layer] ?? readLayer(sqlite, layer);
  return { BUILT_IN: read('BUILT_IN'), GAME_TABLES: read('GAME_TABLES'), CORRECTIONS: read('CORRECTIONS') };
}

function decode(row: unknown[], fields: Field[]): AnyRecord {
  const record: Record<string, unknown> = {};
  try {
    for (let index = 0; index < row.length; index++) {
      if (row[index] === null) continue;
      const { field, column } = fields[index] as Field;
      record[field] = column.mapFromDriverValue(row[index]);
    }
  } catch {
    throw new Sqlite.SqliteError('a cell holds broken JSON', 'SQLITE_CORRUPT');
  }
  return record as AnyRecord;
}

function rowsFor(records: LayerRecords, table: TableName): AnyRecord[] {
  if (table !== 'entries') return recordsOf(records, table);
  return ENTRY_LISTS.flatMap((list) =>
    recordsOf(records, list).map(({ source, ...fields }) => ({ source, list, fields })),
  );
}

/** Replaces all that the layer holds. Call it inside a transaction. */
export function writeLayer(sqlite: Database, layer: Layer, records: LayerRecords, seedHash: string | null): void {
  const db = orm(sqlite);
  removeLayer(db, layer);
  db.insert(layers).values({ layer, seedHash }).run();

  const all = TABLE_NAMES.flatMap((table) => rowsFor(records, table));
  const addSource = db
    .insert(sources)
    .values({ layer, name: sql.placeholder('name') })
    .returning()
    .prepare();
  const sourceIds = new Map<string, number>();
  for (const name of new Set(all.map(({ source }) => source))) sourceIds.set(name, addSource.get({ name }).id);

  const addFighter = db
    .insert(fighterIds)
    .values({ id: sql.placeholder('id') })
    .onConflictDoNothing()
    .prepare();
  for (const id of new Set(all.map(({ fighter }) => fighter))) if (id !== undefined) addFighter.run({ id });

  for (const list of TABLE_NAMES) {
    const fields = Object.entries(fieldColumns(list));
    const insert = sqlite.prepare(insertStatement(db, list));
    for (const record of rowsFor(records, list)) {
      const cells = fields.map(([field, column]) => {
        const value = record[field] ?? null;
        return value === null ? null : column.mapToDriverValue(value);
      });
      insert.run(sourceIds.get(record.source), cells);
    }
  }
}

/** Takes the source's id and then the fields. Drizzle's own placeholders would store a missing flag as false. */
function insertStatement(db: BetterSQLite3Database, list: TableName): string {
  const fields = ['sourceId', ...Object.keys(fieldColumns(list))];
  const parameters = Object.fromEntries(fields.map((field) => [field, sql.raw('?')]));
  return db
    .insert(TABLES[list])
    .values(parameters as never)
    .toSQL().sql;
}

function removeLayer(db: BetterSQLite3Database, layer: Layer): void {
  const ownSources = db.select({ id: sources.id }).from(sources).where(eq(sources.layer, layer));
  const tables = Object.values(TABLES);
  for (const table of tables) db.delete(table).where(inArray(table.sourceId, ownSources)).run();
  db.delete(sources).where(eq(sources.layer, layer)).run();
  db.delete(layers).where(eq(layers.layer, layer)).run();

  const unmentioned = tables.flatMap((table) =>
    'fighter' in table ? [notInArray(fighterIds.id, db.select({ id: table.fighter }).from(table))] : [],
  );
  db.delete(fighterIds).where(sql.join(unmentioned, sql` and `)).run();
}
