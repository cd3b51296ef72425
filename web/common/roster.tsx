import type { VNode } from 'preact';
import type { Fighter } from '../../client/index.ts';
import { useSay } from './language.tsx';
import type { Links } from './links.tsx';

interface Props {
  fighters: Fighter[];
  links: Pick<Links, 'enemy' | 'hero'>;
}

function rankOf({ chapter, expansion }: Fighter): number {
  return chapter ?? (expansion ? 100 : 101);
}

function ByChapter({ fighters, links }: Props): VNode {
  const say = useSay();
  const chapterOf = ({ chapter, expansion }: Fighter): string => say('page.chapter', { chapter, expansion });
  const inOrder = fighters.filter(({ moveCount }) => moveCount > 0).toSorted((a, b) => rankOf(a) - rankOf(b));
  return (
    <div class="chapters">
      {[...new Set(inOrder.map(chapterOf))].map((chapter) => (
        <div key={chapter}>
          <h3>{chapter}</h3>
          <ul>
            {inOrder
              .filter((fighter) => chapterOf(fighter) === chapter)
              .map(({ id, slug, name }) => (
                <li key={id}>
                  <a href={links.enemy(slug)}>{name}</a>
                </li>
              ))}
          </ul>
        </div>
      ))}
    </div>
  );
}

export function BossList({ fighters, links }: Props): VNode {
  return <ByChapter fighters={fighters.filter(({ boss }) => boss)} links={links} />;
}

/** The other enemies, under the chapter in which each is first met. */
export function EnemyList({ fighters, links }: Props): VNode {
  return <ByChapter fighters={fighters.filter(({ boss, playable }) => !boss && !playable)} links={links} />;
}

export function HeroList({ fighters, links }: Props): VNode {
  return (
    <ul class="heroes">
      {fighters
        .filter(({ playable }) => playable)
        .map(({ id, slug, name }) => (
          <li key={id}>
            <a href={links.hero(slug)}>
              <Monogram name={name} />
              {name}
            </a>
          </li>
        ))}
    </ul>
  );
}

export function Monogram({ name }: { name: string }): VNode {
  return <span class="monogram" data-letter={name.charAt(0)} aria-hidden="true" />;
}
