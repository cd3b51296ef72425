import type { ComponentChildren, VNode } from 'preact';
import { useSay, withElements } from './language.tsx';

/** `children` are the navigation's links. `search` stands between them and the name. */
export function Masthead(props: { home: string; search?: VNode; children: ComponentChildren }): VNode {
  const say = useSay();
  return (
    <header class="masthead">
      <a class="brand" href={props.home}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M3 21L21 3M4.5 14l5.5 5.5M3 3l6.5 6.5m5 5L21 21m-1.5-7L14 19.5" />
        </svg>
        Riposte
      </a>
      <nav aria-label={say('page.site')}>{props.children}</nav>
      {props.search}
    </header>
  );
}

export function Colophon({ children }: { children?: ComponentChildren }): VNode {
  const say = useSay();
  const wiki = <a href="https://github.com/zedja123/pascals-wager-wiki">{say('page.wiki')}</a>;
  return (
    <footer class="colophon">
      <p>{withElements((slot) => say('page.colophon', { wiki: slot(wiki) }))}</p>
      {children && <p class="row">{children}</p>}
    </footer>
  );
}
