import { isDeepStrictEqual } from 'node:util';
import { CsvError, type Options, parse } from 'csv-parse/sync';
import { CellError, type CellReader, fold } from './cells.ts';
import { decodeText } from './decode.ts';
import { type ColumnUse, findHeader, headerOf, readHeaders } from './headers.ts';
import { type Place, quote, SheetError } from './sheet-error.ts';

export const MAX_SHEET_BYTES = 5_000_000;
const MAX_ROWS = 50_000;

/** Text copied from a wiki page brings direction marks and zero-width spaces with it. */
const PADDING = /[\s\u200b\u200e\u200f\u202a-\u202e\u2060]/;

export type Columns = Record<string, CellReader<unknown>>;

export interface Layout<Readers extends Columns, Required extends keyof Readers> {
  /** By field. The header is the field in snake case. */
  columns: Readers;
  /** The columns that every row must fill. */
  required: readonly Required[];
  /** Other headers for a field, folded. */
  synonyms?: Record<string, keyof Readers & string>;
  /** Lets the sheet have columns of its own, and is told of each. */
  warn?: (warning: string) => void;
}

type AnyLayout = Pick<Layout<Columns, string>, 'columns' | 'required'>;

export interface Row<Readers extends Columns, Required extends keyof Readers> {
  place: Place;
  /** Each cell that is not empty, as it was written. */
  written: { [Field in keyof Readers]?: string };
  /** An empty cell is left out. */
  cells: { [Field in keyof Readers]?: ReturnType<Readers[Field]> } & {
    [Field in Required]: ReturnType<Readers[Field]>;
  };
}

export function checkSheetSize(file: string, bytes: number): void {
  if (bytes > MAX_SHEET_BYTES) {
    throw new SheetError({ file }, `the file is larger than the limit of ${MAX_SHEET_BYTES / 1e6} MB`);
  }
}

/** Reads a CSV file as spreadsheets really save it. It never skips a cell silently. */
export function readSheet<Readers extends Columns, Required extends keyof Readers & string>(
  file: string,
  content: Uint8Array,
  layout: Layout<Readers, Required>,
): Row<Readers, Required>[] {
  checkSheetSize(file, content.byteLength);
  const lines = decodeText(file, content).split('\n', MAX_ROWS + 1);
  if (lines.length > MAX_ROWS) throw new SheetError({ file }, `the file has more than the limit of ${MAX_ROWS} lines`);

  const fieldByHeader = new Map([
    ...Object.keys(layout.columns).map((field) => [fold(field), field] as const),
    ...Object.entries(layout.synonyms ?? {}),
  ]);
  const { index, delimiter } = findHeader(file, lines, fieldByHeader, layout.required);
  const [headers = [], ...records] = splitCells(file, lines, index, delimiter);
  const uses = readHeaders({ file, row: index + 1 }, headers, fieldByHeader, layout.warn);

  const last = records.at(-1);
  if (lines.at(-1) !== '' && last?.some(Boolean) && last.length < headers.findLastIndex(Boolean) + 1) {
    const problem = `the file ends after ${last.length} of this row's ${headers.length} cells. It may be cut short`;
    throw new SheetError({ file, row: index + 1 + records.length }, problem);
  }
  return records.flatMap((record, offset) => {
    if (!record.some(Boolean) || isDeepStrictEqual(record, headers)) return [];
    const place = { file, row: index + offset + 2 };
    if (delimiter === ',' && record.length > headers.length) refuseSplitNumber(place, record, uses, layout);
    return [readRow(place, record, uses, layout) as Row<Readers, Required>];
  });
}

function splitCells(file: string, lines: string[], headerIndex: number, delimiter: string): string[][] {
  const text = lines.slice(headerIndex).join('\n');
  const options = { delimiter, record_delimiter: '\n', relax_column_count: true, trim: delimiter !== '\t' };
  try {
    return parseAllowingInnerQuotes(text, options).map((record) => record.map(withoutPadding));
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = headerIndex + 1 + Number(error.records ?? 0);
    throw new SheetError({ file, row }, 'a quotation mark is out of place or never closed');
  }
}

function withoutPadding(cell: string): string {
  let [start, end] = [0, cell.length];
  while (start < end && PADDING.test(cell.charAt(start))) start++;
  while (start < end && PADDING.test(cell.charAt(end - 1))) end--;
  return cell.slice(start, end);
}

/** A typed cell may hold a quote, as in `a 5" blade`. An unclosed one must not swallow the rows up to the next. */
function parseAllowingInnerQuotes(text: string, options: Options): string[][] {
  try {
    return parse(text, options);
  } catch (error) {
    if (!(error instanceof CsvError) || error.code !== 'INVALID_OPENING_QUOTE') throw error;
    const records = parse(text, { ...options, relax_quotes: true });
    const swallowing = records.findIndex((record) => record.some((cell) => cell[0] === '"' && cell.includes('\n')));
    if (swallowing >= 0) throw Object.assign(error, { records: swallowing });
    return records;
  }
}

/** A row with too many cells may hold `0,8` or `1,200` without quotes, which moves every later cell to the right. */
function refuseSplitNumber(place: Place, record: string[], uses: ColumnUse[], { columns, required }: AnyLayout): void {
  for (const [index, use] of uses.entries()) {
    if (typeof use !== 'object' || required.includes(use.field)) continue;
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

function readRow(
  place: Place,
  record: string[],
  uses: ColumnUse[],
  { columns, required }: AnyLayout,
): Row<Columns, never> {
  const written: Record<string, string> = {};
  const cells: Record<string, unknown> = {};
  const stray = record.findIndex((cell, index) => cell !== '' && (uses[index] ?? 'NOTHING') === 'NOTHING');
  if (stray >= 0) {
    const problem = `${quote(record[stray] as string)} has no header. Put quotes around a cell that holds the separator`;
    throw new SheetError({ ...place, column: `${stray + 1}` }, problem);
  }
  for (const [index, cell] of record.entries()) {
    const use = uses[index];
    if (typeof use !== 'object' || cell === '') continue;
    const { field } = use;
    written[field] = cell;
    try {
      const value = columns[field]?.(cell);
      if (value !== undefined) cells[field] = value;
    } catch (error) {
      throw error instanceof CellError ? new SheetError({ ...place, column: headerOf(field) }, error.message) : error;
    }
  }
  const empty = required.find((field) => cells[field] === undefined);
  if (empty && record.length === 1) {
    throw new SheetError(place, `${quote(record[0] as string)} is not split into cells as the header is`);
  }
  if (empty) throw new SheetError({ ...place, column: headerOf(empty) }, 'the cell is empty');
  return { place, written, cells };
}
