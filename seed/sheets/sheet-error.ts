export interface Place {
  file: string;
  /** The name of a workbook's sheet. */
  sheet?: string;
  /** As a spreadsheet numbers it. */
  row?: number;
  column?: string;
}

export interface Mistake extends Place {
  problem: string;
}

/** A file of facts can't be read. The message has one line for each mistake, which says where and why. */
export class SheetError extends Error {
  override readonly name = 'SheetError';
  readonly mistakes: Mistake[];

  constructor(place: Place, problem: string, others: Mistake[] = []) {
    const mistakes = [{ ...place, problem }, ...others];
    super(mistakes.map((mistake) => located(mistake, mistake.problem)).join('\n'));
    this.mistakes = mistakes;
  }
}

export function refuseIfAny([first, ...others]: Mistake[]): void {
  if (first) throw new SheetError(first, first.problem, others);
}

export function placeText({ file, sheet, row, column }: Place): string {
  const parts = [file, sheet && `sheet ${quote(sheet)}`, row && `row ${row}`, column && `column ${column}`];
  return parts.filter(Boolean).join(', ');
}

export function located(place: Place, problem: string): string {
  return `${placeText(place)}: ${problem}.`;
}

const LONGEST_QUOTE = 60;

/** A cell's text, made safe and short enough for a one-line message. */
export function quote(text: string): string {
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text;
  return `"${shown.replace(/\p{Cc}+/gu, ' ')}"`;
}
