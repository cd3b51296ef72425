import type { VNode } from 'preact';
import type { Fighter, FighterRef, MatchupTotals } from '../../client/index.ts';
import { MECHANIC_TABLE, MECHANICS } from '../../core/mechanics.ts';
import { Card, Fold, Title } from '../common/card.tsx';
import { EnemyPage } from '../common/enemy-page.tsx';
import { HeatMap } from '../common/heat-map.tsx';
import { HeroPage } from '../common/hero-page.tsx';
import { RULES_LABELS } from '../common/labels.ts';
import { MatchupTable } from '../common/matchup-table.tsx';
import { BossList, EnemyList, HeroList } from '../common/roster.tsx';
import { type Addresses, page, Tables } from './page.tsx';
import { PATHS } from './paths.ts';
import type { SiteFile, SiteSource } from './source.ts';

export function pagesOf(source: SiteSource): SiteFile[] {
  const fighters = source.ask('fighters', {}).results;
  const squares = source.ask('matchups', {}).results;
  return [
    homePage(source, fighters),
    gridPage(squares),
    glossaryPage(source),
    ...fighters.map((fighter) => (fighter.playable ? heroPage(source, fighter, fighters) : enemyPage(source, fighter))),
    ...squares.map(({ defender, attacker }) => matchupPage(source, defender, attacker)),
  ];
}

function homePage({ datasetVersion, rules }: SiteSource, fighters: Fighter[]): SiteFile {
  const description = "How to beat every enemy of Pascal's Wager: what to fear, what answers it, and when to press.";
  return page(PATHS.home, (links) => ({
    title: "A combat guide to Pascal's Wager",
    description,
    body: (
      <div class="stack">
        <Title over={description}>Who is beating you?</Title>
        <Card title="Bosses">
          <BossList fighters={fighters} links={links} />
        </Card>
        <Card title="Heroes">
          <HeroList fighters={fighters} links={links} />
        </Card>
        <Card title="Other enemies">
          <EnemyList fighters={fighters} links={links} />
        </Card>
        <p class="aside">
          Rules: {RULES_LABELS[rules].toLowerCase()}. Made from dataset {datasetVersion}, which is{' '}
          <a href={links.to(PATHS.snapshot)}>here as JSON</a>.
        </p>
      </div>
    ),
  }));
}

function gridPage(squares: MatchupTotals[]): SiteFile {
  const description = "How many parts of each enemy's attacks each hero can answer. A range is all that is known.";
  return page(PATHS.grid, (links) => ({
    title: 'Matchups',
    description,
    body: (
      <div class="stack">
        <Title over={description}>Matchups</Title>
        {MECHANICS.map((mechanic, index) => (
          <Fold key={mechanic} title={MECHANIC_TABLE[mechanic].label} isOpen={index === 0}>
            <HeatMap squares={squares} mechanic={mechanic} links={links} />
          </Fold>
        ))}
      </div>
    ),
  }));
}

function glossaryPage(source: SiteSource): SiteFile {
  return page(PATHS.glossary, () => ({
    title: 'Glossary',
    description: "The mechanics and gauges of Pascal's Wager, in a few sentences each.",
    body: (
      <div class="stack">
        <Title>Glossary</Title>
        {source.ask('topics', {}).results.map(({ slug, title, summary, text }) => (
          <Card key={slug} title={title}>
            {[summary, ...text].map((paragraph) => (
              <p key={paragraph}>{paragraph}</p>
            ))}
          </Card>
        ))}
      </div>
    ),
  }));
}

function enemyPage(source: SiteSource, enemy: Fighter): SiteFile {
  return page(PATHS.enemy(enemy.slug), (links) => {
    const guide = source.ask('guide', { attacker: enemy.id });
    return {
      title: enemy.name,
      description: guide.headline,
      body: (
        <EnemyPage enemy={enemy} guide={guide} links={enemy.moveCount > 0 ? links : { ...links, matchup: undefined }}>
          <Reference source={source} fighter={enemy} links={links} />
        </EnemyPage>
      ),
    };
  });
}

function heroPage(source: SiteSource, hero: Fighter, fighters: Fighter[]): SiteFile {
  const { id, slug, name } = hero;
  return page(PATHS.hero(slug), (links) => {
    const build = source.ask('build', { hero: id });
    const against = { ...links, enemy: (enemy: string): string => links.matchup(slug, enemy) };
    return {
      title: name,
      description: build.summary,
      body: (
        <div class="stack">
          <HeroPage
            hero={hero}
            build={build}
            moves={source.ask('moves', { fighter: id }).results}
            windows={source.ask('windows', { defender: id }).windows}
            talents={source.ask('talents', { hero: id }).results}
            next={source.ask('nextTalents', { hero: id })}
          />
          <Card title={`${name} against the bosses`}>
            <BossList fighters={fighters} links={against} />
          </Card>
          <Fold title="Against other enemies">
            <EnemyList fighters={fighters} links={against} />
          </Fold>
          <Reference source={source} fighter={hero} links={links} />
        </div>
      ),
    };
  });
}

function matchupPage(source: SiteSource, hero: FighterRef, enemy: FighterRef): SiteFile {
  return page(PATHS.matchup(hero.slug, enemy.slug), (links) => {
    const pair = { defender: hero.id, attacker: enemy.id };
    const guide = source.ask('guide', pair);
    const calculator = `${links.to(PATHS.calculator)}?${new URLSearchParams({ hero: hero.slug, enemy: enemy.slug })}`;
    const about = (
      <p>
        For <a href={links.hero(hero.slug)}>{hero.name}</a>, with the stats of the game's start.{' '}
        <a href={calculator}>Try your own build</a>, or see <a href={links.enemy(enemy.slug)}>this enemy's figures</a>.
      </p>
    );
    return {
      title: `${hero.name} against ${enemy.name}`,
      description: guide.headline,
      body: (
        <EnemyPage
          guide={guide}
          fight={source.ask('fight', { hero: hero.id, enemy: enemy.id })}
          links={links}
          controls={about}
        >
          <Card title="Every move against every defence">
            <MatchupTable matchup={source.ask('matchup', pair)} />
            <p class="aside">
              <a href={links.to(PATHS.card(hero.slug, enemy.slug))}>This table as a picture</a>
            </p>
          </Card>
        </EnemyPage>
      ),
    };
  });
}

/** A fighter's figures, as a wiki's page lists them. */
function Reference({ source, fighter, links }: { source: SiteSource; fighter: Fighter; links: Addresses }): VNode {
  const { id, slug } = fighter;
  const drawn = source.drawnMoves(slug);
  return (
    <>
      {fighter.stats.length > 0 && (
        <Fold title="Stats">
          <Tables html={source.tables('fighter', { id }, 'stats')} />
        </Fold>
      )}
      {fighter.moveCount > 0 && (
        <Fold title="Every move in figures">
          <Tables html={source.tables('moves', { fighter: id }, 'moves')} />
        </Fold>
      )}
      {drawn.length > 0 && (
        <Fold title="Timelines">
          <ul class="timelines">
            {drawn.map(({ number, name }) => (
              <li key={number}>
                <a href={links.to(PATHS.timeline(slug, number))}>
                  <span class="number">{number}</span> {name}
                </a>
              </li>
            ))}
          </ul>
        </Fold>
      )}
    </>
  );
}
