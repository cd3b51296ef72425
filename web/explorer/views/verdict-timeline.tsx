import type { VNode } from 'preact';
import type { FighterWindow, Verdict } from '../../../client/index.ts';
import { MECHANIC_TABLE } from '../../../core/mechanics.ts';
import { rounded } from '../../../core/wording.ts';
import { Card } from '../../common/card.tsx';
import { Axis, Lanes, lanesOf } from '../../common/lanes.tsx';
import { bandLabel, rowName } from '../../common/window-list.tsx';
import { usePlace } from '../place.ts';
import { useMoves } from '../roster.ts';

interface Props {
  verdict: Verdict;
  windows: FighterWindow[];
  isStale: boolean;
}

/** The defender's move, with the window that decides the answer first, and a slider for when the hit lands. */
export function Timeline({ verdict, windows, isStale }: Props): VNode | null {
  const { params, adjust, change } = usePlace();
  const { defender, using, window, mechanic } = verdict;
  const at = sliderPosition(params.fraction, verdict, isStale);
  const own = windows.filter(
    (band) => band.defender.id === defender.id && band.move === using?.move && band.part === using.part,
  );
  const lanes = lanesOf(own, bandLabel);
  const deciding = lanes.filter(({ kind }) => kind === MECHANIC_TABLE[mechanic].band);
  const others = lanes.filter((lane) => !deciding.includes(lane));
  const moment = at === undefined ? 'at the best moment' : `${rounded(at * 100)}% of the way through`;
  if (!using && !params.fraction) return null;

  return (
    <div class="timeline">
      <div class="scrubber">
        <span>
          <label for="fraction">The hit lands</label> <b>{moment}</b>
        </span>
        {at !== undefined && (
          <button type="button" class="quiet" onClick={() => change({ fraction: '' })}>
            Best moment
          </button>
        )}
        <input
          id="fraction"
          type="range"
          min="0"
          max="1"
          step="0.001"
          value={at ?? (window ? rounded((window.start + window.end) / 2) : 0)}
          aria-valuetext={moment}
          onInput={({ currentTarget }) => adjust({ fraction: currentTarget.value })}
        />
      </div>
      <Lanes
        lanes={deciding.map((lane) => ({ ...lane, note: [lane.note, 'decides this'].filter(Boolean).join(', ') }))}
        at={at}
      />
      {using && <Axis start={`${rowName(using)} starts`} end="It ends" />}
      {others.length > 0 && (
        <details>
          <summary>Its other windows</summary>
          <Lanes lanes={others} at={at} />
        </details>
      )}
    </div>
  );
}

/** Until the reply comes, the slider follows the hand. Then it takes the server's reading, as a URL may say "20%". */
function sliderPosition(asked: string | undefined, verdict: Verdict, isStale: boolean): number | undefined {
  if (!asked) return undefined;
  if (isStale && !Number.isNaN(Number(asked))) return Number(asked);
  return verdict.fraction ?? undefined;
}

/** When the attack itself can hit, which only the game's tables say. */
export function AttackTimeline({ verdict: { attacker, against, move } }: { verdict: Verdict }): VNode | null {
  const moves = useMoves(attacker ? `${attacker.id}` : undefined, 'attacker');
  const part = moves.find(({ number }) => number === move)?.parts.find(({ number }) => number === against?.part);
  if (!against || !part?.timing) return null;
  const { active, armour, exit } = part.timing;
  const lanes = [
    { kind: 'ACTIVE', label: 'Can hit', windows: part.harmless ? [] : active },
    { kind: 'ARMOUR', label: 'Armour', windows: armour },
    { kind: 'EXIT', label: 'Can act again', windows: exit === null || exit >= 1 ? [] : [{ start: exit, end: 1 }] },
  ].filter(({ windows }) => windows.length > 0);
  if (lanes.length === 0) return null;
  return (
    <Card title={`The attack's own timing: ${rowName(against)}`}>
      <div>
        <Lanes lanes={lanes} />
        <Axis start="It starts" end="It ends" />
      </div>
    </Card>
  );
}
