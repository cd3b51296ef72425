import type { VNode } from 'preact';
import type { Fighter, FighterRef, MatchupTotals } from '../../client/index.ts';
import { MECHANICS } from '../../core/mechanics.ts';
import { locale, rangeMapMessages, siteMessages } from '../../messages/compiled/en.ts';
import { Card, Fold, Title } from '../common/card.tsx';
import { EnemyPage } from '../common/enemy-page.tsx';
import { HeatMap } from '../common/heat-map.tsx';
import { HeroPage } from '../common/hero-page.tsx';
import { withElements } from '../common/language.tsx';
import { MatchupTable } from '../common/matchup-table.tsx';
import { BossList, EnemyList, fightName, HeroList, StoryList } from '../common/roster.tsx';
import { pageLanguage } from '../common/sections.ts';
import { type Addresses, page, type Site, Tables } from './page.tsx';
import { PATHS } from './paths.ts';
import { rangeMapFiles } from './range-map-files.tsx';
import type { SiteFile, SiteSource } from './source.ts';

export function pagesOf(given: SiteSource): SiteFile[] {
  const fighters = given.ask('fighters', {}).results;
  const laterFights = fighters.flatMap(laterFightsOf);
  const source = { ...given, say: pageLanguage([siteMessages, rangeMapMessages]), locale, laterFights };
  const squares = source.ask('matchups', {}).results;
  return [
    homePage(source, fighters),
    gridPage(source, squares),
    glossaryPage(source),
    calculatorPage(source),
    ...fighters.map((fighter) => (fighter.playable ? heroPage(source, fighter, fighters) : enemyPage(source, fighter))),
    ...fighters.flatMap((enemy) => laterFightsOf(enemy).map((encounter) => enemyPage(source, enemy, encounter))),
    ...fighters
      .filter(({ playable, moveCount }) => !playable && moveCount > 0)
      .flatMap((enemy) => [undefined, ...laterFightsOf(enemy)].flatMap((each) => rangeMapFiles(source, enemy, each))),
    ...squares.map(({ defender, attacker }) => matchupPage(source, defender, attacker)),
  ];
}

function laterFightsOf({ encounters }: Fighter): string[] {
  return encounters?.slice(1).map(({ encounter }) => encounter) ?? [];
}

function homePage(source: Site, fighters: Fighter[]): SiteFile {
  const { say, rules, datasetVersion } = source;
  const description = say('site.about');
  return page(source, PATHS.home, (links) => ({
    title: say('site.title'),
    description,
    body: (
      <div class="stack">
        <Title over={description}>{say('site.question')}</Title>
        <Card title={say('label.bosses')}>
          <StoryList story={source.ask('story', {})} fighters={fighters} links={links} />
        </Card>
        <Card title={say('label.heroes')}>
          <HeroList fighters={fighters} links={links} />
        </Card>
        <Card title={say('label.otherEnemies')}>
          <EnemyList fighters={fighters} links={links} />
        </Card>
        <p class="aside">
          {say('label.rulesUsed', { rules })}{' '}
          {withElements((slot) =>
            say('site.dataset', {
              version: datasetVersion,
              link: slot(<a href={links.to(PATHS.snapshot)}>{say('site.datasetLink')}</a>),
            }),
          )}
        </p>
      </div>
    ),
  }));
}

function gridPage(source: Site, squares: MatchupTotals[]): SiteFile {
  const { say } = source;
  const description = say('site.grid');
  return page(source, PATHS.grid, (links) => ({
    title: say('label.matchups'),
    description,
    body: (
      <div class="stack">
        <Title over={description}>{say('label.matchups')}</Title>
        {MECHANICS.map((mechanic, index) => (
          <Fold key={mechanic} title={say(`term.mechanic.${mechanic}`)} isOpen={index === 0}>
            <HeatMap squares={squares} mechanic={mechanic} links={links} />
          </Fold>
        ))}
      </div>
    ),
  }));
}

function glossaryPage(source: Site): SiteFile {
  const { say } = source;
  return page(source, PATHS.glossary, () => ({
    title: say('label.glossary'),
    description: say('site.glossary'),
    body: (
      <div class="stack">
        <Title>{say('label.glossary')}</Title>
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

/** The page for the scripts of examples/. */
function calculatorPage(source: Site): SiteFile {
  const { say } = source;
  return page(source, PATHS.calculator, () => ({
    title: say('site.calculator'),
    description: say('site.calculatorAbout'),
    head: (
      <>
        <link rel="stylesheet" href="calculator.css" />
        <script type="module" src="calculator.js" />
      </>
    ),
    body: (
      <div class="stack">
        <Title over={say('site.calculatorAbout')}>{say('site.calculator')}</Title>
        <div id="calculator" class="stack">
          <noscript>{say('site.needsScript')}</noscript>
        </div>
      </div>
    ),
  }));
}

/** It is for the hero who suits the fight best. */
function enemyPage(source: Site, enemy: Fighter, encounter?: string): SiteFile {
  return page(source, PATHS.enemy(enemy.slug, encounter), (links) => {
    const attacker = encounter ?? enemy.id;
    const hero = enemy.moveCount > 0 ? source.ask('guide', { attacker }).heroes[0]?.hero.id : undefined;
    const guide = source.ask('guide', { attacker, defender: hero });
    const fight = hero ? source.ask('fight', { hero, enemy: attacker }) : undefined;
    return {
      title: fightName(enemy, encounter) ?? enemy.name,
      description: guide.headline,
      body: (
        <EnemyPage enemy={enemy} guide={guide} fight={fight} links={hero ? links : { ...links, matchup: undefined }}>
          <Reference source={source} fighter={enemy} links={links} />
        </EnemyPage>
      ),
    };
  });
}

function heroPage(source: Site, hero: Fighter, fighters: Fighter[]): SiteFile {
  const { say } = source;
  const { id, slug, name } = hero;
  return page(source, PATHS.hero(slug), (links) => {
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
          <Card title={say('site.againstBosses', { hero: name })}>
            <BossList fighters={fighters} links={against} />
          </Card>
          <Fold title={say('site.againstOthers')}>
            <EnemyList fighters={fighters} links={against} />
          </Fold>
          <Reference source={source} fighter={hero} links={links} />
        </div>
      ),
    };
  });
}

function matchupPage(source: Site, hero: FighterRef, enemy: FighterRef): SiteFile {
  const { say } = source;
  return page(source, PATHS.matchup(hero.slug, enemy.slug), (links) => {
    const pair = { defender: hero.id, attacker: enemy.id };
    const guide = source.ask('guide', pair);
    const calculator = `${links.to(PATHS.calculator)}?${new URLSearchParams({ hero: hero.slug, enemy: enemy.slug })}`;
    const about = (
      <p>
        {withElements((slot) =>
          say('site.forHero', {
            hero: slot(<a href={links.hero(hero.slug)}>{hero.name}</a>),
            calculator: slot(<a href={calculator}>{say('site.tryBuild')}</a>),
            figures: slot(<a href={links.enemy(enemy.slug)}>{say('site.enemyFigures')}</a>),
          }),
        )}
      </p>
    );
    return {
      title: say('label.against', { hero: hero.name, enemy: enemy.name }),
      description: guide.headline,
      body: (
        <EnemyPage
          guide={guide}
          fight={source.ask('fight', { hero: hero.id, enemy: enemy.id })}
          links={links}
          controls={about}
        >
          <Card title={say('site.everyDefence')}>
            <MatchupTable matchup={source.ask('matchup', pair)} />
            <p class="aside">
              <a href={links.to(PATHS.card(hero.slug, enemy.slug))}>{say('site.asPicture')}</a>
            </p>
          </Card>
        </EnemyPage>
      ),
    };
  });
}

/** A fighter's figures, as a wiki's page lists them. */
function Reference({ source, fighter, links }: { source: Site; fighter: Fighter; links: Addresses }): VNode {
  const { id, slug } = fighter;
  const { say } = source;
  const drawn = source.drawnMoves(slug);
  return (
    <>
      {fighter.stats.length > 0 && (
        <Fold title={say('label.stats')}>
          <Tables html={source.tables('fighter', { id }, 'stats')} />
        </Fold>
      )}
      {fighter.moveCount > 0 && (
        <Fold title={say('site.moveFigures')}>
          <Tables html={source.tables('moves', { fighter: id }, 'moves')} />
        </Fold>
      )}
      {drawn.length > 0 && (
        <Fold title={say('site.timelines')}>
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
