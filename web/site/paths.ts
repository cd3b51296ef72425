import { nameWords } from '../../core/names/key.ts';

function fightPath(slug: string, encounter?: string | null): string {
  return encounter ? `${slug}/${nameWords(encounter).join('-')}` : slug;
}

/** Where things are in the static site. Each names a file, since not every host serves a folder's index. */
export const PATHS = {
  home: 'index.html',
  grid: 'matchups/index.html',
  glossary: 'glossary.html',
  calculator: 'calculator/index.html',
  styles: 'site.css',
  snapshot: 'snapshot.json',
  enemy: (slug: string, encounter?: string | null): string => `enemies/${fightPath(slug, encounter)}.html`,
  rangeMap: (slug: string, encounter?: string | null): string => `range-maps/${fightPath(slug, encounter)}.html`,
  rangeMapScript: 'range-map.js',
  rangeMapPicture: (slug: string, encounter: string | undefined, phase: number): string =>
    `pictures/range-maps/${fightPath(slug, encounter)}/${phase}.svg`,
  hero: (slug: string): string => `heroes/${slug}.html`,
  matchup: (hero: string, enemy: string): string => `matchups/${hero}/${enemy}.html`,
  card: (hero: string, enemy: string): string => `pictures/matchups/${hero}/${enemy}.svg`,
  timeline: (fighter: string, move: number): string => `pictures/timelines/${fighter}/${move}.svg`,
};
