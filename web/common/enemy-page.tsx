import type { ComponentChildren, VNode } from 'preact';
import type { Fight, Fighter, Guide } from '../../client/index.ts';
import { Card, Fold, Notes, SentenceCards, Title, textsOf } from './card.tsx';
import { EnemyAttacks, Threats } from './enemy-attacks.tsx';
import { AttackTable, courseOf, FightScore } from './fight-tables.tsx';
import { useSay } from './language.tsx';
import type { Links } from './links.tsx';
import { fightName, Monogram } from './roster.tsx';

interface Props {
  enemy?: Fighter;
  guide: Guide;
  /** The fight of the guide's defender, if it has one. */
  fight?: Fight;
  /** Whether the player has given a level or an attribute. */
  hasOwnLevel?: boolean;
  links: Links;
  /** Shown under the score. */
  next?: ComponentChildren;
  /** Shown under the first advice. */
  controls?: ComponentChildren;
  children?: ComponentChildren;
}

/** As many as leave room on a phone's first screen for the score and the first advice. */
const TIPS_AT_ONCE = 4;

/** It opens with how to win: the tips, the win and the danger, and what to do about the worst attacks. */
export function EnemyPage({ enemy, guide, fight, hasOwnLevel, links, next, controls, children }: Props): VNode {
  const say = useSay();
  const { attacker, tips, phases, weaknesses, protection, fightNote, distances, openings, items } = guide;
  const cards = {
    [say('page.course')]: [...(fight ? courseOf(fight) : textsOf(phases)), ...(fightNote ? [fightNote] : [])],
    [say('page.whereToStand')]: textsOf(distances),
    [say('page.whenToHit')]: textsOf(openings),
    [say('page.whatToBring')]: [...textsOf(items), ...(protection ? [protection] : [])],
    [say('page.weaknesses')]: textsOf(weaknesses),
  };
  return (
    <article class="stack enemy">
      <Title over={guide.phase === null ? null : say('label.phases', { phases: [guide.phase] })}>
        {fightName(enemy, guide.encounter) ?? attacker.name}
      </Title>
      <div class="halves">
        <section class="card lead" aria-label={say('label.inShort')}>
          {tips.length > 0 ? (
            <ol class="tips summary">
              {textsOf(tips.slice(0, TIPS_AT_ONCE)).map((tip) => (
                <li key={tip}>{tip}</li>
              ))}
            </ol>
          ) : (
            <p class="summary">{guide.headline}</p>
          )}
          {fight && <FightScore fight={fight} isEstimate={!hasOwnLevel} />}
          {next}
        </section>
        <Threats guide={guide} fight={fight} links={links} />
      </div>
      {controls}
      {links.rangeMap && guide.moves.length > 0 && (
        <a class="card to-range-map" href={links.rangeMap(attacker.slug, guide.encounter)}>
          <b>{say('rangeMap.title')}</b> {say('rangeMap.open')}
        </a>
      )}
      <div class="halves">
        <div class="stack">
          {tips.length > 0 && (
            <Card title={say('label.inShort')}>
              <p>{[...textsOf(tips.slice(TIPS_AT_ONCE)), guide.tactics].join(' ')}</p>
            </Card>
          )}
          <EnemyAttacks guide={guide} fight={fight} links={links} />
        </div>
        <div class="stack">
          <SentenceCards of={cards} />
          <Heroes guide={guide} links={links} />
          {fight && phases.length > 1 && <Notes title={say('page.phases')} notes={textsOf(phases)} />}
          {fight && fight.attacks.length > 0 && (
            <Fold title={say('page.whatAttacksDeal', { hero: fight.hero.name })}>
              <AttackTable fight={fight} />
            </Fold>
          )}
          <Notes
            title={say('page.assumes')}
            notes={[...guide.caveats, ...guide.assumptions, ...(fight?.assumptions ?? [])]}
          />
          {enemy?.location && <p class="aside">{say('page.metAt', { places: enemy.location })}</p>}
        </div>
      </div>
      {children}
    </article>
  );
}

function Heroes({ guide: { attacker, heroes }, links }: Pick<Props, 'guide' | 'links'>): VNode {
  const say = useSay();
  const list = (available: boolean): VNode => (
    <ol class="ranking">
      {heroes
        .filter((suited) => suited.available === available)
        .map(({ hero, text }) => (
          <li key={hero.id}>
            <Monogram name={hero.name} />
            <a href={links.matchup?.(hero.slug, attacker.slug) ?? links.hero(hero.slug)}>{hero.name}</a>
            <small>{text}</small>
          </li>
        ))}
    </ol>
  );
  return (
    <Card title={say('page.heroesBestFirst')}>
      {list(true)}
      {heroes.some(({ available }) => !available) && (
        <details>
          <summary>{say('page.absentHeroes')}</summary>
          {list(false)}
        </details>
      )}
    </Card>
  );
}
