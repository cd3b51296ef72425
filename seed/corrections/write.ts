import { stringify } from 'csv-stringify/sync';
import type { Curve, Facts, Fighter, Move, Part } from '../../core/facts.ts';
import type { LayerRecords } from '../../db/layer.ts';
import { headerOf } from '../sheets/headers.ts';
import { WINDOW_KINDS } from '../sheets/windows.ts';
import { COLUMNS, type Column, KNOWN, NO_WINDOW, WINDOWS } from './columns.ts';
import { type Entry, latestInOrder, toEntries } from './entries.ts';
import { guard } from './formula-guard.ts';
import { allMoves } from './lookup.ts';
import { onlyWindow } from './windows.ts';

type Cells = Partial<Record<Column, unknown>>;

const KEY_COLUMNS: Column[] = ['fighter', 'move', 'part', 'moveName'];

/** What verdicts and damage need to know about an attack. */
const TEMPLATE_FIELDS = [
  'priority',
  'counterable',
  'counterRebound',
  'parryable',
  'parryRebound',
  'blockable',
  'blockRebound',
  'rate',
  'power',
  'poiseDamage',
  'guardBreak',
  'ranged',
  'projectile',
] as const;

/** A sheet of the fighter's parts in which each unknown fact is an empty cell. Importing it unfilled changes nothing. */
export function writeTemplate(fighter: Fighter): string {
  const rows = fighter.moves.flatMap((move) =>
    move.parts.flatMap((part) => {
      const known = knownCells(move, part);
      if (TEMPLATE_FIELDS.every((field) => field in known)) return [];
      return [{ fighter: fighter.slug, move: move.number, part: part.number, moveName: move.name, ...known }];
    }),
  );
  return toCsv([...KEY_COLUMNS, ...TEMPLATE_FIELDS, 'note', 'source'], rows);
}

/** The cells in which a template shows what is known already. */
export function knownCells(move: Move, part: Part): Partial<Record<Column, string>> {
  const known: Partial<Record<Column, string>> = {};
  for (const field of TEMPLATE_FIELDS) {
    const value = field === 'ranged' ? move.ranged : part[field];
    if (value !== null) known[field] = `${KNOWN} ${show(field, value)}`;
  }
  if (move.ranged === false) known.projectile ??= `${KNOWN} melee`;
  return known;
}

/** Every correction, as a sheet that imports to the same result. A part has one row for each of its sources. */
export function writeCorrections(records: LayerRecords, facts: Facts): string {
  const rows = new Map<string, Cells>();
  for (const entry of latestInOrder(toEntries(records))) {
    const key = [entry.fighter, entry.move, entry.part, entry.source].join();
    const cells = entry.list === 'windows' ? windowCells(entry) : { [entry.field]: entry.value };
    rows.set(key, Object.assign(rows.get(key) ?? keyCells(entry, facts), cells));
  }
  const used = new Set([...KEY_COLUMNS, ...[...rows.values()].flatMap(Object.keys), 'source']);
  const columns = (Object.keys(COLUMNS) as Column[]).filter((column) => used.has(column));
  return toCsv(columns, [...rows.values()]);
}

function keyCells({ fighter: id, move, part, source }: Entry, facts: Facts): Cells {
  const fighter = facts.fighters.find((candidate) => candidate.id === id);
  const moveName = fighter && allMoves(fighter).find(({ number }) => number === move)?.name;
  return { fighter: fighter?.slug ?? id, move, part: part || undefined, moveName, source };
}

function windowCells({ field, value }: Entry): Cells {
  const kind = WINDOWS.find((candidate) => WINDOW_KINDS[candidate].curve === field);
  if (!kind) throw new Error(`A sheet has no columns for the curve ${field}.`);
  const window = onlyWindow(kind, value as Curve);
  if (!window) return { [`${kind}Start`]: NO_WINDOW };
  const cells = { [`${kind}Start`]: window.start, [`${kind}End`]: window.end };
  return kind === 'parryBox' ? { ...cells, parryBoxValue: window.from } : cells;
}

function show(column: Column, value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value !== 'string') return String(value ?? '');
  const isChoice = (column === 'stance' || column === 'projectile') && !value.startsWith(KNOWN);
  return isChoice ? value.toLowerCase().replaceAll('_', '-') : guard(value);
}

function toCsv(columns: Column[], rows: Cells[]): string {
  const lines = [columns.map(headerOf), ...rows.map((cells) => columns.map((column) => show(column, cells[column])))];
  // Excel needs the byte order mark to read UTF-8, and where it splits on `;` or tabs it needs the quotes.
  const bom = lines.some((line) => /\P{ASCII}/u.test(line.join()));
  return stringify(lines, { bom, quoted_match: /[;\t]/ });
}
