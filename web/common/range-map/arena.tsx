import type { TargetedKeyboardEvent, TargetedPointerEvent, VNode } from 'preact';
import {
  BODY,
  type Cell,
  FACING,
  MAP_EXTENT,
  type MapMove,
  pathOf,
  pointOf,
  type RangeMap,
  RIM,
  type Spot,
  spotAt,
} from '../../../core/patterns/range-map.ts';
import { useSay } from '../language.tsx';
import { stepFrom } from './standing.ts';

const VIEW_BOX = [-MAP_EXTENT, -MAP_EXTENT, 2 * MAP_EXTENT, 2 * MAP_EXTENT].join(' ');

interface Props {
  map: RangeMap;
  spot: Spot;
  cell: Cell;
  onMove(spot: Spot): void;
}

/** The map, with the player on it. Only its disc takes a touch, so that the corners still scroll the page. */
export function Arena({ map, spot, cell, onMove }: Props): VNode {
  const say = useSay();
  const { x, y } = pointOf(map, spot);

  function follow({ currentTarget, pointerId, clientX, clientY }: TargetedPointerEvent<HTMLElement>): void {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const scaled = (pixels: number): number => ((2 * pixels) / width - 1) * MAP_EXTENT;
    onMove(spotAt(map, { x: scaled(clientX - left), y: scaled(clientY - top) }));
  }

  function grab(event: TargetedPointerEvent<HTMLElement>): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    follow(event);
  }

  function step(event: TargetedKeyboardEvent<HTMLElement>): void {
    const next = stepFrom(map, spot, event.key);
    if (!next || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    onMove(next);
  }

  return (
    <div
      class="arena"
      role="application"
      aria-label={say('rangeMap.keys')}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: ARIA has no role for a slider with two axes.
      tabIndex={0}
      onPointerDown={grab}
      onPointerMove={follow}
      onKeyDown={step}
    >
      <svg viewBox={VIEW_BOX} aria-hidden="true">
        <circle class="ground" r={RIM} />
        {map.rings.map(({ radius }) => (
          <circle key={radius} class="borders" r={radius} />
        ))}
        {map.regions.map(({ colour, path }) => (
          <path key={path} d={path} fill={colour} />
        ))}
        <path class="borders" d={pathOf(map.cells)} />
        <path class="here" d={cell.path} />
        {map.letters.map(({ letter, ...at }) => (
          <text key={`${at.x} ${at.y}`} class="letter" {...at}>
            {letter}
          </text>
        ))}
        {map.ruler.map(({ distance, ...at }) => (
          <text key={distance} class="ruler" {...at}>
            {say('rangeMap.metres', { distance })}
          </text>
        ))}
        <circle class="body" r={BODY} />
        <path class="facing" d={FACING} />
        <g class="you" transform={`translate(${x} ${y})`}>
          <circle r="14" />
          <text>{say('rangeMap.you')}</text>
        </g>
      </svg>
    </div>
  );
}

/** Where one move starts. */
export function Footprint({ move }: { move: MapMove }): VNode {
  return (
    <svg class="footprint" viewBox={VIEW_BOX} aria-hidden="true">
      <circle class="ground" r={RIM} />
      {move.shades.map(({ path, opacity }) => (
        <path key={opacity} d={path} fill={move.colour} opacity={opacity} />
      ))}
      <circle class="body" r={BODY} />
    </svg>
  );
}
