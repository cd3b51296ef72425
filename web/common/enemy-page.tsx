import type { ComponentChildren, VNode } from 'preact';
import type { Fight, Fighter, Guide } from '../../client/index.ts';
import { Card, Fold, Notes, Sentences, Title } from './card.tsx';
import { EnemyAttacks } from './enemy-attacks.tsx';
import { AttackTable, FightScore } from './fight-tables.tsx';
import { figureText } from './labels.ts';
import type { Links } from './links.tsx';
import { Monogram } from './roster.tsx';

interface Props {
  enemy?: Fighter;
  guide: Guide;
  /** The fight of the guide's defender, if it has one. */
  fight?: Fight;
  links: Links;
  /** Shown under the summary. */
  controls?: ComponentChildren;
  children?: ComponentChildren;
}

export function EnemyPage({ enemy, guide, fight, links, controls, children }: Props): VNode {
  const { attacker, defender, phases, weaknesses, threats, heroes, protection, fightNote } = guide;
  const course = [...phases.map(({ text }) => text), ...(fightNote ? [fightNote] : [])];
  return (
    <article class="stack">
      <Title over={enemy?.location?.replaceAll(';', '; ').replace(/Ch\.(?=\d)/g, 'chapter ')}>
        {guide.encounter ?? attacker.name}
      </Title>
      <section class="card lead" aria-label="In short">
        <p class="summary">{guide.headline}</p>
        {fight && <FightScore fight={fight} />}
        <details>
          <summary>The fight in a paragraph</summary>
          <p>{guide.summary}</p>
        </details>
      </section>
      {controls}
      <div class="columns">
        <div class="stack">
          {threats.length > 0 && (
            <Card title="What to fear">
              <ul class="sentences">
                {threats.map(({ move, name, text, damage }) => {
                  const dealt = fight?.threats.find((threat) => threat.move === move)?.damage ?? damage;
                  return (
                    <li key={move}>
                      {text.startsWith(name) ? [<b key="name">{name}</b>, text.slice(name.length)] : text}{' '}
                      {dealt && <small>{figureText(dealt)} damage</small>}
                    </li>
                  );
                })}
              </ul>
              {protection && <p>{protection}</p>}
            </Card>
          )}
          {weaknesses.length > 0 && (
            <Card title="Weaknesses">
              <Sentences of={weaknesses.map(({ text }) => text)} />
            </Card>
          )}
        </div>
        <div class="stack">
          <EnemyAttacks guide={guide} fight={fight} links={links} />
        </div>
        <div class="stack">
          {course.length > 0 && (
            <Card title="How the fight goes">
              <Sentences of={course} />
            </Card>
          )}
          <Card title="Heroes, best first">
            <ol class="ranking">
              {heroes.map(({ hero, text }) => (
                <li key={hero.id}>
                  <Monogram name={hero.name} />
                  <a href={links.matchup?.(hero.slug, attacker.slug) ?? links.hero(hero.slug)}>{hero.name}</a>
                  <small>{text}</small>
                </li>
              ))}
            </ol>
          </Card>
          {fight && fight.attacks.length > 0 && (
            <Fold title={`What ${defender?.name}'s attacks deal`}>
              <AttackTable fight={fight} />
            </Fold>
          )}
          <Notes
            title="What this assumes"
            notes={[...guide.caveats, ...guide.assumptions, ...(fight?.assumptions ?? [])]}
          />
        </div>
      </div>
      {children}
    </article>
  );
}
