import type { Answer } from '../../../core/checks.ts';
import type { Facts } from '../../../core/facts.ts';
import { likelihoodOf } from '../../../core/likelihood.ts';
import type { FighterRef } from '../../../core/lookup.ts';
import { cellAnswer, cellOfWay, howSaid, moveLabel, reasonSaid } from '../../../core/matchups/claims.ts';
import type { AnsweredMove, Answers, Way } from '../../../core/replies.ts';
import { message } from '../../../messages/message.ts';
import type { Say } from '../../../messages/say.ts';
import type { Layout, LayoutSource } from '../layout.ts';
import { timingText } from '../notes.ts';
import { type Columns, joined, nested, type ReadableCell, type Table, tableOf, type Views } from '../table.ts';
import { CELL_COLUMNS, caveatText, claimsCell, fighterColumns, MOVE_HEADINGS } from './cells.ts';

/** A move that nobody can answer has a row with no way, and a move that does not exist has one with neither. */
interface WayRow {
  move?: AnsweredMove;
  way?: Way;
}

export function answersLayout({ say, snapshot: { facts }, output: answers }: LayoutSource<Answers>): Layout {
  const { attacker, move, part } = answers;
  const title = say('table.answers', { enemy: attacker.name, move, part });
  const tables = { ways: wayTable(say, facts, title, answers), moves: heroGrid(say, title, answers) };
  return { ...answers, title, tables, forReaders: [move === null ? 'moves' : 'ways'] };
}

function wayTable(say: Say, facts: Facts, title: string, answers: Answers): Table {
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
      timing: (way) => timingText(say, facts, way.defender, way),
    }),
    reason: ({ way }) => way?.reason ?? answers.reason,
    caveats: ({ way }) => caveatText(answers.caveats, way ? [way] : []),
  };
  const only = answers.move === null ? undefined : answers.moves[0];
  return tableOf<WayRow>({
    caption: say('table.ways', { title, move: only?.name }),
    rows: rows.length > 0 ? rows : [{}],
    columns,
    namedBy: 'defender',
    shown: {
      ...(!only && MOVE_HEADINGS),
      defender: 'label.hero',
      mechanic: ['column.mechanic', ({ way }) => (way ? say(`term.mechanic.${way.mechanic}`) : null)],
      verdict: ['column.verdict', ({ way }) => (way ? verdictCell(say, way) : false)],
      using_name: [
        'column.bestWith',
        ({ way }) => {
          const how = way && howSaid(way);
          return how ? say(how) : null;
        },
      ],
      timing: 'label.whenToPress',
    },
  });
}

function partsWith({ parts }: Way, verdict: Answer): string | null {
  return joined(parts.filter((part) => part.verdict === verdict).map(({ part }) => part));
}

/** The way's basis stands on its first claim, since its parts have none of their own. */
function verdictCell(say: Say, way: Way): ReadableCell {
  const cell = cellOfWay(way, reasonSaid);
  const claims = cell.claims.map((claim, index) => ({
    ...claim,
    about: { ...claim.about, basis: index === 0 ? way.basis : null },
  }));
  return claimsCell(say, { ...cell, claims });
}

/** The boss page's table: attacks down, and a column for each hero, named by the slug. */
function heroGrid(say: Say, title: string, { attacker, defenders, moves, caveats }: Answers): Table {
  const columns: Columns<AnsweredMove> = {
    ...fighterColumns('attacker', () => attacker),
    move: ({ move }) => move,
    move_name: ({ name }) => name,
    idle: ({ idle }) => idle,
  };
  const shown: Views<AnsweredMove> = { ...MOVE_HEADINGS, move_name: ['label.move', (move) => say(moveLabel(move))] };
  for (const hero of defenders) {
    const name = hero.slug.replaceAll('-', '_');
    columns[name] = (move) => joined(waysOf(move, hero).map((way) => `${way.mechanic} ${likelihoodOf(way)}`));
    shown[name] = [message('common.value', { value: hero.name }), (move) => waysCell(say, waysOf(move, hero))];
  }
  columns.caveats = ({ ways }) => caveatText(caveats, ways);
  return tableOf({ caption: say('table.heroGrid', { title }), rows: moves, columns, namedBy: 'move_name', shown });
}

function waysOf({ ways }: AnsweredMove, hero: FighterRef): Way[] {
  return ways.filter(({ defender }) => defender.id === hero.id);
}

function waysCell(say: Say, ways: Way[]): ReadableCell {
  if (ways.length === 0) return say('table.noWay');
  const lines = ways.map((way) => {
    const label = say(`term.mechanic.${way.mechanic}`);
    const claims = cellOfWay(way).claims.filter(({ about }) => about.verdict !== 'NO');
    const items = claims.map(({ about, scope }) =>
      message('table.claim', { answer: cellAnswer(about, 'answerInSentence'), scope }),
    );
    return {
      ...(way.verdict === 'YES' ? { strong: label } : { text: label }),
      small: way.coverage === 'ALL' ? undefined : say('label.list', { items }),
      basis: way.basis,
      caveats: way.caveats,
    };
  });
  return { lines };
}
