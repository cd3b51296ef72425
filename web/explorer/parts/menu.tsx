import type { VNode } from 'preact';
import { useSay } from '../../common/language.tsx';
import { switchTo } from '../language.ts';
import { addressOf, usePlace } from '../place.ts';
import { MENU } from '../views/catalogue.ts';

/** Every tool, by group. Each opens on the last hero and enemy. */
export function ToolList(): VNode {
  const say = useSay();
  const { view, lang } = usePlace().params;
  return (
    <div class="tools">
      {(Object.keys(MENU) as (keyof typeof MENU)[]).map((group) => (
        <div key={group}>
          <b>{say(`view.group.${group}`)}</b>
          <ul>
            {MENU[group].map((name) => (
              <li key={name}>
                <a href={addressOf({ view: name, lang })} aria-current={name === view ? 'page' : undefined}>
                  {say(`view.title.${name}`)} <small>{say(`view.about.${name}`)}</small>
                </a>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}

/** Each under its own name for itself. */
export function Languages(): VNode {
  const say = useSay();
  return (
    <ul class="row languages" aria-label={say('explorer.language')}>
      {CATALOGUES.map((code) => (
        <li key={code}>
          <button type="button" lang={code} aria-pressed={code === CATALOGUE} onClick={() => switchTo(code)}>
            {new Intl.DisplayNames(code, { type: 'language' }).of(code)}
          </button>
        </li>
      ))}
    </ul>
  );
}

export function Menu(): VNode {
  const say = useSay();
  const close = ({ currentTarget }: { currentTarget: HTMLElement }): void => currentTarget.hidePopover();
  return (
    <>
      <button type="button" popovertarget="menu">
        {say('explorer.tools')}
      </button>
      {/* biome-ignore lint/a11y: the click comes from one of its links, also when that is followed by keyboard */}
      <div id="menu" popover="auto" onClick={close}>
        <Languages />
        <ToolList />
      </div>
    </>
  );
}
