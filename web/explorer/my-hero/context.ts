import { createContext } from 'preact';
import { useContext, useEffect } from 'preact/hooks';
import type { Fighter } from '../../../client/index.ts';
import { followersOf } from '../form/field.ts';
import { PARAMETERS } from '../form/parameters.ts';
import { addressOf, cleared, type Params, type Place, pick } from '../place.ts';
import { findFighter, referenceTo } from '../roster.ts';
import { noteInEntry } from '../scroll.ts';
import type { View } from '../views/view.ts';
import { type Setup, save, saved, savedSettings, savedSetup } from './saved.ts';
import { GAME_SETTINGS, SETTINGS } from './settings.ts';

/**
 * The hero that the page is about. The URL alone decides an answer, so a link means the same to everyone. The saved
 * hero is written into the URL on the way to a page, and edits are saved only while the page shows that hero.
 */
export interface MyHero extends Setup {
  /** False on a page that is about no hero, where this is the saved one. */
  isInUrl: boolean;
  /** Whether the page is a table of all heroes, which takes only a preset of talents. */
  isOfAll: boolean;
  /** False for someone else's link, and for a question that names another hero or other talents. */
  isMine: boolean;
  edit(changes: Params): void;
  choose(hero: string): void;
  /** Puts the saved hero on this page. */
  restore(): void;
  /** Changes the URL. If that picks another hero, their settings come with them. */
  change(changes: Params): void;
  /** A link that carries this page's settings, or the player's own for another hero. */
  linkTo(params: Record<string, string | number | null | undefined>): string;
}

export const MyHeroContext = createContext<MyHero>(null as never);

export function useMyHero(): MyHero {
  return useContext(MyHeroContext);
}

export const TALENT_PRESETS = new Map([
  ['starting', 'Starting talents'],
  ['all', 'Every talent'],
  ['none', 'No talents'],
]);

export function useHeroOfPage(view: View, place: Place, roster: Fighter[]): MyHero {
  const own = saved.use();
  const { params } = place;
  const { heroIn = [], usualTalents = 'all' } = view;
  const isInUrl = heroIn.length > 0;
  const holderIn = (asked: Params): string | undefined =>
    heroIn.find((name) => findFighter(roster, asked[name], name)?.playable);
  const heroOf = (asked: Params): string | undefined => findFighter(roster, asked[holderIn(asked) ?? ''])?.slug;

  const { hero, settings } = isInUrl
    ? { hero: heroOf(params), settings: { talents: usualTalents, ...pick(params, ...SETTINGS) } as Params }
    : savedSetup();
  const isOfAll = view.coversEveryHero === true && !params.defender;
  const differs = (name: string): boolean => settings[name] !== savedSettings(hero)[name];
  const isMine = !own?.hero || ((hero ?? own.hero) === own.hero && !(hero ? SETTINGS : GAME_SETTINGS).some(differs));

  useEffect(() => {
    if (roster.length > 0) noteInEntry({ wasMine: isMine && own !== undefined });
  }, [addressOf(params), isMine, roster, own]);

  function settingsFor(next: string | undefined): Params {
    if (next === hero) return settings;
    const isPreset = TALENT_PRESETS.has(settings.talents ?? '') && (hero || isOfAll);
    const talents = isPreset && (next || view.coversEveryHero) ? settings.talents : next && 'starting';
    const kept = { ...cleared(GAME_SETTINGS), ...pick(settings, ...GAME_SETTINGS) };
    return { talents, ...savedSettings(next), ...kept };
  }

  /** The changes to the URL that put a hero where this page has its own. */
  function seating(next: string): Params {
    const holder = holderIn(params) ?? heroIn[0] ?? '';
    const fighter = findFighter(roster, next);
    const followers = next === hero ? [] : followersOf(PARAMETERS, params, holder);
    return { ...cleared(followers), [holder]: fighter ? referenceTo(roster, fighter, holder) : next };
  }

  function change(changes: Params): void {
    const next = heroOf({ ...params, ...changes });
    const isOtherHero = isInUrl && next !== hero;
    if (isOtherHero && next && isMine) save({ hero: next, settings: settingsFor(next) });
    place.change(isOtherHero ? { ...changes, ...cleared(SETTINGS), ...settingsFor(next) } : changes);
  }

  return {
    hero,
    settings,
    isInUrl,
    isOfAll,
    isMine,
    change,
    edit(changes) {
      if (isMine) save({ hero, settings: { ...settings, ...changes } });
      if (isInUrl) place.replace({ ...params, q: undefined, ...changes });
    },
    choose(next) {
      if (isMine) save({ hero: next, settings: settingsFor(next) });
      if (isInUrl && next !== hero) change(seating(next));
    },
    restore() {
      const mine = savedSetup();
      place.change({ ...(mine.hero && seating(mine.hero)), ...cleared(SETTINGS), ...mine.settings });
    },
    linkTo(target) {
      const named = ['hero', 'defender', 'attacker'].map((name) => findFighter(roster, `${target[name] ?? ''}`, name));
      const next = named.slice(0, target.view === 'damage' ? 3 : 2).find((fighter) => fighter?.playable)?.slug;
      // A table of every hero was worked out with this page's settings, and what it opens has to agree with it.
      const carried = isOfAll ? settings : settingsFor(next);
      return addressOf({ ...target, ...carried, ...target });
    },
  };
}
