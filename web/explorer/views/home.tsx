import type { VNode } from 'preact';
import { Title } from '../../common/card.tsx';
import { BossList, EnemyList, HeroList } from '../../common/roster.tsx';
import { useLinks } from '../links.ts';
import { ToolList } from '../parts/menu.tsx';
import { QuestionBox, Questions } from '../parts/question-box.tsx';
import { addressOf } from '../place.ts';
import { useRoster } from '../roster.ts';

const EXAMPLES = [
  'How do I beat the Holy Father?',
  'When do I parry as Elena?',
  "Which of Edith's attacks can't be blocked?",
  'How many hits to kill the Usurper as Viola?',
  "Can Terrence counter the Holy Father's move 31 at fraction 0.2?",
];

export function HomeView(): VNode {
  const roster = { fighters: useRoster(), links: useLinks() };
  return (
    <div class="stack home" aria-busy={roster.fighters.length === 0}>
      <section class="welcome stack">
        <h1>Stuck in Pascal's Wager?</h1>
        <p>
          Ask what beats an attack, when to press, or how many hits it takes. You get the answer, the reason, and how
          sure it is.
        </p>
        <QuestionBox />
        <Questions label="Example questions" questions={EXAMPLES} />
      </section>
      <section class="stack">
        <h2>Bosses</h2>
        <BossList {...roster} />
        <p>
          <a href={addressOf({ view: 'enemies' })}>Every enemy</a>
        </p>
      </section>
      <section class="stack">
        <h2>Heroes</h2>
        <HeroList {...roster} />
      </section>
      <section class="stack">
        <h2>Tools</h2>
        <ToolList />
      </section>
    </div>
  );
}

export function EnemiesView(): VNode {
  const roster = { fighters: useRoster(), links: useLinks() };
  return (
    <div class="stack home" aria-busy={roster.fighters.length === 0}>
      <section class="stack">
        <Title>Enemies</Title>
        <h2>Bosses</h2>
        <BossList {...roster} />
      </section>
      <section class="stack">
        <h2>The others, by where you first meet them</h2>
        <EnemyList {...roster} />
      </section>
    </div>
  );
}
