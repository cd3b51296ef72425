// Text that already starts with the guard gets another, so that taking one off always gives the original back.
const FORMULA = /^'*[=+\-@＝＋－＠]|^[\t\r\n]/;

/** A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. */
export function guard(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

export function unguard(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
