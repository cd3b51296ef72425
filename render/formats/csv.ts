import type { Layout, Value } from './layout.ts';

/** What makes a spreadsheet run a cell as a formula, full-width forms included. */
const FORMULA_START = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;

/** The first line is the header, so what is true of the whole table stands in every row. */
export function toCsv(layout: Layout, datasetVersion: string): string {
  const { columns, rows } = layout.sheet();
  const shared = {
    ...(layout.assumptions.length > 0 && { assumptions: layout.assumptions.join(' ') }),
    rules: layout.rules,
    dataset_version: datasetVersion,
  };
  const ending = `,${Object.values(shared).map(csvCell).join(',')}\r\n`;
  const header = `${[...columns, ...Object.keys(shared)].join(',')}\r\n`;
  return header + rows.map((row) => row.map(csvCell).join(',') + ending).join('');
}

/** Only text is guarded, so that -0.05 stays a number. */
function csvCell(value: Value): string {
  if (typeof value !== 'string') return value === null ? '' : String(value);
  return `"${FORMULA_START.test(value) ? "'" : ''}${value.includes('"') ? value.replaceAll('"', '""') : value}"`;
}
