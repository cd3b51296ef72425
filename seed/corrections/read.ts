import { isDeepStrictEqual } from 'node:util';
import type { Facts, Fighter } from '../../core/facts.ts';
import { type Correction, factKey, toRecords } from '../../db/corrections.ts';
import type { LayerRecords } from '../../db/layer.ts';
import { csvGrid } from '../sheets/csv.ts';
import { headerOf } from '../sheets/headers.ts';
import { type Place, placeText, quote, SheetError } from '../sheets/sheet-error.ts';
import { type Column, HEADER_RULE, type SheetRow } from './columns.ts';
import { Findings } from './findings.ts';
import { knownCellsOf } from './known.ts';
import { fightersIn, findFighter } from './lookup.ts';
import { isKnownCell, KNOWN } from './marks.ts';
import { type OpenedSheets, sourceName } from './open.ts';
import { factsOf } from './row-facts.ts';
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
  let rows = 0;

  function readRow(row: SheetRow): void {
    const { place, cells } = row;
    const fighter = findFighter(facts, cells.fighter, place, (warning) => findings.warn(warning, cells.fighter));
    const given = factsOf(facts, fighter, row);
    if (given.length > 0) rows++;
    noteDoubts(row, shown.fighters.find(({ id }) => id === fighter.id) ?? fighter, findings);

    for (const { column, implied: isImplied, ...fact } of given) {
      const correction = { ...fact, source: cells.source ?? sourceName(place.file) };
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
    findings.attempt(() => {
      for (const row of sheetRows(grid, isFighter, findings)) findings.attempt(() => readRow(row));
    });
  }
  findings.refuseIfMistaken();
  const corrections = [...implied, ...[...stated.values()].map(({ correction }) => correction)];
  return { records: toRecords(corrections), rows, facts: stated.size, warnings: findings.warnings };
}

function noteDoubts(row: SheetRow, fighter: Fighter, findings: Findings): void {
  const { place, written, cells } = row;
  if (cells.note !== undefined && cells.move === undefined) {
    findings.count('Notes that were not stored, since only a move or a part has one', place);
  }
  // Somebody changed the figure and left the mark, or else the template is older than the facts.
  const marked = (Object.entries(written) as [Column, string][]).filter(
    ([column, cell]) => cells[column] === undefined && !/^(move|talent)Name$/.test(column) && isKnownCell(cell),
  );
  const known = marked.length > 0 ? knownCellsOf(fighter, row) : {};
  for (const [column, cell] of marked) {
    if (cell.toLowerCase() === known[column]?.toLowerCase()) continue;
    const doubt = `Cells that were skipped though they differ from the facts (remove "${KNOWN}" to correct one)`;
    findings.count(doubt, { ...place, column: headerOf(column) }, quote(cell));
  }
}
