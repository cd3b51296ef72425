import type { VNode } from 'preact';
import { Title } from '../../common/card.tsx';
import { useSay } from '../../common/language.tsx';
import { EnemyList, HeroList, StoryList } from '../../common/roster.tsx';
import { useReply } from '../api/use-reply.ts';
import { useLinks, usePageContext } from '../context.ts';
import { callOf } from '../form/parameters.ts';
import { Answered } from '../parts/layout.tsx';
import { Languages, ToolList } from '../parts/menu.tsx';
import { QuestionBox, Questions } from '../parts/question-box.tsx';
import { addressOf } from '../place.ts';
import { useRoster } from '../roster.ts';

const EXAMPLES = ['guide', 'timing', 'moves', 'fight', 'verdict'] as const;

function Story(): VNode {
  const roster = { fighters: useRoster(), links: useLinks() };
  const reply = useReply(callOf('story', usePageContext().settings));
  // The story names an encounter in English, and the roster has its name in the reader's language.
  const isNamed = roster.fighters.length > 0;
  return <Answered reply={reply}>{(story) => <>{isNamed && <StoryList story={story} {...roster} />}</>}</Answered>;
}

export function HomeView(): VNode {
  const say = useSay();
  const roster = { fighters: useRoster(), links: useLinks() };
  return (
    <div class="stack home" aria-busy={roster.fighters.length === 0}>
      <section class="welcome stack">
        <h1>{say('explorer.welcome')}</h1>
        <p>{say('explorer.promise')}</p>
        <QuestionBox />
        <Questions
          label={say('explorer.examples')}
          questions={EXAMPLES.map((kind) => say(`explorer.example.${kind}`))}
        />
      </section>
      <section class="stack">
        <h2>{say('label.bosses')}</h2>
        <Story />
        <p>
          <a href={addressOf({ view: 'enemies' })}>{say('explorer.everyEnemy')}</a>
        </p>
      </section>
      <section class="stack">
        <h2>{say('label.heroes')}</h2>
        <HeroList {...roster} />
      </section>
      <section class="stack">
        <h2>{say('explorer.tools')}</h2>
        <ToolList />
        <Languages />
      </section>
    </div>
  );
}

export function EnemiesView(): VNode {
  const say = useSay();
  const roster = { fighters: useRoster(), links: useLinks() };
  return (
    <div class="stack home" aria-busy={roster.fighters.length === 0}>
      <section class="stack">
        <Title>{say('view.title.enemies')}</Title>
        <h2>{say('label.bosses')}</h2>
        <Story />
      </section>
      <section class="stack">
        <h2>{say('explorer.otherEnemies')}</h2>
        <EnemyList {...roster} />
      </section>
    </div>
  );
}
