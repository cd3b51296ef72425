import type { Answer } from '../../core/checks.ts';
import type { RulesetName } from '../../core/ruleset.ts';
import type { Snapshot } from '../../db/snapshot.ts';
import type { Shape } from '../../resolvers/schema.ts';

/** `null` is unknown, or does not apply. */
export type Value = string | number | boolean | null;

/** How to read each column from a row. A name is in lower snake case, and is no word that SQL or Lua reserves. */
export type Columns<Row> = Record<string, (row: Row) => Value>;

/** Flat rows, for programs. */
export interface Sheet {
  columns: string[];
  rows: Value[][];
}

/** One line of a cell. All of it is plain text. */
export interface Line {
  strong?: string;
  text?: string;
  small?: string;
  /** Indexes into the layout's `caveats`. */
  caveats?: readonly number[];
}

export type ReadableCell = Value | { verdict?: Answer; lines: Line[] };

/** A table for people. */
export interface ReadableTable {
  caption: string;
  headings: string[];
  rows: ReadableCell[][];
}

/** One operation's output, arranged for the formats. A format asks for `sheet` or for `tables`. */
export interface Layout {
  title: string;
  rules: RulesetName;
  summary: string | null;
  assumptions: readonly string[];
  caveats: readonly string[];
  sheet(): Sheet;
  tables(): ReadableTable[];
}

/** What a layout is made from: an operation's output, and what it was asked. */
export interface LayoutSource<Output, Input = unknown> {
  snapshot: Snapshot;
  /** The operation's name. */
  operation: string;
  /** The schema of the output, or for a list that of one result. */
  shape: Shape;
  input: Input & { rules?: RulesetName; lang?: string };
  output: Output;
}

export function sheetOf<Row>(columns: Columns<Row>, rows: readonly Row[]): Sheet {
  const readers = Object.values(columns);
  return { columns: Object.keys(columns), rows: rows.map((row) => readers.map((read) => read(row))) };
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
