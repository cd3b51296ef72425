import type { VNode } from 'preact';
import type { Band, Window } from '../../../client/index.ts';
import { BANDS } from '../../../core/timeline.ts';
import { capitalised, windowText } from '../../../core/wording.ts';
import { usePlace } from '../place.ts';

/** A lane for each kind of window, from the start of an animation to its end. */
export function Lanes({ bands, fraction }: { bands: Band[]; fraction?: number }): VNode {
  return (
    <ul class="lanes">
      {[...new Set(bands.map(({ kind }) => kind))].map((kind) => {
        const own = bands.filter((band) => band.kind === kind);
        return (
          <li key={kind}>
            <span>
              {capitalised(BANDS[kind].label)}{' '}
              <small>{own.map((band) => windowText(band) + (band.dispute ? ' (disputed)' : '')).join(', ')}</small>
            </span>
            <span class="lane" data-kind={kind}>
              {own.map((band) => (
                <span key={band.start} class="band" style={boxOf(band)} />
              ))}
              {fraction !== undefined && <span class="needle" style={{ left: `${fraction * 100}%` }} />}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

function boxOf({ start, end }: Window): Record<string, string> {
  return { left: `${start * 100}%`, width: `${(end - start) * 100}%` };
}

interface Props {
  bands: Band[];
  /** Where the slider is, if a moment is given. */
  fraction?: number;
  /** Where it rests otherwise. */
  rest: number;
  caption: string;
}

export function Timeline({ bands, fraction, rest, caption }: Props): VNode {
  const { adjust, change } = usePlace();
  return (
    <div class="timeline">
      <div class="scrubber">
        <span>
          <label for="fraction">Moment</label> <b>{fraction ?? 'any'}</b>{' '}
          {fraction !== undefined && (
            <button type="button" class="quiet" onClick={() => change({ fraction: '' })}>
              Any moment
            </button>
          )}
        </span>
        <input
          id="fraction"
          type="range"
          min="0"
          max="1"
          step="0.001"
          value={fraction ?? rest}
          aria-valuetext={fraction === undefined ? 'any moment' : `${fraction} of the animation`}
          onInput={({ currentTarget }) => adjust({ fraction: currentTarget.value })}
        />
      </div>
      <Lanes bands={bands} fraction={fraction} />
      <small>{caption}</small>
    </div>
  );
}
