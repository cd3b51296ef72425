import { flag } from '../sheets/cells.ts';
import { type FilledRecord, filledRecords, type Grid } from '../sheets/grid.ts';
import { type ColumnUse, headerOf, UNIT, useOf } from '../sheets/headers.ts';
import { type Columns, FAILED_FORMULA, type Row, readRow } from '../sheets/sheet.ts';
import { located, type Place, quote, SheetError } from '../sheets/sheet-error.ts';
import { COLUMNS, KEY_COLUMNS, MAIN_RULE, TEXT_COLUMNS } from './columns.ts';
import type { EntryTable } from './entry-columns.ts';
import { type Findings, runsText } from './findings.ts';
import { DASH } from './marks.ts';
import { usesOf } from './uses.ts';

/* People lay a sheet out for other people. This turns it into rows that each say whom they are about. */

type AnyRow = Row<Columns, never>;

const COMMENT = /^(#(?! ?\d+$)|\/\/)/;
const SUM = /^(grand |sub)?(totals?|sum|average|mean|count)\b/i;
const TICK = /^[✓✔✅☑]/;

/** The grid's rows of data. A row that has a mistake is left out, and noted in `findings`. */
export function* sheetRows(
  written: Grid,
  table: EntryTable | undefined,
  isFighter: (cell: string) => boolean,
  findings: Findings,
): Generator<AnyRow> {
  const { columns, keys } = table ?? { columns: COLUMNS, keys: KEY_COLUMNS };
  const layout = { columns, keys, required: keys.filter((key) => key === 'fighter') };
  const grid = layout.required.length > 0 ? withFighterColumn(written, isFighter) : written;
  const isNamedBySheet = grid !== written;
  const uses = usesOf(grid, keys, table, findings);
  const columnOf = (field: string): number => uses.findIndex((use) => typeof use === 'object' && use.field === field);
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

  const [first] = records;
  const subjectAt =
    isNamedBySheet || at.fighter < 0
      ? uses.findIndex((_, index) => (keys as string[]).includes(fieldAt(uses, index) ?? ''))
      : at.fighter;
  if (first && !isFighter(first.record[at.fighter] ?? '') && takeUnits(first.record, uses, subjectAt)) {
    skip(records.shift() as FilledRecord);
  }
  const hasTicks = records.some(({ record }) => record.some((cell) => TICK.test(cell)));
  const hiddenRows: number[] = [];
  let above: string[] = [];
  for (const filled of records) {
    const { place, record } = filled;
    if (!isFighter(record[at.fighter] ?? '') && isAside(record, uses, at.fighter)) {
      skip(filled);
      // It may be a misspelt heading, and then the rows below it are not the last fighter's.
      above = [];
      continue;
    }
    const lengthAsWritten = record.length;
    if (isNamedBySheet) record[at.fighter] = place.sheet ?? '';
    if (!record[at.fighter] && above[at.fighter]) {
      record[at.fighter] = above[at.fighter] as string;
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
      const read = readRow(grid, { place, record: Array.from(record, (cell = '') => cell) }, uses, layout);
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
  if (headers.some((header) => useOf(header, MAIN_RULE)?.field === 'fighter')) return grid;
  if (place.sheet === undefined || !isFighter(place.sheet)) {
    const otherWay = place.sheet === undefined ? '' : ", and the sheet's name is no fighter's";
    throw new SheetError(place, `the header lacks the column fighter${otherWay}`);
  }
  const width = records.reduce((widest, { length }) => Math.max(widest, length), headers.length);
  return { ...grid, headers: [...Array.from({ length: width }, (_, index) => headers[index] ?? ''), 'fighter'] };
}

function fieldAt(uses: ColumnUse[], index: number): string | undefined {
  const use = uses[index];
  return typeof use === 'object' ? use.field : undefined;
}

function isComment(record: string[], uses: ColumnUse[]): boolean {
  const first = record.findIndex(Boolean);
  const [cell = '', field] = [record[first], fieldAt(uses, first)];
  const opensAValue =
    field !== undefined &&
    (TEXT_COLUMNS.test(field) || (field === 'move' && /^# ?\d/.test(cell))) &&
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
function takeUnits(record: string[], uses: ColumnUse[], subjectColumn: number): boolean {
  const cells = record.map((cell) => cell.replace(/^[([](.*)[)\]]$/, '$1'));
  const namesNobody =
    cells[subjectColumn] !== record[subjectColumn] || /^(|id|name|text|units?)$/i.test(record[subjectColumn] ?? '');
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
  const lacksFigure = uses.slice(record.length).some((use) => typeof use === 'object' && !TEXT_COLUMNS.test(use.field));
  if (!lacksFigure) return;
  const problem = `the file ends after ${record.length} of this row's ${uses.length} cells, with no line end`;
  throw new SheetError(place, `${problem}. If it is not cut short, press Enter at the end of this row`);
}

/** Alone, an x marks a yes. Beside ticks it may well be a cross. */
function refuseCrosses({ place, written, cells }: AnyRow): void {
  const [column] =
    Object.entries(written).find(([field, cell]) => /^x$/i.test(cell ?? '') && cells[field] === true) ?? [];
  if (column === undefined) return;
  throw new SheetError(
    { ...place, column: headerOf(column) },
    '"x" could mean yes or no in a sheet that also has ticks',
  );
}
