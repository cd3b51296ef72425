import type { VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { useSay } from '../../common/language.tsx';
import { usePageContext } from '../context.ts';
import { CARRIED } from '../my-hero/settings.ts';
import { usePlace } from '../place.ts';
import { optionFor, useRoster } from '../roster.ts';
import { type Field, FieldsContext, fieldOf, type Shown, withFollowers } from './field.ts';
import { FieldInput } from './inputs.tsx';

/** The control for one parameter of the URL. */
export function Control({ name, details }: { name: string; details?: Partial<Field> }): VNode {
  const { params, adjust } = usePlace();
  const { change } = usePageContext();
  const fields = useContext(FieldsContext);
  const roster = useRoster();
  const field = { ...fieldOf(fields, name), ...details };
  const written = params[name];
  // A URL may spell a fighter by name, and a picker goes by slug.
  const isSpelt = field.options?.some(({ group }) => group) && !field.options.some(({ value }) => value === written);
  const text = (isSpelt && optionFor(roster, written, name)) || written;

  function onChange(value: string, isTyped: boolean): void {
    if (isTyped) adjust(withFollowers(fields, params, { [name]: value }));
    else change({ [name]: value });
  }
  return <FieldInput field={field} text={text} onChange={onChange} />;
}

interface Props {
  shown: Shown;
  /** Parameters that would settle the answer. */
  offered?: string[];
  /** Parameters that have their control elsewhere on the page. */
  elsewhere?: string[];
  othersTitle?: string;
  /** What the answer lacks. It comes first, with the controls that supply it. */
  gaps?: string | false;
}

/** A view's own controls, and then one for every other parameter in force, so that none acts unseen. */
export function Controls({ shown, offered = [], elsewhere = [], othersTitle, gaps }: Props): VNode {
  const { params } = usePlace();
  const say = useSay();
  // One that has just been emptied stays for as long as it has the keyboard.
  const [focused, setFocused] = useState<string[]>([]);
  const settled = ['view', 'q', 'usualLevel', ...CARRIED, ...elsewhere, ...Object.keys(shown)];
  const wanted = new Set([...Object.keys(params).filter((name) => params[name]), ...offered, ...focused]);
  const others = [...wanted].filter((name) => !settled.includes(name)).sort();
  return (
    <>
      <ControlGrid shown={shown} />
      {(others.length > 0 || gaps) && (
        <fieldset class={othersTitle ? 'fields what-ifs' : 'fields'}>
          <legend>{othersTitle ?? say('explorer.alsoSet')}</legend>
          {gaps && <p class="gaps">{gaps}</p>}
          {others.map((name) => (
            <div key={name} class="slot" onFocusIn={() => setFocused([name])} onFocusOut={() => setFocused([])}>
              <Control name={name} />
            </div>
          ))}
        </fieldset>
      )}
    </>
  );
}

export function ControlGrid({ shown }: { shown: Shown }): VNode {
  return (
    <div class="fields">
      {Object.entries(shown).map(([name, details]) => (
        <Control key={name} name={name} details={details} />
      ))}
    </div>
  );
}
