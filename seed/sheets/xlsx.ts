import { type Cell, type CellValue, formatValue, letterToCol, readXlsx, type Sheet, writeXlsx } from 'hucre';
import { SHEET_LIMITS } from './limits.ts';
import { UNREADABLE } from './sheet.ts';
import { SheetError } from './sheet-error.ts';
import { dateText, emptyTab, figureText, fillCell, type Tab } from './tab.ts';

const WIDEST_COLUMN = 44;
const LONGEST_FORMAT = 255;
/** A time with no date is one on day 0, in 1899 or 1904. */
const FIRST_REAL_DATE = Date.UTC(1904, 0, 2);

/** What the library does not tell about a workbook. */
interface Doubts {
  /** A script wrote it, and saved placeholders as the formulas' results. */
  hasPlaceholders: boolean;
  /** Some cell has plain text before a formatted run, of which the library gives the run alone. */
  hasMixedText: boolean;
}

/** `parts` is the same workbook's XML, which is only looked at. */
export async function readXlsxTabs(file: string, content: Buffer, parts: Map<string, string>): Promise<Tab[]> {
  const xml = [...parts.values()];
  if (xml.reduce((sum, part) => sum + cellsSpanned(part), 0) > SHEET_LIMITS.cellsSpanned) {
    const problem = `the sheets span more than the limit of ${SHEET_LIMITS.cellsSpanned} cells`;
    throw new SheetError({ file }, `${problem}. Delete the rows and columns beyond the table`);
  }
  const doubts = {
    hasPlaceholders: /fullCalcOnLoad=["'](1|true)/.test(parts.get('xl/workbook.xml') ?? ''),
    hasMixedText: xml.some((part) => /<\/(\w+:)?t>\s*<(\w+:)?r>/.test(part)),
  };
  const { sheets } = await readXlsx(content, { readStyles: true });
  return sheets.map((sheet) => tabOf(file, sheet, doubts));
}

/** An .xlsx file in which every cell is text, the empty ones too, so that a spreadsheet makes no date of `1-2`. */
export async function writeXlsxSheets(sheets: { name: string; rows: string[][] }[]): Promise<Buffer> {
  const written = sheets.map(({ name, rows }) => ({
    name,
    // Excel would read the text `_x0041_` as "A".
    rows: rows.map((row) => row.map((text) => text.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_'))),
    columns: (rows[0] ?? []).map((_, column) => ({
      width: Math.min(WIDEST_COLUMN, 2 + rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0)),
      numFmt: '@',
    })),
    freezePane: { rows: 1 },
  }));
  return Buffer.from(await writeXlsx({ sheets: written }));
}

/** The library makes every cell up to the furthest, so a few bytes can ask for millions. */
function cellsSpanned(xml: string): number {
  let [rows, columns, styledColumns] = [0, 0, 0];
  for (const [, letters, row, lastStyled] of xml.matchAll(/\s(?:r=["']([A-Z]{0,3})(\d+)|max=["'](\d{1,5}))["']/g)) {
    rows = Math.max(rows, Number(row ?? 0));
    columns = Math.max(columns, letters ? letterToCol(letters) + 1 : 1);
    styledColumns += Number(lastStyled ?? 0);
  }
  return xml.includes('sheetData') ? rows * columns + styledColumns : 0;
}

function tabOf(file: string, sheet: Sheet, doubts: Doubts): Tab {
  const tab = emptyTab(file, sheet.name, Boolean(sheet.hidden || sheet.veryHidden));
  for (const [row, { hidden, height }] of sheet.rowDefs ?? []) if (hidden || height === 0) tab.hiddenRows.add(row);
  for (const [column, { hidden }] of (sheet.columns ?? []).entries()) if (hidden) tab.hiddenColumns.add(column);
  for (const [row, values] of sheet.rows.entries()) {
    for (const [column, value] of values.entries()) {
      fillCell(tab, row, column, textOf(value, sheet.cells?.get(`${row},${column}`), doubts));
    }
  }
  return { ...tab, merges: sheet.merges ?? [] };
}

function textOf(value: CellValue, cell: Cell | undefined, doubts: Doubts): string {
  if (cell?.formula !== undefined && (value === null || doubts.hasPlaceholders)) return UNREADABLE.noResult;
  if (cell?.richText && doubts.hasMixedText) return UNREADABLE.mixedText;
  if (cell?.type === 'error') return String(value).startsWith('#') ? String(value) : '#VALUE!';
  if (value instanceof Date) {
    if (Number.isNaN(value.getTime())) return '#VALUE!';
    return value.getTime() < FIRST_REAL_DATE && /[hs]/i.test(cell?.style?.numFmt ?? '')
      ? value.toISOString().slice(11, 23)
      : dateText(value.toISOString());
  }
  if (typeof value !== 'number') return String(value ?? '');
  const format = cell?.style?.numFmt?.slice(0, LONGEST_FORMAT) ?? 'General';
  // In `0\%` and `0"%"` the sign is only a label, and the cell holds 80 for 80%.
  const isPercentage = format.replace(/"[^"]*"|[\\_*]./g, '').includes('%');
  return figureText(value, formatValue(value, format.replace(/General/i, '0')), isPercentage);
}
