import type { VNode } from 'preact';
import type { FighterWindow, Verdict, Window } from '../../../client/index.ts';
import type { Row } from '../../../core/lookup.ts';
import { MECHANIC_TABLE } from '../../../core/mechanics.ts';
import { attackBandsOf } from '../../../core/timeline.ts';
import { message } from '../../../messages/message.ts';
import { Card } from '../../common/card.tsx';
import { Axis, Lanes, lanesOf, withNote } from '../../common/lanes.tsx';
import { useSay } from '../../common/language.tsx';
import { usePlace } from '../place.ts';
import { useMoves } from '../roster.ts';

interface Props {
  verdict: Verdict;
  windows: FighterWindow[];
  isStale: boolean;
}

/** The defender's move, with the window that decides the answer first, and a slider for when the hit lands. */
export function Timeline({ verdict, windows, isStale }: Props): VNode | null {
  const say = useSay();
  const { params, adjust, change } = usePlace();
  const { defender, using, window, mechanic } = verdict;
  const at = sliderPosition(params.fraction, verdict, isStale);
  const own = windows.filter(
    (each) => each.defender.id === defender.id && each.move === using?.move && each.part === using.part,
  );
  const { band, bands } = MECHANIC_TABLE[mechanic];
  // The list of windows leaves some dodges out, and the verdict's own window is then all there is to draw.
  const drawn = window && !own.some(({ kind }) => kind === band) ? [{ ...window, kind: band }, ...own] : own;
  const best = window ?? drawn.find(({ kind }) => kind === band);
  const lanes = lanesOf(drawn, (kind) => say('common.capital', { value: message(`term.band.${kind}`) }));
  // A block holds for as long as the guard does, and is best inside the perfect guard.
  const deciding = lanes.filter(({ kind }) => kind === band || kind === bands[0]);
  const others = lanes.filter((lane) => !deciding.includes(lane));
  const moment = say('explorer.timeline.moment', { percent: at === undefined ? null : at * 100 });
  // A no at the best moment is a no at every moment.
  if (!params.fraction && (!using || verdict.verdict === 'NO')) return null;

  return (
    <div class="timeline">
      <div class="scrubber">
        <span>
          <label for="fraction">{say('explorer.timeline.lands')}</label> <b>{moment}</b>
        </span>
        {at !== undefined && (
          <button type="button" class="quiet" onClick={() => change({ fraction: '' })}>
            {say('explorer.timeline.best')}
          </button>
        )}
        <input
          id="fraction"
          type="range"
          min="0"
          max="1"
          step="0.001"
          value={at ?? (best ? middleOf(best) : 0)}
          aria-valuetext={moment}
          onInput={({ currentTarget }) => adjust({ fraction: currentTarget.value })}
        />
      </div>
      <Lanes
        lanes={deciding.map((lane) =>
          withNote(lane, say(`explorer.timeline.${lane.kind === band ? 'decides' : 'aim'}`)),
        )}
        at={at}
      />
      {using && (
        <Axis
          start={say('explorer.timeline.starts', { move: message('label.rowName', using) })}
          end={say('explorer.timeline.ends')}
        />
      )}
      {others.length > 0 && (
        <details>
          <summary>{say('explorer.timeline.others')}</summary>
          <Lanes lanes={others} at={at} />
        </details>
      )}
    </div>
  );
}

/** To a step of the slider. */
export function middleOf({ start, end }: Window): number {
  return Math.round((start + end) * 500) / 1000;
}

/** Until the reply comes, the slider follows the hand. Then it takes the server's reading, as a URL may say "20%". */
function sliderPosition(asked: string | undefined, verdict: Verdict, isStale: boolean): number | undefined {
  if (!asked) return undefined;
  if (isStale && !Number.isNaN(Number(asked))) return Number(asked);
  return verdict.fraction ?? undefined;
}

/** When the attack itself can hit, which only the game's tables say. */
export function AttackTimeline({ verdict: { attacker, against, move } }: { verdict: Verdict }): VNode | null {
  const say = useSay();
  const moves = useMoves(attacker ? `${attacker.id}` : undefined, 'attacker');
  const attack = moves.find(({ number }) => number === move);
  const part = attack?.parts.find(({ number }) => number === against?.part);
  if (!against || !part) return null;
  // The API's moves and parts have the fields that this rule reads.
  const bands = attackBandsOf({ move: attack, part } as unknown as Row);
  const lanes = lanesOf(bands, (kind) => say('common.capital', { value: message(`term.attackBand.${kind}`) }));
  if (lanes.length === 0) return null;
  return (
    <Card title={say('explorer.timeline.ofAttack', { move: message('label.rowName', against) })}>
      <div>
        <Lanes lanes={lanes} />
        <Axis start={say('explorer.timeline.starts', { move: against.name })} end={say('explorer.timeline.ends')} />
      </div>
    </Card>
  );
}
