import { type DamageType, type Range, STAT_NAMES, type TalentCost } from '../../../core/facts.ts';
import { answerSaid, type Judged, likelihoodOf } from '../../../core/likelihood.ts';
import type { FighterRef } from '../../../core/lookup.ts';
import { type CellModel, caveatsOf, cellAnswer, totalSaid } from '../../../core/matchups/claims.ts';
import { MECHANIC_TABLE, MECHANICS } from '../../../core/mechanics.ts';
import type { Cell, MechanicTotal, Timing } from '../../../core/replies.ts';
import type { MoveFlagName } from '../../../core/verdicts/move-flags.ts';
import type { Say } from '../../../messages/say.ts';
import { type Columns, joined, nested, type ReadableCell, snakeCase, type Views } from '../table.ts';

export function fighterColumns<Row>(role: string, fighter: (row: Row) => FighterRef | null | undefined): Columns<Row> {
  return nested(role, fighter, { '': ({ name }) => name, _id: ({ id }) => id, _slug: ({ slug }) => slug });
}

/** The range under its own name, and its ends under `_min` and `_max`. */
export function rangeColumns<Row>(name: string, range: (row: Row) => Range | null | undefined): Columns<Row> {
  return nested(name, range, { '': (whole) => whole, _min: ({ min }) => min, _max: ({ max }) => max });
}

export function timingColumns<Row>(timing: (row: Row) => Timing | null | undefined): Columns<Row> {
  return nested('', timing, {
    timing: ({ text }) => text,
    ...rangeColumns('seconds', ({ seconds }: Timing) => seconds),
    ...rangeColumns('frames_at_30', ({ frames }: Timing) => frames?.at30),
    ...rangeColumns('frames_at_60', ({ frames }: Timing) => frames?.at60),
  });
}

/** Some of the game's codes by their names, and then some `others` that are names already. */
export function listCell(
  say: Say,
  codes: readonly (DamageType | TalentCost)[] | null | undefined,
  others: readonly string[] = [],
): string | null {
  const items = [...(codes ?? []).map((code) => say(`label.code.${code}`)), ...others];
  return items.length > 0 ? say('label.list', { items }) : null;
}

/** A reply gives a stat as `CRIT_RATE`. */
export function statCell(say: Say, code: string | null): string | null {
  const stat = STAT_NAMES.find((name) => snakeCase(name).toUpperCase() === code);
  return stat ? say(`label.stat.${stat}`) : code;
}

export const CHANCE_COLUMNS: Columns<Judged> = {
  chance: ({ chance }) => chance,
  answer: (judged, say) => say(answerSaid(judged)),
};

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
  const cell = (flag: Judged, say: Say): ReadableCell => ({
    likelihood: likelihoodOf(flag),
    lines: [{ text: say(cellAnswer(flag)) }],
  });
  return Object.fromEntries(
    MOVE_FLAGS.map((flag) => [prefix + flag, [`column.${flag}`, (row, say) => cell(flagsOf(row)[flag], say)]]),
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

/** A line for each claim. */
export function claimsCell(
  say: Say,
  { likelihood, claims, caveats }: CellModel<Judged & { basis?: string | null }>,
): ReadableCell {
  const lines = claims.map(({ about, answer, scope, detail }, index) => ({
    strong: say(answer),
    basis: about.basis,
    text: scope ? say('table.bracketed', { text: scope }) : undefined,
    small: detail ? say(detail) : undefined,
    caveats: index === 0 ? caveats : [],
  }));
  return { likelihood, lines };
}

export function totalCell(say: Say, total: MechanicTotal): ReadableCell {
  return { likelihood: likelihoodOf(total), lines: [{ strong: say(cellAnswer(total)), small: say(totalSaid(total)) }] };
}

/** How every table of moves begins. */
export const MOVE_HEADINGS = { move: 'column.number', move_name: 'label.move' } as const;

/** A fact, marked with the numbers that its disputes have among the table's caveats. */
export function disputedCell(
  text: string | null,
  disputes: readonly string[],
  caveats: readonly string[],
): ReadableCell {
  if (text === null || disputes.length === 0) return text;
  return { lines: [{ text, caveats: disputes.map((dispute) => caveats.indexOf(dispute)) }] };
}
