import type { VNode } from 'preact';
import { addressOf, usePlace } from '../place.ts';
import { VIEWS } from '../views/index.ts';

/** Every tool, by group. Each opens on the player's own hero and last enemy. */
export function ToolList(): VNode {
  const { params } = usePlace();
  const listed = Object.entries(VIEWS).filter(([, { menu }]) => menu);
  return (
    <div class="tools">
      {[...new Set(listed.map(([, { menu }]) => menu?.[0]))].map((group) => (
        <div key={group}>
          <b>{group}</b>
          <ul>
            {listed
              .filter(([, { menu }]) => menu?.[0] === group)
              .map(([name, { title, menu }]) => (
                <li key={name}>
                  <a href={addressOf({ view: name })} aria-current={name === params.view ? 'page' : undefined}>
                    {title} <small>{menu?.[1]}</small>
                  </a>
                </li>
              ))}
          </ul>
        </div>
      ))}
    </div>
  );
}

export function Menu(): VNode {
  const close = ({ currentTarget }: { currentTarget: HTMLElement }): void => currentTarget.hidePopover();
  return (
    <>
      <button type="button" popovertarget="menu">
        Tools
      </button>
      {/* biome-ignore lint/a11y: the click comes from one of its links, also when that is followed by keyboard */}
      <div id="menu" popover="auto" onClick={close}>
        <ToolList />
      </div>
    </>
  );
}
