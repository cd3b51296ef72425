import type { VNode } from 'preact';
import type { FighterWindow, WindowKind } from '../../client/index.ts';
import { BY_REWARD, MECHANIC_TABLE } from '../../core/mechanics.ts';
import { message } from '../../messages/message.ts';
import { Axis, type Lane, Lanes, lanesOf, withNote } from './lanes.tsx';
import { useSay } from './language.tsx';

/** A move's windows want different timings, so only that of the one most worth hitting is put in words. */
const BY_AIM: WindowKind[] = BY_REWARD.flatMap((mechanic) => MECHANIC_TABLE[mechanic].bands);

interface Props {
  windows: FighterWindow[];
  /** The talents that the player has. A window says which others it needs. */
  owned?: { id: number }[];
}

/** One fighter's windows, a move at a time, each with when to press. */
export function WindowList({ windows, owned = [] }: Props): VNode {
  const say = useSay();
  const labelOf = (kind: WindowKind): string => say('common.capital', { value: message(`term.band.${kind}`) });
  const keyOf = ({ move, part }: FighterWindow): string => `${move}.${part}`;
  const rows = [...new Set(windows.map(keyOf))].map((key) => windows.filter((window) => keyOf(window) === key));

  function withNeeds(lane: Lane, row: FighterWindow[]): Lane {
    const { requires = [] } = row.find(({ kind }) => kind === lane.kind) ?? {};
    const lacking = requires.filter(({ id }) => !owned.some((talent) => talent.id === id)).map(({ name }) => name);
    return lacking.length === 0 ? lane : withNote(lane, say('page.needs', { talents: lacking }));
  }

  return (
    <div class="window-list">
      {rows.map((row) => {
        const first = row.toSorted((a, b) => BY_AIM.indexOf(a.kind) - BY_AIM.indexOf(b.kind))[0] as FighterWindow;
        return (
          <div key={keyOf(first)}>
            <h3>{say('label.rowName', { name: first.name, part: first.part })}</h3>
            <p class="aside">
              {row.length > 1
                ? say('page.timingOf', {
                    window: say('label.list', {
                      items: [labelOf(first.kind), ...(first.dispute ? [say('label.disputed')] : [])],
                    }),
                    timing: first.timing.text,
                  })
                : first.timing.text}
            </p>
            <Lanes lanes={lanesOf(row, labelOf).map((lane) => withNeeds(lane, row))} />
            {first.part > 1 ? <Axis start={say('page.partStarts')} end={say('page.partEnds')} /> : <Axis />}
          </div>
        );
      })}
    </div>
  );
}
