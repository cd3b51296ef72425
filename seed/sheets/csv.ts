import { CsvError, type Options, parse } from 'csv-parse/sync';
import { decodeText, TextError } from '../text.ts';
import { type Grid, withoutPadding } from './grid.ts';
import { findHeader, type HeaderRule } from './headers.ts';
import { checkRowCount, checkSheetSize, SHEET_LIMITS } from './limits.ts';
import { SheetError } from './sheet-error.ts';

const DELIMITERS = [',', ';', '\t'];

/** How files that are not text begin. */
const SIGNATURES = {
  'PK\x03\x04': 'this is a workbook or an archive. Save the sheet as CSV',
  '\xd0\xcf\x11\xe0': 'this is an old .xls workbook, or one with a password. Save it as .xlsx or CSV, with no password',
  'SQLite format 3': 'this is a database. To restore a backup, run "riposte restore FILE"',
};

/** The text of a file of facts, with line ends as `\n` and accents composed. */
export function sheetText(file: string, content: Uint8Array, encoding?: string): string {
  const start = Buffer.from(content.subarray(0, 20)).toString('latin1');
  for (const [signature, problem] of Object.entries(SIGNATURES)) {
    if (start.startsWith(signature)) throw new SheetError({ file }, problem);
  }
  const remedy = 'Save it as "CSV UTF-8" or .xlsx, or name its encoding, such as --encoding';
  let text: string;
  try {
    text = decodeText(content, encoding);
  } catch (error) {
    if (!(error instanceof TextError)) throw error;
    throw new SheetError(
      { file, row: error.line, needsEncoding: true },
      `${error.message}. ${remedy} windows-1252 or gbk`,
    );
  }
  if (text.includes('\0')) {
    throw new SheetError(
      { file, needsEncoding: true },
      `the file has zero bytes, which UTF-8 text never has. ${remedy} utf-16le`,
    );
  }
  return text.replace(/\r{0,2}\n|\r/g, '\n').normalize('NFC');
}

/** Splits a CSV file as spreadsheets really save it. The header says what the separator is. */
export function csvGrid(file: string, content: Uint8Array, rule: HeaderRule, encoding?: string): Grid {
  checkSheetSize(file, content.byteLength);
  const lines = sheetText(file, content, encoding).split('\n', SHEET_LIMITS.rows + 1);
  checkRowCount({ file }, lines.length);

  const candidates = lines
    .slice(0, SHEET_LIMITS.rowsAboveHeader + 1)
    .flatMap((line, index) =>
      DELIMITERS.map((delimiter) => ({ index, delimiter, cells: line.split(delimiter, SHEET_LIMITS.columns) })),
    );
  const { index, delimiter } = findHeader({ file }, candidates, rule);
  const [headers = [], ...records] = splitCells(file, lines, index, delimiter);
  const titles = lines.slice(0, index).map((line) => (/^(sep=.|[\s,;"]*)$/.test(line) ? '' : line));
  const text = { delimiter, endsMidLine: lines.at(-1) !== '' };
  return { place: { file, row: index + 1 }, titles, headers, records, text };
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
