import type { VNode } from 'preact';
import type { FighterWindow, WindowKind } from '../../client/index.ts';
import { BANDS } from '../../core/timeline.ts';
import { capitalised } from '../../core/wording.ts';
import { Axis, Lanes, lanesOf } from './lanes.tsx';

export function bandLabel(kind: WindowKind): string {
  return capitalised(BANDS[kind].label);
}

export function rowName({ name, part }: { name: string; part: number }): string {
  return part > 1 ? `${name}, part ${part}` : name;
}

/** One fighter's windows, a move at a time, each with when to press. */
export function WindowList({ windows }: { windows: FighterWindow[] }): VNode {
  const keyOf = ({ move, part }: FighterWindow): string => `${move}.${part}`;
  const firsts = windows.filter(
    (window, index) => windows.findIndex((other) => keyOf(other) === keyOf(window)) === index,
  );
  return (
    <div class="window-list">
      {firsts.map((first) => (
        <div key={keyOf(first)}>
          <h3>{rowName(first)}</h3>
          <p class="aside">{first.timing.text}</p>
          <Lanes
            lanes={lanesOf(
              windows.filter((window) => keyOf(window) === keyOf(first)),
              bandLabel,
            )}
          />
          <Axis start={first.part > 1 ? 'The part starts' : undefined} end={first.part > 1 ? 'It ends' : undefined} />
        </div>
      ))}
    </div>
  );
}
