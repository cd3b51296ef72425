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
  /** Naming the file's encoding may mend it. */
  needsEncoding?: boolean;
}

const MOST_LISTED = 100;
/** Reading ends here. */
export const MOST_COUNTED = 5000;

/** A file of facts can't be read. The message has one line for each mistake, which says where and why. */
export class SheetError extends Error {
  override readonly name = 'SheetError';
  readonly mistakes: Mistake[];
  /** With those that are too many to list. */
  readonly count: number;

  constructor(place: Omit<Mistake, 'problem'>, problem: string, others: Mistake[] = []) {
    const all = [{ ...place, problem }, ...others];
    const mistakes = all.slice(0, MOST_LISTED);
    const lines = mistakes.map((mistake) => located(mistake, mistake.problem));
    if (all.length > MOST_LISTED) lines.push(`These are the first ${MOST_LISTED} of ${mistakesText(all.length)}.`);
    super(lines.join('\n'));
    this.mistakes = mistakes;
    this.count = Math.min(all.length, MOST_COUNTED);
  }
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

export function mistakesText(count: number): string {
  return `${count >= MOST_COUNTED ? 'at least ' : ''}${counted(Math.min(count, MOST_COUNTED), 'mistake')}`;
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
