import type { Answer } from '../../../core/checks.ts';
import type { Facts } from '../../../core/facts.ts';
import { LIKELIHOOD_LABELS, likelihoodOf } from '../../../core/likelihood.ts';
import type { FighterRef } from '../../../core/lookup.ts';
import type { AnsweredMove, Answers, Way } from '../../../core/matchups/types.ts';
import { MECHANIC_TABLE } from '../../../core/mechanics.ts';
import { claimsOf, moveLabel, reasonText } from '../claims.ts';
import type { Layout, LayoutSource } from '../layout.ts';
import { type Columns, joined, nested, type ReadableCell, type Table, tableOf, type Views } from '../table.ts';
import { timingText } from '../timings.ts';
import { CELL_COLUMNS, caveatText, fighterColumns, howText } from './cells.ts';

/** A move that nobody can answer has a row with no way, and a move that does not exist has one with neither. */
interface WayRow {
  move?: AnsweredMove;
  way?: Way;
}

export function answersLayout({ snapshot: { facts }, output: answers }: LayoutSource<Answers>): Layout {
  const { attacker, move, part, rules, headline, summary, assumptions, caveats } = answers;
  const title = [`Answers to ${attacker.name}`, move !== null && `move ${move}`, part !== null && `part ${part}`]
    .filter(Boolean)
    .join(', ');
  const tables = { ways: wayTable(facts, title, answers), moves: heroGrid(title, answers) };
  return {
    title,
    rules,
    headline,
    summary,
    assumptions,
    caveats,
    tables,
    forReaders: [move === null ? 'moves' : 'ways'],
  };
}

function wayTable(facts: Facts, title: string, answers: Answers): Table {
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
      timing: (way) => timingText(facts, way.defender, way),
    }),
    reason: ({ way }) => way?.reason ?? answers.reason,
    caveats: ({ way }) => caveatText(answers.caveats, way ? [way] : []),
  };
  const only = answers.move === null ? undefined : answers.moves[0];
  return tableOf<WayRow>({
    caption: `${title}${only ? ` (${only.name})` : ''}, best first`,
    rows: rows.length > 0 ? rows : [{}],
    columns,
    namedBy: 'defender',
    shown: {
      ...(!only && { move: 'No.', move_name: 'Move' }),
      defender: 'Hero',
      mechanic: ['Mechanic', ({ way }) => (way ? MECHANIC_TABLE[way.mechanic].label : null)],
      verdict: ['Verdict', ({ way }) => (way ? verdictCell(way) : LIKELIHOOD_LABELS.NO)],
      using_name: ['Best with', ({ way }) => (way && howText(way)) ?? null],
      timing: 'When to press',
    },
  });
}

function partsWith({ parts }: Way, verdict: Answer): string | null {
  return joined(parts.filter((part) => part.verdict === verdict).map(({ part }) => part));
}

function verdictCell(way: Way): ReadableCell {
  const lines = claimsOf(way, way.parts, reasonText).map(({ label, scope, about }, index) => ({
    strong: label,
    basis: index === 0 ? way.basis : null,
    text: scope && `(${scope})`,
    small: reasonText(about),
    caveats: index === 0 ? way.caveats : [],
  }));
  return { likelihood: likelihoodOf(way), lines };
}

/** The boss page's table: attacks down, and a column for each hero, named by the slug. */
function heroGrid(title: string, { attacker, defenders, moves, caveats }: Answers): Table {
  const columns: Columns<AnsweredMove> = {
    ...fighterColumns('attacker', () => attacker),
    move: ({ move }) => move,
    move_name: ({ name }) => name,
    idle: ({ idle }) => idle,
  };
  const shown: Views<AnsweredMove> = { move: 'No.', move_name: ['Move', moveLabel] };
  for (const hero of defenders) {
    const name = hero.slug.replaceAll('-', '_');
    columns[name] = (move) => joined(waysOf(move, hero).map((way) => `${way.mechanic} ${likelihoodOf(way)}`));
    shown[name] = [hero.name, (move) => waysCell(waysOf(move, hero))];
  }
  columns.caveats = ({ ways }) => caveatText(caveats, ways);
  return tableOf({ caption: `${title} (bold: known to work)`, rows: moves, columns, namedBy: 'move_name', shown });
}

function waysOf({ ways }: AnsweredMove, hero: FighterRef): Way[] {
  return ways.filter(({ defender }) => defender.id === hero.id);
}

function waysCell(ways: Way[]): ReadableCell {
  if (ways.length === 0) return 'None';
  const lines = ways.map((way) => {
    const label = MECHANIC_TABLE[way.mechanic].label;
    const claims = claimsOf(way, way.parts).filter(({ about }) => about.verdict !== 'NO');
    const small = claims.map((claim) => [claim.label.toLowerCase(), claim.scope && `(${claim.scope})`]);
    return {
      ...(way.verdict === 'YES' ? { strong: label } : { text: label }),
      small: way.coverage === 'ALL' ? undefined : small.flat().filter(Boolean).join(' '),
      basis: way.basis,
      caveats: way.caveats,
    };
  });
  return { lines };
}
