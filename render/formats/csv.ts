import { stringify } from 'csv-stringify/sync';
import type { Sheet } from './table.ts';

/** What makes a spreadsheet run a cell as a formula. The library's own guard misses one that follows a space. */
const FORMULA_START = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;
/** Text that a spreadsheet may take for a date or a number, such as the range `0-1`. */
const LIKE_A_FIGURE = /^\d[\da-f .,:/%-]{0,40}$/i;

/** Only text is quoted and guarded, so that -0.05 stays a number. */
export function toCsv({ columns, rows }: Sheet, forSpreadsheet = false): string {
  const guarded = (text: string): string => {
    // Quotes do not stop a spreadsheet from converting a cell. `="0-1"` does.
    if (forSpreadsheet && LIKE_A_FIGURE.test(text)) return `="${text}"`;
    return FORMULA_START.test(text) ? `'${text}` : text;
  };
  return (
    stringify([[...columns]], { record_delimiter: 'windows', bom: forSpreadsheet }) +
    stringify(rows, { record_delimiter: 'windows', quoted_string: true, cast: { string: guarded, boolean: String } })
  );
}
