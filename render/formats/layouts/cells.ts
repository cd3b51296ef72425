import type { FighterRef } from '../../../core/lookup.ts';
import type { Cell, MechanicTotal } from '../../../core/matchups/types.ts';
import { windowText } from '../../../core/wording.ts';
import { ANSWER_LABELS, caveatsOf, totalText } from '../claims.ts';
import { type Columns, joined, nested, type ReadableCell } from '../table.ts';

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

export function caveatText(caveats: readonly string[], cells: readonly Cell[]): string | null {
  return joined(
    caveatsOf(cells).flatMap((index) => caveats[index] ?? []),
    ' ',
  );
}

/** The defender's move and when to be hit in it. */
export function howText({ using, window }: Cell): string | undefined {
  if (!using) return undefined;
  return [using.name, using.part > 1 && `its part ${using.part}`, window && windowText(window)]
    .filter(Boolean)
    .join(', ');
}

export function totalCell(total: MechanicTotal): ReadableCell {
  return { verdict: total.verdict, lines: [{ strong: ANSWER_LABELS[total.verdict], small: totalText(total) }] };
}

/** A fact, marked with the numbers that its disputes have among the table's caveats. */
export function disputedCell(
  text: string | null,
  disputes: readonly string[],
  caveats: readonly string[],
): ReadableCell {
  if (text === null || disputes.length === 0) return text;
  return { lines: [{ text, caveats: disputes.map((dispute) => caveats.indexOf(dispute)) }] };
}
