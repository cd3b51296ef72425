import {
  BODY,
  chanceSaid,
  FACING,
  keySaid,
  MAP_EXTENT,
  type MapMove,
  type Point,
  pathOf,
  pointOf,
  type RangeMap,
  RIM,
  rangeMapOf,
  spotSaid,
} from '../../core/patterns/range-map.ts';
import type { Patterns } from '../../core/replies.ts';
import type { Language } from '../../messages/language.ts';
import { message } from '../../messages/message.ts';
import { sayIn } from '../../messages/say.ts';
import { Canvas, COLOURS, type Drawing, MARGIN } from './canvas.ts';
import type { TextStyle } from './text.ts';

/** A phone shows it at nearly its own size. */
const WIDTH = 2 * (MAP_EXTENT + MARGIN) + 16;
const COLUMN = (WIDTH - 2 * MARGIN) / 2;
const FOOTPRINT = 52;
const BADGE = 17;
const GROUND = '#ece7dc';
const BEST_OPENINGS = 2;

const NAME: TextStyle = { size: 13, weight: 700 };
const DETAIL: TextStyle = { size: 12, colour: COLOURS.muted };

export function drawRangeMap(language: Language, patterns: Patterns, name: string, credit: string): Drawing {
  const { phase, phases, stance, stances, health, distance, angle, side, reactions, openings } = patterns;
  const say = sayIn(language);
  const map = rangeMapOf(patterns);
  const title = say('rangeMap.titleFor', { enemy: name });
  const setting = [
    phases.length > 1 && say('label.phases', { phases: [phase] }),
    stances.length > 1 && stances.find((each) => each.stance === stance)?.name,
    health < 1 &&
      say('label.labelled', { label: say('rangeMap.health'), text: say('rangeMap.chance', { chance: health }) }),
  ].flatMap((value) => (value ? say('common.capital', { value }) : []));

  const canvas = new Canvas(language, WIDTH);
  canvas.heading(title, setting.join(' · '));
  drawArena(canvas, map, patterns);
  canvas.paragraph(say(map.moves.length > 0 ? keySaid(map) : message('rangeMap.noMoves')), DETAIL, 10);
  const here = patterns.openers.map((opener) =>
    say('label.labelled', { label: opener.name, text: chanceSaid(opener.chance) }),
  );
  if (distance !== null)
    canvas.section(say(spotSaid(distance, angle, side)), here.length > 0 ? here : [say('rangeMap.nothing')]);
  if (map.moves.length > 0) canvas.section(say('rangeMap.starts'), [say('rangeMap.darker')]);
  for (let first = 0; first < map.moves.length; first += 2) {
    const pair = map.moves.slice(first, first + 2);
    canvas.y = Math.max(...pair.map((move, index) => drawMove(canvas, move, MARGIN + index * COLUMN))) + 8;
  }
  const answers = [...new Set(reactions.map(({ text }) => text))];
  const best = openings.slice(0, BEST_OPENINGS).map(({ text }) => text);
  canvas.section(say('rangeMap.reactions'), answers);
  canvas.section(say('rangeMap.openings'), best);

  const moves = map.moves.map((move) => say('label.labelled', { label: move.name, text: move.text }));
  return canvas.finish(title, [patterns.summary, ...moves, ...answers, ...best], [credit]);
}

function drawArena(canvas: Canvas, map: RangeMap, { distance, angle, side }: Patterns): void {
  const centre = { x: WIDTH / 2, y: canvas.y + RIM };
  const transform = `translate(${centre.x} ${centre.y})`;
  const write = (text: string, { x, y }: Point, size: number, colour: string = COLOURS.ink): void =>
    canvas.text(text, centre.x + x, centre.y + y - size * 0.67, { size, colour, weight: 700, align: 'middle' });

  canvas.shape('circle', { r: RIM, fill: GROUND, transform });
  const border = { fill: 'none', stroke: COLOURS.paper, 'stroke-width': 0.8, transform };
  for (const { radius } of map.rings) canvas.shape('circle', { r: radius, ...border });
  for (const { path, colour } of map.regions) canvas.shape('path', { d: path, fill: colour, transform });
  canvas.shape('path', { d: pathOf(map.cells), ...border });
  for (const { letter, ...at } of map.letters) write(letter, at, 13);
  for (const { distance, ...at } of map.ruler) {
    const label = canvas.say('rangeMap.metres', { distance });
    const width = canvas.type.widthOf(label, { size: 11, weight: 700 }) + 6;
    canvas.shape('rect', { x: -width / 2, y: at.y - 5.5, width, height: 11, rx: 4, fill: COLOURS.paper, transform });
    write(label, at, 11);
  }
  canvas.shape('circle', { r: BODY, fill: COLOURS.ink, transform });
  canvas.shape('path', { d: FACING, fill: COLOURS.paper, transform });
  if (distance !== null) {
    const at = pointOf(map, { distance, angle: side === 'LEFT' ? -angle : angle });
    const outline = { stroke: COLOURS.paper, 'stroke-width': 2.5 };
    canvas.shape('circle', { cx: at.x, cy: at.y, r: 14, fill: COLOURS.accent, ...outline, transform });
    write(canvas.say('rangeMap.you'), at, 11, COLOURS.paper);
  }
  canvas.y += 2 * RIM + 12;
}

/** Gives the `y` below it. */
function drawMove(canvas: Canvas, { name, letter, colour, text, shades }: MapMove, left: number): number {
  const { y, say } = canvas;
  const { wrap } = canvas.type;
  const transform = `translate(${left + FOOTPRINT / 2} ${y + FOOTPRINT / 2})scale(${(FOOTPRINT / 2 / RIM).toFixed(3)})`;
  canvas.shape('circle', { r: RIM, fill: GROUND, transform });
  for (const { path, opacity } of shades) canvas.shape('path', { d: path, fill: colour, opacity, transform });
  canvas.shape('circle', { r: BODY, fill: COLOURS.ink, transform });

  const x = left + FOOTPRINT + 6;
  const room = COLUMN - FOOTPRINT - 12;
  canvas.shape('rect', { x, y, width: BADGE, height: BADGE, rx: 4, fill: colour });
  canvas.text(letter, x + BADGE / 2, y, { ...NAME, align: 'middle' });
  const nameLines = wrap(say('common.capital', { value: name }), room - BADGE - 4, NAME);
  const below = canvas.textLines(nameLines, x + BADGE + 4, y, NAME);
  return Math.max(y + FOOTPRINT, canvas.textLines(wrap(say(text), room, DETAIL), x, below + 1, DETAIL));
}
