import type { ComponentChildren, VNode } from 'preact';

/** `children` are the navigation's links. `search` stands between them and the name. */
export function Masthead(props: { home: string; search?: VNode; children: ComponentChildren }): VNode {
  return (
    <header class="masthead">
      <a class="brand" href={props.home}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M3 21L21 3M4.5 14l5.5 5.5M3 3l6.5 6.5m5 5L21 21m-1.5-7L14 19.5" />
        </svg>
        Riposte
      </a>
      <nav aria-label="Site">{props.children}</nav>
      {props.search}
    </header>
  );
}

export function Colophon({ children }: { children?: ComponentChildren }): VNode {
  return (
    <footer class="colophon">
      <p>
        Riposte is an unofficial fan project. Pascal's Wager belongs to TipsWorks, who have no part in it. The built-in
        figures are by the authors of the <a href="https://github.com/zedja123/pascals-wager-wiki">wiki</a>, copied by a
        language model and not tested in play.
      </p>
      {children && <p class="row">{children}</p>}
    </footer>
  );
}
