import { label } from '../sheets/cells.ts';
import { headerOf } from '../sheets/headers.ts';
import { type Columns, type Row, readSheet } from '../sheets/sheet.ts';
import { type Place, SheetError } from '../sheets/sheet-error.ts';
import { type SeedFiles, seedContent, seedPath } from './files.ts';

type WithSource<Readers> = Readers & { source: typeof label };

/** The rows of a built-in file. Each names its source, and no two have the same `key`, of which `optionalKey` is a part that may be empty. */
export function readTable<
  Readers extends Columns,
  Key extends keyof Readers & string,
  Needed extends keyof Readers & string = never,
>(
  seed: SeedFiles,
  name: string,
  {
    columns,
    key,
    optionalKey = [],
    required = [],
  }: {
    columns: Readers;
    key: readonly Key[];
    optionalKey?: readonly (keyof Readers & string)[];
    required?: readonly Needed[];
  },
): Row<WithSource<Readers>, Key | Needed | 'source'>[] {
  const rows = readSheet<WithSource<Readers>, Key | Needed | 'source'>(seedPath(name), seedContent(seed, name), {
    columns: { ...columns, source: label },
    required: [...key, ...required, 'source'],
  });
  if (rows.length === 0) throw new SheetError({ file: seedPath(name) }, 'the file has no rows');

  const firstRows = new Map<string, Place>();
  for (const { place, cells } of rows) {
    const subject = [...key, ...optionalKey.filter((field) => cells[field])]
      .map((field) => `${headerOf(field)} ${cells[field]}`)
      .join(', ');
    const first = firstRows.get(subject);
    if (first) throw new SheetError(place, `${subject} is already in row ${first.row}`);
    firstRows.set(subject, place);
  }
  return rows;
}

export function ensure(holds: boolean, place: Place, field: string, problem: string): asserts holds {
  if (!holds) throw new SheetError({ ...place, column: headerOf(field) }, problem);
}

/** Gathers each fighter's rows, for a fact that takes several. Its source is all of theirs. */
export function byFighter<Cells extends { fighter: number; source: string }>(
  table: { cells: Cells }[],
): { fighter: number; source: string; rows: Cells[] }[] {
  const all = table.map(({ cells }) => cells);
  return [...new Set(all.map(({ fighter }) => fighter))].map((fighter) => {
    const rows = all.filter((row) => row.fighter === fighter);
    return { fighter, source: joinSources(rows.map(({ source }) => source)), rows };
  });
}

export function joinSources(sources: string[]): string {
  return [...new Set(sources.join(';').split(';'))].join(';');
}
