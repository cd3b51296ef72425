import { withoutPadding } from './grid.ts';
import { checkRowCount, SHEET_LIMITS } from './limits.ts';
import { type Place, SheetError } from './sheet-error.ts';

/** Cells that are merged into one. Here and in a tab, rows and columns count from 0. */
export interface Merge {
  startRow: number;
  startCol: number;
  endRow: number;
  endCol: number;
}

/** One sheet of a workbook, as its editor sees it. */
export interface Tab {
  place: Place & { sheet: string };
  /** It has a hole for each empty row and cell. */
  rows: string[][];
  isHidden: boolean;
  hiddenRows: Set<number>;
  hiddenColumns: Set<number>;
  merges: Merge[];
}

export function emptyTab(file: string, sheet: string, isHidden: boolean): Tab {
  return { place: { file, sheet }, rows: [], isHidden, hiddenRows: new Set(), hiddenColumns: new Set(), merges: [] };
}

export function fillCell({ place, rows }: Tab, row: number, column: number, text: string): void {
  const cell = withoutPadding(text.replace(/\r\n?/g, '\n').normalize('NFC'));
  if (cell === '') return;
  checkRowCount(place, row + 1);
  if (column >= SHEET_LIMITS.columns) {
    const problem = `the row has more than the limit of ${SHEET_LIMITS.columns} columns`;
    throw new SheetError({ ...place, row: row + 1 }, problem);
  }
  rows[row] ??= [];
  rows[row][column] = cell;
}

/** A number with all its digits and the unit that its format shows: 0.255 may show as 26%, and is then `25.5%`. */
export function figureText(value: number, shown: string, isPercentage: boolean): string {
  // A spreadsheet keeps 15 digits, and what follows is the noise of binary arithmetic.
  const digits = Number((isPercentage ? value * 100 : value).toPrecision(15));
  if (isPercentage) return `${digits}%`;
  // The format `"yes";;"no"` shows a word.
  if (!/\d/.test(shown)) return /\p{L}/u.test(shown) ? shown : `${digits}`;
  return `${digits}${/\d( ?[\p{L}%％‰]{1,20})\s*$/u.exec(shown)?.[1] ?? ''}`;
}

export function dateText(iso: string): string {
  return iso.replace(/T00:00:00.*|\.\d+Z/, '');
}
