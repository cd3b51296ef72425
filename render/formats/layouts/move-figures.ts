import { plainSheet } from '../../../core/builds/sheet.ts';
import { workOut } from '../../../core/damage/working.ts';
import { type Fighter, isHarmless, type Range } from '../../../core/facts.ts';
import { figureOf, isWholeMoveFigure, type MoveFigure, type Row } from '../../../core/lookup.ts';
import { statBlockFor } from '../../../core/stats.ts';
import { message } from '../../../messages/message.ts';
import type { Say } from '../../../messages/say.ts';
import { type Columns, type Datum, joined, type ReadableCell, snakeCase, type Views } from '../table.ts';
import { listCell } from './cells.ts';

// The columns of a table of moves that are worked out, or worded, from the facts.

export interface FighterMove {
  fighter: Fighter;
  rows: readonly Row[];
}

export interface FighterRow {
  fighter: Fighter;
  row: Row | undefined;
}

const FIGURES = ['rate', 'power', 'poiseDamage', 'guardBreak'] as const;
const JOURNEYS = [1, 2, 3, 4];

/** The part's own figure, or else its move's. A harmless part has none. */
function figureIn(row: Row | undefined, figure: MoveFigure): Range | null {
  return row && !isHarmless(row.move, row.part) ? figureOf(row, figure) : null;
}

export const FIGURE_COLUMNS: Columns<FighterRow> = {
  ...Object.fromEntries(FIGURES.map((figure) => [snakeCase(figure), ({ row }) => figureIn(row, figure)])),
  resilience_damage: ({ row }) =>
    row && !isHarmless(row.move, row.part) ? (row.part.resilienceDamage ?? row.move.resilienceDamage ?? null) : null,
};

export const FIGURE_VIEWS: Views<FighterRow> = Object.fromEntries(
  FIGURES.map((figure) => [snakeCase(figure), [`column.${figure}`, ({ row }, say) => figureCell(say, row, figure)]]),
);

function figureCell(say: Say, row: Row | undefined, figure: MoveFigure): ReadableCell {
  const range = figureIn(row, figure);
  return row && range ? say('table.figure', { range, ofWholeMove: isWholeMoveFigure(row, figure) }) : null;
}

/** One hit's attack before any defence: the stat of its type x its rate + its power. */
function rawAttackOf(fighter: Fighter, row: Row | undefined, journey: number, power?: number): Range | null {
  if (!row || isHarmless(row.move, row.part)) return null;
  const striker = plainSheet(fighter, statBlockFor(fighter, row.move, { journey }));
  const working = workOut({ row, striker, victim: striker, given: { defence: 0, power } });
  return working && { min: working.min.base.raw, max: working.max.base.raw };
}

export const RAW_ATTACK: Columns<FighterRow> = {
  raw_attack: ({ fighter, row }) => rawAttackOf(fighter, row, 1),
};

/** Where a source gives only the span of a move's powers, some hit has the top of it. */
function strongestHitOf({ fighter, rows }: FighterMove, journey: number): Range | null {
  const hits = rows.flatMap((row) => rawAttackOf(fighter, row, journey, figureOf(row, 'power')?.max) ?? []);
  if (hits.length === 0) return null;
  return { min: Math.max(...hits.map(({ min }) => min)), max: Math.max(...hits.map(({ max }) => max)) };
}

function startRangeOf({ rows: [first] }: FighterMove, say: Say): Datum {
  const range = first?.move.startRange;
  if (!range) return null;
  return range.max === null ? say('table.orMore', { min: range.min }) : { min: range.min, max: range.max };
}

export const MOVE_COLUMNS: Columns<FighterMove> = {
  move_start_range: startRangeOf,
  move_ai_chance: ({ rows: [first] }) => first?.move.aiChance ?? null,
  move_needs: ({ fighter, rows: [first] }) =>
    fighter.talents.find(({ id }) => id === first?.move.needsTalent)?.name ?? null,
  move_shots: ({ rows: [first] }) => joined([...new Set(first?.move.shots?.map(({ projectile }) => projectile))]),
  ...Object.fromEntries(
    JOURNEYS.map((journey) => [`strongest_hit_${journey}`, (move) => strongestHitOf(move, journey)]),
  ),
};

export const MOVE_VIEWS: Views<FighterMove> = {
  move_damage_types: ['column.type', ({ rows: [first] }, say) => listCell(say, first?.move.damageTypes)],
  move_statuses: ['column.inflicts', ({ rows: [first] }, say) => listCell(say, [], first?.move.statuses)],
  move_phases: 'label.phase',
  move_start_range: 'column.startRange',
  move_ai_cone: [
    'column.cone',
    ({ rows: [first] }, say) => (first?.move.aiAngles ? say('label.list', { items: first.move.aiAngles }) : null),
  ],
  move_ai_chance: 'column.chance',
  move_ai_cooldown: 'column.cooldown',
  move_needs: 'column.needsTalent',
};

export const MOVE_VIEWS_ON_REQUEST: Views<FighterMove> = {
  move_internal_name: 'column.internalName',
  move_note: 'column.note',
  move_shots: [
    'column.shots',
    ({ rows: [first] }, say) =>
      listCell(
        say,
        [],
        first?.move.shots?.map(({ projectile }) => say(`term.projectile.${projectile}`)),
      ),
  ],
  ...Object.fromEntries(
    JOURNEYS.map((journey) => [`strongest_hit_${journey}`, message('column.strongestHit', { journey })]),
  ),
};
