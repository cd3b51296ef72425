import { fold } from '../sheets/cells.ts';
import type { Grid } from '../sheets/grid.ts';
import { type ColumnUse, type HeaderRule, headerRule, readHeaders, useOf } from '../sheets/headers.ts';
import { located, type Place, quote, SheetError } from '../sheets/sheet-error.ts';
import { COLUMNS_OF, MAIN_RULE, SHARED_COLUMNS, SYNONYMS } from './columns.ts';
import type { EntryTable } from './entry-columns.ts';
import type { Findings } from './findings.ts';

/** What each column of the grid holds. A hidden key states no fact, and still says what its row is about. */
export function usesOf(grid: Grid, keys: string[], table: EntryTable | undefined, findings: Findings): ColumnUse[] {
  const { place, records, hidden } = grid;
  const isLeftOut = grid.headers.map(
    (header, index) =>
      hidden?.columns.has(index) && !keys.includes(useOf(header, table?.rule ?? MAIN_RULE)?.field ?? ''),
  );
  for (const [index, header] of grid.headers.entries()) {
    if (isLeftOut[index] && records.some((record) => record[index])) {
      findings.warn(located(place, `the column ${quote(header)} is hidden, and was left out`));
    }
  }
  if (grid.headers.some((header) => fold(header) === 'datasetversion')) {
    const problem = 'this is a table that Riposte exported for reading, and all its figures would become corrections';
    throw new SheetError(place, `${problem}. Start from a template: riposte export --template FIGHTER`);
  }
  const headers = grid.headers.map((header, index) => (isLeftOut[index] ? '' : header));
  const uses = readHeaders(place, headers, table?.rule ?? mainRule(place, headers), (warning) =>
    findings.warn(warning),
  );
  return uses.map((use, index) => (isLeftOut[index] ? 'IGNORED' : use));
}

/** A sheet of moves may have an "HP" or a "Phase" of the author's own, so a kind's columns count only beside its key. */
function mainRule(place: Place, headers: string[]): HeaderRule {
  const named = headers.flatMap((header) => useOf(header, MAIN_RULE)?.field ?? []);
  const keyed = Object.entries(COLUMNS_OF).filter(([key]) => named.includes(key));
  const kinds = named.includes('move') ? keyed : [...keyed, ['stats', COLUMNS_OF.stats] as const];
  const fields = [SHARED_COLUMNS, ...kinds.map(([, columns]) => columns)].flatMap(Object.keys);
  for (const [key, columns] of named.includes('move') ? [] : Object.entries(COLUMNS_OF)) {
    const orphan = named.some((field) => field in columns && !fields.includes(field));
    if (orphan) throw new SheetError(place, `the header lacks the column ${key}`);
  }
  return { ...headerRule(fields, ['fighter'], SYNONYMS), elsewhere: MAIN_RULE.fieldByHeader };
}
