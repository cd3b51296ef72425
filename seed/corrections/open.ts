import { basename } from 'node:path';
import { csvGrid } from '../sheets/csv.ts';
import type { Grid } from '../sheets/grid.ts';
import { findHeader, useOf } from '../sheets/headers.ts';
import { checkSheetSize, SHEET_LIMITS } from '../sheets/limits.ts';
import { located, SheetError } from '../sheets/sheet-error.ts';
import { isWorkbook } from '../sheets/unpack.ts';
import { readWorkbook, type WorkbookSheet } from '../sheets/workbook.ts';
import { Findings } from './findings.ts';
import { HEADER_RULE } from './rows.ts';

/** The sheet of a template that explains the others. */
export const HELP_SHEET = 'Help';

const LONGEST_SOURCE = 200;

export interface SheetFile {
  /** How messages name it. */
  file: string;
  content: Uint8Array;
  /** Of a text file. */
  encoding?: string | undefined;
}

/** Files that have been split into cells, and are yet to be read against the facts. */
export interface OpenedSheets {
  grids: Grid[];
  findings: Findings;
}

/** A workbook is told from a text file by its content, whatever its name. */
export async function openSheets(files: SheetFile[]): Promise<OpenedSheets> {
  const findings = new Findings(files.length);
  const grids: Grid[] = [];
  for (const { file, content, encoding } of files) {
    try {
      checkSheetSize(file, content.byteLength);
      const bytes = Buffer.from(content.buffer, content.byteOffset, content.byteLength);
      if (isWorkbook(bytes)) grids.push(...workbookGrids(file, await readWorkbook(file, bytes), findings));
      else grids.push(csvGrid(file, bytes, HEADER_RULE, encoding));
    } catch (error) {
      findings.add(error);
    }
  }
  return { grids, findings };
}

/** A row's source unless it names one: the file's name, as a `source` cell would hold it. */
export function sourceName(file: string): string {
  const name = basename(file)
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ');
  return name.slice(0, LONGEST_SOURCE).trim() || 'corrections';
}

function workbookGrids(file: string, sheets: WorkbookSheet[], findings: Findings): Grid[] {
  const grids = sheets.flatMap(({ name, rows, hidden }): Grid[] => {
    if (rows.length === 0 || name === HELP_SHEET) return [];
    const place = { file, sheet: name };
    const candidates = rows.slice(0, SHEET_LIMITS.rowsAboveHeader + 1).map((cells, index) => ({ index, cells }));
    const isOurs = candidates.some(({ cells }) => cells.filter((cell) => useOf(cell, HEADER_RULE)).length > 1);
    if (hidden || (!isOurs && sheets.length > 1)) {
      findings.warn(
        located(place, `the sheet ${hidden ? 'is hidden' : 'has no header that Riposte reads'}, and was ignored`),
      );
      return [];
    }
    const { index, cells: headers } = findHeader(place, candidates, HEADER_RULE);
    return [{ place: { ...place, row: index + 1 }, headers, records: rows.slice(index + 1) }];
  });
  if (grids.length === 0) throw new SheetError({ file }, 'no sheet has a header with the column fighter');
  return grids;
}
