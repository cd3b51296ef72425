import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Fighter } from '../../client/index.ts';
import type { Links } from '../common/links.tsx';
import { withFollowers } from './form/field.ts';
import { PARAMETERS } from './form/parameters.ts';
import { type Setup, saved, savedSetup } from './my-hero/saved.ts';
import { GAME_SETTINGS, LEVEL_SETTINGS, SETTINGS, SHARED_SETTINGS } from './my-hero/settings.ts';
import { addressOf, cleared, type Params, type Place, pick, type Target } from './place.ts';
import { findFighter, optionFor, referenceTo } from './roster.ts';
import { type View, viewOf } from './views/catalogue.ts';

/**
 * What the page is about. Every request, link and question takes its context from here, and the URL alone decides it,
 * so a link means the same to everyone. A page that is about no hero has the player's own.
 */
export interface Context extends Setup {
  /** The URL's parameters, with the hero's settings. `callOf` sends each operation those that it takes. */
  params: Params;
  /** As a request names it: a slug, or the name of a later encounter. */
  enemy?: string;
  /** The enemy's. */
  move?: string;
  phase?: string;
  /** Whether the page is a table of all heroes. */
  isOfAll: boolean;
  /** Without a level or an attribute, a guide or a fight is for the level that is usual there. */
  hasOwnLevel: boolean;
  /** Whether the settings are those that the player has saved for this hero. */
  isAsSaved: boolean;
  /** This page's settings, or the player's own for another hero. */
  settingsFor(hero: string | undefined): Params;
  /** Changes the URL, and never what is saved. If that picks another hero, their settings come with them. */
  change(changes: Params): void;
  /** Puts a hero with their settings on this page. */
  show(setup: Setup): void;
  /** A link that carries the context, as far as its own parameters don't say otherwise. */
  linkTo(target: Target): string;
}

export const PageContext = createContext<Context>(null as never);

export function usePageContext(): Context {
  return useContext(PageContext);
}

/** The context of the last page that had a hero and an enemy, which a page opened from the menu keeps. */
export const recent: { setup?: Setup; enemy?: string } = {};

export function ownSetup(): Setup {
  return savedSetup(saved.get().hero ?? recent.setup?.hero);
}

const ENEMY_IN = ['attacker', 'defender', 'fighter', 'against'];

export function contextOf(place: Place, roster: Fighter[]): Context {
  const view = viewOf(place.params);
  const holderIn = (asked: Params, { heroIn = [] }: View): string | undefined =>
    heroIn.find((name) => findFighter(roster, asked[name], name)?.playable);
  const heroIn = (asked: Params, shownBy = view): string | undefined =>
    findFighter(roster, asked[holderIn(asked, shownBy) ?? ''])?.slug;
  const enemyHolderIn = (asked: Params): string =>
    ENEMY_IN.find((name) => findFighter(roster, asked[name], name)?.playable === false) ?? '';
  const enemyIn = (asked: Params): Fighter | undefined => findFighter(roster, asked[enemyHolderIn(asked)], 'attacker');

  const { hero, settings } = view.heroIn
    ? { hero: heroIn(place.params), settings: pick(place.params, ...SETTINGS) }
    : ownSetup();
  const params = { ...settings, ...place.params };
  const isOfAll = view.coversEveryHero === true && !params.defender;
  const own = savedSetup(hero).settings;
  const isAsSaved = (hero ? SETTINGS : GAME_SETTINGS).every((name) => settings[name] === own[name]);
  const enemyHolder = enemyHolderIn(params);

  function settingsFor(next: string | undefined): Params {
    if (next === hero) return settings;
    const kept = next && hero ? SHARED_SETTINGS : GAME_SETTINGS;
    return { ...savedSetup(next).settings, ...(!isAsSaved && { ...cleared(kept), ...pick(settings, ...kept) }) };
  }

  return {
    hero,
    settings,
    params,
    enemy: optionFor(roster, params[enemyHolder], 'attacker'),
    move: enemyHolder === 'attacker' ? params.move : undefined,
    phase: params.phase,
    isOfAll,
    hasOwnLevel: LEVEL_SETTINGS.some((name) => settings[name]),
    isAsSaved,
    settingsFor,
    change(changes) {
      const next = heroIn({ ...params, ...changes });
      const theirs = view.heroIn && next !== hero && { ...cleared(SETTINGS), ...settingsFor(next) };
      place.change(withFollowers(view.fields ?? PARAMETERS, place.params, { ...changes, ...theirs }));
    },
    show(setup) {
      const holder = holderIn(params, view) ?? view.heroIn?.[0];
      if (!holder) return;
      const fighter = setup.hero === hero ? undefined : findFighter(roster, setup.hero);
      const seated = fighter && { [holder]: referenceTo(roster, fighter, holder) };
      const changes = withFollowers(PARAMETERS, params, { ...seated, ...cleared(SETTINGS), ...setup.settings });
      place.replace({ ...params, q: params.view ? undefined : params.q, ...changes });
    },
    linkTo(target) {
      const asked = Object.fromEntries(new URLSearchParams(addressOf(target)));
      const shownBy = viewOf(asked);
      const next = heroIn(asked, shownBy);
      // A table of every hero was worked out with this page's settings, and what it opens has to agree with it.
      const carried = shownBy.heroIn && (isOfAll ? settings : settingsFor(next));
      const phase = shownBy.hasPhase && enemyIn(asked) === enemyIn(params) ? params.phase : undefined;
      return addressOf({ ...target, phase, lang: params.lang, ...carried, ...target });
    },
  };
}

/** Where the shared pages link to. `usualLevel` is the level that this page's figures assumed, if they did. */
export function useLinks(usualLevel?: number | null): Required<Links> {
  const { hero, params, linkTo } = usePageContext();
  return {
    enemy(slug, encounter) {
      const target = { view: 'enemy', attacker: encounter ?? slug };
      // A link that names no hero gets the player's own on arrival.
      return hero && viewOf(params).heroIn
        ? linkTo({ ...target, defender: hero })
        : addressOf({ ...target, lang: params.lang });
    },
    rangeMap: (slug, encounter) => linkTo({ view: 'patterns', attacker: encounter ?? slug }),
    hero: (slug) => linkTo({ view: 'hero', hero: slug }),
    matchup: (defender, attacker) => linkTo({ view: 'matchup', defender, attacker }),
    verdict: (asked) => linkTo({ view: 'verdict', ...asked, usualLevel }),
    answers: (attacker, move) => linkTo({ view: 'answers', attacker, move }),
  };
}
