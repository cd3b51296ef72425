import { isDeepStrictEqual } from 'node:util';
import type { Place } from './sheet-error.ts';

/** Text copied from a wiki page brings direction marks and zero-width spaces with it. */
const PADDING = /[\s\u200b\u200e\u200f\u202a-\u202e\u2060]/;

/** A CSV file or one sheet of a workbook, as cells of text. */
export interface Grid {
  /** Where the header is. */
  place: Place & { row: number };
  /** For each row above the header, its text or its first cell. */
  titles: string[];
  headers: string[];
  /** Every row below the header. */
  records: string[][];
  /** Only for a text file, which can be split wrongly or cut short. */
  text?: { delimiter: string; endsMidLine: boolean };
  /** Only for a workbook. They count from 0. */
  hidden?: { rows: Set<number>; columns: Set<number> };
}

export interface FilledRecord {
  place: Place;
  record: string[];
}

/** Leaves out empty rows, and the header where it is repeated. */
export function filledRecords({ place, headers, records }: Grid): FilledRecord[] {
  return records.flatMap((record, offset) =>
    record.some(Boolean) && !isDeepStrictEqual(record, headers)
      ? [{ place: { ...place, row: place.row + offset + 1 }, record }]
      : [],
  );
}

export function withoutPadding(cell: string): string {
  let [start, end] = [0, cell.length];
  while (start < end && PADDING.test(cell.charAt(start))) start++;
  while (start < end && PADDING.test(cell.charAt(end - 1))) end--;
  return cell.slice(start, end);
}
