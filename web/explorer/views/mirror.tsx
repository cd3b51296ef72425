import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { mirrorAt, type Scene, SHOT_CLASSES } from '../../../core/mirror/index.ts';
import { type Input, inputOf } from '../api/call.ts';
import { useData, useReply } from '../api/use-reply.ts';
import { Checks } from '../parts/checks.tsx';
import { Copy } from '../parts/copy.tsx';
import { Amount, Choice, optionsOf, YES_OR_NO } from '../parts/fields.tsx';
import { Answered, Card, OtherGameNote, Split } from '../parts/layout.tsx';
import { addressOf, pick, usePlace } from '../place.ts';
import { Stage } from './mirror-stage.tsx';

const FIELDS = 't summary mirror projectiles { id owner direction x y } events { t type }';

/** Later than any scene's last event. */
const WHOLE_SCENE_SECONDS = 3600;

type Overrides = Record<'player' | 'mirror' | 'shot', Input>;

export function MirrorView(): VNode {
  const { params } = usePlace();
  const stock = useData({ operation: 'mirrorTuning', input: {} })?.values;
  const scene: Overrides = {
    player: inputOf(pick(params, 'dodges', 'slowestSpeed')),
    mirror: inputOf(pick(params, 'lowers')),
    shot: inputOf(pick(params, 'attackClass', 'angle')),
  };
  const reply = useReply({ operation: 'mirrorDesignCheck', input: { scene } });
  const blank = 'As in the stock scene';
  const controls = (
    <>
      <Choice label="Shot" name="attackClass" blank={blank} options={optionsOf(SHOT_CLASSES)} />
      <Amount label="Angle (degrees)" name="angle" blank={`${stock?.shot.angle ?? ''}`} />
      <Choice label="The player steps aside" name="dodges" blank={blank} options={YES_OR_NO} />
      <Amount label="Step speed (m/s)" name="slowestSpeed" blank={`${stock?.player.slowestSpeed ?? ''}`} />
      <Choice label="The mirror lowers" name="lowers" blank={blank} options={YES_OR_NO} />
    </>
  );

  return (
    <Split controls={controls}>
      <Answered reply={reply}>
        {(review, { input }) => (
          <>
            {/* Only a scene that the server has accepted is played. */}
            {stock && <Player stock={stock} overrides={input.scene as Overrides} />}
            <Checks title={review.fair ? 'The design is fair' : 'The design is unfair'} checks={review.checks} />
            <Copy call={{ operation: 'mirror', input: { ...inputOf(pick(params, 't')), ...input } }} fields={FIELDS} />
          </>
        )}
      </Answered>
    </Split>
  );
}

/** The scene is worked out here, by the server's own code, so that it can play at the screen's rate. */
function Player({ stock, overrides }: { stock: Scene; overrides: Overrides }): VNode {
  const { params, adjust } = usePlace();
  const [isPlaying, setPlaying] = useState(false);
  const scene: Scene = {
    ...stock,
    player: { ...stock.player, ...overrides.player },
    mirror: { ...stock.mirror, ...overrides.mirror },
    shot: { ...stock.shot, ...overrides.shot, attackClass: shotClassOf(overrides) ?? stock.shot.attackClass },
  };
  const { events } = mirrorAt(scene, WHOLE_SCENE_SECONDS);
  const end = Math.floor(events.at(-1)?.t ?? 0) + 1;
  const t = Math.min(Math.max(Number(params.t) || 0, 0), end);
  const state = mirrorAt(scene, t);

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
    <Card title="Mirror reflection">
      <Stage scene={scene} state={state} />
      <div class="scrubber">
        <span>
          <label for="time">Time</label> <b>{t.toFixed(2)} s</b>{' '}
          <button type="button" class="quiet motion" onClick={togglePlaying}>
            {isPlaying ? 'Pause' : 'Play'}
          </button>
        </span>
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
      <p class="summary steady" aria-live={isPlaying ? 'off' : 'polite'}>
        {state.summary}
      </p>
      <ol class="events" aria-label="Events">
        {events.map((event, index) => (
          <li key={event.type} class={index < state.events.length ? 'past' : undefined}>
            <a href={addressOf({ ...params, t: event.t })}>{event.t.toFixed(2)} s</a>
            <span>{event.detail}</span>
          </li>
        ))}
      </ol>
      <OtherGameNote />
    </Card>
  );
}

/** The API takes a class in any letter case, and the core in capitals. */
function shotClassOf({ shot }: Overrides): Scene['shot']['attackClass'] | undefined {
  return SHOT_CLASSES.find((known) => known === String(shot.attackClass).toUpperCase());
}
