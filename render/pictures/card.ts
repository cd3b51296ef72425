import type { Answer } from '../../core/checks.ts';
import { MECHANIC_LABELS } from '../../core/labels.ts';
import { type Matchup, type MatchupMove, MECHANIC_FIELDS } from '../../core/matchups/types.ts';
import { MECHANICS, type Mechanic } from '../../core/verdicts/types.ts';
import {
  ANSWER_LABELS,
  caveatNumbers,
  caveatsOf,
  claimsOf,
  moveLabel,
  partCells,
  totalText,
} from '../formats/claims.ts';
import { Canvas, COLOURS, type Drawing, MARGIN } from './canvas.ts';
import { lineHeightOf, type TextStyle, widthOf, wrap } from './text.ts';

const NUMBER_WIDTH = 36;
const NAME_WIDTH = 200;
const CELL_WIDTH = 122;
const CELLS_LEFT = MARGIN + NUMBER_WIDTH + NAME_WIDTH;
const WIDTH = CELLS_LEFT + MECHANICS.length * CELL_WIDTH + MARGIN;
const PADDING = 6;
const ICON_WIDTH = 17;

const BODY: TextStyle = { size: 14 };
const STRONG: TextStyle = { size: 14, weight: 700 };
const SMALL: TextStyle = { size: 12 };

/** Each verdict has a word and a shape as well as a colour. The icons are strokes in a box of 12 by 12. */
const LOOKS: Record<Answer, { icon: string; colour: string; tint: string | null }> = {
  YES: { icon: 'M1 6.5l3.5 3.5L11 2', colour: '#155d2f', tint: '#dcefdd' },
  UNCERTAIN: { icon: 'M3 3.5c0-3.5 6-3.5 6 0C9 5.5 6 5.5 6 7.5M6 11v.1', colour: '#714e00', tint: '#fbefc8' },
  NO: { icon: 'M2.5 2.5l7 7M9.5 2.5l-7 7', colour: '#6b635a', tint: null },
};

/** What one cell says. */
interface Statement {
  mechanic: Mechanic;
  verdict: Answer;
  details: string[];
  caveats: number[];
}

export function drawCard(matchup: Matchup, credit: string): Drawing {
  const { defender, attacker, summary, totals, moves, caveats, assumptions } = matchup;
  const title = `${defender.name} against ${attacker.name}`;
  const canvas = new Canvas(WIDTH);
  canvas.heading(title, summary);

  canvas.text('Move', MARGIN, canvas.y, STRONG);
  for (const [column, mechanic] of MECHANICS.entries()) {
    canvas.text(MECHANIC_LABELS[mechanic], CELLS_LEFT + column * CELL_WIDTH + PADDING, canvas.y, STRONG);
  }
  canvas.y += 24;

  const overall = MECHANICS.map((mechanic): Statement => {
    const total = totals[MECHANIC_FIELDS[mechanic]];
    return { mechanic, verdict: total.verdict, details: [totalText(total)], caveats: [] };
  });
  drawRow(canvas, '', 'All moves together', overall, STRONG);
  canvas.y += 8;
  const description = [`${title}. ${summary}`, rowText('All moves together', overall)];
  for (const move of moves) {
    const statements = MECHANICS.map((mechanic) => statementOn(move, mechanic));
    drawRow(canvas, String(move.move), moveLabel(move), statements, BODY);
    description.push(rowText(`Move ${move.move}, ${moveLabel(move)}`, statements));
  }
  const notes = caveats.map((caveat, index) => `[${index + 1}] ${caveat}`);
  return canvas.finish(title, description, [
    ...notes,
    ...(assumptions.length > 0 ? [assumptions.join(' ')] : []),
    credit,
  ]);
}

function statementOn(move: MatchupMove, mechanic: Mechanic): Statement {
  const whole = move[MECHANIC_FIELDS[mechanic]];
  const parts = partCells(move, mechanic);
  const details = claimsOf(whole, parts).flatMap(({ verdict, scope }, index) => {
    if (index === 0) return scope ?? [];
    return verdict === 'UNCERTAIN' ? `uncertain: ${scope}` : [];
  });
  return { mechanic, verdict: whole.verdict, details, caveats: caveatsOf([whole, ...parts]) };
}

function marksOf({ caveats }: Statement): string {
  return caveats.length > 0 ? `[${caveatNumbers(caveats)}]` : '';
}

function rowText(name: string, statements: Statement[]): string {
  const cells = statements.map((statement) => {
    const { mechanic, verdict, details } = statement;
    const answer = `${MECHANIC_LABELS[mechanic]} ${ANSWER_LABELS[verdict].toLowerCase()}`;
    return [answer, details.length > 0 && `(${details.join('; ')})`, marksOf(statement)].filter(Boolean).join(' ');
  });
  return `${name}: ${cells.join(', ')}.`;
}

function drawRow(canvas: Canvas, number: string, name: string, statements: Statement[], style: TextStyle): void {
  const nameLeft = number === '' ? MARGIN : MARGIN + NUMBER_WIDTH;
  const nameLines = wrap(name, NAME_WIDTH - PADDING, style);
  const cells = statements.map(layOutCell);
  const cellHeights = cells.map(({ lines }) => lineHeightOf(BODY) + lines.length * lineHeightOf(SMALL));
  const height = Math.max(nameLines.length * lineHeightOf(style), ...cellHeights) + 9;
  const top = canvas.y + 4;

  canvas.rule(canvas.y);
  if (number !== '') canvas.text(number, MARGIN, top, { ...BODY, colour: COLOURS.muted });
  canvas.textLines(nameLines, nameLeft, top, style);
  for (const [column, { verdict, marks, lines }] of cells.entries()) {
    const { icon, colour, tint } = LOOKS[verdict];
    const x = CELLS_LEFT + column * CELL_WIDTH;
    if (tint)
      canvas.shape('rect', { x: x + 1, y: canvas.y + 1, width: CELL_WIDTH - 2, height: height - 1, fill: tint });
    const pen = { fill: 'none', stroke: colour, 'stroke-width': 1.8, 'stroke-linecap': 'round' };
    canvas.shape('path', { d: icon, transform: `translate(${x + PADDING} ${top + 3})`, ...pen });
    canvas.text(ANSWER_LABELS[verdict], x + PADDING + ICON_WIDTH, top, { ...(tint ? STRONG : BODY), colour });
    if (marks) canvas.text(marks, x + PADDING + marksOffset(verdict), top + 1, { ...SMALL, colour });
    canvas.textLines(lines, x + PADDING, top + lineHeightOf(BODY), { ...SMALL, colour });
  }
  canvas.y += height;
}

function marksOffset(verdict: Answer): number {
  return ICON_WIDTH + widthOf(ANSWER_LABELS[verdict], STRONG) + 4;
}

/** The marks of caveats stand beside the verdict if they fit, and otherwise below it. */
function layOutCell(statement: Statement): { verdict: Answer; marks: string; lines: string[] } {
  const { verdict, details } = statement;
  const room = CELL_WIDTH - 2 * PADDING;
  const marks = marksOf(statement);
  const fits = marksOffset(verdict) + widthOf(marks, SMALL) <= room;
  const lines = (fits ? details : [...details, marks]).flatMap((detail) => wrap(detail, room, SMALL));
  return { verdict, marks: fits ? marks : '', lines };
}
