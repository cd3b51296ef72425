import { type CellReader, flag, fold, fraction, label, refuse, text, whole } from '../sheets/cells.ts';
import { PART_COLUMNS } from '../sheets/part-columns.ts';
import { WINDOW_KINDS, type WindowKind } from '../sheets/windows.ts';
import { unguard } from './formula-guard.ts';

/** How a template shows a value that is known already. Reading it back changes nothing. */
export const KNOWN = 'known:';
/** What people write for a fact that they could not find out. */
const NOT_KNOWN = /^(\?+|unknown|n\/a)$/i;
/** In a window's start column: the part has no such window. */
export const NO_WINDOW = 'none';

export const WINDOWS = Object.keys(WINDOW_KINDS) as WindowKind[];

type Bound = number | typeof NO_WINDOW;
type WindowColumns = Record<`${WindowKind}${'Start' | 'End'}`, CellReader<Bound>>;

function bound(cell: string): Bound {
  return fold(cell) === NO_WINDOW ? NO_WINDOW : fraction(cell);
}

function parryBoxValue(cell: string): number {
  return [1, 2].includes(whole(cell)) ? whole(cell) : refuse(cell, 'is neither 1 nor 2');
}

function projectile(cell: string): ReturnType<typeof PART_COLUMNS.projectile> {
  if (['melee', 'none', 'no'].includes(fold(cell))) {
    refuse(cell, 'is not a kind of projectile. If the whole move is melee, write no in the column ranged');
  }
  return PART_COLUMNS.projectile(cell);
}

export function isKnownCell(cell: string): boolean {
  return cell.toLowerCase().startsWith(KNOWN);
}

/** Lets a cell of these columns state nothing. */
function skippable<Readers extends Record<string, CellReader<unknown>>>(
  readers: Readers,
): { [Field in keyof Readers]: CellReader<ReturnType<Readers[Field]> | undefined> } {
  const entries = Object.entries(readers).map(([field, read]) => [
    field,
    (cell: string) => (isKnownCell(cell) || NOT_KNOWN.test(cell) ? undefined : read(cell)),
  ]);
  return Object.fromEntries(entries);
}

function guarded(read: CellReader<string>): CellReader<string> {
  return (cell) => read(unguard(cell));
}

function forTheEye(): undefined {}

const windowColumns = Object.fromEntries(
  WINDOWS.flatMap((kind) => [`${kind}Start`, `${kind}End`]).map((field) => [field, bound]),
) as WindowColumns;

/** In the order in which they are written. */
export const COLUMNS = {
  fighter: guarded(label),
  move: guarded(label),
  part: (cell: string): number => whole(cell.replace(/^(part|#) ?(?=\d)/i, '')),
  moveName: forTheEye,
  ...skippable({ ...PART_COLUMNS, projectile, ...windowColumns, parryBoxValue, ranged: flag }),
  name: guarded(label),
  note: guarded(text),
  source: guarded(label),
};

export type Column = keyof typeof COLUMNS;

export const SYNONYMS: Record<string, Column> = {
  fighterid: 'fighter',
  movenumber: 'move',
  moveno: 'move',
  partnumber: 'part',
  partno: 'part',
  armor: 'armour',
  notes: 'note',
  sources: 'source',
  parrystart: 'parryBoxStart',
  parryend: 'parryBoxEnd',
};
