import type { VNode } from 'preact';
import type { Fighter, Story } from '../../client/index.ts';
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

/** A reply names an encounter in English, as a request does. */
export function fightName(enemy: Fighter | undefined, encounter: string | null | undefined): string | undefined {
  return enemy?.encounters?.find((each) => each.encounter === encounter)?.name ?? encounter ?? undefined;
}

/** The bosses in the order of play, each with the level that is usual there. */
export function StoryList({ story, fighters, links }: Props & { story: Story }): VNode {
  const say = useSay();
  return (
    <>
      <div class="chapters story">
        {story.chapters
          .filter(({ fights }) => fights.length > 0)
          .map(({ chapter, name, addOn, fights }) => (
            <div key={name}>
              <h3>{say('page.storyChapter', { chapter: addOn ? null : chapter, name })}</h3>
              <ul>
                {fights.map(({ order, enemy, encounter, level, heroes }) => (
                  <li key={order}>
                    <a href={links.enemy(enemy.slug, encounter)}>
                      {isMetTwice(story, enemy.id)
                        ? fightName(
                            fighters.find(({ id }) => id === enemy.id),
                            encounter,
                          )
                        : enemy.name}
                    </a>
                    <small>
                      {say('page.storyFight', { level: level.max, heroes: heroes.map(({ name }) => name) })}
                    </small>
                  </li>
                ))}
              </ul>
            </div>
          ))}
      </div>
      <p class="aside">{say('page.storyLevels')}</p>
    </>
  );
}

function isMetTwice({ chapters }: Story, id: number): boolean {
  return chapters.flatMap(({ fights }) => fights).filter(({ enemy }) => enemy.id === id).length > 1;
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
