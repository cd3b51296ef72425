import { closest, distance } from 'fastest-levenshtein';
import { InputError, invalidParameter } from '../../core/errors.ts';
import { listed } from '../../core/wording.ts';
import type { Layout } from './layout.ts';
import { snakeCase, type Table } from './table.ts';

export interface TableChoice {
  /** What one row is. */
  rows?: string;
  columns?: readonly string[];
}

export function pickedColumns({ columns }: TableChoice): string[] | undefined {
  const names = columns?.map(snakeCase);
  const repeated = names?.find((name, index) => names.indexOf(name) !== index);
  if (repeated !== undefined) throw invalidParameter('columns', `names "${repeated}" twice`);
  return names;
}

/**
 * The tables to write: the one that `rows` names, or else the usual ones. If those lack a column that is asked for,
 * it is the first that has them all, so that one list of columns works in every format.
 */
export function chosenTables(layout: Layout, usual: readonly string[], { rows, columns = [] }: TableChoice): Table[] {
  const all = Object.values(layout.tables);
  const candidates = rows === undefined ? all : [tableNamed(layout, rows)];
  const fitting = candidates.filter((table) => columns.every((name) => table.columns.includes(name)));
  if (fitting.length === 0) throw unknownColumn(candidates, columns);
  const preferred = usual.flatMap((kind) => layout.tables[kind] ?? []).filter((table) => fitting.includes(table));
  return preferred.length > 0 ? preferred : fitting.slice(0, 1);
}

function tableNamed({ tables }: Layout, rows: string): Table {
  const typed = rows.trim().toLowerCase();
  const [, table] = Object.entries(tables).find(([kind]) => kind === typed || kind === `${typed}s`) ?? [];
  if (table) return table;
  const kinds = Object.keys(tables);
  const message = `rows must be ${listed(kinds, 'or')} for this table, not ${JSON.stringify(rows)}.`;
  throw new InputError('INVALID_PARAMETER', message, { parameter: 'rows', suggestions: kinds });
}

function unknownColumn(tables: readonly Table[], columns: readonly string[]): InputError {
  const known = [...new Set(tables.flatMap((table) => table.columns))];
  const name = columns.find((column) => !known.includes(column));
  if (name === undefined) return invalidParameter('columns', 'must all belong to one table; rows says which');
  const nearest = closest(name, known);
  const suggestions = distance(name, nearest) <= 2 ? [nearest] : known.filter((column) => column.includes(name));
  const advice =
    suggestions.length > 0 ? `Did you mean ${listed(suggestions, 'or')}?` : `The columns are ${known.join(', ')}.`;
  return new InputError('INVALID_PARAMETER', `There is no column "${name}". ${advice}`, {
    parameter: 'columns',
    suggestions,
  });
}
