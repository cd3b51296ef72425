import type { ComponentChildren, VNode } from 'preact';
import type { Fight, Fighter, Guide } from '../../client/index.ts';
import { factText } from '../../core/said.ts';
import { Card, Fold, Notes, Sentences, Title } from './card.tsx';
import { EnemyAttacks } from './enemy-attacks.tsx';
import { AttackTable, FightScore } from './fight-tables.tsx';
import { useSay } from './language.tsx';
import type { Links } from './links.tsx';
import { Monogram } from './roster.tsx';

interface Props {
  enemy?: Fighter;
  guide: Guide;
  /** The fight of the guide's defender, if it has one. */
  fight?: Fight;
  /** Whether the player has given a level or an attribute. */
  hasOwnLevel?: boolean;
  links: Links;
  /** Shown under the summary. */
  controls?: ComponentChildren;
  children?: ComponentChildren;
}

export function EnemyPage({ enemy, guide, fight, hasOwnLevel, links, controls, children }: Props): VNode {
  const say = useSay();
  const { attacker, phases, weaknesses, threats, heroes, protection, fightNote } = guide;
  const course = [...phases.map(({ text }) => text), ...(fightNote ? [fightNote] : [])];
  return (
    <article class="stack">
      <Title over={enemy?.location && say(factText(enemy.location))}>{guide.encounter ?? attacker.name}</Title>
      <section class="card lead" aria-label={say('label.inShort')}>
        <p class="summary">{guide.headline}</p>
        {fight && <FightScore fight={fight} isEstimate={!hasOwnLevel} />}
        <details>
          <summary>{say('page.fightInParagraph')}</summary>
          <p>{guide.summary}</p>
        </details>
      </section>
      {controls}
      <div class="columns">
        <div class="stack">
          {threats.length > 0 && (
            <Card title={say('page.whatToFear')}>
              <ul class="sentences">
                {threats.map(({ move, name, why, damage }) => {
                  const dealt = fight?.threats.find((threat) => threat.move === move)?.damage ?? damage;
                  return (
                    <li key={move}>
                      <b>{say('page.lead', { label: name })}</b> {why}{' '}
                      {dealt && <small>{say('page.damage', { damage: dealt })}</small>}
                    </li>
                  );
                })}
              </ul>
              {protection && <p>{protection}</p>}
            </Card>
          )}
          {weaknesses.length > 0 && (
            <Card title={say('page.weaknesses')}>
              <Sentences of={weaknesses.map(({ text }) => text)} />
            </Card>
          )}
        </div>
        <div class="stack">
          <EnemyAttacks guide={guide} fight={fight} links={links} />
        </div>
        <div class="stack">
          {course.length > 0 && (
            <Card title={say('page.course')}>
              <Sentences of={course} />
            </Card>
          )}
          <Card title={say('page.heroesBestFirst')}>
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
            <Fold title={say('page.whatAttacksDeal', { hero: fight.hero.name })}>
              <AttackTable fight={fight} />
            </Fold>
          )}
          <Notes
            title={say('page.assumes')}
            notes={[...guide.caveats, ...guide.assumptions, ...(fight?.assumptions ?? [])]}
          />
        </div>
      </div>
      {children}
    </article>
  );
}
