import { CORRECTED_ENTRIES, type CorrectedEntry } from '../../db/corrections.ts';
import { ENTRY_KEYS, isFighterList } from '../../db/entries.ts';
import { ENTRY_COLUMNS } from '../built-in/entry-columns.ts';
import { amount, type CellReader, decimal, listOf, perMille, refuse, whole } from '../sheets/cells.ts';
import { type HeaderRule, headerRule, useOf } from '../sheets/headers.ts';
import type { Columns } from '../sheets/sheet.ts';
import { COLUMNS, figures, KEY_COLUMNS, MAIN_RULE, name, note, notRead, SYNONYMS, texts } from './columns.ts';
import { unguard } from './marks.ts';

/* Tips, openers, items and the like each have a table of their own, since their columns share names with a move's. */

export interface EntryTable {
  list: CorrectedEntry;
  /** Of its sheet in a workbook. */
  title: string;
  /** The column that tells a table of this kind. */
  mark: string;
  /** By column. */
  fields: Record<string, string>;
  keys: string[];
  columns: Columns;
  rule: HeaderRule;
}

/** The title, the telling column, and the field that it holds. */
const TABLES: Record<CorrectedEntry, [string, string, string]> = {
  tips: ['Tips', 'tip', 'number'],
  sanity: ['Sanity', 'sanityCost', 'cost'],
  setPieces: ['Set pieces', 'setPiece', 'number'],
  openers: ['Openers', 'opener', 'order'],
  followUps: ['Follow-ups', 'followUp', 'order'],
  chapters: ['Chapters', 'area', 'order'],
  storyFights: ['Fights', 'fight', 'fight'],
  items: ['Items', 'item', 'id'],
  trophySources: ['Trophies', 'trophy', 'trophy'],
};

const inPerCent = (read: CellReader<unknown>) => (cell: string) => read(cell.replace(/\s*[%％]$/, ''));
const inSeconds = (cell: string): number => decimal(cell.replace(/\s*(s|secs?|seconds)$/i, ''));

/** What the built-in files hold as ids, an editor may name. */
const AS_TYPED: [columns: RegExp, reader: (builtIn: CellReader<unknown>) => CellReader<unknown>][] = [
  [/^(fighter|enemy|forced|move|area|item|trophy)$/, () => name],
  [/^summons$|heroes/i, () => listOf(name)],
  [/^(chance|dropChance|hpAbove|hpAtMost)$/, inPerCent],
  [/^(seconds|cooldown)$/, () => inSeconds],
  [/^healPerMille$/, () => perMille],
  [/^hpPerSecond$/, () => amount],
];

const TRAILING = /^(note|laterNote|certainty)$/;
const FREE_TEXT = ['text', 'note', 'laterNote'];

function readerOf(column: string, builtIn: CellReader<unknown>): CellReader<unknown> {
  const read = AS_TYPED.find(([columns]) => columns.test(column))?.[1](builtIn) ?? builtIn;
  return (cell) => {
    const value = read(read === name ? cell : unguard(cell));
    return typeof value === 'object' && Object.keys(value ?? {}).length === 0 ? refuse(cell, 'lists nothing') : value;
  };
}

function tableOf(list: CorrectedEntry): EntryTable {
  const [title, mark, marked] = TABLES[list];
  const readers: Columns = ENTRY_COLUMNS[list];
  const keyFields: readonly string[] = ENTRY_KEYS[list];
  const columnOf = (field: string): string => (field === marked ? mark : field);
  const keys = keyFields.map(columnOf);
  // The keys come first, since the later cells are read against them, and then what an editor looks for.
  const leading = ['enemy', 'name', 'kind', 'move', 'next', 'chance', 'text'].filter((field) => field in readers);
  const rest = Object.keys(readers).sort((a, b) => Number(TRAILING.test(a)) - Number(TRAILING.test(b)));
  const fields = Object.fromEntries([...keyFields, ...leading, ...rest].map((field) => [columnOf(field), field]));
  const columns: Columns = {};
  for (const [column, field] of Object.entries(fields)) {
    const read = FREE_TEXT.includes(column) ? note : readerOf(column, readers[field] ?? whole);
    const skipping = FREE_TEXT.includes(column) || column === 'name' || column === 'next' ? texts : figures;
    Object.assign(columns, keys.includes(column) ? { [column]: read } : skipping({ [column]: read }));
    if (column === 'move' || column === 'trophy') columns[`${column}Name`] = notRead;
  }
  columns.source = name;
  const rule = headerRule(Object.keys(columns), [], isFighterList(list) ? SYNONYMS : { notes: 'note' });
  return { list, title, mark, fields, keys, columns, rule };
}

export const ENTRY_TABLES = CORRECTED_ENTRIES.map(tableOf);

/** Every table's columns, for finding where a table starts. */
export const HEADER_RULE: HeaderRule = {
  ...headerRule([COLUMNS, ...ENTRY_TABLES.map(({ columns }) => columns)].flatMap(Object.keys), ['fighter'], SYNONYMS),
  subjects: ['fighter', 'move', 'stats', 'talent', ...ENTRY_TABLES.map(({ mark }) => mark)],
};

/** The columns that say what a row is about, in any table. */
export const ANY_KEYS = [...KEY_COLUMNS, ...ENTRY_TABLES.flatMap(({ keys }) => keys)];

/** The kind that knows the most of these headers. Undefined for moves, stats and talents, which may have a "Tip" too. */
export function entryTableOf(headers: string[]): EntryTable | undefined {
  const known = (rule: HeaderRule): string[] => headers.flatMap((header) => useOf(header, rule)?.field ?? []);
  // Sanity has no number of its own, so any of its figures tells it.
  const [best] = ENTRY_TABLES.filter(({ list, rule, mark }) =>
    list === 'sanity'
      ? known(rule).some((column) => !/^(fighter|encounter|note|certainty|source)$/.test(column))
      : known(rule).includes(mark),
  ).sort((a, b) => known(b.rule).length - known(a.rule).length);
  return best && known(best.rule).length > known(MAIN_RULE).length ? best : undefined;
}
