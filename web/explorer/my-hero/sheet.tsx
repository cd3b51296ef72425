import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Fighter } from '../../../client/index.ts';
import { MAX_LEVEL } from '../../../core/builds/attributes.ts';
import { MAX_SCORE } from '../../../core/builds/growth.ts';
import { ATTRIBUTES } from '../../../core/facts/builds.ts';
import { message } from '../../../messages/message.ts';
import { Fold } from '../../common/card.tsx';
import { Stats } from '../../common/hero-page.tsx';
import { useSay } from '../../common/language.tsx';
import { Monogram } from '../../common/roster.tsx';
import { useReply } from '../api/use-reply.ts';
import { usePageContext } from '../context.ts';
import { type Field, fieldOf, type Option } from '../form/field.ts';
import { FieldInput } from '../form/inputs.tsx';
import { callOf, PARAMETERS } from '../form/parameters.ts';
import { plainly } from '../parts/mistake.tsx';
import { usePlace } from '../place.ts';
import { findFighter, useRoster } from '../roster.ts';
import { useText } from '../text.ts';
import { isFresh, useMyHero } from './changes.ts';
import { Statuses, Trophies } from './equipment.tsx';
import { isEmpty, saved, steps } from './saved.ts';
import { TalentPicker } from './talents.tsx';

const JOURNEYS = [1, 2, 3, 4].map((journey) => ({
  value: `${journey}`,
  label: message('myHero.journey', { journey }),
}));

/** A list, since a level or a score outside its bounds can't be reached. */
function numbersFrom(first: number, last: number): Option[] {
  return Array.from({ length: last - first + 1 }, (_, at) => ({ value: `${first + at}`, label: `${first + at}` }));
}

export function HeroSheet(): VNode {
  const say = useSay();
  const { closeSheet } = usePlace();
  const { isMine, choose, adopt, forget, undo } = useMyHero();
  const roster = useRoster();
  const hero = findFighter(roster, usePageContext().hero);
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = dialog.current;
    shown?.showModal();
    return () => {
      // Closing is what gives the keyboard back to the bar.
      shown?.close();
      isFresh.set(false);
    };
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: this is a click on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      aria-labelledby="sheet"
      onClose={closeSheet}
      onClick={({ target }) => target === dialog.current && closeSheet()}
    >
      <header>
        <h2 id="sheet">{say(isMine ? 'myHero.title' : 'myHero.ofPage')}</h2>
        <button type="button" aria-disabled={steps.use().length === 0} onClick={undo}>
          {say('myHero.undo')}
        </button>
        <button type="button" class="primary" autofocus onClick={closeSheet}>
          {say('myHero.done')}
        </button>
      </header>
      <div class="stack">
        {!isMine && (
          <p class="aside row">
            {say('myHero.onlyHere')}
            {hero && (
              <button type="button" class="quiet" onClick={adopt}>
                {say('myHero.adopt')}
              </button>
            )}
          </p>
        )}
        <fieldset class="heroes">
          <legend class="unseen">{say('label.hero')}</legend>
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
          {hero && <Setting name="level" details={{ options: numbersFrom(1, MAX_LEVEL) }} />}
          <Setting name="journey" details={{ options: JOURNEYS, fallback: '1', blank: undefined }} />
          <Setting name="rules" details={{ fallback: 'BOTH' }} />
          <Setting name="casual" />
          {hero && <Setting name="abnormal" />}
        </div>
        {hero && <Build hero={hero} />}
        <TalentPicker hero={hero} />
        {!isEmpty(saved.use()) && (
          <button type="button" class="quiet" onClick={forget}>
            {say('myHero.forget')}
          </button>
        )}
      </div>
    </dialog>
  );
}

/** Its usual value is left out, which keeps links short. */
function Setting({ name, details }: { name: string; details?: Partial<Field> }): VNode {
  const { settings } = usePageContext();
  const { edit } = useMyHero();
  const field = { ...fieldOf(PARAMETERS, name), ...details };
  const onChange = (text: string): void => edit({ [name]: text === field.fallback ? '' : text });
  return <FieldInput field={field} text={settings[name]} onChange={onChange} />;
}

function Build({ hero }: { hero: Fighter }): VNode {
  const say = useSay();
  const text = useText();
  const { answer, problem } = useReply(callOf('build', { ...usePageContext().settings, hero: `${hero.id}` }));
  return (
    <>
      <div class="sheet-stats" aria-live="polite">
        {problem ? (
          <p class="mistake">{text(plainly(PARAMETERS, problem))}</p>
        ) : (
          answer && <Stats build={answer.data} />
        )}
      </div>
      <Fold title={say('myHero.attributes', { level: problem ? null : answer?.data.level })}>
        <div class="fields">
          {ATTRIBUTES.map((name) => (
            <Setting
              key={name}
              name={name}
              details={{
                options: numbersFrom(hero.attributes?.[name] ?? 1, MAX_SCORE),
                blank: message('choice.notGiven'),
              }}
            />
          ))}
        </div>
      </Fold>
      <Fold title={say('myHero.equipment')}>
        <Trophies />
        <Statuses />
      </Fold>
    </>
  );
}
