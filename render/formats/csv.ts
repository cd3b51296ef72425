import type { Notes } from './layout.ts';
import type { Sheet, Value } from './table.ts';

/** What makes a spreadsheet run a cell as a formula, full-width forms included. */
const FORMULA_START = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;
/** Text that a spreadsheet may take for a date or a number, such as the range `0-1`. */
const LIKE_A_FIGURE = /^\d[\da-f .,:/%-]{0,40}$/i;

const BYTE_ORDER_MARK = '\uFEFF';

/** The first line is the header, so what is true of the whole table stands in every row. */
export function stampOf({ headline, assumptions, rules }: Notes, datasetVersion: string): Record<string, Value> {
  return {
    ...(headline && { headline }),
    ...(assumptions.length > 0 && { assumptions: assumptions.join(' ') }),
    rules,
    dataset_version: datasetVersion,
  };
}

/** The columns named in `leading` come first. */
export function toCsv(
  { columns, rows }: Sheet,
  stamp: Record<string, Value>,
  forSpreadsheet: boolean,
  leading: string[] = [],
): string {
  const cell = forSpreadsheet ? spreadsheetCell : csvCell;
  const ending = Object.values(stamp).map(cell);
  const header = [...columns, ...Object.keys(stamp)];
  const places = leading.map((name) => header.indexOf(name)).filter((place) => place !== -1);
  const order = [...new Set([...places, ...header.keys()])];
  const lines = [header, ...rows.map((row) => [...row.map(cell), ...ending])];
  return (
    (forSpreadsheet ? BYTE_ORDER_MARK : '') +
    lines.map((cells) => `${order.map((place) => cells[place]).join(',')}\r\n`).join('')
  );
}

/** Only text is guarded, so that -0.05 stays a number. */
function csvCell(value: Value): string {
  if (typeof value !== 'string') return value === null ? '' : String(value);
  return `"${FORMULA_START.test(value) ? "'" : ''}${value.includes('"') ? value.replaceAll('"', '""') : value}"`;
}

/** Quotes do not stop a spreadsheet from converting a cell. `="0-1"` does. */
function spreadsheetCell(value: Value): string {
  return typeof value === 'string' && LIKE_A_FIGURE.test(value) ? `"=""${value}"""` : csvCell(value);
}
