import type { Range } from '../../core/facts.ts';
import type { Likelihood } from '../../core/likelihood.ts';
import { type Label, type Message, message } from '../../messages/message.ts';
import type { Say } from '../../messages/say.ts';

/** `null` is unknown, or does not apply. */
export type Value = string | number | boolean | null;

/** What a column holds. A range is text such as `110-200`, or a number where it is exact. */
export type Datum = Value | Range;

/** How to read each column from a row. A name is in lower snake case, and is no word that SQL or Lua reserves. */
export type Columns<Row> = Record<string, (row: Row, say: Say) => Datum>;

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
  isUnknown?: boolean;
  headings: string[];
  rows: ReadableCell[][];
  /** The index of the column that names each row. */
  nameColumn?: number;
}

export type Heading = Label | Message;

/** How readers see columns, by name: a heading, with a cell if the plain value will not do. */
export type Views<Row> = Record<
  string,
  Heading | [heading: Heading, cell: (row: Row, say: Say) => ReadableCell | Range]
>;

export interface TableSpec<Row> {
  caption: string;
  /** Whether having no rows means that they are not known. */
  isUnknown?: boolean;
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
  sheet(say: Say, picked?: readonly string[]): Sheet;
  readable(say: Say, picked?: readonly string[]): ReadableTable;
}

export function tableOf<Row>({ caption, isUnknown, rows, columns, namedBy, shown, onRequest }: TableSpec<Row>): Table {
  const names = Object.keys(columns);

  function readerOf(name: string): Columns<Row>[string] {
    const read = columns[name];
    if (!read) throw new Error(`There is no column ${name}.`);
    return read;
  }

  function viewOf(say: Say, name: string): { name: string; heading: string; cells: ReadableCell[] } {
    const view = shown[name] ?? onRequest?.[name] ?? message('common.capital', { value: name.replaceAll('_', ' ') });
    const [heading, cell] = Array.isArray(view) ? view : [view, readerOf(name)];
    const cells = rows.map((row) => readableOf(say, cell(row, say)));
    return { name, heading: headingText(say, heading), cells };
  }

  return {
    columns: names,
    sheet(say, picked = names) {
      const readers = picked.map(readerOf);
      return { columns: picked, rows: rows.map((row) => readers.map((read) => flat(read(row, say)))) };
    },
    readable(say, picked) {
      // Unless it was asked for, a column in which nothing is known would only make the table wider.
      const views = (picked ?? Object.keys(shown))
        .map((name) => viewOf(say, name))
        .filter(({ cells }) => picked || cells.some((cell) => cell !== null));
      return {
        caption,
        isUnknown,
        headings: views.map(({ heading }) => heading),
        rows: rows.map((_, index) => views.map(({ cells }) => cells[index] ?? null)),
        nameColumn: views.findIndex(({ name }) => name === namedBy),
      };
    },
  };
}

export function headingText(say: Say, heading: Heading): string {
  return say(typeof heading === 'string' ? message(heading) : heading);
}

function readableOf(say: Say, cell: ReadableCell | Range): ReadableCell {
  if (cell === null || typeof cell === 'string') return cell;
  if (typeof cell === 'boolean') return say(cell ? 'term.likelihood.YES' : 'term.likelihood.NO');
  return typeof cell === 'number' || 'min' in cell ? say('common.value', { value: cell }) : cell;
}

/** For programs, so the same in every language. Three decimals are as fine as the game's keyframes go. */
export function flat(datum: Datum): Value {
  if (datum === null || typeof datum !== 'object') return datum;
  const [min, max] = [Math.round(datum.min * 1000) / 1000, Math.round(datum.max * 1000) / 1000];
  return min === max ? min : `${min}-${max}`;
}

/** `guardBreak` or `Guard break` as `guard_break`. */
export function snakeCase(name: string): string {
  return name.replace(/(?<=[a-z])(?=[A-Z])|[ -]+/g, '_').toLowerCase();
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
      (row: Row, say: Say): Datum => {
        const value = inner(row);
        return value === null || value === undefined ? null : read(value, say);
      },
    ]),
  );
}

/** A list in one cell. A comma would make a spreadsheet read `1,2` as a number. */
export function joined(items: readonly (string | number)[], separator = '; '): string | null {
  return items.length > 0 ? items.join(separator) : null;
}
