import type { Links } from '../common/links.tsx';
import { useMyHero } from './my-hero/context.ts';
import { addressOf, type Params, pick } from './place.ts';

/** Links between the explorer's pages, which keep the hero's settings. `kept` goes into those about one pair. */
export function useLinks(kept: Params = {}): Required<Links> {
  const { hero, isInUrl, linkTo } = useMyHero();
  return {
    // A link that names no hero gets the player's own on arrival.
    enemy: (attacker) =>
      hero && isInUrl ? linkTo({ view: 'enemy', attacker, defender: hero }) : addressOf({ view: 'enemy', attacker }),
    hero: (slug) => linkTo({ view: 'hero', hero: slug }),
    matchup: (defender, attacker) => linkTo({ view: 'matchup', defender, attacker, ...pick(kept, 'mechanic', 'lang') }),
    verdict: (asked) => linkTo({ view: 'verdict', ...kept, ...asked }),
    answers: (attacker, move) => linkTo({ view: 'answers', attacker, move }),
  };
}
