import type { FighterRef } from '../../../core/lookup.ts';
import type { Cell, MechanicTotal } from '../../../core/matchups/types.ts';
import { windowText } from '../../../core/wording.ts';
import { ANSWER_LABELS, reasonText, shareText } from '../claims.ts';
import { type Columns, joined, nested, type ReadableCell } from '../layout.ts';

export function fighterColumns<Row>(role: string, fighter: (row: Row) => FighterRef | null | undefined): Columns<Row> {
  return nested(role, fighter, { '': ({ name }) => name, _id: ({ id }) => id, _slug: ({ slug }) => slug });
}

export const CELL_COLUMNS: Columns<Cell> = {
  reason: ({ reason }) => reason,
  using_move: ({ using }) => using?.move ?? null,
  using_part: ({ using }) => using?.part ?? null,
  using_name: ({ using }) => using?.name ?? null,
  window_start: ({ window }) => window?.start ?? null,
  window_end: ({ window }) => window?.end ?? null,
};

/** Reads the caveats of a row: its cells' own, and those that no cell points to, which are about the whole table. */
export function caveatReader(caveats: readonly string[], all: readonly Cell[]): (cells: Cell[]) => string | null {
  const pointedTo = new Set(all.flatMap((cell) => cell.caveats));
  return (cells) =>
    joined(
      caveats.filter((_, index) => !pointedTo.has(index) || cells.some((cell) => cell.caveats.includes(index))),
      ' ',
    );
}

/** The defender's move and when to be hit in it. */
export function howText({ using, window }: Cell): string | undefined {
  if (!using) return undefined;
  return window ? `${using.name}, ${windowText(window)}` : using.name;
}

export function totalCell(total: MechanicTotal): ReadableCell {
  const { verdict } = total;
  const small = verdict === 'NO' ? reasonText(total) : shareText(total);
  return { verdict, lines: [{ strong: ANSWER_LABELS[verdict], small }] };
}

export function moveLabel({ name, idle }: { name: string; idle: boolean }): string {
  return idle ? `${name} (idle)` : name;
}
