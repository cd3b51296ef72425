import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useData } from './api/use-reply.ts';
import { FightersContext } from './parts/pickers.tsx';
import { addressOf, PlaceContext, useHistory, usePlace } from './place.ts';
import { completed, VIEWS, viewOf } from './views/index.ts';

export function App(): VNode {
  const place = useHistory(completed);
  const view = viewOf(place.params);
  const fighters = useData({ operation: 'fighters', input: { limit: 1000 } })?.results ?? [];
  const main = useRef<HTMLElement>(null);
  const opened = useRef(view);

  useEffect(() => {
    document.title = `${view.title} · Riposte`;
    if (opened.current === view) return;
    opened.current = view;
    scrollTo(0, 0);
    // The link that led here went with its view, and took the keyboard's place with it.
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, [view]);

  return (
    <PlaceContext.Provider value={place}>
      <header>
        <a class="brand" href="?">
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <rect width="24" height="24" rx="5" />
            <path d="M5 19L19 5M6 13l5 5M5 5l4 4m6 6l4 4" />
          </svg>
          Riposte
        </a>
        <QuestionBox />
      </header>
      <nav aria-label="Views">
        {Object.entries(VIEWS)
          .filter(([, { tab }]) => tab)
          .map(([name, { tab, isOtherGame }]) => (
            <a
              key={name}
              href={addressOf({ view: name })}
              class={isOtherGame ? 'other-game' : undefined}
              aria-current={name === (view.under ?? place.params.view) ? 'page' : undefined}
            >
              {tab}
            </a>
          ))}
      </nav>
      <main ref={main} tabIndex={-1}>
        <h1 class="unseen">{view.title}</h1>
        <FightersContext.Provider value={fighters}>
          <view.Component />
        </FightersContext.Provider>
      </main>
      <footer>
        <p>
          Riposte is an unofficial fan project. Pascal's Wager belongs to TipsWorks, who have no part in it. The
          built-in figures are by the authors of the <a href="https://github.com/zedja123/pascals-wager-wiki">wiki</a>,
          model-transcribed and not tested in play.
        </p>
        <p class="row">
          <a href="docs">REST reference</a>
          <a href="graphiql/">GraphiQL</a>
          <a href="examples/">Example calculator</a>
        </p>
      </footer>
    </PlaceContext.Provider>
  );
}

function QuestionBox(): VNode {
  const { params, go } = usePlace();
  const box = useRef<HTMLInputElement>(null);

  // Set only when the state's question changes, so that a reply never wipes what is being typed.
  useEffect(() => {
    if (box.current) box.current.value = params.q ?? '';
  }, [params.q]);

  function ask(event: Event): void {
    event.preventDefault();
    const q = box.current?.value.trim();
    if (q) go({ q });
  }

  return (
    <search>
      <form onSubmit={ask}>
        <input
          ref={box}
          aria-label="Question"
          autocomplete="off"
          enterkeyhint="search"
          placeholder="Ask about Pascal's Wager: which bosses can Terrence counter?"
        />
        <button type="submit">Ask</button>
      </form>
    </search>
  );
}
