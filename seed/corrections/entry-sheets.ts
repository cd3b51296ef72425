import type { Facts } from '../../core/facts.ts';
import { type Correction, cellText, subjectKey } from '../../db/corrections.ts';
import { ENTRY_TABLES, type EntryTable } from './entry-columns.ts';
import { type Cells, knownCell, type SheetToWrite } from './known.ts';
import { allMoves } from './lookup.ts';

type Fields = Record<string, unknown>;

/** The cells that say what a row is about, with the names that help a reader. */
function keyCells(facts: Facts, { fields, keys }: EntryTable, entry: Fields): Cells {
  const cells = Object.fromEntries(
    keys.map((column) => [column, cellText(facts, fields[column] as string, entry[fields[column] as string] ?? '')]),
  );
  const fighter = facts.fighters.find(({ id }) => id === entry.fighter);
  return {
    ...cells,
    moveName: fighter && allMoves(fighter).find(({ number }) => number === entry.move)?.name,
    trophyName: facts.trophies?.find(({ id }) => id === entry.trophy)?.name,
  };
}

export function knownEntryCells(facts: Facts, { fields, keys }: EntryTable, entry: Fields = {}): Cells {
  const stated = Object.entries(fields).filter(([column, field]) => !keys.includes(column) && field in entry);
  return Object.fromEntries(stated.map(([column, field]) => [column, knownCell(cellText(facts, field, entry[field]))]));
}

/** A template's sheet, with a row for each entry. */
export function entrySheet(facts: Facts, list: EntryTable['list'], entries: object[] = []): SheetToWrite {
  const table = ENTRY_TABLES.find((each) => each.list === list) as EntryTable;
  const rows = (entries as Fields[]).map((entry) => ({
    cells: keyCells(facts, table, entry),
    known: knownEntryCells(facts, table, entry),
  }));
  return { name: table.title, columns: Object.keys(table.columns), rows };
}

/** A sheet for each kind of entry that has corrections. An entry has one row for each of its sources. */
export function correctedEntrySheets(facts: Facts, corrections: Correction[]): SheetToWrite[] {
  return ENTRY_TABLES.flatMap((table) => {
    const rows = new Map<string, Cells>();
    for (const correction of corrections.filter(({ list }) => list === table.list)) {
      const { fighter, entry, field, value, source } = correction;
      const key = JSON.stringify([subjectKey(correction), source]);
      const column = Object.keys(table.fields).find((each) => table.fields[each] === field) as string;
      const cells = rows.get(key) ?? { ...keyCells(facts, table, { fighter, ...entry }), source };
      rows.set(key, { ...cells, [column]: cellText(facts, field, value) });
    }
    const isUsed = (column: string): boolean =>
      column === table.mark || [...rows.values()].some((cells) => cells[column]);
    const columns = Object.keys(table.columns).filter(isUsed);
    return rows.size === 0 ? [] : { name: table.title, columns, rows: [...rows.values()].map((cells) => ({ cells })) };
  });
}
