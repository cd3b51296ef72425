import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Colophon, Masthead } from '../common/frame.tsx';
import { EVERY_ROW } from './api/call.ts';
import { reloadAll, trouble } from './api/replies.ts';
import { useData } from './api/use-reply.ts';
import { completed, recent } from './arrival.ts';
import { FieldsContext } from './form/field.ts';
import { PARAMETERS } from './form/parameters.ts';
import { HeroBar } from './my-hero/bar.tsx';
import { MyHeroContext, useHeroOfPage } from './my-hero/context.ts';
import { Menu } from './parts/menu.tsx';
import { QuestionBox } from './parts/question-box.tsx';
import { addressOf, PlaceContext, useHistory } from './place.ts';
import { findFighter, optionFor, RosterContext } from './roster.ts';
import { viewOf } from './views/index.ts';
import { Asked } from './views/question.tsx';

const NOBODY: never[] = [];

export function App(): VNode {
  const place = useHistory(completed);
  const { params } = place;
  const view = viewOf(params);
  const roster = useData({ operation: 'fighters', input: { hasMoves: true, limit: EVERY_ROW } })?.results ?? NOBODY;
  const myHero = useHeroOfPage(view, place, roster);
  const enemy = findFighter(roster, params.attacker, 'attacker');
  const subject = view.hasHeading && (enemy ?? findFighter(roster, params.hero))?.name;
  const isHome = !params.view && !params.q;

  useLayoutEffect(() => {
    document.title = `${subject || view.title} · Riposte`;
    if (enemy && !enemy.playable) recent.enemy = optionFor(roster, params.attacker, 'attacker');
    if (myHero.isInUrl && myHero.hero) recent.setup = { hero: myHero.hero, settings: myHero.settings };
  });

  return (
    <PlaceContext.Provider value={place}>
      <RosterContext.Provider value={roster}>
        <MyHeroContext.Provider value={myHero}>
          <FieldsContext.Provider value={view.fields ?? PARAMETERS}>
            <Masthead home="?" search={isHome ? undefined : <QuestionBox />}>
              <a href={addressOf({ view: 'enemies' })}>Enemies</a>
              <a href={addressOf({ view: 'hero' })}>Hero</a>
              <Menu />
            </Masthead>
            <HeroBar />
            <main tabIndex={-1} class="stack">
              {!view.hasHeading && <h1 class="unseen">{view.title}</h1>}
              <Trouble />
              {params.q && params.view && <Asked />}
              <view.Component />
              {!view.isOfOtherGame && <ImportHint />}
            </main>
            <Colophon>
              <a href="docs">REST reference</a>
              <a href="graphiql/">GraphiQL</a>
              <a href="examples/">Build calculator</a>
            </Colophon>
          </FieldsContext.Provider>
        </MyHeroContext.Provider>
      </RosterContext.Provider>
    </PlaceContext.Provider>
  );
}

function Trouble(): VNode | null {
  const message = trouble.use();
  if (!message) return null;
  return (
    <div class="trouble row">
      <p role="alert">{message} Part of this page may be missing or out of date.</p>
      <button type="button" onClick={reloadAll}>
        Try again
      </button>
    </div>
  );
}

function ImportHint(): VNode | null {
  const hint = useData({ operation: 'dataset', input: {} })?.importHint;
  if (!hint) return null;
  return (
    <p class="aside import-hint">
      {hint} Whoever runs this site can do that with <code>riposte import</code>.
    </p>
  );
}
