import { stringify } from 'csv-stringify/sync';
import type { Curve, Facts } from '../../core/facts.ts';
import { type Correction, cellText, subjectKey, toCorrections } from '../../db/corrections.ts';
import type { LayerRecords } from '../../db/layer.ts';
import { headerOf } from '../sheets/headers.ts';
import { WINDOW_KINDS } from '../sheets/windows.ts';
import { writeWorkbook } from '../sheets/workbook.ts';
import { COLUMNS, type Column, WINDOWS } from './columns.ts';
import { correctedEntrySheets } from './entry-sheets.ts';
import type { Cells, SheetToWrite } from './known.ts';
import { allMoves } from './lookup.ts';
import { guard, NO_WINDOW } from './marks.ts';
import { FIELDS_OF } from './row-facts.ts';
import { onlyWindow } from './windows.ts';

const ALWAYS_WRITTEN: Column[] = ['fighter', 'move', 'part', 'moveName', 'source'];

/** Every correction, as a sheet that imports to the same result. A part has one row for each of its sources. */
export function writeCorrections(records: LayerRecords, facts: Facts): string {
  return toCsv(correctionsSheets(records, facts));
}

export function writeCorrectionsWorkbook(records: LayerRecords, facts: Facts): Promise<Buffer> {
  return writeWorkbook(correctionsSheets(records, facts).map(toWorkbookSheet));
}

/** One table below the other, with an empty line between them. */
export function toCsv(sheets: SheetToWrite[]): string {
  const lines = sheets.flatMap((sheet, index) => [...(index > 0 ? [[]] : []), ...linesOf(sheet, false)]);
  // Excel needs the byte order mark to read UTF-8, and where it splits on `;` or tabs it needs the quotes.
  const bom = lines.some((line) => /\P{ASCII}/u.test(line.join()));
  return stringify(lines, { bom, quoted_match: /[;\t]/ });
}

export function toWorkbookSheet(sheet: SheetToWrite): { name: string; rows: string[][] } {
  return { name: sheet.name, rows: linesOf(sheet, true) };
}

function linesOf({ columns, rows }: SheetToWrite, isWorkbook: boolean): string[][] {
  return [
    columns.map(headerOf),
    ...rows.map(({ cells, known }) =>
      columns.map((column) => known?.[column] ?? guard(cells[column] ?? '', { isWorkbook })),
    ),
  ];
}

function correctionsSheets(records: LayerRecords, facts: Facts): SheetToWrite[] {
  const corrections = toCorrections(records);
  const main = mainSheet(
    corrections.filter(({ entry }) => !entry),
    facts,
  );
  const others = correctedEntrySheets(facts, corrections);
  return main.rows.length === 0 && others.length > 0 ? others : [main, ...others];
}

function mainSheet(corrections: Correction[], facts: Facts): SheetToWrite {
  const rows = new Map<string, Cells>();
  for (const correction of corrections) {
    const key = JSON.stringify([subjectKey(correction), correction.source]);
    rows.set(key, { ...(rows.get(key) ?? keyCells(correction, facts)), ...valueCells(correction, facts) });
  }
  const used = new Set([...ALWAYS_WRITTEN, ...[...rows.values()].flatMap(Object.keys)]);
  const columns = (Object.keys(COLUMNS) as Column[]).filter((column) => used.has(column));
  return { name: 'Corrections', columns, rows: [...rows.values()].map((cells) => ({ cells })) };
}

function keyCells({ fighter: id, move, part, talent, context, source }: Correction, facts: Facts): Cells {
  const fighter = facts.fighters.find((candidate) => candidate.id === id);
  const moveName = fighter && allMoves(fighter).find(({ number }) => number === move)?.name;
  const talentName = fighter?.talents.find((candidate) => candidate.id === talent)?.name;
  const cells = { fighter: fighter?.slug ?? id, move, part, moveName, stats: context, talent, talentName, source };
  return Object.fromEntries(
    Object.entries(cells).flatMap(([column, cell]) => (cell === undefined ? [] : [[column, `${cell}`]])),
  );
}

function valueCells({ list, field, value }: Correction, facts: Facts): Cells {
  if (list === 'windows') return windowCells(field, value as Curve);
  const [column] =
    Object.entries(FIELDS_OF[list as keyof typeof FIELDS_OF]).find(([, filled]) => filled === field) ?? [];
  if (column === undefined) throw new Error(`A sheet has no column for the field ${field} of ${list}.`);
  return { [column]: cellText(facts, field, value) };
}

function windowCells(field: string, curve: Curve): Cells {
  const kind = WINDOWS.find((candidate) => WINDOW_KINDS[candidate].curve === field);
  if (!kind) throw new Error(`A sheet has no columns for the curve ${field}.`);
  const window = onlyWindow(kind, curve);
  if (!window) return { [`${kind}Start`]: NO_WINDOW };
  const cells = { [`${kind}Start`]: `${window.start}`, [`${kind}End`]: `${window.end}` };
  return kind === 'parryBox' ? { ...cells, parryBoxValue: `${window.from}` } : cells;
}
