import type { VNode } from 'preact';
import type { Window } from '../../client/index.ts';
import { windowCaption } from './labels.ts';

export interface Lane {
  kind: string;
  label: string;
  windows: Window[];
  /** Said after its windows, such as "decides this answer". */
  note?: string;
}

/** Windows as lanes, one for each kind. */
export function lanesOf<Kind extends string>(
  bands: (Window & { kind: Kind; dispute?: string | null })[],
  labelOf: (kind: Kind) => string,
): Lane[] {
  return [...new Set(bands.map(({ kind }) => kind))].map((kind) => {
    const windows = bands.filter((band) => band.kind === kind);
    return { kind, label: labelOf(kind), windows, note: windows.some((band) => band.dispute) ? 'disputed' : undefined };
  });
}

export function withNote(lane: Lane, note: string): Lane {
  return { ...lane, note: lane.note ? `${lane.note}, ${note}` : note };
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
  return (
    <ul class="lanes">
      {lanes.map(({ kind, label, windows, note }) => (
        <li key={kind}>
          <span>
            <span class="name">{label}</span>{' '}
            <small>{[...windows.map(windowCaption), note].filter(Boolean).join(', ')}</small>
          </span>
          <Track kind={kind} windows={windows} at={at} />
        </li>
      ))}
    </ul>
  );
}

/** The legend under some lanes. */
export function Axis({ start = 'You press', end = 'The move ends' }: { start?: string; end?: string }): VNode {
  return (
    <p class="axis">
      <span>{start}</span>
      <span>{end}</span>
    </p>
  );
}
