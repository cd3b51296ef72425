import { plainSheet } from '../../../core/builds/sheet.ts';
import { workOut } from '../../../core/damage/working.ts';
import { type Fighter, isHarmless, type Range } from '../../../core/facts.ts';
import { figureOf, isWholeMoveFigure, type MoveFigure, type Row } from '../../../core/lookup.ts';
import { statBlockFor } from '../../../core/stats.ts';
import { rangeText } from '../../../core/wording.ts';
import { type Columns, headingOf, joined, type ReadableCell, snakeCase, type Views } from '../table.ts';
import { listCell, rangeValue } from './cells.ts';

// The columns of a table of moves that are worked out, or worded, from the facts.

export interface FighterMove {
  fighter: Fighter;
  rows: readonly Row[];
}

export interface FighterRow {
  fighter: Fighter;
  row: Row | undefined;
}

const FIGURES: MoveFigure[] = ['rate', 'power', 'poiseDamage', 'guardBreak'];
const JOURNEYS = [1, 2, 3, 4];

/** The part's own figure, or else its move's. A harmless part has none. */
function figureIn(row: Row | undefined, figure: MoveFigure): Range | null {
  return row && !isHarmless(row.move, row.part) ? figureOf(row, figure) : null;
}

export const FIGURE_COLUMNS: Columns<FighterRow> = {
  ...Object.fromEntries(FIGURES.map((figure) => [snakeCase(figure), ({ row }) => rangeValue(figureIn(row, figure))])),
  resilience_damage: ({ row }) =>
    row && !isHarmless(row.move, row.part)
      ? (row.part.resilienceDamage ?? rangeValue(row.move.resilienceDamage))
      : null,
};

export const FIGURE_VIEWS: Views<FighterRow> = Object.fromEntries(
  FIGURES.map((figure) => [snakeCase(figure), [headingOf(snakeCase(figure)), ({ row }) => figureCell(row, figure)]]),
);

function figureCell(row: Row | undefined, figure: MoveFigure): ReadableCell {
  const range = figureIn(row, figure);
  return row && range ? rangeText(range) + (isWholeMoveFigure(row, figure) ? ' (whole move)' : '') : null;
}

/** One hit's attack before any defence: the stat of its type x its rate + its power. */
function rawAttackOf(fighter: Fighter, row: Row | undefined, journey: number, power?: number): Range | null {
  if (!row || isHarmless(row.move, row.part)) return null;
  const striker = plainSheet(fighter, statBlockFor(fighter, row.move, { journey }));
  const working = workOut({ row, striker, victim: striker, given: { defence: 0, power } });
  return working && { min: working.min.base.raw, max: working.max.base.raw };
}

export const RAW_ATTACK: Columns<FighterRow> = {
  raw_attack: ({ fighter, row }) => rangeValue(rawAttackOf(fighter, row, 1)),
};

/** Where a source gives only the span of a move's powers, some hit has the top of it. */
function strongestHitOf({ fighter, rows }: FighterMove, journey: number): Range | null {
  const hits = rows.flatMap((row) => rawAttackOf(fighter, row, journey, figureOf(row, 'power')?.max) ?? []);
  if (hits.length === 0) return null;
  return { min: Math.max(...hits.map(({ min }) => min)), max: Math.max(...hits.map(({ max }) => max)) };
}

function startRangeText({ rows: [first] }: FighterMove): string | null {
  const range = first?.move.startRange;
  if (!range) return null;
  return range.max === null ? `${range.min} or more` : `${range.min}-${range.max}`;
}

export const MOVE_COLUMNS: Columns<FighterMove> = {
  move_start_range: startRangeText,
  move_ai_chance: ({ rows: [first] }) => rangeValue(first?.move.aiChance),
  move_needs: ({ fighter, rows: [first] }) =>
    fighter.talents.find(({ id }) => id === first?.move.needsTalent)?.name ?? null,
  move_shots: ({ rows: [first] }) => joined([...new Set(first?.move.shots?.map(({ projectile }) => projectile))]),
  ...Object.fromEntries(
    JOURNEYS.map((journey) => [`strongest_hit_${journey}`, (move) => rangeValue(strongestHitOf(move, journey))]),
  ),
};

export const MOVE_VIEWS: Views<FighterMove> = {
  move_damage_types: ['Type', ({ rows: [first] }) => listCell(first?.move.damageTypes)],
  move_statuses: ['Inflicts', ({ rows: [first] }) => listCell(first?.move.statuses)],
  move_phases: 'Phase',
  move_start_range: 'Starts at (m)',
  move_ai_cone: 'Cone (°)',
  move_ai_chance: 'Chance (%)',
  move_ai_cooldown: 'Cooldown (s)',
  move_needs: 'Needs the talent',
};

export const MOVE_VIEWS_ON_REQUEST: Views<FighterMove> = {
  move_internal_name: "Game's name",
  move_note: 'Note',
  move_shots: ['Shots', ({ rows: [first] }) => listCell(first?.move.shots?.map(({ projectile }) => projectile))],
  ...Object.fromEntries(JOURNEYS.map((journey) => [`strongest_hit_${journey}`, `Strongest hit, journey ${journey}`])),
};
