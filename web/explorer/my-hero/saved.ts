import { type Params, pick } from '../place.ts';
import { shared } from '../shared.ts';
import { GAME_SETTINGS, HERO_SETTINGS, PARTY_SETTINGS } from './settings.ts';

/** A hero's slug, if there is one, and the settings that go with it. */
export interface Setup {
  hero?: string;
  settings: Params;
}

/** Each hero keeps their own settings, so trying another loses nothing. */
interface Saved {
  hero?: string;
  common: Params;
  heroes: Record<string, Params>;
}

const KEY = 'riposte.my-hero';

function textsIn(value: unknown): Params {
  return Object.fromEntries(Object.entries(value ?? {}).filter(([, text]) => typeof text === 'string'));
}

function read(): Saved | undefined {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? '');
    const heroes = Object.entries(stored.heroes).map(([hero, settings]) => [hero, textsIn(settings)]);
    return { hero: textsIn(stored).hero, common: textsIn(stored.common), heroes: Object.fromEntries(heroes) };
  } catch {
    return undefined;
  }
}

export const saved = shared(read());
addEventListener('storage', () => saved.set(read()));

function write(next: Saved | undefined): void {
  saved.set(next);
  try {
    if (next) localStorage.setItem(KEY, JSON.stringify(next));
    else localStorage.removeItem(KEY);
  } catch {
    // A browser that stores nothing still keeps the hero until the tab closes.
  }
}

export function isSaved(hero: string | undefined): boolean {
  return Object.hasOwn(saved.get()?.heroes ?? {}, hero ?? '');
}

/** The player's own settings for a hero, or those that need none. */
export function savedSettings(hero: string | undefined): Params {
  const { common = {}, heroes = {} } = saved.get() ?? {};
  return hero ? { ...common, ...(isSaved(hero) && heroes[hero]) } : pick(common, ...GAME_SETTINGS);
}

export function savedSetup(): Setup {
  const hero = saved.get()?.hero;
  return { hero, settings: savedSettings(hero) };
}

export function save({ hero, settings }: Setup): void {
  const before = saved.get() ?? { common: {}, heroes: {} };
  const common = { ...pick(hero ? settings : before.common, ...PARTY_SETTINGS), ...pick(settings, ...GAME_SETTINGS) };
  const heroes = hero ? { ...before.heroes, [hero]: pick(settings, ...HERO_SETTINGS) } : before.heroes;
  write({ hero: hero ?? before.hero, common, heroes });
}

export function forget(): void {
  write(undefined);
}
