import type { Cell, RangeMap, Spot } from '../../../core/patterns/range-map.ts';

const TURN = 15;

const clamped = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

/**
 * The nearest round spot that is inside one cell. On a bound the moves of both sides can start, which no cell shows.
 * What is left out is the middle of the nearest ring, in front.
 */
export function standAt({ rings, cells }: RangeMap, asked: Partial<Spot>): { spot: Spot; cell: Cell } {
  const { distance: far = (rings[1]?.distance ?? 0) * 0.6, angle: turned = 0 } = asked;
  const tenths = clamped(Math.round(far * 10), 1, (rings.at(-1)?.distance ?? 1) * 10);
  const degrees = clamped(Math.round(turned), -180, 180);
  const isBound = cells.some(({ angles }) => angles.min === degrees || angles.max === degrees);
  const angle = isBound && Math.abs(degrees) < 180 ? degrees + (degrees > 0 ? -1 : 1) : degrees;
  const wedge = cells.filter(({ angles }) => angles.min <= angle && angle <= angles.max);
  const distance = (wedge.some(({ to }) => to === tenths / 10) ? tenths - 1 : tenths) / 10;
  return { spot: { distance, angle }, cell: wedge.find(({ to }) => distance < (to ?? Infinity)) as Cell };
}

/** The next place in or out, or around. The stops miss no cell, however thin. */
export function stepFrom({ rings, cells }: RangeMap, spot: Spot, key: string): Spot | undefined {
  const distances = rings.slice(1).map(({ distance }, index) => (distance + (rings[index]?.distance ?? 0)) / 2);
  const edges = [...new Set(cells.flatMap(({ angles }) => [angles.min, angles.max]))].sort((a, b) => a - b);
  const angles = edges.slice(1).flatMap((to, index) => {
    const from = edges[index] as number;
    // An odd count keeps the middle, which in front is straight ahead.
    const count = 2 * Math.floor((to - from) / TURN / 2) + 1;
    return Array.from({ length: count }, (_, at) => Math.round(from + ((to - from) * (at + 0.5)) / count));
  });
  const { distance, angle } = spot;
  return {
    ArrowUp: { angle, distance: distances.find((each) => each > distance + 0.15) ?? distance },
    ArrowDown: { angle, distance: distances.findLast((each) => each < distance - 0.15) ?? distance },
    ArrowRight: { distance, angle: angles.find((each) => each > angle + 1) ?? (angles[0] as number) },
    ArrowLeft: { distance, angle: angles.findLast((each) => each < angle - 1) ?? (angles.at(-1) as number) },
  }[key];
}
