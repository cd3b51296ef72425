import type { Likelihood } from '../../core/likelihood.ts';
import { capitalised } from '../../core/wording.ts';

/** `null` is unknown, or does not apply. */
export type Value = string | number | boolean | null;

/** How to read each column from a row. A name is in lower snake case, and is no word that SQL or Lua reserves. */
export type Columns<Row> = Record<string, (row: Row) => Value>;

/** Flat rows, for programs. */
export interface Sheet {
  columns: readonly string[];
  rows: Value[][];
}

/** One line of a cell. All of it is plain text. */
export interface Line {
  strong?: string;
  text?: string;
  small?: string;
  /** Indexes into the layout's `caveats`. */
  caveats?: readonly number[];
  /** What a chance rests on. It becomes a footnote. */
  basis?: string | null;
}

export type ReadableCell = Value | { likelihood?: Likelihood; lines: Line[] };

/** A table for people. */
export interface ReadableTable {
  caption: string;
  headings: string[];
  rows: ReadableCell[][];
  /** The index of the column that names each row. */
  nameColumn?: number;
}

/** How readers see columns, by name: a heading, with a cell if the plain value will not do. */
export type Views<Row> = Record<string, string | [heading: string, cell: (row: Row) => ReadableCell]>;

export interface TableSpec<Row> {
  caption: string;
  rows: readonly Row[];
  columns: Columns<Row>;
  /** The column that names each row. */
  namedBy?: string;
  /** The columns that readers get unless they pick their own. */
  shown: Views<Row>;
  /** Columns that they get only by picking them. */
  onRequest?: Views<Row>;
}

/** Rows that any format can write. `picked` holds some of `columns`. */
export interface Table {
  columns: readonly string[];
  sheet(picked?: readonly string[]): Sheet;
  readable(picked?: readonly string[]): ReadableTable;
}

export function tableOf<Row>({ caption, rows, columns, namedBy, shown, onRequest }: TableSpec<Row>): Table {
  const names = Object.keys(columns);

  function readerOf(name: string): (row: Row) => Value {
    const read = columns[name];
    if (!read) throw new Error(`There is no column ${name}.`);
    return read;
  }

  function viewOf(name: string): { name: string; heading: string; cells: ReadableCell[] } {
    const value = readerOf(name);
    const view = shown[name] ?? onRequest?.[name] ?? headingOf(name);
    const [heading, cell] = typeof view === 'string' ? [view, value] : view;
    return { name, heading, cells: rows.map((row) => cell(row)) };
  }

  return {
    columns: names,
    sheet(picked = names) {
      const readers = picked.map(readerOf);
      return { columns: picked, rows: rows.map((row) => readers.map((read) => read(row))) };
    },
    readable(picked) {
      // Unless it was asked for, a column in which nothing is known would only make the table wider.
      const views = (picked ?? Object.keys(shown))
        .map(viewOf)
        .filter(({ cells }) => picked || cells.some((cell) => cell !== null));
      return {
        caption,
        headings: views.map(({ heading }) => heading),
        rows: rows.map((_, index) => views.map(({ cells }) => cells[index] ?? null)),
        nameColumn: views.findIndex(({ name }) => name === namedBy),
      };
    },
  };
}

/** `guardBreak` or `Guard break` as `guard_break`. */
export function snakeCase(name: string): string {
  return name.replace(/(?<=[a-z])(?=[A-Z])|[ -]+/g, '_').toLowerCase();
}

/** `guard_break` or `GUARD_BREAK` as "Guard break". */
export function headingOf(name: string): string {
  return capitalised(
    name
      .toLowerCase()
      .replaceAll('_', ' ')
      .replace(/\b(ai|hp)\b/g, (word) => word.toUpperCase()),
  );
}

/** The columns of something inside a row, each name after a prefix. */
export function nested<Row, Inner>(
  prefix: string,
  inner: (row: Row) => Inner | null | undefined,
  columns: Columns<Inner>,
): Columns<Row> {
  return Object.fromEntries(
    Object.entries(columns).map(([name, read]) => [
      prefix + name,
      (row: Row): Value => {
        const value = inner(row);
        return value === null || value === undefined ? null : read(value);
      },
    ]),
  );
}

/** A list in one cell. A comma would make a spreadsheet read `1,2` as a number. */
export function joined(items: readonly (string | number)[], separator = '; '): string | null {
  return items.length > 0 ? items.join(separator) : null;
}
