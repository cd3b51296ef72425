import { type Params, pick } from '../place.ts';
import { shared } from '../shared.ts';
import { GAME_SETTINGS, SETTINGS, SHARED_SETTINGS } from './settings.ts';

/** A hero's slug, if there is one, and the settings that go with it. */
export interface Setup {
  hero?: string;
  settings: Params;
}

/** Each hero keeps their own settings, which win over the common ones, so trying another loses nothing. */
export interface Saved {
  hero?: string;
  common: Params;
  heroes: Record<string, Params>;
}

/** How things stood before a change: what was saved, and what the page showed. */
interface Step {
  saved: Saved;
  shown: Setup;
}

const KEY = 'riposte.my-hero';
const STEPS_KEY = 'riposte.my-hero.undo';
const MOST_STEPS = 100;

export const NOTHING_SAVED: Saved = { common: {}, heroes: {} };

function textsIn(value: unknown): Params {
  return Object.fromEntries(Object.entries(value ?? {}).filter(([, text]) => typeof text === 'string'));
}

function read(): Saved {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? '');
    const heroes = Object.entries(stored.heroes).map(([hero, settings]) => [hero, textsIn(settings)]);
    return { hero: textsIn(stored).hero, common: textsIn(stored.common), heroes: Object.fromEntries(heroes) };
  } catch {
    return NOTHING_SAVED;
  }
}

function readSteps(): Step[] {
  try {
    return JSON.parse(sessionStorage.getItem(STEPS_KEY) ?? '[]');
  } catch {
    return [];
  }
}

export const saved = shared(read());
/** The changes made in this tab that can be undone, the latest last. */
export const steps = shared(readSteps());

function write(next: Saved, history: Step[]): void {
  saved.set(next);
  steps.set(history);
  try {
    if (isEmpty(next)) localStorage.removeItem(KEY);
    else localStorage.setItem(KEY, JSON.stringify(next));
    sessionStorage.setItem(STEPS_KEY, JSON.stringify(history));
  } catch {
    // A browser that stores nothing still keeps the hero until the tab closes.
  }
}

addEventListener('storage', ({ key }) => {
  if (key !== KEY && key !== null) return;
  saved.set(read());
  // Undoing here would now take back the other tab's change too.
  steps.set([]);
  sessionStorage.removeItem(STEPS_KEY);
});

/** The only way to change what is saved, so that every change can be undone. */
export function commit(next: Saved, shown: Setup): void {
  write(next, [...steps.get(), { saved: saved.get(), shown }].slice(-MOST_STEPS));
}

/** Takes back the last change, and gives what the page showed before it. */
export function revert(): Setup | undefined {
  const step = steps.get().at(-1);
  if (step) write(step.saved, steps.get().slice(0, -1));
  return step?.shown;
}

export function isEmpty({ hero, common }: Saved): boolean {
  return !hero && Object.keys(common).length === 0;
}

/** The player's own settings for a hero, or those that need none. */
export function savedSetup(hero: string | undefined, { common, heroes } = saved.get()): Setup {
  return { hero, settings: hero ? pick({ ...common, ...heroes[hero] }, ...SETTINGS) : pick(common, ...GAME_SETTINGS) };
}

/** With only the given settings changed, each where it is kept. */
export function edited(before: Saved, hero: string | undefined, changes: Params): Saved {
  const [common, own] = [{ ...before.common }, { ...before.heroes[hero ?? ''] }];
  for (const [name, text] of Object.entries(changes)) {
    (SHARED_SETTINGS.includes(name) && !(name in own) ? common : own)[name] = text;
  }
  const heroes = hero ? { ...before.heroes, [hero]: own } : before.heroes;
  return { hero: hero ?? before.hero, common: pick(common, ...SHARED_SETTINGS), heroes };
}

/** With someone else's build as this hero's. The other heroes keep their trophies, level and journey. */
export function adopted(before: Saved, hero: string, settings: Params): Saved {
  const hasOthers = Object.keys(before.heroes).some((other) => other !== hero);
  const common = hasOthers ? before.common : pick(settings, ...SHARED_SETTINGS);
  const own = SETTINGS.filter((name) => settings[name] !== common[name]).map((name) => [name, settings[name] ?? '']);
  return { hero, common, heroes: { ...before.heroes, [hero]: Object.fromEntries(own) } };
}
