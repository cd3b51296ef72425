import type { VNode } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { Colophon, Masthead } from '../common/frame.tsx';
import { useSay, withElements } from '../common/language.tsx';
import { EVERY_ROW } from './api/call.ts';
import { reloadAll, trouble } from './api/replies.ts';
import { useData } from './api/use-reply.ts';
import { completed } from './arrival.ts';
import { contextOf, PageContext, recent, usePageContext } from './context.ts';
import { FieldsContext } from './form/field.ts';
import { PARAMETERS } from './form/parameters.ts';
import { wantedLanguage } from './language.ts';
import { HeroBar } from './my-hero/bar.tsx';
import { isFresh, useMyHero } from './my-hero/changes.ts';
import { isEmpty, saved } from './my-hero/saved.ts';
import { Menu } from './parts/menu.tsx';
import { QuestionBox } from './parts/question-box.tsx';
import { addressOf, PlaceContext, useHistory } from './place.ts';
import { findFighter, RosterContext, useRoster } from './roster.ts';
import { noteInEntry } from './scroll.ts';
import { MENU, viewNameOf, viewOf } from './views/catalogue.ts';
import { COMPONENTS } from './views/index.ts';
import { Asked } from './views/question.tsx';

const NOBODY: never[] = [];

export function App(): VNode {
  const place = useHistory(completed);
  const roster = useData({ operation: 'fighters', input: { hasMoves: true, limit: EVERY_ROW } })?.results ?? NOBODY;
  saved.use();
  return (
    <PlaceContext.Provider value={place}>
      <RosterContext.Provider value={roster}>
        <PageContext.Provider value={contextOf(place, roster)}>
          <FieldsContext.Provider value={viewOf(place.params).fields ?? PARAMETERS}>
            <Page />
          </FieldsContext.Provider>
        </PageContext.Provider>
      </RosterContext.Provider>
    </PlaceContext.Provider>
  );
}

function Page(): VNode {
  const say = useSay();
  const roster = useRoster();
  const { params, hero, settings, enemy } = usePageContext();
  const { isMine } = useMyHero();
  const name = viewNameOf(params);
  const { hasHeading, heroIn } = viewOf(params);
  const Component = COMPONENTS[name];
  const title = say(`view.title.${name}`);
  const subject = hasHeading && (findFighter(roster, params.attacker, 'attacker') ?? findFighter(roster, params.hero));

  useLayoutEffect(() => {
    document.title = say('explorer.title', { title: subject ? subject.name : title });
    if (enemy) recent.enemy = enemy;
    if (hero && (heroIn || recent.setup)) recent.setup = { hero, settings };
  });
  useEffect(() => {
    if (roster.length > 0) noteInEntry({ wasMine: isMine && !isEmpty(saved.get()) });
  }, [addressOf(params), isMine, roster, saved.get()]);
  useEffect(() => {
    // A question or a link may bring another language.
    if (wantedLanguage() !== CATALOGUE) location.reload();
  }, [params.lang]);
  useEffect(() => isFresh.set(false), [name, enemy]);

  return (
    <>
      <Masthead home="?" search={name === 'home' ? undefined : <QuestionBox />}>
        <a href={addressOf({ view: 'enemies' })}>{say('view.title.enemies')}</a>
        <a href={addressOf({ view: 'hero' })}>{say('view.title.hero')}</a>
        <Menu />
      </Masthead>
      <HeroBar />
      <main tabIndex={-1} class="stack">
        {!hasHeading && <h1 class="unseen">{title}</h1>}
        <Trouble />
        {name !== 'question' && <Asked />}
        <Component />
        {!MENU.otherGames.some((other) => other === name) && <ImportHint />}
      </main>
      <Colophon>
        <a href="docs">{say('explorer.reference')}</a>
        <a href="graphiql/">GraphiQL</a>
        <a href="examples/">{say('explorer.calculator')}</a>
      </Colophon>
    </>
  );
}

function Trouble(): VNode | null {
  const say = useSay();
  const cause = trouble.use();
  if (!cause) return null;
  return (
    <div class="trouble row">
      <p role="alert">{say('explorer.trouble', { cause })}</p>
      <button type="button" onClick={reloadAll}>
        {say('explorer.tryAgain')}
      </button>
    </div>
  );
}

function ImportHint(): VNode | null {
  const say = useSay();
  const hint = useData({ operation: 'dataset', input: {} })?.importHint;
  if (!hint) return null;
  return (
    <p class="aside import-hint">
      {withElements((slot) => say('explorer.importHint', { hint, command: slot(<code>riposte import</code>) }))}
    </p>
  );
}
