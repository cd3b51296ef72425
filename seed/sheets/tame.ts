import { SHEET_LIMITS } from './limits.ts';
import { SheetError } from './sheet-error.ts';

/* The workbook library builds whatever a file asks for, and a few bytes can ask for a cell a billion times. */

const MOST_REPEATS = 1000;
const MOST_SPACES = 40;

const ODS_PART = /(^|\/)content\.xml$|^styles\.xml$/i;
const REPEAT = /(-repeated[^\s=]{0,99}\s*=\s*)("[^"]*"|'[^']*'|[^'">\s]+)/gi;
const ROW_OR_CELL = /<(?:\w{1,20}:)?table-(row|cell)(?=[\s>])([^<>]*)>/g;

/** A part of a workbook as the library can safely take it. */
export function tamed(file: string, name: string, bytes: Buffer): Buffer {
  if (ODS_PART.test(name)) return Buffer.from(tamedOds(file, bytes.toString()));
  // Each cell in a link's range would be made, the empty ones too.
  return bytes.includes('hyperlink')
    ? Buffer.from(bytes.toString().replace(/<(\w{1,20}:)?hyperlink\s[^<>]*>/g, ''))
    : bytes;
}

/** Keeps text such as `_x0041_` from being read as Excel's way of writing "A". */
export function withoutEscapes(text: string): string {
  return text.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
}

function tamedOds(file: string, original: string): string {
  const capped = (count: string, most: number): number => Math.min(Number(count.replace(/["']/g, '')) || 1, most);
  // The library undoes Excel's escapes, which this format lacks, and prints a complaint about conditional formats.
  const xml = withoutEscapes(original)
    .replace(/<style:map [^<>]*\/>/g, '')
    .replace(REPEAT, (_, attribute, count) => `${attribute}"${capped(count, MOST_REPEATS)}"`)
    .replace(/(?<=<text:s text:c=")\d+/g, (count) => `${capped(count, MOST_SPACES)}`);
  if (filledCells(xml) <= SHEET_LIMITS.cellsInWorkbook) return xml;
  throw new SheetError(
    { file },
    `the workbook has more than the limit of ${SHEET_LIMITS.cellsInWorkbook} filled cells`,
  );
}

function filledCells(xml: string): number {
  let [cells, rows] = [0, 1];
  for (const [, kind, attributes = ''] of xml.matchAll(ROW_OR_CELL)) {
    const repeats = Number(/-repeated="(\d+)"/.exec(attributes)?.[1] ?? 1);
    if (kind === 'row') rows = repeats;
    else if (!attributes.endsWith('/')) cells += rows * repeats;
  }
  return cells;
}
