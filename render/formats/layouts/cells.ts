import type { Range } from '../../../core/facts.ts';
import { answerText, type Judged, likelihoodOf } from '../../../core/likelihood.ts';
import type { FighterRef } from '../../../core/lookup.ts';
import type { Cell, MechanicTotal } from '../../../core/matchups/types.ts';
import { MECHANIC_TABLE, MECHANICS } from '../../../core/mechanics.ts';
import type { Timing } from '../../../core/replies.ts';
import { shareText } from '../../../core/timing.ts';
import type { MoveFlagName } from '../../../core/verdicts/move-flags.ts';
import { rangeText, rounded } from '../../../core/wording.ts';
import { caveatsOf, labelOf, totalText } from '../claims.ts';
import { type Columns, headingOf, joined, nested, type ReadableCell, type Value, type Views } from '../table.ts';

export function fighterColumns<Row>(role: string, fighter: (row: Row) => FighterRef | null | undefined): Columns<Row> {
  return nested(role, fighter, { '': ({ name }) => name, _id: ({ id }) => id, _slug: ({ slug }) => slug });
}

/** A number where it is exact, and otherwise text such as `110-200`. */
export function rangeValue(range: Range | null | undefined): Value {
  if (!range) return null;
  return range.min === range.max ? rounded(range.min) : rangeText(range);
}

/** The range under its own name, and its ends under `_min` and `_max`. */
export function rangeColumns<Row>(name: string, range: (row: Row) => Range | null | undefined): Columns<Row> {
  return nested(name, range, { '': rangeValue, _min: ({ min }) => min, _max: ({ max }) => max });
}

export function timingColumns<Row>(timing: (row: Row) => Timing | null | undefined): Columns<Row> {
  return nested('', timing, {
    timing: ({ text }) => text,
    ...rangeColumns('seconds', ({ seconds }: Timing) => seconds),
    ...rangeColumns('frames_at_30', ({ frames }: Timing) => frames?.at30),
    ...rangeColumns('frames_at_60', ({ frames }: Timing) => frames?.at60),
  });
}

/** `['PHYSICAL', 'FIRE']` as "Physical, Fire". Each is one of the game's names, so every word has a capital. */
export function listCell(codes: readonly string[] | null | undefined): string | null {
  return joined(
    (codes ?? []).map((code) => code.split('_').map(headingOf).join(' ')),
    ', ',
  );
}

export const CHANCE_COLUMNS: Columns<Judged> = { chance: ({ chance }) => chance, answer: answerText };

/** What a move may allow, whoever defends: `blockable` and its like. */
const MOVE_FLAGS = MECHANICS.flatMap((mechanic) => MECHANIC_TABLE[mechanic].flag ?? []);

export type Flags = Record<MoveFlagName, Judged>;

/** Each flag's verdict and chance. */
export function flagColumns<Row>(prefix: string, flagsOf: (row: Row) => Flags): Columns<Row> {
  const columns = { '': ({ verdict }: Judged) => verdict, ...nested('_', (flag: Judged) => flag, CHANCE_COLUMNS) };
  return Object.assign(
    {},
    ...MOVE_FLAGS.map((flag) => nested(prefix + flag, (row: Row) => flagsOf(row)[flag], columns)),
  );
}

export function flagViews<Row>(prefix: string, flagsOf: (row: Row) => Flags): Views<Row> {
  const cell = (flag: Judged): ReadableCell => ({ likelihood: likelihoodOf(flag), lines: [{ text: labelOf(flag) }] });
  return Object.fromEntries(
    MOVE_FLAGS.map((flag) => [prefix + flag, [headingOf(flag), (row) => cell(flagsOf(row)[flag])]]),
  );
}

export const CELL_COLUMNS: Columns<Cell> = {
  ...CHANCE_COLUMNS,
  basis: ({ basis }) => basis,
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

/** The defender's move and when to be hit in it: "Dodge, the first quarter of it". */
export function howText({ using, window }: Cell): string | undefined {
  if (!using) return undefined;
  return [using.name, using.part > 1 && `its part ${using.part}`, window && `${shareText(window)} of it`]
    .filter(Boolean)
    .join(', ');
}

export function totalCell(total: MechanicTotal): ReadableCell {
  return { likelihood: likelihoodOf(total), lines: [{ strong: labelOf(total), small: totalText(total) }] };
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
