import { isDeepStrictEqual } from 'node:util';
import type { Fighter, Move } from '../../core/facts.ts';
import type { Row } from '../../core/lookup.ts';
import { otherRuleset } from '../../core/ruleset.ts';
import type { Language } from '../../messages/language.ts';
import { sayIn } from '../../messages/say.ts';
import { Canvas, COLOURS, type Drawing, MARGIN } from './canvas.ts';
import { lineHeightOf, type TextStyle } from './text.ts';
import {
  type Focus,
  figuresOf,
  type Lane,
  type LaneKind,
  legendOf,
  type Track,
  tracksOf,
  trackText,
} from './timeline-facts.ts';

const WIDTH = 780;
const AXIS_LEFT = 170;
const AXIS_WIDTH = 400;
const FIGURES_LEFT = AXIS_LEFT + AXIS_WIDTH + 14;
const BAR_HEIGHT = 18;
const TICKS = 10;

const HEADING: TextStyle = { size: 15, weight: 700 };
const BODY: TextStyle = { size: 14 };
const STRONG: TextStyle = { size: 14, weight: 700 };
const REMARK: TextStyle = { size: 13, colour: COLOURS.muted };

const BAND_COLOURS: Record<LaneKind, string> = {
  COUNTER: '#b3261e',
  PARRY_BOX: '#5b9bd1',
  CLOSE_WINDOW: '#174f8a',
  GUARD: '#6fae7f',
  PERFECT_GUARD: '#1b6b3a',
  BEAT_BACK: '#c77700',
  DODGE: '#6d4aa3',
  ACTIVE: '#d9542b',
  ARMOUR: '#77818c',
  EXIT: '#b9ad94',
};

interface TimelineSubject extends Omit<Focus, 'say'> {
  fighter: Fighter;
  move: Move;
  rows: readonly Row[];
}

export function drawTimeline(
  language: Language,
  { fighter, move, rows, ...asked }: TimelineSubject,
  credit: string,
): Drawing {
  const say = sayIn(language);
  const focus = { ...asked, say };
  const { ruleset, fraction } = focus;
  const tracks = tracksOf(fighter, rows, focus);
  const lanes = tracks.flatMap((track) => track.lanes);
  const title = say('picture.timelineTitle', { fighter, move });
  const talent = fighter.talents.find(({ id }) => id === move.needsTalent);
  const subtitle = say('picture.subtitle', { move: move.number, talent, hasLanes: lanes.length > 0 });

  const canvas = new Canvas(language, WIDTH);
  canvas.heading(title, subtitle);
  if (lanes.length > 0) drawAxis(canvas, fraction);
  for (const track of tracks) drawTrack(canvas, track, fraction);
  const legend = legendOf(say, lanes);
  canvas.section(say('picture.legend'), legend);

  const disputes = new Set(
    lanes.flatMap(({ dispute }) => (dispute === null ? [] : say('picture.dispute', { dispute }))),
  );
  const other = otherRuleset(ruleset);
  const figures = tracks.map((track) => trackText(say, track));
  const isContested = !isDeepStrictEqual(tracks, tracksOf(fighter, rows, { ...focus, ruleset: other }));
  const notes = [...disputes, ...(isContested ? [say('picture.contested', { rules: other.name })] : []), credit];
  const marked = fraction === undefined ? [] : [say('picture.marked', { fraction })];
  return canvas.finish(title, [say('picture.about', { title, subtitle }), ...marked, ...figures, ...legend], notes);
}

function xOf(fraction: number): number {
  return AXIS_LEFT + fraction * AXIS_WIDTH;
}

function drawAxis(canvas: Canvas, fraction: number | undefined): void {
  if (fraction !== undefined) {
    canvas.text(canvas.say('picture.at', { fraction }), xOf(fraction), canvas.y - 6, { ...HEADING, align: 'middle' });
    canvas.shape('path', { d: `M${xOf(fraction) - 5} ${canvas.y + 14}h10l-5 7z`, fill: COLOURS.ink });
    canvas.y += 21;
  }
  for (let tick = 0; tick <= TICKS; tick++) {
    canvas.text(canvas.say('common.value', { value: tick / TICKS }), xOf(tick / TICKS), canvas.y, {
      ...REMARK,
      size: 12,
      align: 'middle',
    });
  }
  canvas.y += 20;
}

function drawTrack(canvas: Canvas, { heading, lanes, timing, remark }: Track, fraction: number | undefined): void {
  canvas.rule(canvas.y);
  canvas.y += 7;
  canvas.paragraph(heading, HEADING);
  for (const lane of lanes) drawLane(canvas, lane, fraction);
  if (timing) canvas.paragraph(canvas.say('picture.aim', { timing }), BODY);
  if (remark) canvas.paragraph(remark, lanes.length > 0 ? REMARK : BODY);
  canvas.y += 6;
}

function drawLane(canvas: Canvas, lane: Lane, fraction: number | undefined): void {
  const { y } = canvas;
  const height = BAR_HEIGHT;
  const { widthOf, wrap } = canvas.type;
  const state = fraction === undefined ? '' : canvas.say(lane.open ? 'picture.open' : 'picture.closed');
  const room = WIDTH - MARGIN - FIGURES_LEFT - widthOf(`  ${state}`, STRONG);
  const labelStyle = lane.decides ? STRONG : BODY;
  const label = wrap(lane.label, AXIS_LEFT - MARGIN - 6, labelStyle);
  const figures = wrap(figuresOf(canvas.say, lane), room, BODY);
  const rowHeight = Math.max(label.length, figures.length) * lineHeightOf(BODY) + 6;
  if (lane.decides) {
    const frame = { x: MARGIN - 8, y: y - 3, width: WIDTH - 2 * MARGIN + 16, height: rowHeight, rx: 4 };
    canvas.shape('rect', { ...frame, fill: 'none', stroke: COLOURS.ink });
  }
  canvas.textLines(label, MARGIN, y, labelStyle);
  canvas.shape('rect', { x: AXIS_LEFT, y, width: AXIS_WIDTH, height, fill: COLOURS.shade });
  const grid = Array.from({ length: TICKS + 1 }, (_, tick) => `M${Math.round(xOf(tick / TICKS))} ${y}v${height}`);
  canvas.shape('path', { d: grid.join(''), stroke: COLOURS.rule });

  const fill = BAND_COLOURS[lane.kind];
  const hollow = { 'fill-opacity': 0.2, stroke: fill, 'stroke-width': 1.5, 'stroke-dasharray': '4 3' };
  for (const { start, end } of lane.bands) {
    const width = Math.max(1.5, xOf(end) - xOf(start));
    canvas.shape('rect', { x: xOf(start), y, width, height, rx: 2, fill, ...(lane.dispute !== null && hollow) });
  }

  if (fraction !== undefined) {
    const d = `M${xOf(fraction)} ${y - 3}v${height + 6}`;
    canvas.shape('path', { d, stroke: COLOURS.paper, 'stroke-width': 4 });
    canvas.shape('path', { d, stroke: COLOURS.ink, 'stroke-width': 2 });
    const style = lane.open ? STRONG : { ...BODY, colour: COLOURS.muted };
    canvas.text(state, WIDTH - MARGIN, y, { ...style, align: 'end' });
  }
  canvas.textLines(figures, FIGURES_LEFT, y, BODY);
  canvas.y += rowHeight;
}
