import { closest, distance } from 'fastest-levenshtein';
import type { InputError } from '../../core/errors.ts';
import { message } from '../../messages/message.ts';
import { refusal } from '../../resolvers/refusal.ts';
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
  if (repeated !== undefined)
    throw refusal('INVALID_PARAMETER', message('refusal.columnTwice', { name: repeated }), { parameter: 'columns' });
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
  throw refusal('INVALID_PARAMETER', message('refusal.unknownRows', { kinds, given: rows }), {
    parameter: 'rows',
    suggestions: kinds,
  });
}

function unknownColumn(tables: readonly Table[], columns: readonly string[]): InputError {
  const known = [...new Set(tables.flatMap((table) => table.columns))];
  const name = columns.find((column) => !known.includes(column));
  if (name === undefined)
    return refusal('INVALID_PARAMETER', message('refusal.mixedColumns'), { parameter: 'columns' });
  const nearest = closest(name, known);
  const suggestions = distance(name, nearest) <= 2 ? [nearest] : known.filter((column) => column.includes(name));
  const reason = message('refusal.unknownColumn', { name, suggestions, known });
  return refusal('INVALID_PARAMETER', reason, { parameter: 'columns', suggestions });
}
