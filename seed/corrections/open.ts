import { basename } from 'node:path';
import { csvGrid } from '../sheets/csv.ts';
import type { Grid } from '../sheets/grid.ts';
import { checkSheetSize } from '../sheets/limits.ts';
import { located, SheetError } from '../sheets/sheet-error.ts';
import type { Tab } from '../sheets/tab.ts';
import { isWorkbook } from '../sheets/unpack.ts';
import { readWorkbook } from '../sheets/workbook.ts';
import { HEADER_RULE } from './entry-columns.ts';
import { Findings } from './findings.ts';
import { gridOf, tablesOf } from './tables.ts';

/** Of the sheet of a template that explains the others. */
export const HELP_HEADER = ['Where', 'What to write'];

const LONGEST_SOURCE = 200;

export interface SheetFile {
  /** How messages name it. */
  file: string;
  /** Null for a file in a folder that is no sheet. */
  content: Uint8Array | null;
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
    if (content === null) {
      findings.count('Files that are no sheets were left out', { file });
      continue;
    }
    try {
      checkSheetSize(file, content.byteLength);
      const bytes = Buffer.from(content.buffer, content.byteOffset, content.byteLength);
      if (isWorkbook(bytes)) grids.push(...workbookGrids(file, await readWorkbook(file, bytes), findings));
      else grids.push(csvGrid(file, bytes, HEADER_RULE, encoding));
    } catch (error) {
      findings.add(error);
    }
  }
  return { grids: grids.flatMap(tablesOf), findings };
}

/** A row's source unless it names one: the file's name, as a `source` cell would hold it. */
export function sourceName(file: string): string {
  const name = basename(file)
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ');
  return name.slice(0, LONGEST_SOURCE).trim() || 'corrections';
}

function workbookGrids(file: string, tabs: Tab[], findings: Findings): Grid[] {
  const grids = tabs.flatMap((tab) => {
    if (tab.rows.length === 0) return [];
    const grid = tab.isHidden ? undefined : gridOf(tab, tabs.length === 1);
    if (!grid && tab.rows[0]?.join() !== HELP_HEADER.join()) {
      const cause = tab.isHidden ? 'is hidden' : 'has no header that Riposte reads';
      findings.warn(located(tab.place, `the sheet ${cause}, and was left out`));
    }
    return grid ?? [];
  });
  if (grids.length === 0) throw new SheetError({ file }, 'no visible sheet has a header with the column fighter');
  return grids;
}
