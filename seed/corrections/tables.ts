import type { Grid } from '../sheets/grid.ts';
import { findHeader, isHeader, useOf } from '../sheets/headers.ts';
import { checkFilledCells, SHEET_LIMITS } from '../sheets/limits.ts';
import type { Tab } from '../sheets/tab.ts';
import { TEXT_COLUMNS } from './columns.ts';
import { ANY_KEYS, HEADER_RULE } from './entry-columns.ts';

/** The grid of a workbook's sheet. Undefined if no row near its top looks like a header. */
export function gridOf(tab: Tab, isOnlyTab: boolean): Grid | undefined {
  const rows = Array.from(tab.rows, (row = []) => Array.from(row, (cell = '') => cell));
  const top = rows.slice(0, SHEET_LIMITS.rowsAboveHeader + 1).map((cells, index) => ({ index, cells }));
  const isOurs = top.some(({ cells }) => cells.filter((cell) => useOf(cell, HEADER_RULE)).length > 1);
  if (!isOurs && !isOnlyTab) return undefined;
  const { index, cells: headers } = findHeader(tab.place, top, HEADER_RULE);
  spreadMerges(tab, rows, index);
  const titles = rows.slice(0, index).map((row) => row.find(Boolean) ?? '');
  const hidden = { rows: tab.hiddenRows, columns: tab.hiddenColumns };
  return { place: { ...tab.place, row: index + 1 }, titles, headers, records: rows.slice(index + 1), hidden };
}

/** Each further header starts a table of its own. */
export function tablesOf(grid: Grid): Grid[] {
  const { place, records, text } = grid;
  // The row under a header may explain it in much the same words.
  const starts = [...records.keys()].filter(
    (index) =>
      index > 0 && isHeader(records[index] ?? [], HEADER_RULE) && !isHeader(records[index - 1] ?? [], HEADER_RULE),
  );
  return [-1, ...starts].map((start, index) => ({
    ...grid,
    place: { ...place, row: place.row + start + 1 },
    titles: start < 0 ? grid.titles : [],
    headers: records[start] ?? grid.headers,
    records: records.slice(start + 1, starts[index]),
    ...(text && index < starts.length && { text: { ...text, endsMidLine: false } }),
  }));
}

/**
 * A merged cell holds for each of its rows. A figure or a flag holds for each of its columns too, while a heading, a
 * name or a note is only given more room.
 */
function spreadMerges({ place, merges }: Tab, rows: string[][], headerIndex: number): void {
  const headerIndexes = [...rows.keys()].filter(
    (index) => index === headerIndex || (index > headerIndex && isHeader(rows[index] ?? [], HEADER_RULE)),
  );
  let cells = 0;
  for (const { startRow, startCol, endRow, endCol } of merges) {
    const text = rows[startRow]?.[startCol];
    const above = headerIndexes.findLast((index) => index <= startRow) ?? startRow;
    if (!text || above === startRow) continue;
    const headers = rows[above] ?? [];
    const field = useOf(headers[startCol] ?? '', HEADER_RULE)?.field;
    const isFigure = field !== undefined && !ANY_KEYS.includes(field) && !TEXT_COLUMNS.test(field);
    const last = isFigure ? Math.min(endCol, headers.length - 1) : startCol;
    const covered = rows.slice(startRow, endRow + 1);
    cells += covered.length * (last - startCol + 1) + headerIndexes.length;
    checkFilledCells(place.file, cells);
    for (const row of covered.filter(({ length }) => length > 0)) {
      while (row.length <= last) row.push('');
      for (let column = startCol; column <= last; column++)
        if (column === startCol || headers[column]) row[column] = text;
    }
  }
}
