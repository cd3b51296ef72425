import type { VNode } from 'preact';
import type { FighterWindow, WindowKind } from '../../client/index.ts';
import { BANDS } from '../../core/timeline.ts';
import { capitalised, listed } from '../../core/wording.ts';
import { Axis, type Lane, Lanes, lanesOf, withNote } from './lanes.tsx';

export function bandLabel(kind: WindowKind): string {
  return capitalised(BANDS[kind].label);
}

export function rowName({ name, part }: { name: string; part: number }): string {
  return part > 1 ? `${name}, part ${part}` : name;
}

interface Props {
  windows: FighterWindow[];
  /** The talents that the player has. A window says which others it needs. */
  owned?: { id: number }[];
}

/** One fighter's windows, a move at a time, each with when to press. */
export function WindowList({ windows, owned = [] }: Props): VNode {
  const keyOf = ({ move, part }: FighterWindow): string => `${move}.${part}`;
  const rows = [...new Set(windows.map(keyOf))].map((key) => windows.filter((window) => keyOf(window) === key));

  function withNeeds(lane: Lane, row: FighterWindow[]): Lane {
    const { requires = [] } = row.find(({ kind }) => kind === lane.kind) ?? {};
    const lacking = requires.filter(({ id }) => !owned.some((talent) => talent.id === id)).map(({ name }) => name);
    return lacking.length === 0 ? lane : withNote(lane, `needs ${listed(lacking)}`);
  }

  return (
    <div class="window-list">
      {rows.map((row) => {
        const first = row[0] as FighterWindow;
        return (
          <div key={keyOf(first)}>
            <h3>{rowName(first)}</h3>
            <p class="aside">{first.timing.text}</p>
            <Lanes lanes={lanesOf(row, bandLabel).map((lane) => withNeeds(lane, row))} />
            {first.part > 1 ? <Axis start="The part starts" end="It ends" /> : <Axis />}
          </div>
        );
      })}
    </div>
  );
}
