export interface Place {
  file: string;
  /** As a spreadsheet numbers it. */
  row?: number;
  column?: string;
}

/** A file of facts can't be read. The message is one line that says where and why. */
export class SheetError extends Error {
  override readonly name = 'SheetError';

  constructor(place: Place, problem: string) {
    super(located(place, problem));
  }
}

export function located({ file, row, column }: Place, problem: string): string {
  return `${[file, row && `row ${row}`, column && `column ${column}`].filter(Boolean).join(', ')}: ${problem}.`;
}

const LONGEST_QUOTE = 60;

/** A cell's text, made safe and short enough for a one-line message. */
export function quote(text: string): string {
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text;
  return `"${shown.replace(/\p{Cc}+/gu, ' ')}"`;
}
