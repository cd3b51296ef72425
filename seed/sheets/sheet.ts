import { CsvError, parse } from 'csv-parse/sync';
import { closest, distance } from 'fastest-levenshtein';
import { CellError, type CellReader, fold } from './cells.ts';
import { decodeText } from './decode.ts';
import { type Place, quote, SheetError } from './sheet-error.ts';

export const MAX_SHEET_BYTES = 5_000_000;
const MAX_ROWS = 50_000;
const MAX_LINES_ABOVE_HEADER = 50;
const DELIMITERS = [',', ';', '\t'];

type Columns = Record<string, CellReader<unknown>>;

export interface Layout<Readers extends Columns, Required extends keyof Readers> {
  /** By field. The header is the field in snake case. */
  columns: Readers;
  /** The columns that every row must fill. */
  required: readonly Required[];
  /** Other headers for a field, folded. */
  synonyms?: Record<string, keyof Readers & string>;
}

export interface Row<Readers extends Columns, Required extends keyof Readers> {
  place: Place;
  /** An empty cell is left out. */
  cells: { [Field in keyof Readers]?: ReturnType<Readers[Field]> } & {
    [Field in Required]: ReturnType<Readers[Field]>;
  };
}

export function headerOf(field: string): string {
  return field.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}

/** Reads a CSV file as spreadsheets really save it. It never skips a cell that holds something. */
export function readSheet<Readers extends Columns, Required extends keyof Readers & string>(
  file: string,
  content: Uint8Array,
  layout: Layout<Readers, Required>,
): Row<Readers, Required>[] {
  if (content.byteLength > MAX_SHEET_BYTES) {
    throw new SheetError({ file }, `the file is larger than the limit of ${MAX_SHEET_BYTES / 1e6} MB`);
  }
  const lines = decodeText(file, content).split('\n', MAX_ROWS + 1);
  if (lines.length > MAX_ROWS) throw new SheetError({ file }, `the file has more than the limit of ${MAX_ROWS} lines`);

  const fieldByHeader = new Map([
    ...Object.keys(layout.columns).map((field) => [fold(field), field] as const),
    ...Object.entries(layout.synonyms ?? {}),
  ]);
  const { index, delimiter } = findHeader(file, lines, fieldByHeader, layout.required);
  const [headers = [], ...records] = splitCells(file, lines, index, delimiter);
  const fields = readHeaders({ file, row: index + 1 }, headers, fieldByHeader);

  const last = records.at(-1);
  if (lines.at(-1) !== '' && last?.some(Boolean) && last.length < fields.findLastIndex(Boolean) + 1) {
    const problem = `the file ends after ${last.length} of this row's ${headers.length} cells. It may be cut short`;
    throw new SheetError({ file, row: index + 1 + records.length }, problem);
  }
  return records.flatMap((record, offset) => {
    if (!record.some(Boolean) || record.join() === headers.join()) return [];
    const place = { file, row: index + offset + 2 };
    return [{ place, cells: readCells(place, record, fields, layout) as Row<Readers, Required>['cells'] }];
  });
}

/** The header is the first line that names the required columns. Whatever stands above it is a title. */
function findHeader(
  file: string,
  lines: string[],
  fieldByHeader: Map<string, string>,
  required: readonly string[],
): { index: number; delimiter: string } {
  let nearest = { row: 0, missing: required };
  for (const [index, line] of lines.slice(0, MAX_LINES_ABOVE_HEADER + 1).entries()) {
    for (const delimiter of DELIMITERS) {
      const fields = line.split(delimiter, 2 * fieldByHeader.size).map((header) => fieldByHeader.get(fold(header)));
      const missing = required.filter((field) => !fields.includes(field));
      if (missing.length === 0) return { index, delimiter };
      if (missing.length < nearest.missing.length) nearest = { row: index + 1, missing };
    }
  }
  const missing = nearest.missing.map(headerOf).join(', ');
  if (nearest.row > 0) throw new SheetError({ file, row: nearest.row }, `the header lacks the column ${missing}`);
  const isEmpty = lines.every((line) => line.trim() === '');
  throw new SheetError(
    { file },
    `${isEmpty ? 'the file is empty' : 'no header was found'}. It needs the columns ${missing}`,
  );
}

function splitCells(file: string, lines: string[], headerIndex: number, delimiter: string): string[][] {
  try {
    const records = parse(lines.slice(headerIndex).join('\n'), {
      delimiter,
      ltrim: delimiter !== '\t',
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
    });
    return records.map((record) => record.map((cell) => cell.trim()));
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = headerIndex + 1 + Number(error.records ?? 0);
    throw new SheetError({ file, row }, 'a quotation mark is never closed. The file may be cut short');
  }
}

function readHeaders(place: Place, headers: string[], fieldByHeader: Map<string, string>): (string | undefined)[] {
  const seen = new Set<string>();
  return headers.map((header) => {
    if (header === '') return undefined;
    const field = fieldByHeader.get(fold(header));
    if (field === undefined) throw new SheetError(place, unknownColumn(header, fieldByHeader));
    if (seen.has(field)) throw new SheetError({ ...place, column: headerOf(field) }, 'the column appears twice');
    seen.add(field);
    return field;
  });
}

function unknownColumn(header: string, fieldByHeader: Map<string, string>): string {
  const key = fold(header.slice(0, 100));
  const near = closest(key, [...fieldByHeader.keys()]);
  const advice =
    distance(key, near) <= 2
      ? `The nearest is ${headerOf(fieldByHeader.get(near) as string)}`
      : `The columns are ${[...new Set(fieldByHeader.values())].map(headerOf).join(', ')}`;
  return `there is no column ${quote(header)}. ${advice}`;
}

function readCells(
  place: Place,
  record: string[],
  fields: (string | undefined)[],
  { columns, required }: { columns: Columns; required: readonly string[] },
): Record<string, unknown> {
  const cells: Record<string, unknown> = {};
  const stray = record.findIndex((cell, index) => cell !== '' && fields[index] === undefined);
  if (stray >= 0) {
    const problem = `${quote(record[stray] as string)} has no header. Put quotes around a cell that holds the separator`;
    throw new SheetError({ ...place, column: `${stray + 1}` }, problem);
  }
  for (const [index, field] of fields.entries()) {
    const cell = record[index];
    if (field === undefined || !cell) continue;
    try {
      const value = columns[field]?.(cell);
      if (value !== undefined) cells[field] = value;
    } catch (error) {
      throw error instanceof CellError ? new SheetError({ ...place, column: headerOf(field) }, error.message) : error;
    }
  }
  const empty = required.find((field) => cells[field] === undefined);
  if (empty) throw new SheetError({ ...place, column: headerOf(empty) }, 'the cell is empty');
  return cells;
}
