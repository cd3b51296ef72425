import type { ComponentChildren, VNode } from 'preact';
import type { Build, Fighter, FighterWindow, Move, NextTalents, Range, Talent } from '../../client/index.ts';
import { Card, Figures, Fold, Title } from './card.tsx';
import { figureText, labelOf } from './labels.ts';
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
const UNMODELLED = 'Its own effect is one that no figure here counts.';

export function HeroPage({ hero, moves, windows, talents, build, next, controls, children }: Props): VNode {
  const owned = build && new Map(build.talents.map(({ id, level }) => [id, level]));
  const talentTag = ({ needsTalent }: Move): string | undefined => {
    const talent = talents.find(({ id }) => id === needsTalent);
    const isOwned = owned ? owned.has(talent?.id ?? 0) : talent?.startsUnlocked;
    return talent && !isOwned ? `Needs the talent ${talent.name}` : undefined;
  };
  return (
    <article class="stack">
      <Title over={build?.level ? `Level ${build.level}` : undefined}>{hero.name}</Title>
      {build && (
        <section class="card lead" aria-label="Stats">
          <Stats build={build} />
          <details>
            <summary>Resistances</summary>
            <Figures
              of={Object.fromEntries(
                Object.entries(build.stats.resistances).map(([element, range]) => [
                  labelOf(element),
                  range && figureText(range),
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
          <Card title="When to press">
            <WindowList windows={windows} owned={build?.talents} />
          </Card>
        </div>
        <div class="stack">
          <Card title="Moves">
            <MoveTable
              moves={moves.filter(
                ({ attacks, parts }) => attacks !== false && parts.some((part) => part.rate || part.power),
              )}
              tagsOf={(move) => [move.category && labelOf(move.category), talentTag(move)]}
            />
          </Card>
          <Fold title={owned ? `Talents: ${owned.size} of ${talents.length} owned` : 'Talents'}>
            <TalentTree talents={talents} moves={moves} owned={owned} />
          </Fold>
        </div>
      </div>
    </article>
  );
}

export function Stats({ build: { stats } }: { build: Build }): VNode {
  const text = (range: Range | null): string | null => range && figureText(range);
  return (
    <Figures
      of={{
        Health: text(stats.hp),
        Stamina: text(stats.stamina),
        Attack: text(stats.attack),
        Defence: text(stats.defence),
      }}
    />
  );
}

function NextTalent({ next: { summary, results } }: { next: NextTalents }): VNode {
  const list = (some: NextTalents['results'], start: number): VNode => (
    <ol class="picks" start={start}>
      {some.map(({ talent, path, cost, gains, modelled }) => (
        <li key={talent.id}>
          <b>
            {talent.name}
            {talent.level > 1 && `, level ${talent.level}`}
          </b>{' '}
          <small>
            for {costText(cost)}
            {path.length > 1 && `, as far as ${path.at(-1)?.name}`}
          </small>
          <p>{[...gains.map(({ text }) => text), !modelled && UNMODELLED].filter(Boolean).join(' ')}</p>
        </li>
      ))}
    </ol>
  );
  return (
    <Card title="The next talent to buy">
      {results.length === 0 ? <p>{summary}</p> : list(results.slice(0, SHOWN_AT_ONCE), 1)}
      {results.length > SHOWN_AT_ONCE && (
        <details>
          <summary>The other {results.length - SHOWN_AT_ONCE}</summary>
          {list(results.slice(SHOWN_AT_ONCE), SHOWN_AT_ONCE + 1)}
        </details>
      )}
    </Card>
  );
}
