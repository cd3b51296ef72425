import { type Judged, type Likelihood, likelihoodOf } from '../../core/likelihood.ts';
import { cellAnswer, cellOf, citationSaid, moveLabel, totalSaid } from '../../core/matchups/claims.ts';
import { MECHANIC_TABLE, MECHANICS, type Mechanic } from '../../core/mechanics.ts';
import type { Matchup, MatchupMove } from '../../core/replies.ts';
import type { Language } from '../../messages/language.ts';
import { type Say, sayIn } from '../../messages/say.ts';
import { Bases } from '../formats/notes.ts';
import { Canvas, COLOURS, type Drawing, MARGIN } from './canvas.ts';
import { lineHeightOf, type TextStyle, type Typesetter, typesetterFor } from './text.ts';

const NUMBER_WIDTH = 36;
const NAME_WIDTH = 200;
const CELLS_LEFT = MARGIN + NUMBER_WIDTH + NAME_WIDTH;
const NARROWEST_CELL = 104;
const PADDING = 6;
const ICON_WIDTH = 17;
const MARKS_GAP = 4;

const BODY: TextStyle = { size: 14 };
const STRONG: TextStyle = { size: 14, weight: 700 };
const SMALL: TextStyle = { size: 12 };

/** The icons are strokes in a box of 12 by 12. */
const TICK = 'M1 6.5l3.5 3.5L11 2';
const QUERY = 'M3 3.5c0-3.5 6-3.5 6 0C9 5.5 6 5.5 6 7.5M6 11v.1';
const CROSS = 'M2.5 2.5l7 7M9.5 2.5l-7 7';

/** Each answer has a word and a shape as well as a colour. Only what is sure gets a tick or a cross. */
const LOOKS: Record<Likelihood, { icon: string; colour: string; tint: string | null }> = {
  YES: { icon: TICK, colour: '#155d2f', tint: '#dcefdd' },
  PROBABLY: { icon: QUERY, colour: '#3d5c16', tint: '#edf4dc' },
  EITHER_WAY: { icon: QUERY, colour: '#714e00', tint: '#fbefc8' },
  PROBABLY_NOT: { icon: QUERY, colour: '#6b635a', tint: null },
  NO: { icon: CROSS, colour: '#6b635a', tint: null },
};

/** What one cell says. */
interface Statement {
  mechanic: Mechanic;
  judged: Judged;
  label: string;
  details: string[];
  marks: string;
}

interface CardRow {
  number: number | null;
  name: string;
  statements: Statement[];
}

interface Column {
  left: number;
  width: number;
}

/** `timings` say when to press. */
export function drawCard(language: Language, matchup: Matchup, timings: readonly string[], credit: string): Drawing {
  const say = sayIn(language);
  const { defender, attacker, headline, summary, moves, caveats, assumptions } = matchup;
  const title = say('label.against', { hero: defender.name, enemy: attacker.name });
  const bases = new Bases();
  const rows: CardRow[] = [
    {
      number: null,
      name: say('picture.allMoves'),
      statements: MECHANICS.map((mechanic) => totalOn(say, matchup, mechanic)),
    },
    ...moves.map((move) => ({
      number: move.move,
      name: say(moveLabel(move)),
      statements: MECHANICS.map((mechanic) => statementOn(say, move, mechanic, bases)),
    })),
  ];
  const columns = columnsFor(say, typesetterFor(language.lang), rows);
  const canvas = new Canvas(
    language,
    columns.reduce((sum, { width }) => sum + width, CELLS_LEFT + MARGIN),
  );
  canvas.heading(title, headline);

  canvas.text(say('label.move'), MARGIN, canvas.y, STRONG);
  for (const [index, mechanic] of MECHANICS.entries()) {
    canvas.text(say(`term.mechanic.${mechanic}`), (columns[index]?.left ?? 0) + PADDING, canvas.y, STRONG);
  }
  canvas.y += 24;
  for (const row of rows) drawRow(canvas, row, columns);
  canvas.section(say('label.whenToPress'), timings);

  return canvas.finish(
    title,
    [say('picture.cardAbout', { title, headline, summary }), ...rows.map((row) => rowText(say, row)), ...timings],
    [
      ...bases.notes(),
      ...caveats.map((caveat, index) => `[${index + 1}] ${caveat}`),
      ...(assumptions.length > 0 ? [assumptions.join(' ')] : []),
      credit,
    ],
  );
}

function totalOn(say: Say, { totals }: Matchup, mechanic: Mechanic): Statement {
  const total = totals[MECHANIC_TABLE[mechanic].field];
  return { mechanic, judged: total, label: say(cellAnswer(total)), details: [say(totalSaid(total))], marks: '' };
}

function statementOn(say: Say, move: MatchupMove, mechanic: Mechanic, bases: Bases): Statement {
  const { whole, claims, caveats } = cellOf(move, mechanic);
  const details = claims.flatMap(({ scope, about }, index) => {
    if (!scope) return [];
    if (index === 0) return say(scope);
    return about.verdict === 'UNCERTAIN'
      ? say('label.labelled', { label: cellAnswer(about, 'answerInSentence'), text: scope })
      : [];
  });
  const marks = [whole.basis && `[${bases.letterOf(whole.basis)}]`, caveats.length > 0 && say(citationSaid(caveats))];
  return { mechanic, judged: whole, label: say(cellAnswer(whole)), details, marks: marks.filter(Boolean).join('') };
}

function rowText(say: Say, { number, name, statements }: CardRow): string {
  const cells = statements.map(({ mechanic, judged, details, marks }) =>
    say('picture.cell', {
      mechanic: say(`term.mechanic.${mechanic}`),
      answer: cellAnswer(judged, 'answerInSentence'),
      details,
      marks: marks || null,
    }),
  );
  return say('picture.row', { number, name, cells });
}

function marksOffset({ widthOf }: Typesetter, { label }: Statement): number {
  return ICON_WIDTH + widthOf(label, STRONG) + MARKS_GAP;
}

/** Each is wide enough for its heading, its longest answer and that answer's marks. */
function columnsFor(say: Say, type: Typesetter, rows: readonly CardRow[]): Column[] {
  let left = CELLS_LEFT;
  return MECHANICS.map((mechanic) => {
    const own = rows.flatMap(({ statements }) => statements.filter((statement) => statement.mechanic === mechanic));
    const needs = own.map((statement) => marksOffset(type, statement) + type.widthOf(statement.marks, SMALL));
    const heading = type.widthOf(say(`term.mechanic.${mechanic}`), STRONG);
    const width = Math.ceil(Math.max(NARROWEST_CELL, Math.max(heading, ...needs) + 2 * PADDING));
    left += width;
    return { left: left - width, width };
  });
}

function drawRow(canvas: Canvas, { number, name, statements }: CardRow, columns: readonly Column[]): void {
  const { wrap } = canvas.type;
  const style = number === null ? STRONG : BODY;
  const nameLines = wrap(name, NAME_WIDTH - PADDING, style);
  const cells = statements.map((statement, index) => {
    const { left, width } = columns[index] as Column;
    return {
      statement,
      left,
      width,
      lines: statement.details.flatMap((text) => wrap(text, width - 2 * PADDING, SMALL)),
    };
  });
  const cellHeights = cells.map(({ lines }) => lineHeightOf(BODY) + lines.length * lineHeightOf(SMALL));
  const height = Math.max(nameLines.length * lineHeightOf(style), ...cellHeights) + 9;
  const top = canvas.y + 4;

  canvas.rule(canvas.y);
  if (number !== null) canvas.text(String(number), MARGIN, top, { ...BODY, colour: COLOURS.muted });
  canvas.textLines(nameLines, number === null ? MARGIN : MARGIN + NUMBER_WIDTH, top, style);
  for (const { statement, left, width, lines } of cells) {
    const { icon, colour, tint } = LOOKS[likelihoodOf(statement.judged)];
    const x = left + PADDING;
    if (tint) canvas.shape('rect', { x: left + 1, y: canvas.y + 1, width: width - 2, height: height - 1, fill: tint });
    const pen = { fill: 'none', stroke: colour, 'stroke-width': 1.8, 'stroke-linecap': 'round' };
    canvas.shape('path', { d: icon, transform: `translate(${x} ${top + 3})`, ...pen });
    canvas.text(statement.label, x + ICON_WIDTH, top, { ...(tint ? STRONG : BODY), colour });
    if (statement.marks)
      canvas.text(statement.marks, x + marksOffset(canvas.type, statement), top + 1, { ...SMALL, colour });
    canvas.textLines(lines, x, top + lineHeightOf(BODY), { ...SMALL, colour });
  }
  canvas.y += height + (number === null ? 8 : 0);
}
