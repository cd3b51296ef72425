import { isDeepStrictEqual } from 'node:util';
import type { Facts } from '../../core/facts.ts';
import { type Correction, entryIn, factKey, subjectKey, toRecords } from '../../db/corrections.ts';
import type { LayerRecords } from '../../db/layer.ts';
import { csvGrid } from '../sheets/csv.ts';
import { headerOf } from '../sheets/headers.ts';
import type { Columns, Row } from '../sheets/sheet.ts';
import { type Place, placeText, quote, SheetError } from '../sheets/sheet-error.ts';
import type { SheetRow } from './columns.ts';
import { type EntryTable, entryTableOf, HEADER_RULE } from './entry-columns.ts';
import { completeEntry, type EntryRow, readEntryRow } from './entry-facts.ts';
import { knownEntryCells } from './entry-sheets.ts';
import { Findings } from './findings.ts';
import { type Cells, knownCellsOf } from './known.ts';
import { fightersIn, findFighter } from './lookup.ts';
import { isKnownCell, KNOWN } from './marks.ts';
import { type OpenedSheets, sourceName } from './open.ts';
import { factsOf, type RowFact } from './row-facts.ts';
import { sheetRows } from './rows.ts';
import { tablesOf } from './tables.ts';

export interface ReadCorrections {
  records: LayerRecords;
  /** How many rows state something, and how many facts they state. */
  rows: number;
  facts: number;
  /** Things that the person importing should check, one line each. */
  warnings: string[];
}

/** Reads one CSV file. */
export function readCorrections(file: string, content: Uint8Array, facts: Facts): ReadCorrections {
  return readSheets({ grids: tablesOf(csvGrid(file, content, HEADER_RULE)), findings: new Findings(1) }, facts);
}

/**
 * Reads sheets against the facts that they correct, as one whole: no two of them may disagree. The `SheetError` names
 * each mistake's row and column. `shown` is what a template would show, if that is not `facts`.
 */
export function readSheets({ grids, findings }: OpenedSheets, facts: Facts, shown = facts): ReadCorrections {
  const stated = new Map<string, { correction: Correction; place: Place }>();
  const implied: Correction[] = [];
  const entries = new Map<string, { rows: [EntryRow, ...EntryRow[]]; source: string }>();
  let rows = 0;

  function readMain(row: SheetRow): RowFact[] {
    const { place, cells } = row;
    const fighter = findFighter(facts, cells.fighter, place, (warning) => findings.warn(warning, cells.fighter));
    const given = factsOf(facts, fighter, row);
    if (cells.note !== undefined && cells.move === undefined) {
      findings.count('Notes that were not stored, since only a move or a part has one', place);
    }
    noteMarks(
      row,
      () => knownCellsOf(shown, shown.fighters.find(({ id }) => id === fighter.id) ?? fighter, row),
      findings,
    );
    return given;
  }

  function readEntry(row: Row<Columns, never>, table: EntryTable, source: string): RowFact[] {
    const read = readEntryRow(facts, table, row);
    noteMarks(row, () => knownEntryCells(shown, table, entryIn(shown, read.subject)), findings);
    const key = `${table.list} ${subjectKey(read.subject)}`;
    if (entries.has(key)) entries.get(key)?.rows.push(read);
    else if (read.facts.length > 0) entries.set(key, { rows: [read], source });
    return read.facts;
  }

  function state(given: RowFact[], place: Place, source: string): void {
    for (const { column, implied: isImplied, ...fact } of given) {
      const correction = { ...fact, source };
      const earlier = stated.get(factKey(fact));
      if (isImplied) implied.push(correction);
      else if (!earlier) stated.set(factKey(fact), { correction, place });
      else if (!isDeepStrictEqual(earlier.correction.value, fact.value)) {
        const isSameSheet = earlier.place.file === place.file && earlier.place.sheet === place.sheet;
        const other = isSameSheet ? `row ${earlier.place.row}` : placeText(earlier.place);
        throw new SheetError({ ...place, column: headerOf(column) }, `${other} gives this another value`);
      }
    }
  }

  const isFighter = (cell: string): boolean => fightersIn(facts, cell).length > 0;
  for (const grid of grids) {
    const table = entryTableOf(grid.headers);
    const readRow = (row: Row<Columns, never>): void => {
      const source = (row.cells.source as string | undefined) ?? sourceName(row.place.file);
      const given = table ? readEntry(row, table, source) : readMain(row as SheetRow);
      if (given.length > 0) rows++;
      state(given, row.place, source);
    };
    findings.attempt(() => {
      for (const row of sheetRows(grid, table, isFighter, findings)) findings.attempt(() => readRow(row));
    });
  }
  for (const entry of entries.values()) {
    findings.attempt(() => state(completeEntry(facts, entry.rows), entry.rows[0].place, entry.source));
  }
  findings.refuseIfMistaken();
  const corrections = [...implied, ...[...stated.values()].map(({ correction }) => correction)];
  return { records: toRecords(corrections), rows, facts: stated.size, warnings: findings.warnings };
}

/** Somebody changed a figure and left its mark, or else the template is older than the facts. */
function noteMarks({ place, written, cells }: Row<Columns, never>, knownCells: () => Cells, findings: Findings): void {
  const marked = (Object.entries(written) as [string, string][]).filter(
    ([column, cell]) => cells[column] === undefined && !/^(move|talent|trophy)Name$/.test(column) && isKnownCell(cell),
  );
  const known = marked.length > 0 ? knownCells() : {};
  for (const [column, cell] of marked) {
    if (cell.toLowerCase() === known[column]?.toLowerCase()) continue;
    const doubt = `Cells that were skipped though they differ from the facts (remove "${KNOWN}" to correct one)`;
    findings.count(doubt, { ...place, column: headerOf(column) }, quote(cell));
  }
}
