import type { CellObject, WorkBook, WorkSheet } from '@e965/xlsx';
import { withoutPadding } from './grid.ts';
import { checkRowCount, SHEET_LIMITS } from './limits.ts';
import { type Place, SheetError } from './sheet-error.ts';
import { tamed, withoutEscapes } from './tame.ts';
import { damaged, unpackWorkbook } from './unpack.ts';

const TEXT_FORMAT = '@';
const WIDEST_COLUMN = 44;

export interface WorkbookSheet {
  name: string;
  rows: string[][];
  hidden?: boolean;
}

/** Every sheet of an .xlsx or .ods file, each cell as text. The library is large, so it loads only here. */
export async function readWorkbook(file: string, content: Buffer): Promise<WorkbookSheet[]> {
  const [parts, { CFB, read }] = await Promise.all([unpackWorkbook(file, content), import('@e965/xlsx')]);
  let book: WorkBook;
  try {
    // The library gets only what was checked, so it never unpacks the caller's own bytes.
    const zip = CFB.utils.cfb_new();
    for (const [name, bytes] of parts) CFB.utils.cfb_add(zip, name, tamed(file, name, bytes));
    const options = { dense: true, cellDates: true, cellNF: true, cellHTML: false };
    book = read(CFB.write(zip, { fileType: 'zip', type: 'buffer' }), options);
  } catch (error) {
    throw error instanceof SheetError ? error : damaged(file);
  }
  return book.SheetNames.map((name, index) => {
    const sheet = book.Sheets[name];
    if (!sheet) throw damaged(file);
    return {
      name,
      rows: rowsOf({ file, sheet: name }, sheet),
      hidden: Boolean(book.Workbook?.Sheets?.[index]?.Hidden),
    };
  });
}

/** An .xlsx file in which every cell is text, the empty ones too, so that a spreadsheet makes no date of `1-2`. */
export async function writeWorkbook(sheets: WorkbookSheet[]): Promise<Buffer> {
  const { utils, write } = await import('@e965/xlsx');
  const book = utils.book_new();
  for (const { name, rows } of sheets) {
    const cells = rows.map((row) =>
      row.map((text): CellObject => ({ t: 's', v: withoutEscapes(text), z: TEXT_FORMAT })),
    );
    const sheet = utils.aoa_to_sheet(cells, { dense: true });
    sheet['!cols'] = (rows[0] ?? []).map((_, column) => ({
      wch: Math.min(WIDEST_COLUMN, 2 + rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0)),
    }));
    utils.book_append_sheet(book, sheet, name);
  }
  return write(book, { type: 'buffer', bookType: 'xlsx', compression: true, bookSST: true });
}

function rowsOf(place: Place, sheet: WorkSheet): string[][] {
  const rows: string[][] = [];
  // The arrays have holes, and a stray cell far away makes them very long.
  for (const [index, cells] of Object.entries<CellObject[]>(sheet['!data'] ?? [])) {
    const row: string[] = [];
    for (const [column, cell] of Object.entries(cells)) {
      const text = withoutPadding(textOf(cell).replace(/\r\n?/g, '\n').normalize('NFC'));
      if (text === '') continue;
      checkRowCount(place, Number(index) + 1);
      if (Number(column) >= SHEET_LIMITS.columns) {
        const problem = `the row has more than the limit of ${SHEET_LIMITS.columns} columns`;
        throw new SheetError({ ...place, row: Number(index) + 1 }, problem);
      }
      row[Number(column)] = text;
    }
    if (row.length > 0) rows[Number(index)] = row;
  }
  // A cell that is merged over several rows holds for each of them.
  for (const { s: first, e: last } of sheet['!merges'] ?? []) {
    const text = rows[first.r]?.[first.c] ?? '';
    for (const row of rows.slice(first.r + 1, last.r + 1)) if (row && text !== '') row[first.c] = text;
  }
  return Array.from(rows, (row = []) => Array.from(row, (text = '') => text));
}

/** The value, not what its format shows: 0.255 stays 0.255 in a cell that shows 0.26. */
function textOf({ t: type, v: value, w: shown, z: format, f: formula }: CellObject): string {
  if (type === 'e') return shown ?? '#VALUE!';
  if (value === undefined || value === null) return formula ? '#N/A' : '';
  if (value instanceof Date)
    return Number.isNaN(value.getTime()) ? '#VALUE!' : value.toISOString().replace(/T00:00:00.*|\.\d+Z/, '');
  if (typeof value !== 'number') return String(value);
  const isPercentage =
    String(format ?? '')
      .replace(/"[^"]*"|\\./g, '')
      .includes('%') || shown?.endsWith('%');
  // A spreadsheet keeps 15 digits, and what follows is the noise of binary arithmetic.
  return isPercentage ? `${Number((value * 100).toPrecision(15))}%` : `${Number(value.toPrecision(15))}`;
}
