import { MECHANIC_LABELS } from '../../../core/labels.ts';
import { type TableQuery, tableAssumptions } from '../../../core/matchups/cells.ts';
import {
  type Cell,
  type Matchup,
  type MatchupMove,
  type MatchupPart,
  type MatchupTotals,
  MECHANIC_FIELDS,
  type MechanicTotal,
} from '../../../core/matchups/types.ts';
import { rulesetOf } from '../../../core/ruleset.ts';
import { MECHANICS, type Mechanic } from '../../../core/verdicts/types.ts';
import type { Page } from '../../../resolvers/page.ts';
import { ANSWER_LABELS, caveatsOf, claimsOf, moveLabel, partCells, reasonText } from '../claims.ts';
import {
  type Columns,
  type Layout,
  type LayoutSource,
  nested,
  type ReadableCell,
  type Sheet,
  sheetOf,
} from '../layout.ts';
import { CELL_COLUMNS, caveatText, fighterColumns, howText, totalCell } from './cells.ts';

const FIELDS = MECHANICS.map((mechanic) => MECHANIC_FIELDS[mechanic]);
const MECHANIC_HEADINGS = MECHANICS.map((mechanic) => MECHANIC_LABELS[mechanic]);

interface PartRow {
  move: MatchupMove;
  part: MatchupPart;
}

export function matchupLayout({ output: matchup }: LayoutSource<Matchup>): Layout {
  const { defender, attacker, rules, summary, assumptions, caveats, moves, totals } = matchup;
  const title = `${defender.name} against ${attacker.name}`;
  return {
    title,
    rules,
    summary,
    assumptions,
    caveats,
    sheet: () => partSheet(matchup),
    tables: () => [
      {
        caption: `${title}: totals`,
        headings: MECHANIC_HEADINGS,
        rows: [FIELDS.map((field) => totalCell(totals[field]))],
      },
      {
        caption: `${title}: move by move`,
        headings: ['No.', 'Move', 'Parts', ...MECHANIC_HEADINGS],
        rows: moves.map((move) => [
          move.move,
          moveLabel(move),
          move.parts.length,
          ...MECHANICS.map((mechanic) => moveCell(move, mechanic, totals[MECHANIC_FIELDS[mechanic]])),
        ]),
      },
    ],
  };
}

/** A row for each part. The move's own verdict stands beside it, because the totals can settle a move and no part. */
function partSheet({ defender, attacker, moves, caveats }: Matchup): Sheet {
  const rows = moves.flatMap((move) => move.parts.map((part) => ({ move, part })));
  const columns: Columns<PartRow> = {
    ...fighterColumns('defender', () => defender),
    ...fighterColumns('attacker', () => attacker),
    move: ({ move }) => move.move,
    move_name: ({ move }) => move.name,
    part: ({ part }) => part.part,
    parts: ({ move }) => move.parts.length,
    idle: ({ move }) => move.idle,
    best: ({ part }) => part.best,
    ...Object.assign({}, ...MECHANICS.map((mechanic) => mechanicColumns(mechanic, caveats))),
  };
  return sheetOf(columns, rows);
}

function mechanicColumns(mechanic: Mechanic, caveats: readonly string[]): Columns<PartRow> {
  const field = MECHANIC_FIELDS[mechanic];
  const name = mechanic.toLowerCase();
  return {
    [name]: ({ part }) => part[field].verdict,
    ...nested(`${name}_`, ({ part }: PartRow) => part[field], CELL_COLUMNS),
    [`${name}_move_verdict`]: ({ move }) => move[field].verdict,
    [`${name}_move_coverage`]: ({ move }) => move[field].coverage,
    [`${name}_caveats`]: ({ move, part }) => caveatText(caveats, [move[field], part[field]]),
  };
}

function moveCell(move: MatchupMove, mechanic: Mechanic, total: MechanicTotal): ReadableCell {
  const field = MECHANIC_FIELDS[mechanic];
  const parts = partCells(move, mechanic);
  const claims = claimsOf(move[field], parts, detailOf);
  const caveats = caveatsOf([move[field], ...parts]);
  const lines = claims.map(({ verdict, scope, about }, index) => ({
    strong: ANSWER_LABELS[verdict],
    text: scope && `(${scope})`,
    // A reason that rules out every move stands once, in the totals.
    small: total.verdict === 'NO' && about.reason === total.reason ? undefined : detailOf(about),
    caveats: index === 0 ? caveats : [],
  }));
  return { verdict: move[field].verdict, lines };
}

function detailOf(cell: Cell): string | undefined {
  return cell.verdict === 'YES' ? howText(cell) : reasonText(cell);
}

const TOTAL_COLUMNS: Columns<MechanicTotal> = {
  '': ({ verdict }) => verdict,
  _coverage: ({ coverage }) => coverage,
  _reason: ({ reason }) => reason,
  _at_least: ({ atLeast }) => atLeast,
  _at_most: ({ atMost }) => atMost,
};

const GRID_COLUMNS: Columns<MatchupTotals> = {
  ...fighterColumns('defender', ({ defender }: MatchupTotals) => defender),
  ...fighterColumns('attacker', ({ attacker }: MatchupTotals) => attacker),
  boss: ({ boss }) => boss,
  parts: ({ counter }) => counter.of,
  ...Object.assign(
    {},
    ...MECHANICS.map((mechanic) =>
      nested(mechanic.toLowerCase(), (row: MatchupTotals) => row[MECHANIC_FIELDS[mechanic]], TOTAL_COLUMNS),
    ),
  ),
};

export function matchupsLayout({ input, output }: LayoutSource<Page<MatchupTotals>, TableQuery>): Layout {
  const title = 'Matchups';
  return {
    title,
    rules: rulesetOf(input.rules).name,
    summary:
      "How many of each attacker's parts a defender can answer. Each matchup's own table has its parts and caveats.",
    assumptions: tableAssumptions(input),
    caveats: [],
    sheet: () => sheetOf(GRID_COLUMNS, output.results),
    tables: () => [
      {
        caption: title,
        headings: ['Defender', 'Attacker', ...MECHANIC_HEADINGS],
        rows: output.results.map((row) => [
          row.defender.name,
          row.attacker.name,
          ...FIELDS.map((field) => totalCell(row[field])),
        ]),
      },
    ],
  };
}
