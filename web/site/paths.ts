import { nameWords } from '../../core/names/key.ts';

/** Where things are in the static site. Each names a file, since not every host serves a folder's index. */
export const PATHS = {
  home: 'index.html',
  grid: 'matchups/index.html',
  glossary: 'glossary.html',
  calculator: 'calculator/index.html',
  styles: 'site.css',
  snapshot: 'snapshot.json',
  enemy: (slug: string, encounter?: string | null): string =>
    `enemies/${slug}${encounter ? `/${nameWords(encounter).join('-')}` : ''}.html`,
  hero: (slug: string): string => `heroes/${slug}.html`,
  matchup: (hero: string, enemy: string): string => `matchups/${hero}/${enemy}.html`,
  card: (hero: string, enemy: string): string => `pictures/matchups/${hero}/${enemy}.svg`,
  timeline: (fighter: string, move: number): string => `pictures/timelines/${fighter}/${move}.svg`,
};
