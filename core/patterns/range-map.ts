import { type Message, message, paragraph } from '../../messages/message.ts';
import type { Range } from '../facts.ts';
import type { PatternOpener, PatternSector, Patterns } from '../replies.ts';

// The geometry of the range map, for the page and the picture alike. The enemy stands at 0,0 and faces up.

/** Half the width of the square that holds the map. */
export const MAP_EXTENT = 180;
export const RIM = 172;
export const BODY = 13;
/** An arrowhead, inside the body. */
export const FACING = 'M0-9L7 7L0 3L-7 7Z';

/** How much of a ring's place is even spacing. At true scale, half a metre would be too thin for a finger. */
const EVENNESS = 0.7;
/** The last ring has no end. It is drawn as if it ended this many times as far out as it starts. */
const MARGIN = 1.2;
const LEAST_REACH = 5;
const LETTER_ROOM = 12;
const LETTER_GAP = 62;
const RULER_GAP = 13;

/** Light enough for dark letters. The first go to the moves that lead, whose letters tell them apart without colour. */
const PALETTE =
  '#f08a6c #6fb1e6 #f2c94c #74c69d #c79be8 #f59ec4 #b5cc5a #5fd0d6 #d6a574 #9aa5f0 #ffc9a3 #a9e5b0 #e3c4d8 #c2dcf2'.split(
    ' ',
  );
const HARMLESS = '#a9a59d';

/** In metres, and in degrees off the enemy's facing: below 0 on its left. */
export interface Spot {
  distance: number;
  angle: number;
}

export interface Point {
  x: number;
  y: number;
}

interface Ring {
  distance: number;
  radius: number;
}

/** A stretch in which the odds are the same. */
export interface Cell {
  angles: Range;
  from: number;
  to: number | null;
  openers: PatternOpener[];
  leader: PatternOpener | undefined;
  path: string;
}

export interface MapMove extends Omit<PatternOpener, 'chance'> {
  letter: string;
  colour: string;
  /** Its highest odds, and the distances between which it starts. */
  text: Message;
  /** Where it starts. The opacity follows the odds. */
  shades: { path: string; opacity: number }[];
}

export interface RangeMap {
  /** From the enemy's body to the rim. */
  rings: Ring[];
  cells: Cell[];
  moves: MapMove[];
  /** The cells in which each move leads, as one shape. */
  regions: { colour: string; path: string }[];
  letters: (Point & { letter: string })[];
  /** The distances, down the line behind the enemy. */
  ruler: (Point & { distance: number })[];
}

export type Mapped = Pick<Patterns, 'sectors' | 'sides'>;

const tenths = (value: number): number => Math.round(value * 10) / 10;
const middle = ({ min, max }: Range): number => (min + max) / 2;

function pointAt(radius: number, angle: number): Point {
  const radians = (angle * Math.PI) / 180;
  return { x: tenths(radius * Math.sin(radians)), y: tenths(-radius * Math.cos(radians)) };
}

function ringsOf(sectors: PatternSector[]): Ring[] {
  const edges = [...new Set(sectors.flatMap(({ bands }) => bands.map(({ from }) => from)))].sort((a, b) => a - b);
  const reach = Math.ceil(Math.max(LEAST_REACH, (edges.at(-1) ?? 0) * MARGIN));
  // The nearest ring has the most in it, so it counts twice.
  return [...edges, reach].map((distance, index) => {
    const even = index === 0 ? 0 : (index + 1) / (edges.length + 1);
    const share = EVENNESS * even + (1 - EVENNESS) * Math.sqrt(distance / reach);
    return { distance, radius: tenths(BODY + (RIM - BODY) * share) };
  });
}

/** Turns a distance into a radius, or back. What lies past the rim is on it. */
function along(rings: Ring[], given: keyof Ring, value: number): number {
  const wanted = given === 'distance' ? 'radius' : 'distance';
  const index = rings.findIndex((ring) => ring[given] > value);
  const [inner, outer] = [rings[index - 1], rings[index]];
  if (!inner || !outer) return (outer ?? (rings.at(-1) as Ring))[wanted];
  return inner[wanted] + ((value - inner[given]) / (outer[given] - inner[given])) * (outer[wanted] - inner[wanted]);
}

function radiiOf(rings: Ring[], { from, to }: Pick<Cell, 'from' | 'to'>): Range {
  return { min: along(rings, 'distance', from), max: along(rings, 'distance', to ?? Infinity) };
}

/** Each arc is drawn in halves, since one that ends where it starts is not drawn at all. */
function wedgePath(radii: Range, angles: Range): string {
  const at = (radius: number, angle: number): string => Object.values(pointAt(radius, angle)).join(' ');
  const arc = (radius: number, sweep: number, end: number): string =>
    [middle(angles), end].map((angle) => `A${radius} ${radius} 0 0 ${sweep} ${at(radius, angle)}`).join('');
  const outer = `M${at(radii.max, angles.min)}${arc(radii.max, 1, angles.max)}`;
  return `${outer}L${at(radii.min, angles.max)}${arc(radii.min, 0, angles.min)}Z`;
}

/** The likeliest attack, or else the likeliest move. One that may not be ready at all would hide the usual ones. */
function leaderOf(openers: PatternOpener[]): PatternOpener | undefined {
  const attacks = openers.filter((opener) => opener.attacks !== false);
  return attacks.find(({ chance }) => chance.min > 0) ?? attacks[0] ?? openers[0];
}

function cellsOf(left: PatternSector[], right: PatternSector[], rings: Ring[]): Cell[] {
  const isFrontWhole = JSON.stringify(left[0]) === JSON.stringify(right[0]);
  const wedges = [
    ...left.slice(isFrontWhole ? 1 : 0).map(({ from, to, bands }) => ({ angles: { min: -to, max: -from }, bands })),
    ...right.map(({ from, to, bands }) => ({ angles: { min: from || (isFrontWhole ? -to : 0), max: to }, bands })),
  ];
  return wedges.flatMap(({ angles, bands }) =>
    bands.map(({ from, to, openers }) => ({
      angles,
      from,
      to,
      openers,
      leader: leaderOf(openers),
      path: wedgePath(radiiOf(rings, { from, to }), angles),
    })),
  );
}

export function chanceSaid(chance: Range): Message {
  return chance.min === 0 ? message('rangeMap.upTo', { chance: chance.max }) : message('rangeMap.chance', { chance });
}

/** The moves that lead somewhere come first, from the front and near to the back and far. */
function movesOf(cells: Cell[]): MapMove[] {
  const offAxis = ({ angles }: Cell): number => Math.max(0, angles.min, -angles.max);
  const ordered = [...cells].sort((a, b) => offAxis(a) - offAxis(b) || a.from - b.from);
  const all = [...ordered.flatMap(({ leader }) => leader ?? []), ...ordered.flatMap(({ openers }) => openers)];
  return [...new Map(all.map((opener) => [opener.move, opener])).values()].map(({ move, name, attacks }, index) => {
    const own = cells.flatMap((cell) =>
      cell.openers.flatMap((opener) => (opener.move === move ? { ...cell, chance: opener.chance } : [])),
    );
    const odds = {
      min: Math.min(...own.map(({ chance }) => chance.min)),
      max: Math.max(...own.map(({ chance }) => chance.max)),
    };
    const farthest = Math.max(...own.map(({ to }) => to ?? Infinity));
    const reach = { from: Math.min(...own.map(({ from }) => from)), to: farthest === Infinity ? null : farthest };
    const opacityOf = ({ chance }: { chance: Range }): number => tenths(0.35 + (0.65 * middle(chance)) / odds.max);
    return {
      move,
      name,
      attacks,
      letter: String.fromCharCode(65 + index),
      colour: attacks === false ? HARMLESS : (PALETTE[index % PALETTE.length] as string),
      text: message('rangeMap.atBest', {
        chance: chanceSaid(odds.min === odds.max ? odds : { ...odds, min: 0 }),
        reach: message('rangeMap.reach', reach),
      }),
      shades: [...new Set(own.map(opacityOf))].map((opacity) => ({
        opacity,
        path: pathOf(own.filter((cell) => opacityOf(cell) === opacity)),
      })),
    };
  });
}

export function pathOf(cells: Cell[]): string {
  return cells.map(({ path }) => path).join('');
}

/** One in each cell that has the room, the roomiest first, unless the same letter is near by on that side. */
function lettersOf(cells: Cell[], letter: string, rings: Ring[]): RangeMap['letters'] {
  const places = cells.map((cell) => {
    const radii = radiiOf(rings, cell);
    const width = (middle(radii) * (cell.angles.max - cell.angles.min) * Math.PI) / 180;
    return { ...pointAt(middle(radii), middle(cell.angles)), room: Math.min(width, radii.max - radii.min) };
  });
  const letters: RangeMap['letters'] = [];
  for (const { x, y, room } of places.sort((a, b) => b.room - a.room)) {
    const isSaid = letters.some((other) => other.x * x >= 0 && Math.hypot(other.x - x, other.y - y) < LETTER_GAP);
    if (room >= LETTER_ROOM && !isSaid) letters.push({ x, y, letter });
  }
  return letters;
}

/** Where rings crowd, some go unlabelled. */
function rulerOf(rings: Ring[]): RangeMap['ruler'] {
  const ruler: RangeMap['ruler'] = [];
  for (const { distance, radius } of rings.slice(1, -1)) {
    if (radius >= (ruler.at(-1)?.y ?? 0) + RULER_GAP) ruler.push({ distance, x: 0, y: radius });
  }
  return ruler;
}

export function rangeMapOf({ sectors, sides }: Mapped): RangeMap {
  const [left = sectors, right = sectors] = sides.map((side) => side.sectors);
  const rings = ringsOf([...left, ...right]);
  const cells = cellsOf(left, right, rings);
  const moves = movesOf(cells);
  const led = moves
    .map((each) => ({ ...each, cells: cells.filter(({ leader }) => leader?.move === each.move) }))
    .filter((each) => each.cells.length > 0);
  return {
    rings,
    cells,
    moves,
    regions: led.map(({ colour, cells }) => ({ colour, path: pathOf(cells) })),
    letters: led.flatMap(({ letter, cells }) => lettersOf(cells, letter, rings)),
    ruler: rulerOf(rings),
  };
}

export function pointOf({ rings }: RangeMap, { distance, angle }: Spot): Point {
  return pointAt(along(rings, 'distance', distance), angle);
}

export function spotAt({ rings }: RangeMap, { x, y }: Point): Spot {
  return { distance: along(rings, 'radius', Math.hypot(x, y)), angle: (Math.atan2(x, -y) * 180) / Math.PI };
}

/** How to read the map. */
export function keySaid({ regions }: RangeMap): Message {
  const hasGrey = regions.some(({ colour }) => colour === HARMLESS);
  return paragraph([message('rangeMap.key'), hasGrey && message('rangeMap.grey')]);
}

export function spotSaid(distance: number, angle: number, side: string | null): Message {
  const bearing = { 0: 'AHEAD', 180: 'BEHIND' }[angle] ?? side;
  return message('rangeMap.spot', { distance, angle, bearing });
}
