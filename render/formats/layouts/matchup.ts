import type { Facts } from '../../../core/facts.ts';
import { isSureOrProbable, likelihoodOf } from '../../../core/likelihood.ts';
import { type TableQuery, tableAssumptions } from '../../../core/matchups/cells.ts';
import {
  type ByMechanic,
  type Cell,
  type Matchup,
  type MatchupMove,
  type MatchupPart,
  type MatchupTotals,
  MECHANIC_FIELDS,
  type MechanicTotal,
} from '../../../core/matchups/types.ts';
import { MECHANIC_TABLE, MECHANICS, type Mechanic } from '../../../core/mechanics.ts';
import { rulesetOf } from '../../../core/ruleset.ts';
import type { Page } from '../../../resolvers/page.ts';
import { caveatsOf, claimsOf, moveLabel, partCells, reasonText } from '../claims.ts';
import type { Layout, LayoutSource } from '../layout.ts';
import { type Columns, nested, type ReadableCell, type Table, tableOf, type Views } from '../table.ts';
import { timingNotes, timingText } from '../timings.ts';
import { CELL_COLUMNS, CHANCE_COLUMNS, caveatText, fighterColumns, howText, totalCell } from './cells.ts';

type Field = keyof ByMechanic<unknown>;

interface PartRow {
  move: MatchupMove;
  part: MatchupPart;
}

/** The same columns for each mechanic, each name after the mechanic's. */
function mechanicColumns<Row>(columnsFor: (field: Field) => Columns<Row>): Columns<Row> {
  const each = MECHANICS.map((mechanic) =>
    nested(mechanic.toLowerCase(), (row: Row) => row, columnsFor(MECHANIC_FIELDS[mechanic])),
  );
  return Object.assign({}, ...each);
}

function mechanicViews<Row>(cell: (row: Row, field: Field, mechanic: Mechanic) => ReadableCell): Views<Row> {
  return Object.fromEntries(
    MECHANICS.map((mechanic) => [
      mechanic.toLowerCase(),
      [MECHANIC_TABLE[mechanic].label, (row: Row) => cell(row, MECHANIC_FIELDS[mechanic], mechanic)],
    ]),
  );
}

export function matchupLayout({ snapshot: { facts }, output: matchup }: LayoutSource<Matchup>): Layout {
  const { defender, attacker, rules, headline, summary, assumptions, caveats } = matchup;
  const title = `${defender.name} against ${attacker.name}`;
  const totals = tableOf({
    caption: `${title}: totals`,
    rows: [matchup.totals],
    columns: { ...pairColumns(matchup), ...TOTAL_COLUMNS },
    shown: TOTALS_SHOWN,
  });
  const tables = { parts: partTable(facts, title, matchup), moves: moveTable(facts, title, matchup), totals };
  const timings = timingNotes(facts, matchup);
  return { title, rules, headline, summary, timings, assumptions, caveats, tables, forReaders: ['totals', 'moves'] };
}

function pairColumns({ defender, attacker }: Matchup): Columns<unknown> {
  return { ...fighterColumns('defender', () => defender), ...fighterColumns('attacker', () => attacker) };
}

/** The move's own verdict stands beside each part's, because the totals can settle a move and no part. */
function partTable(facts: Facts, title: string, matchup: Matchup): Table {
  return tableOf<PartRow>({
    caption: `${title}: part by part`,
    rows: matchup.moves.flatMap((move) => move.parts.map((part) => ({ move, part }))),
    columns: {
      ...pairColumns(matchup),
      move: ({ move }) => move.move,
      move_name: ({ move }) => move.name,
      part: ({ part }) => part.part,
      parts: ({ move }) => move.parts.length,
      idle: ({ move }) => move.idle,
      best: ({ part }) => part.best,
      ...mechanicColumns<PartRow>((field) => ({
        '': ({ part }) => part[field].verdict,
        ...nested('_', ({ part }: PartRow) => part[field], CELL_COLUMNS),
        _timing: ({ part }) => timingText(facts, matchup.defender, part[field]),
        _move_chance: ({ move }) => move[field].chance,
        _move_verdict: ({ move }) => move[field].verdict,
        _move_coverage: ({ move }) => move[field].coverage,
        _caveats: ({ move, part }) => caveatText(matchup.caveats, [move[field], part[field]]),
      })),
    },
    namedBy: 'move_name',
    shown: {
      move: 'No.',
      move_name: ['Move', ({ move }) => moveLabel(move)],
      part: 'Part',
      ...mechanicViews<PartRow>(({ part }, field) => verdictCell(part[field], [], matchup.totals[field])),
    },
  });
}

function moveTable(facts: Facts, title: string, matchup: Matchup): Table {
  return tableOf<MatchupMove>({
    caption: `${title}: move by move`,
    rows: matchup.moves,
    columns: {
      ...pairColumns(matchup),
      move: ({ move }) => move,
      move_name: ({ name }) => name,
      parts: ({ parts }) => parts.length,
      idle: ({ idle }) => idle,
      best: ({ best }) => best,
      ...mechanicColumns<MatchupMove>((field) => ({
        '': (move) => move[field].verdict,
        _coverage: (move) => move[field].coverage,
        ...nested('_', (move: MatchupMove) => move[field], CELL_COLUMNS),
        _timing: (move) => timingText(facts, matchup.defender, move[field]),
        _caveats: (move) => caveatText(matchup.caveats, [move[field], ...move.parts.map((part) => part[field])]),
      })),
    },
    namedBy: 'move_name',
    shown: {
      move: 'No.',
      move_name: ['Move', moveLabel],
      parts: 'Parts',
      ...mechanicViews<MatchupMove>((move, field, mechanic) =>
        verdictCell(move[field], partCells(move, mechanic), matchup.totals[field]),
      ),
    },
  });
}

function verdictCell(whole: Cell, parts: (Cell & { part: number })[], total: MechanicTotal): ReadableCell {
  const lines = claimsOf(whole, parts, detailOf).map(({ label, scope, about }, index) => ({
    strong: label,
    basis: about.basis,
    text: scope && `(${scope})`,
    // A reason that rules out every move stands once, in the totals.
    small: total.verdict === 'NO' && about.reason === total.reason ? undefined : detailOf(about),
    caveats: index === 0 ? caveatsOf([whole, ...parts]) : [],
  }));
  return { likelihood: likelihoodOf(whole), lines };
}

function detailOf(cell: Cell): string | undefined {
  return isSureOrProbable(cell) ? howText(cell) : reasonText(cell);
}

type Totals = ByMechanic<MechanicTotal>;

const TOTAL_COLUMNS: Columns<Totals> = {
  parts: ({ counter }) => counter.of,
  ...mechanicColumns<Totals>((field) =>
    nested('', (totals: Totals) => totals[field], {
      '': ({ verdict }) => verdict,
      ...nested('_', (total: MechanicTotal) => total, CHANCE_COLUMNS),
      _coverage: ({ coverage }) => coverage,
      _reason: ({ reason }) => reason,
      _at_least: ({ atLeast }) => atLeast,
      _at_most: ({ atMost }) => atMost,
    }),
  ),
};

const TOTALS_SHOWN = mechanicViews<Totals>((totals, field) => totalCell(totals[field]));

export function matchupsLayout({ input, output }: LayoutSource<Page<MatchupTotals>, TableQuery>): Layout {
  const title = 'Matchups';
  const matchups = tableOf<MatchupTotals>({
    caption: title,
    rows: output.results,
    columns: {
      ...fighterColumns('defender', ({ defender }: MatchupTotals) => defender),
      ...fighterColumns('attacker', ({ attacker }: MatchupTotals) => attacker),
      boss: ({ boss }) => boss,
      ...TOTAL_COLUMNS,
    },
    namedBy: 'attacker',
    shown: { defender: 'Defender', attacker: 'Attacker', ...TOTALS_SHOWN },
  });
  return {
    title,
    rules: rulesetOf(input.rules).name,
    summary:
      "How many of each attacker's parts a defender can answer. Each matchup's own table has its parts and caveats.",
    assumptions: tableAssumptions(input).map(String),
    caveats: [],
    tables: { matchups },
  };
}
