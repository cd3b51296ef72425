import type { VNode } from 'preact';
import type { FighterWindow, Verdict } from '../../../client/index.ts';
import type { Row } from '../../../core/lookup.ts';
import { MECHANIC_TABLE } from '../../../core/mechanics.ts';
import { ATTACK_BAND_LABELS, attackBandsOf } from '../../../core/timeline.ts';
import { capitalised, rounded } from '../../../core/wording.ts';
import { Card } from '../../common/card.tsx';
import { Axis, Lanes, lanesOf, withNote } from '../../common/lanes.tsx';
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
    (each) => each.defender.id === defender.id && each.move === using?.move && each.part === using.part,
  );
  const lanes = lanesOf(own, bandLabel);
  const { band, bands } = MECHANIC_TABLE[mechanic];
  // A block holds for as long as the guard does, and is best inside the perfect guard.
  const roleOf = (kind: string): string => (kind === band ? 'decides this' : kind === bands[0] ? 'aim for this' : '');
  const deciding = lanes.filter(({ kind }) => roleOf(kind));
  const others = lanes.filter(({ kind }) => !roleOf(kind));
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
      <Lanes lanes={deciding.map((lane) => withNote(lane, roleOf(lane.kind)))} at={at} />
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
  const attack = moves.find(({ number }) => number === move);
  const part = attack?.parts.find(({ number }) => number === against?.part);
  if (!against || !part) return null;
  // The API's moves and parts have the fields that this rule reads.
  const bands = attackBandsOf({ move: attack, part } as unknown as Row);
  const lanes = lanesOf(bands, (kind) => capitalised(ATTACK_BAND_LABELS[kind]));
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
