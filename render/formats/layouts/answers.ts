import type { Answer } from '../../../core/checks.ts';
import { MECHANIC_LABELS } from '../../../core/labels.ts';
import type { AnsweredMove, Answers, Way } from '../../../core/matchups/types.ts';
import { ANSWER_LABELS, claimsOf, moveLabel, reasonText } from '../claims.ts';
import {
  type Columns,
  joined,
  type Layout,
  type LayoutSource,
  nested,
  type ReadableCell,
  type ReadableTable,
  type Sheet,
  sheetOf,
} from '../layout.ts';
import { CELL_COLUMNS, caveatText, fighterColumns, howText } from './cells.ts';

/** A move that nobody can answer has a row with no way, and a move that does not exist has one with neither. */
interface WayRow {
  move?: AnsweredMove;
  way?: Way;
}

export function answersLayout({ output: answers }: LayoutSource<Answers>): Layout {
  const { attacker, move, part, rules, summary, assumptions, caveats } = answers;
  const title = [`Answers to ${attacker.name}`, move !== null && `move ${move}`, part !== null && `part ${part}`]
    .filter(Boolean)
    .join(', ');
  return {
    title,
    rules,
    summary,
    assumptions,
    caveats,
    sheet: () => waySheet(answers),
    tables: () => (move === null ? [heroGrid(title, answers)] : answers.moves.map((one) => wayList(title, one))),
  };
}

function waySheet(answers: Answers): Sheet {
  const rows = answers.moves.flatMap((move): WayRow[] =>
    move.ways.length > 0 ? move.ways.map((way) => ({ move, way })) : [{ move }],
  );
  const columns: Columns<WayRow> = {
    ...fighterColumns('attacker', () => answers.attacker),
    move: ({ move }) => move?.move ?? answers.move,
    move_name: ({ move }) => move?.name ?? null,
    idle: ({ move }) => move?.idle ?? null,
    choice: ({ move, way }) => (move && way ? move.ways.indexOf(way) + 1 : null),
    ...fighterColumns('defender', ({ way }: WayRow) => way?.defender),
    mechanic: ({ way }) => way?.mechanic ?? null,
    verdict: ({ way }) => way?.verdict ?? 'NO',
    coverage: ({ way }) => way?.coverage ?? 'NONE',
    ...nested('', ({ way }: WayRow) => way, {
      parts_yes: (way) => partsWith(way, 'YES'),
      parts_uncertain: (way) => partsWith(way, 'UNCERTAIN'),
      parts_no: (way) => partsWith(way, 'NO'),
      at_least: ({ answerable }) => answerable.atLeast,
      at_most: ({ answerable }) => answerable.atMost,
      parts: ({ answerable }) => answerable.of,
      ...CELL_COLUMNS,
    }),
    reason: ({ way }) => way?.reason ?? answers.reason,
    caveats: ({ way }) => caveatText(answers.caveats, way ? [way] : []),
  };
  return sheetOf(columns, rows.length > 0 ? rows : [{}]);
}

function partsWith({ parts }: Way, verdict: Answer): string | null {
  return joined(parts.filter((part) => part.verdict === verdict).map(({ part }) => part));
}

/** The boss page's table: attacks down, heroes across. */
function heroGrid(title: string, { defenders, moves }: Answers): ReadableTable {
  return {
    caption: `${title} (bold: known to work)`,
    headings: ['No.', 'Move', ...defenders.map(({ name }) => name)],
    rows: moves.map((move) => [
      move.move,
      moveLabel(move),
      ...defenders.map(({ id }) => waysCell(move.ways.filter(({ defender }) => defender.id === id))),
    ]),
  };
}

function waysCell(ways: Way[]): ReadableCell {
  if (ways.length === 0) return 'None';
  const lines = ways.map((way) => {
    const label = MECHANIC_LABELS[way.mechanic];
    const claims = claimsOf(way, way.parts).filter(({ verdict }) => verdict !== 'NO');
    const small = claims.map(({ verdict, scope }) => [ANSWER_LABELS[verdict].toLowerCase(), scope && `(${scope})`]);
    return {
      ...(way.verdict === 'YES' ? { strong: label } : { text: label }),
      small: way.coverage === 'ALL' ? undefined : small.flat().filter(Boolean).join(' '),
      caveats: way.caveats,
    };
  });
  return { lines };
}

function wayList(title: string, { name, ways }: AnsweredMove): ReadableTable {
  return {
    caption: `${title} (${name}), best first`,
    headings: ['Hero', 'Mechanic', 'Verdict', 'Best with'],
    rows: ways.map((way) => {
      const lines = claimsOf(way, way.parts, reasonText).map(({ verdict, scope, about }, index) => ({
        strong: ANSWER_LABELS[verdict],
        text: scope && `(${scope})`,
        small: reasonText(about),
        caveats: index === 0 ? way.caveats : [],
      }));
      return [way.defender.name, MECHANIC_LABELS[way.mechanic], { verdict: way.verdict, lines }, howText(way) ?? null];
    }),
  };
}
