import { CellError, type CellReader } from './cells.ts';
import { csvGrid } from './csv.ts';
import { type FilledRecord, filledRecords, type Grid } from './grid.ts';
import { type ColumnUse, headerOf, headerRule, readHeaders } from './headers.ts';
import { type Mistake, type Place, quote, refuseIfAny, SheetError } from './sheet-error.ts';

/** What a spreadsheet shows for a formula that failed, in any language, or in a column that is too narrow. */
export const FAILED_FORMULA = /^(#[\p{Lu}/0¡¿. ]{2,12}[!?]|#N\/[AD]|#NV|#GETTING_DATA|Err:\d{3}|#{3,})$/u;
/** What stands for a workbook's cell whose value is not to be had. Each passes for a failed formula. */
export const UNREADABLE = { noResult: '#NO RESULT!', mixedText: '#MIXED TEXT!' };
const WHY_UNREADABLE = new Map([
  [
    UNREADABLE.noResult,
    "the formula's result was never worked out. Open the file in a spreadsheet, recalculate all (Ctrl+Shift+F9 in LibreOffice) and save it",
  ],
  [UNREADABLE.mixedText, "the cell mixes plain and formatted text, and can't be read whole. Clear its formatting"],
]);
const TIME = /^\d+:\d\d(:|$)/;
const DATE = /^(\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{2,4}|\d\d?-\p{L}{3}|\p{L}{3}-\d\d)(?![\p{L}\d])/u;

export type Columns = Record<string, CellReader<unknown>>;

export interface Layout<Readers extends Columns, Required extends keyof Readers> {
  /** By field. The header is the field in snake case. */
  columns: Readers;
  /** The columns that every row must fill. */
  required: readonly Required[];
}

interface AnyLayout extends Layout<Columns, string> {
  /** The columns that say what a row is about, and so hold no decimals. */
  keys: readonly string[];
}

export interface Row<Readers extends Columns, Required extends keyof Readers> {
  place: Place;
  /** Each cell that is not empty, as it was written. */
  written: { [Field in keyof Readers]?: string };
  /** An empty cell is left out. */
  cells: { [Field in keyof Readers]?: ReturnType<Readers[Field]> } & {
    [Field in Required]: ReturnType<Readers[Field]>;
  };
}

/** Reads a CSV file in which every column is known and every row is data. It never skips a cell. */
export function readSheet<Readers extends Columns, Required extends keyof Readers & string>(
  file: string,
  content: Uint8Array,
  layout: Layout<Readers, Required>,
): Row<Readers, Required>[] {
  const rule = headerRule(Object.keys(layout.columns), layout.required);
  const grid = csvGrid(file, content, rule);
  const uses = readHeaders(grid.place, grid.headers, rule);
  return filledRecords(grid).map(
    (filled) => readRow(grid, filled, uses, { ...layout, keys: layout.required }) as Row<Readers, Required>,
  );
}

/** Throws one `SheetError` with every cell of the row that can't be read. */
export function readRow(
  grid: Grid,
  { place, record }: FilledRecord,
  uses: ColumnUse[],
  layout: AnyLayout,
): Row<Columns, never> {
  if (grid.text?.delimiter === ',' && record.length > uses.length) refuseSplitNumber(place, record, uses, layout);
  const stray = record.findIndex((cell, index) => cell !== '' && (uses[index] ?? 'NOTHING') === 'NOTHING');
  if (stray >= 0) {
    const advice = grid.text ? '. Put quotes around a cell that holds the separator' : '';
    throw new SheetError(
      { ...place, column: `${stray + 1}` },
      `${quote(record[stray] as string)} has no header${advice}`,
    );
  }
  const row: Row<Columns, never> = { place, written: {}, cells: {} };
  const mistakes: Mistake[] = [];
  for (const [index, cell] of record.entries()) {
    const use = uses[index];
    if (typeof use !== 'object' || cell === '') continue;
    row.written[use.field] = cell;
    try {
      const value = readCell(layout.columns[use.field], cell, use.unit);
      if (value !== undefined) row.cells[use.field] = value;
    } catch (error) {
      if (!(error instanceof CellError)) throw error;
      const kind = DATE.test(cell) ? 'date' : TIME.test(cell) && 'time';
      const cause = kind ? `. The spreadsheet may have turned it into a ${kind}: format the column as text` : '';
      mistakes.push({ ...place, column: headerOf(use.field), problem: error.message + cause });
    }
  }
  refuseIfAny(mistakes);
  const empty = layout.required.find((field) => row.cells[field] === undefined);
  if (empty) throw new SheetError({ ...place, column: headerOf(empty) }, 'the cell is empty');
  return row;
}

function readCell(read: CellReader<unknown> | undefined, cell: string, unit: string | undefined): unknown {
  if (WHY_UNREADABLE.has(cell)) throw new CellError(WHY_UNREADABLE.get(cell));
  if (FAILED_FORMULA.test(cell)) throw new CellError(`${quote(cell)} is what a spreadsheet shows when a formula fails`);
  return read?.(unit !== undefined && /^[\d.,]+$/.test(cell) ? `${cell} ${unit}` : cell);
}

/** A row with too many cells may hold `0,8` or `1,200` without quotes, which moves every later cell to the right. */
function refuseSplitNumber(place: Place, record: string[], uses: ColumnUse[], { columns, keys }: AnyLayout): void {
  for (const [index, use] of uses.entries()) {
    if (typeof use !== 'object' || keys.includes(use.field)) continue;
    const joined = `${record[index]},${record[index + 1]}`;
    const isDecimal = /^\d+,0*[1-9]\d*%?$/.test(joined) && readsAsNumber(columns[use.field], joined);
    if (isDecimal || /^[1-9]\d{0,2},\d{3}$/.test(joined)) {
      const problem = `the row has more cells than the header, so ${quote(joined)} may be one number or two`;
      const advice = 'Write numbers without commas, or remove the spare comma';
      throw new SheetError({ ...place, column: headerOf(use.field) }, `${problem}. ${advice}`);
    }
  }
}

function readsAsNumber(read: CellReader<unknown> | undefined, cell: string): boolean {
  try {
    return typeof read?.(cell) === 'number';
  } catch {
    return false;
  }
}
