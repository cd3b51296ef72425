import type { Facts } from '../../../core/facts.ts';
import { isSureOrProbable } from '../../../core/likelihood.ts';
import { type TableQuery, tableAssumptions } from '../../../core/matchups/cells.ts';
import { type CellModel, cellOf, cellOfPart, howSaid, moveLabel, reasonSaid } from '../../../core/matchups/claims.ts';
import { MECHANIC_TABLE, MECHANICS, type Mechanic } from '../../../core/mechanics.ts';
import type { Cell, Matchup, MatchupMove, MatchupPart, MatchupTotals, MechanicTotal } from '../../../core/replies.ts';
import type { Message } from '../../../messages/message.ts';
import type { Say } from '../../../messages/say.ts';
import type { Page } from '../../../resolvers/page.ts';
import type { Layout, LayoutSource } from '../layout.ts';
import { timingNotes, timingText } from '../notes.ts';
import { type Columns, nested, type ReadableCell, type Table, tableOf, type Views } from '../table.ts';
import {
  CELL_COLUMNS,
  CHANCE_COLUMNS,
  caveatText,
  claimsCell,
  fighterColumns,
  MOVE_HEADINGS,
  totalCell,
} from './cells.ts';

type Field = keyof Matchup['totals'];

interface PartRow {
  move: MatchupMove;
  part: MatchupPart;
}

/** The same columns for each mechanic, each name after the mechanic's. */
function mechanicColumns<Row>(columnsFor: (field: Field) => Columns<Row>): Columns<Row> {
  const each = MECHANICS.map((mechanic) =>
    nested(mechanic.toLowerCase(), (row: Row) => row, columnsFor(MECHANIC_TABLE[mechanic].field)),
  );
  return Object.assign({}, ...each);
}

function mechanicViews<Row>(cell: (say: Say, row: Row, field: Field, mechanic: Mechanic) => ReadableCell): Views<Row> {
  return Object.fromEntries(
    MECHANICS.map((mechanic) => [
      mechanic.toLowerCase(),
      [`term.mechanic.${mechanic}`, (row: Row, say: Say) => cell(say, row, MECHANIC_TABLE[mechanic].field, mechanic)],
    ]),
  );
}

export function matchupLayout({ say, snapshot: { facts }, output: matchup }: LayoutSource<Matchup>): Layout {
  const title = say('label.against', { hero: matchup.defender.name, enemy: matchup.attacker.name });
  const totals = tableOf({
    caption: say('table.totals', { title }),
    rows: [matchup.totals],
    columns: { ...pairColumns(matchup), ...TOTAL_COLUMNS },
    shown: TOTALS_SHOWN,
  });
  const tables = { parts: partTable(say, facts, title, matchup), moves: moveTable(say, facts, title, matchup), totals };
  const timings = timingNotes(say, facts, matchup);
  return { ...matchup, title, timings, tables, forReaders: ['totals', 'moves'] };
}

function pairColumns({ defender, attacker }: Matchup): Columns<unknown> {
  return { ...fighterColumns('defender', () => defender), ...fighterColumns('attacker', () => attacker) };
}

/** The move's own verdict stands beside each part's, because the totals can settle a move and no part. */
function partTable(say: Say, facts: Facts, title: string, matchup: Matchup): Table {
  return tableOf<PartRow>({
    caption: say('table.byPart', { title }),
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
        _timing: ({ part }) => timingText(say, facts, matchup.defender, part[field]),
        _move_chance: ({ move }) => move[field].chance,
        _move_verdict: ({ move }) => move[field].verdict,
        _move_coverage: ({ move }) => move[field].coverage,
        _caveats: ({ move, part }) => caveatText(matchup.caveats, [move[field], part[field]]),
      })),
    },
    namedBy: 'move_name',
    shown: {
      ...MOVE_HEADINGS,
      move_name: ['label.move', ({ move }) => say(moveLabel(move))],
      part: 'column.part',
      ...mechanicViews<PartRow>((_, { part }, field) =>
        verdictCell(say, cellOfPart(part[field], detailOf), matchup.totals[field]),
      ),
    },
  });
}

function moveTable(say: Say, facts: Facts, title: string, matchup: Matchup): Table {
  return tableOf<MatchupMove>({
    caption: say('table.byMove', { title }),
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
        _timing: (move) => timingText(say, facts, matchup.defender, move[field]),
        _caveats: (move) => caveatText(matchup.caveats, [move[field], ...move.parts.map((part) => part[field])]),
      })),
    },
    namedBy: 'move_name',
    shown: {
      ...MOVE_HEADINGS,
      move_name: ['label.move', (move) => say(moveLabel(move))],
      parts: 'column.parts',
      ...mechanicViews<MatchupMove>((_, move, field, mechanic) =>
        verdictCell(say, cellOf(move, mechanic, detailOf), matchup.totals[field]),
      ),
    },
  });
}

/** A reason that rules out every move stands once, in the totals. */
function verdictCell(say: Say, cell: CellModel, total: MechanicTotal): ReadableCell {
  const claims = cell.claims.map((claim) =>
    total.verdict === 'NO' && claim.about.reason === total.reason ? { ...claim, detail: null } : claim,
  );
  return claimsCell(say, { ...cell, claims });
}

function detailOf(cell: Cell): Message | null {
  return isSureOrProbable(cell) ? howSaid(cell) : reasonSaid(cell);
}

type Totals = Matchup['totals'];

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

const TOTALS_SHOWN = mechanicViews<Totals>((say, totals, field) => totalCell(say, totals[field]));

export function matchupsLayout({ say, input, output }: LayoutSource<Page<MatchupTotals>, TableQuery>): Layout {
  const title = say('label.matchups');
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
    shown: { defender: 'column.defender', attacker: 'column.attacker', ...TOTALS_SHOWN },
  });
  const assumptions = tableAssumptions(input).map((said) => say(said));
  return { title, summary: say('table.grid'), assumptions, tables: { matchups } };
}
