import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Fighter } from '../../../client/index.ts';
import { MAX_SCORE } from '../../../core/builds/growth.ts';
import { ATTRIBUTES } from '../../../core/facts/builds.ts';
import { Fold } from '../../common/card.tsx';
import { Stats } from '../../common/hero-page.tsx';
import { labelOf } from '../../common/labels.ts';
import { Monogram } from '../../common/roster.tsx';
import { useReply } from '../api/use-reply.ts';
import { type Field, fieldOf } from '../form/field.ts';
import { FieldInput } from '../form/inputs.tsx';
import { inputOf, PARAMETERS } from '../form/parameters.ts';
import { plainly } from '../parts/mistake.tsx';
import { findFighter, useRoster } from '../roster.ts';
import { useMyHero } from './context.ts';
import { Statuses, Trophies } from './equipment.tsx';
import { forget, saved } from './saved.ts';
import { BUILD_SETTINGS } from './settings.ts';
import { TalentPicker } from './talents.tsx';

const JOURNEYS = ['First', 'Second (NG+)', 'Third', 'Fourth or later'].map((label, at) => ({
  value: `${at + 1}`,
  label,
}));

export function HeroSheet({ onClose }: { onClose(): void }): VNode {
  const { hero: slug, isMine, choose } = useMyHero();
  const roster = useRoster();
  const hero = findFighter(roster, slug);
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current?.close();
  useLayoutEffect(() => dialog.current?.showModal(), []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: this is a click on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      aria-labelledby="sheet"
      onClose={onClose}
      onClick={({ target }) => target === dialog.current && close()}
    >
      <header>
        <h2 id="sheet">{isMine ? 'My hero' : "This page's hero"}</h2>
        <button type="button" class="primary" onClick={close}>
          Done
        </button>
      </header>
      <div class="stack">
        {!isMine && <p class="aside">Changes here leave your saved hero as it is.</p>}
        <fieldset class="heroes">
          <legend class="unseen">Hero</legend>
          {roster
            .filter(({ playable }) => playable)
            .map(({ id, slug, name }) => (
              <label key={id}>
                <input type="radio" name="hero" checked={id === hero?.id} onClick={() => choose(slug)} />
                <Monogram name={name} />
                {name}
              </label>
            ))}
        </fieldset>
        <div class="fields">
          <Setting name="journey" details={{ options: JOURNEYS, fallback: '1', blank: undefined }} />
          <Setting name="rules" details={{ fallback: 'ARTICLE' }} />
          <Setting name="casual" />
          {hero && <Setting name="abnormal" />}
        </div>
        {hero && <Build hero={hero} />}
        <TalentPicker hero={hero} />
        {saved.use() && (
          <button type="button" class="quiet" onClick={forget}>
            Forget my heroes on this device
          </button>
        )}
      </div>
    </dialog>
  );
}

/** Its usual value is left out, which keeps links short. */
function Setting({ name, details }: { name: string; details?: Partial<Field> }): VNode {
  const { settings, edit } = useMyHero();
  const field = { ...fieldOf(PARAMETERS, name), ...details };
  const onChange = (text: string): void => edit({ [name]: text === field.fallback ? '' : text });
  return <FieldInput field={field} text={settings[name]} onChange={onChange} />;
}

function Build({ hero }: { hero: Fighter }): VNode {
  const { settings } = useMyHero();
  const { answer, problem } = useReply({
    operation: 'build',
    input: { hero: hero.id, ...inputOf(settings, BUILD_SETTINGS) },
  });
  // A list, since a score below the starting one or past the last can't be reached.
  const scoresFrom = (first: number): Partial<Field> => ({
    fallback: `${first}`,
    options: Array.from({ length: MAX_SCORE - first + 1 }, (_, at) => `${first + at}`).map((value) => ({
      value,
      label: value,
    })),
  });
  return (
    <>
      <div class="sheet-stats" aria-live="polite">
        {problem ? <p class="mistake">{plainly(PARAMETERS, problem)}</p> : answer && <Stats build={answer.data} />}
      </div>
      <Fold title={`Attributes${answer?.data.level && !problem ? `: level ${answer.data.level}` : ''}`}>
        <div class="fields">
          {ATTRIBUTES.map((name) => (
            <Setting
              key={name}
              name={name}
              details={{ label: labelOf(name), ...scoresFrom(hero.attributes?.[name] ?? 1) }}
            />
          ))}
        </div>
      </Fold>
      <Fold title="Trophies and statuses">
        <Trophies />
        <Statuses />
      </Fold>
    </>
  );
}
