import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { MirrorDesignReview } from '../../../../client/index.ts';
import { mirrorAt, type Scene } from '../../../../core/other-games/mirror/index.ts';
import { Card } from '../../../common/card.tsx';
import { Mark } from '../../../common/mark.tsx';
import { useData, useReply } from '../../api/use-reply.ts';
import { inputOf } from '../../form/parameters.ts';
import { Checks } from '../../parts/checks.tsx';
import { Copy } from '../../parts/copy.tsx';
import { AnswerFirst, Lead } from '../../parts/layout.tsx';
import { usePlace } from '../../place.ts';
import { GroupedControls, OtherGameNote } from './frame.tsx';
import { MIRROR_FIELDS, MIRROR_GROUPS } from './mirror-fields.ts';
import { Stage } from './mirror-stage.tsx';

const SELECTION = 't summary mirror projectiles { id owner direction x y } events { t type }';

/** Later than any scene's last event. */
const WHOLE_SCENE_SECONDS = 3600;

export function MirrorView(): VNode {
  const { t, ...input } = inputOf(usePlace().params, MIRROR_FIELDS);
  const reply = useReply({ operation: 'mirrorDesignCheck', input });
  const stock = useData({ operation: 'mirrorTuning', input: {} })?.values;
  const time = typeof t === 'number' ? Math.max(t, 0) : 0;

  return (
    <AnswerFirst
      reply={reply}
      controls={<GroupedControls groups={MIRROR_GROUPS} stored={{ scene: stock }} elsewhere={['t']} />}
      lead={(review) => (
        <>
          <Headline review={review} />
          <Player scene={review.scene} time={time} />
        </>
      )}
    >
      {(review, call) => (
        <>
          <Card title="What a fair reflection needs">
            <Checks checks={review.checks} />
            <OtherGameNote />
          </Card>
          <Copy call={{ operation: 'mirror', input: { t: time, ...call.input } }} selection={SELECTION} />
        </>
      )}
    </AnswerFirst>
  );
}

function Headline({ review: { fair, summary, escape: budget } }: { review: MirrorDesignReview }): VNode {
  const likelihood = fair ? 'YES' : 'NO';
  const sentence = fair ? budget.summary : `${summary} ${budget.summary}`;
  if (!budget.reflects) return <Lead word="Not reflected" sentence={sentence} />;
  const word = <Mark of={likelihood}>{fair ? 'Reflected, and fair' : 'Reflected, but unfair'}</Mark>;
  return <Lead word={word} likelihood={likelihood} sentence={sentence} />;
}

/** The scene as the server read it is played here, by the server's own code, so that it keeps up with the screen. */
function Player({ scene, time }: { scene: Scene; time: number }): VNode {
  const { adjust, change } = usePlace();
  const [isPlaying, setPlaying] = useState(false);
  const { events } = mirrorAt(scene, WHOLE_SCENE_SECONDS);
  const end = Math.floor(events.at(-1)?.t ?? 0) + 1;
  const t = Math.min(time, end);
  const state = mirrorAt(scene, t);
  const path = [state, ...events.map((event) => mirrorAt(scene, event.t))].map(({ player }) => player);

  useEffect(() => {
    if (!isPlaying) return;
    const startedAt = performance.now() - (t < end ? t : 0) * 1000;
    let frame = requestAnimationFrame(function advance() {
      const now = Math.min((performance.now() - startedAt) / 1000, end);
      adjust({ t: now.toFixed(2) });
      if (now < end) frame = requestAnimationFrame(advance);
      else setPlaying(false);
    });
    // Any other move of the page ends the playing, which would otherwise write over it.
    const stop = (): void => {
      cancelAnimationFrame(frame);
      setPlaying(false);
    };
    const stoppers = ['popstate', 'click', 'input'];
    for (const type of stoppers) addEventListener(type, stop);
    return () => {
      cancelAnimationFrame(frame);
      for (const type of stoppers) removeEventListener(type, stop);
    };
  }, [isPlaying]);

  function togglePlaying(event: Event): void {
    event.stopPropagation();
    setPlaying(!isPlaying);
  }

  return (
    <section class="card" aria-label="The scene">
      <Stage scene={scene} state={state} path={path} />
      <div class="scrubber">
        <span>
          <label for="time">Time</label> <b>{t.toFixed(2)} s</b>
        </span>
        <button type="button" class="quiet motion" onClick={togglePlaying}>
          {isPlaying ? 'Pause' : 'Play'}
        </button>
        <input
          id="time"
          type="range"
          min="0"
          max={end}
          step="0.01"
          value={t}
          onInput={({ currentTarget }) => adjust({ t: currentTarget.value })}
        />
      </div>
      <p class="steady" aria-live={isPlaying ? 'off' : 'polite'}>
        {state.summary}
      </p>
      <details>
        <summary>Every event</summary>
        <ol class="events">
          {events.map((event, index) => (
            <li key={event.type} class={index < state.events.length ? 'past' : undefined}>
              <button type="button" class="quiet" onClick={() => change({ t: `${event.t}` })}>
                {event.t.toFixed(2)} s
              </button>
              <span>{event.detail}</span>
            </li>
          ))}
        </ol>
      </details>
    </section>
  );
}
