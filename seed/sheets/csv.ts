import { CsvError, type Options, parse } from 'csv-parse/sync';
import { decodeText } from './decode.ts';
import { type Grid, withoutPadding } from './grid.ts';
import { findHeader, type HeaderRule } from './headers.ts';
import { checkRowCount, checkSheetSize, SHEET_LIMITS } from './limits.ts';
import { SheetError } from './sheet-error.ts';

const DELIMITERS = [',', ';', '\t'];

/** Splits a CSV file as spreadsheets really save it. The header says what the separator is. */
export function csvGrid(file: string, content: Uint8Array, rule: HeaderRule, encoding?: string): Grid {
  checkSheetSize(file, content.byteLength);
  const lines = decodeText(file, content, encoding).split('\n', SHEET_LIMITS.rows + 1);
  checkRowCount({ file }, lines.length);

  const candidates = lines
    .slice(0, SHEET_LIMITS.rowsAboveHeader + 1)
    .flatMap((line, index) =>
      DELIMITERS.map((delimiter) => ({ index, delimiter, cells: line.split(delimiter, SHEET_LIMITS.columns) })),
    );
  const { index, delimiter } = findHeader({ file }, candidates, rule);
  const [headers = [], ...records] = splitCells(file, lines, index, delimiter);
  return { place: { file, row: index + 1 }, headers, records, text: { delimiter, endsMidLine: lines.at(-1) !== '' } };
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
