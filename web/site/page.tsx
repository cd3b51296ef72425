import type { ComponentChildren, VNode } from 'preact';
import { renderToStaticMarkup } from 'preact-render-to-string';
import { Colophon, Masthead } from '../common/frame.tsx';
import type { Links } from '../common/links.tsx';
import { PATHS } from './paths.ts';
import type { SiteFile } from './source.ts';

/** Relative addresses from one page, so that the site works under any prefix. */
export interface Addresses extends Links {
  matchup(defender: string, attacker: string): string;
  to(path: string): string;
}

interface Content {
  title: string;
  description: string;
  body: ComponentChildren;
}

/** Each of these starts a line, for diffs. In text, a `<` is an entity. */
const BLOCK_TAG =
  /(?<!\n)<(?:head|meta|link|title|body|header|main|footer|section|details|figure|table|tr|h\d|p|li)[ >]/g;

export function page(path: string, contentFor: (addresses: Addresses) => Content): SiteFile {
  const root = '../'.repeat(path.split('/').length - 1);
  const addresses: Addresses = {
    to: (target) => root + target,
    enemy: (slug) => root + PATHS.enemy(slug),
    hero: (slug) => root + PATHS.hero(slug),
    matchup: (hero, enemy) => root + PATHS.matchup(hero, enemy),
  };
  const make = (): string => {
    const html = renderToStaticMarkup(<Page {...contentFor(addresses)} to={addresses.to} />);
    return `<!doctype html>\n${html.replace(BLOCK_TAG, '\n$&')}\n`;
  };
  return { path, make };
}

function Page({ title, description, body, to }: Content & Pick<Addresses, 'to'>): VNode {
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="description" content={description} />
        <title>{`${title} · Riposte`}</title>
        <link rel="icon" href="data:," />
        <link rel="stylesheet" href={to(PATHS.styles)} />
      </head>
      <body>
        <Masthead home={to(PATHS.home)}>
          <a href={to(PATHS.grid)}>Matchups</a>
          <a href={to(PATHS.calculator)}>Calculator</a>
          <a href={to(PATHS.glossary)}>Glossary</a>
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
