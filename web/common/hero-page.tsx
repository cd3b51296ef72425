import type { ComponentChildren, VNode } from 'preact';
import type { Build, Fighter, FighterWindow, Move, NextTalents, Range, Talent } from '../../client/index.ts';
import { ELEMENTS } from '../../core/facts.ts';
import { message } from '../../messages/message.ts';
import type { Say } from '../../messages/say.ts';
import { Card, Figures, Fold, Title } from './card.tsx';
import { useSay } from './language.tsx';
import { MoveTable } from './move-table.tsx';
import { costText, TalentTree } from './talent-tree.tsx';
import { WindowList } from './window-list.tsx';

interface Props {
  hero: Pick<Fighter, 'name'>;
  moves: Move[];
  windows: FighterWindow[];
  talents: Talent[];
  /** With a build, the page shows its stats and what it owns. */
  build?: Build;
  next?: NextTalents;
  /** Shown under the stats. */
  controls?: ComponentChildren;
  /** Shown after the next talent. */
  children?: ComponentChildren;
}

const SHOWN_AT_ONCE = 3;
const MAIN_STATS = ['hp', 'stamina', 'attack', 'defence'] as const;

export function HeroPage({ hero, moves, windows, talents, build, next, controls, children }: Props): VNode {
  const say = useSay();
  const owned = build && new Map(build.talents.map(({ id, level }) => [id, level]));
  const talentTag = ({ needsTalent }: Move): string | undefined => {
    const talent = talents.find(({ id }) => id === needsTalent);
    const isOwned = owned ? owned.has(talent?.id ?? 0) : talent?.startsUnlocked;
    return talent && !isOwned ? say('label.needsTalent', { talent: talent.name }) : undefined;
  };
  return (
    <article class="stack">
      <Title over={build?.level ? say('label.atLevel', { level: build.level }) : undefined}>{hero.name}</Title>
      {build && (
        <section class="card lead" aria-label={say('label.stats')}>
          <Stats build={build} />
          <details>
            <summary>{say('page.resistances')}</summary>
            <Figures
              of={Object.fromEntries(
                ELEMENTS.map((element) => [
                  say(`label.element.${element}`),
                  wholeOf(say, build.stats.resistances[element]),
                ]),
              )}
            />
          </details>
        </section>
      )}
      {controls}
      <div class="halves">
        <div class="stack">
          {next && <NextTalent next={next} />}
          {children}
          <Card title={say('label.whenToPress')}>
            <WindowList windows={windows} owned={build?.talents} />
          </Card>
        </div>
        <div class="stack">
          <Card title={say('label.moves')}>
            <MoveTable
              moves={moves.filter(
                ({ attacks, parts }) => attacks !== false && parts.some((part) => part.rate || part.power),
              )}
              tagsOf={(move) => [move.category && say('label.category', { category: move.category }), talentTag(move)]}
            />
          </Card>
          <Fold
            title={owned ? say('page.talentsOwned', { owned: owned.size, of: talents.length }) : say('label.talents')}
          >
            <TalentTree talents={talents} owned={owned} />
          </Fold>
        </div>
      </div>
    </article>
  );
}

function wholeOf(say: Say, figure: Range | null): string | null {
  return figure && say('label.whole', { figure });
}

export function Stats({ build: { stats } }: { build: Build }): VNode {
  const say = useSay();
  const figures = MAIN_STATS.map((stat) => [say(`label.stat.${stat}`), wholeOf(say, stats[stat])]);
  return <Figures of={Object.fromEntries(figures)} />;
}

/** All that must be bought for a talent's gains, each talent at the level to take it to. */
function lastLevels<Step extends { id: number }>(path: Step[]): Step[] {
  return [...new Map(path.map((step) => [step.id, step])).values()];
}

function NextTalent({ next: { summary, results } }: { next: NextTalents }): VNode {
  const say = useSay();
  const list = (some: NextTalents['results'], start: number): VNode => (
    <ol class="picks" start={start}>
      {some.map(({ talent, path, cost, gains, modelled }) => (
        <li key={`${talent.id}.${path.at(-1)?.id}`}>
          <b>
            {say('page.path', {
              steps: lastLevels(path).map(({ name, level }) => message('label.talentLevel', { talent: name, level })),
            })}
          </b>{' '}
          <small>{say('page.price', { cost: costText(say, cost) })}</small>
          <p>{[...gains.map(({ text }) => text), !modelled && say('page.unmodelled')].filter(Boolean).join(' ')}</p>
        </li>
      ))}
    </ol>
  );
  return (
    <Card title={say('label.nextTalent')}>
      {results.length === 0 ? <p>{summary}</p> : list(results.slice(0, SHOWN_AT_ONCE), 1)}
      {results.length > SHOWN_AT_ONCE && (
        <details>
          <summary>{say('page.theOthers', { count: results.length - SHOWN_AT_ONCE })}</summary>
          {list(results.slice(SHOWN_AT_ONCE), SHOWN_AT_ONCE + 1)}
        </details>
      )}
    </Card>
  );
}
