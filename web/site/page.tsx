import type { ComponentChildren, VNode } from 'preact';
import { renderToStaticMarkup } from 'preact-render-to-string';
import type { Say } from '../../messages/say.ts';
import { Colophon, Masthead } from '../common/frame.tsx';
import { SayContext } from '../common/language.tsx';
import type { Links } from '../common/links.tsx';
import { PATHS } from './paths.ts';
import type { SiteFile, SiteSource } from './source.ts';

/** Relative addresses from one page, so that the site works under any prefix. */
export interface Addresses extends Links {
  matchup(defender: string, attacker: string): string;
  to(path: string): string;
}

export interface Site extends SiteSource {
  say: Say;
  /** The names of the encounters after an enemy's first, each of which has a page. */
  laterFights: string[];
  /** The language's tag. */
  locale: string;
}

interface Content {
  title: string;
  description: string;
  body: ComponentChildren;
  head?: ComponentChildren;
}

/** Each of these starts a line, for diffs. In text, a `<` is an entity. */
const BLOCK_TAG =
  /(?<!\n)<(?:head|meta|link|title|body|header|main|footer|section|details|figure|table|tr|h\d|p|li)[ >]/g;

export function page(source: Site, path: string, contentFor: (addresses: Addresses) => Content): SiteFile {
  const root = '../'.repeat(path.split('/').length - 1);
  const later = (encounter?: string | null): string | undefined =>
    source.laterFights.find((name) => name === encounter);
  const addresses: Addresses = {
    to: (target) => root + target,
    enemy: (slug, encounter) => root + PATHS.enemy(slug, later(encounter)),
    rangeMap: (slug, encounter) => root + PATHS.rangeMap(slug, later(encounter)),
    hero: (slug) => root + PATHS.hero(slug),
    matchup: (hero, enemy) => root + PATHS.matchup(hero, enemy),
  };
  const make = (): string => {
    const html = renderToStaticMarkup(
      <SayContext.Provider value={source.say}>
        <Page {...contentFor(addresses)} to={addresses.to} source={source} />
      </SayContext.Provider>,
    );
    return `<!doctype html>\n${html.replace(BLOCK_TAG, '\n$&')}\n`;
  };
  return { path, make };
}

function Page({
  title,
  description,
  body,
  head,
  to,
  source: { say, locale },
}: Content & Pick<Addresses, 'to'> & { source: Site }): VNode {
  return (
    <html lang={locale}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="description" content={description} />
        <title>{`${title} · Riposte`}</title>
        <link rel="icon" href="data:," />
        <link rel="stylesheet" href={to(PATHS.styles)} />
        {head}
      </head>
      <body>
        <Masthead home={to(PATHS.home)}>
          <a href={to(PATHS.grid)}>{say('label.matchups')}</a>
          <a href={to(PATHS.calculator)}>{say('site.calculator')}</a>
          <a href={to(PATHS.glossary)}>{say('label.glossary')}</a>
        </Masthead>
        <main>{body}</main>
        <Colophon />
      </body>
    </html>
  );
}

/** Tables that `format=html` wrote, in which every name is escaped already. */
export function Tables({ html }: { html: string }): VNode {
  return <div dangerouslySetInnerHTML={{ __html: html }} />;
}
