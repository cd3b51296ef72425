import { flag, fold } from '../sheets/cells.ts';
import { type FilledRecord, filledRecords, type Grid } from '../sheets/grid.ts';
import { type ColumnUse, headerOf, headerRule, readHeaders, UNIT, useOf } from '../sheets/headers.ts';
import { FAILED_FORMULA, readRow } from '../sheets/sheet.ts';
import { located, type Place, quote, SheetError } from '../sheets/sheet-error.ts';
import {
  COLUMNS,
  COLUMNS_OF,
  type Column,
  HEADER_RULE,
  KEY_COLUMNS,
  SHARED_COLUMNS,
  type SheetRow,
  SYNONYMS,
  TEXT_COLUMNS,
} from './columns.ts';
import { type Findings, runsText } from './findings.ts';
import { DASH } from './marks.ts';

/* People lay a sheet out for other people. This turns it into rows that each say whom they are about. */

const LAYOUT = { columns: COLUMNS, required: ['fighter'], keys: KEY_COLUMNS };

const COMMENT = /^(#(?! ?\d+$)|\/\/)/;
const SUM = /^(grand |sub)?(totals?|sum|average|mean|count)\b/i;
const TICK = /^[✓✔✅☑]/;

/** The grid's rows of data. A row that has a mistake is left out, and noted in `findings`. */
export function* sheetRows(table: Grid, isFighter: (cell: string) => boolean, findings: Findings): Generator<SheetRow> {
  const grid = withFighterColumn(table, isFighter);
  const uses = usesOf(grid, findings);
  const columnOf = (field: Column): number => uses.findIndex((use) => typeof use === 'object' && use.field === field);
  const at = { fighter: columnOf('fighter'), move: columnOf('move'), part: columnOf('part') };
  const skip = ({ place, record }: FilledRecord): void =>
    findings.count('Rows that hold no data were left out', place, quote(record.find(Boolean) ?? ''));
  for (const [index, title] of grid.titles.entries()) {
    if (title !== '') skip({ place: { ...grid.place, row: index + 1 }, record: [title] });
  }
  const records: FilledRecord[] = [];
  for (const { place, record: cells } of filledRecords(grid)) {
    const record = cells.map((cell) => (DASH.test(cell) ? '' : cell));
    const namesFighter = record.findIndex(Boolean) < at.fighter && isFighter(record[at.fighter] ?? '');
    if (!namesFighter && isComment(record, uses)) skip({ place, record });
    else if (record.some(Boolean)) records.push({ place, record });
  }

  if (records[0] && !isFighter(records[0].record[at.fighter] ?? '') && takeUnits(records[0].record, uses, at.fighter)) {
    skip(records.shift() as FilledRecord);
  }
  const hasTicks = records.some(({ record }) => record.some((cell) => TICK.test(cell)));
  const hiddenRows: number[] = [];
  let above: string[] =
    grid === table ? [] : grid.headers.map((_, index) => (index === at.fighter ? (grid.place.sheet ?? '') : ''));
  for (const filled of records) {
    const { place, record } = filled;
    if (!isFighter(record[at.fighter] ?? '') && isAside(record, uses, at.fighter)) {
      skip(filled);
      // It may be a misspelt heading, and then the rows below it are not the last fighter's.
      if (grid === table) above = [];
      continue;
    }
    const lengthAsWritten = record.length;
    if (!record[at.fighter] && above[at.fighter]) {
      record[at.fighter] = above[at.fighter] as string;
      if (grid === table)
        findings.count('Rows with no fighter took the one above them', place, quote(record[at.fighter] as string));
    }
    if (at.move >= 0 && !record[at.move] && record[at.part] && record[at.fighter] === above[at.fighter]) {
      record[at.move] = above[at.move] ?? '';
    }
    above = record;
    if (grid.hidden?.rows.has((place.row ?? 0) - 1)) {
      hiddenRows.push(place.row ?? 0);
      continue;
    }
    const row = findings.attempt(() => {
      checkWhole(grid, place, record.slice(0, lengthAsWritten), uses);
      const read = readRow(grid, { place, record: Array.from(record, (cell = '') => cell) }, uses, LAYOUT) as SheetRow;
      if (hasTicks) refuseCrosses(read);
      return read;
    });
    if (row) yield row;
  }
  const { row: _, ...sheet } = grid.place;
  if (hiddenRows.length > 0) findings.warn(located(sheet, `hidden rows were left out: ${runsText(hiddenRows)}`));
}

/** A workbook may have a sheet for each fighter, under the fighter's name. The column that it is given stays empty. */
function withFighterColumn(grid: Grid, isFighter: (cell: string) => boolean): Grid {
  const { place, headers, records } = grid;
  if (headers.some((header) => useOf(header, HEADER_RULE)?.field === 'fighter')) return grid;
  if (place.sheet === undefined || !isFighter(place.sheet)) {
    const otherWay = place.sheet === undefined ? '' : ", and the sheet's name is no fighter's";
    throw new SheetError(place, `the header lacks the column fighter${otherWay}`);
  }
  const width = records.reduce((widest, { length }) => Math.max(widest, length), headers.length);
  return { ...grid, headers: [...Array.from({ length: width }, (_, index) => headers[index] ?? ''), 'fighter'] };
}

/** A sheet of moves may have an "HP" or a "Phase" of the author's own, so a kind's columns count only beside its key. */
function usesOf({ place, headers: all, records, hidden }: Grid, findings: Findings): ColumnUse[] {
  // A hidden key states no fact, and still says what its row is about.
  const isLeftOut = (index: number): boolean =>
    Boolean(hidden?.columns.has(index)) &&
    !(KEY_COLUMNS as string[]).includes(useOf(all[index] ?? '', HEADER_RULE)?.field ?? '');
  for (const [index, header] of all.entries()) {
    if (isLeftOut(index) && records.some((record) => record[index])) {
      findings.warn(located(place, `the column ${quote(header)} is hidden, and was left out`));
    }
  }
  const headers = all.map((header, index) => (isLeftOut(index) ? '' : header));
  if (headers.some((header) => fold(header) === 'datasetversion')) {
    const problem = 'this is a table that Riposte exported for reading, and all its figures would become corrections';
    throw new SheetError(place, `${problem}. Start from a template: riposte export --template FIGHTER`);
  }
  const named = headers.flatMap((header) => useOf(header, HEADER_RULE)?.field ?? []);
  const keyed = Object.entries(COLUMNS_OF).filter(([key]) => named.includes(key));
  const kinds = named.includes('move') ? keyed : [...keyed, ['stats', COLUMNS_OF.stats] as const];
  const fields = [SHARED_COLUMNS, ...kinds.map(([, columns]) => columns)].flatMap(Object.keys);
  for (const [key, columns] of named.includes('move') ? [] : Object.entries(COLUMNS_OF)) {
    const orphan = named.some((field) => field in columns && !fields.includes(field));
    if (orphan) throw new SheetError(place, `the header lacks the column ${key}`);
  }
  const rule = { ...headerRule(fields, ['fighter'], SYNONYMS), elsewhere: HEADER_RULE.fieldByHeader };
  const uses = readHeaders(place, headers, rule, (warning) => findings.warn(warning));
  return uses.map((use, index) => (isLeftOut(index) ? 'IGNORED' : use));
}

function fieldAt(uses: ColumnUse[], index: number): Column | undefined {
  const use = uses[index];
  return typeof use === 'object' ? (use.field as Column) : undefined;
}

function isComment(record: string[], uses: ColumnUse[]): boolean {
  const first = record.findIndex(Boolean);
  const [cell = '', field] = [record[first], fieldAt(uses, first)];
  const opensAValue =
    field !== undefined &&
    (TEXT_COLUMNS.includes(field) || (field === 'move' && /^# ?\d/.test(cell))) &&
    record.filter(Boolean).length > 1;
  return COMMENT.test(cell) && !FAILED_FORMULA.test(cell) && !opensAValue;
}

/** A row of totals, or a lone remark such as a footer. */
function isAside(record: string[], uses: ColumnUse[], fighterColumn: number): boolean {
  const first = record.findIndex(Boolean);
  const cell = record[first] ?? '';
  if (record.filter(Boolean).length > 1) return SUM.test(cell) && (first === fighterColumn || !record[fighterColumn]);
  const isOutOfTheWay = first === 0 || first === fighterColumn || fieldAt(uses, first) === undefined;
  const hasOtherSeparator = cell.split(/[;\t]|,(?=\S)/, 3).length === 3;
  return isOutOfTheWay && !hasOtherSeparator && !FAILED_FORMULA.test(cell);
}

/** Whether the row under the header explains the columns and gives no figure. If so, its units apply to them. */
function takeUnits(record: string[], uses: ColumnUse[], fighterColumn: number): boolean {
  const cells = record.map((cell) => cell.replace(/^[([](.*)[)\]]$/, '$1'));
  const namesNobody =
    cells[fighterColumn] !== record[fighterColumn] || /^(|id|name|text|units?)$/i.test(record[fighterColumn] ?? '');
  if (!namesNobody || record.some((cell) => /^[\d.,]+%?$/.test(cell) || (cell !== 'x' && isFlag(cell)))) return false;
  for (const [index, cell] of cells.entries()) {
    const use = uses[index];
    if (typeof use === 'object' && UNIT.test(cell)) use.unit = cell;
  }
  return true;
}

function isFlag(cell: string): boolean {
  try {
    flag(cell);
    return true;
  } catch {
    return false;
  }
}

/** A typed last row may well stop before its note, but a download that stops before a figure has lost it. */
function checkWhole({ text, place: header, records }: Grid, place: Place, record: string[], uses: ColumnUse[]): void {
  if (!text) return;
  if (record.length === 1 && uses.length > 1 && /[,;\t]/.test(record[0] ?? '')) {
    throw new SheetError(place, `${quote(record[0] as string)} is not split into cells as the header is`);
  }
  if (!text.endsMidLine || place.row !== header.row + records.length) return;
  const lacksFigure = uses
    .slice(record.length)
    .some((use) => typeof use === 'object' && !TEXT_COLUMNS.includes(use.field as Column));
  if (!lacksFigure) return;
  const problem = `the file ends after ${record.length} of this row's ${uses.length} cells, with no line end`;
  throw new SheetError(place, `${problem}. If it is not cut short, press Enter at the end of this row`);
}

/** Alone, an x marks a yes. Beside ticks it may well be a cross. */
function refuseCrosses({ place, written, cells }: SheetRow): void {
  const [column] =
    Object.entries(written).find(([field, cell]) => /^x$/i.test(cell) && cells[field as Column] === true) ?? [];
  if (column === undefined) return;
  throw new SheetError(
    { ...place, column: headerOf(column) },
    '"x" could mean yes or no in a sheet that also has ticks',
  );
}
