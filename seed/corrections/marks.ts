import { FAILED_FORMULA } from '../sheets/sheet.ts';

/** How a template shows a value that is known already. Reading it back changes nothing. */
export const KNOWN = 'known:';
/** In a window's start column: the part has no such window. */
export const NO_WINDOW = 'none';

/** What people write in a cell that they leave empty on purpose. */
export const DASH = /^[-–—−]{1,3}$/;
/** What they write for a figure that they could not find out. */
export const NOT_KNOWN = /^(\?+|unknown|n\/a)$/i;

const FORMULA = /^[=+\-@＝＋－＠\t\r\n]/;

export function isKnownCell(cell: string): boolean {
  return cell.toLowerCase().startsWith(KNOWN);
}

/**
 * Puts an apostrophe before text that a spreadsheet would run, or that an import would take for a mark. Text that has
 * one there already gets another, so that taking one off always gives the original back. A workbook's text cell is
 * never run, and needs no guard against that.
 */
export function guard(text: string, { isWorkbook = false } = {}): string {
  return isMark(text.replace(/^'+/, '')) && !(isWorkbook && FORMULA.test(text) && !DASH.test(text)) ? `'${text}` : text;
}

export function unguard(cell: string): string {
  return cell.startsWith("'") && isMark(cell.replace(/^'+/, '')) ? cell.slice(1) : cell;
}

function isMark(text: string): boolean {
  return FORMULA.test(text) || DASH.test(text) || FAILED_FORMULA.test(text) || isKnownCell(text);
}
