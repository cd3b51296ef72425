import type { VNode } from 'preact';
import type { Window } from '../../client/index.ts';
import { shareSaid } from '../../core/timing.ts';
import { useSay } from './language.tsx';

export interface Lane {
  kind: string;
  label: string;
  windows: Window[];
  /** Said after its windows, such as "decides this answer". */
  notes?: string[];
  isDisputed?: boolean;
}

/** Windows as lanes, one for each kind. */
export function lanesOf<Kind extends string>(
  bands: (Window & { kind: Kind; dispute?: string | null })[],
  labelOf: (kind: Kind) => string,
): Lane[] {
  return [...new Set(bands.map(({ kind }) => kind))].map((kind) => {
    const windows = bands.filter((band) => band.kind === kind);
    return { kind, label: labelOf(kind), windows, isDisputed: windows.some((band) => band.dispute) };
  });
}

export function withNote(lane: Lane, note: string): Lane {
  return { ...lane, notes: [...(lane.notes ?? []), note] };
}

/** One animation from its start to its end. */
export function Track({ kind, windows, at }: Pick<Lane, 'kind' | 'windows'> & { at?: number }): VNode {
  return (
    <span class="lane" data-kind={kind}>
      {windows.map(({ start, end }) => (
        <span key={start} class="band" style={{ left: `${start * 100}%`, width: `${(end - start) * 100}%` }} />
      ))}
      {at !== undefined && <span class="needle" style={{ left: `${at * 100}%` }} />}
    </span>
  );
}

export function Lanes({ lanes, at }: { lanes: Lane[]; at?: number }): VNode {
  const say = useSay();
  const captionOf = ({ windows, isDisputed, notes = [] }: Lane): string => {
    const shares = windows.map((window) => shareSaid(window, 'shareCaption'));
    return say('label.list', { items: [...shares, ...(isDisputed ? [say('label.disputed')] : []), ...notes] });
  };
  return (
    <ul class="lanes">
      {lanes.map((lane) => (
        <li key={lane.kind}>
          <span>
            <span class="name">{lane.label}</span> <small>{captionOf(lane)}</small>
          </span>
          <Track kind={lane.kind} windows={lane.windows} at={at} />
        </li>
      ))}
    </ul>
  );
}

/** The legend under some lanes. */
export function Axis({ start, end }: { start?: string; end?: string }): VNode {
  const say = useSay();
  return (
    <p class="axis">
      <span>{start ?? say('page.youPress')}</span>
      <span>{end ?? say('page.moveEnds')}</span>
    </p>
  );
}
