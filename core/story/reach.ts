import type { Facts, Fighter, Find, Item, StoryFight, TrophySource } from '../facts.ts';
import { type Path, pathsFrom } from '../fights/talent-paths.ts';
import { type OwnedTalents, ownedTalents } from '../talents.ts';
import { fightsOf, type Stones } from './arrival.ts';

// What a player can have by a fight.

export function canPay(path: Path, stones: Stones): boolean {
  return path.every(({ cost }) => path.filter((step) => step.cost === cost).length <= stones[cost]);
}

/** The starting talents, and each level of a talent whose whole path the stones pay for. They may not pay for all. */
export function talentsInReach(hero: Fighter, stones: Stones): OwnedTalents {
  const starting = ownedTalents(hero, 'starting');
  const reach = new Map(starting);
  for (const { talent, level } of pathsFrom(hero, starting)
    .filter((path) => canPay(path, stones))
    .flat()) {
    reach.set(talent.id, Math.max(level, reach.get(talent.id) ?? 0));
  }
  return reach;
}

/** A find of an add-on counts too, and its `addOn` says so. */
function canBeHadBy(facts: Facts, { journey = 1, firstFight }: Find, fight: StoryFight): boolean {
  if (journey !== fight.journey) return journey < fight.journey;
  const first = facts.storyFights?.find((each) => each.journey === journey && each.fight === firstFight);
  return first !== undefined && first.order <= fight.order;
}

export function itemsBy(facts: Facts, fight: StoryFight): Item[] {
  return facts.items?.filter((item) => canBeHadBy(facts, item, fight)) ?? [];
}

export function trophiesBy(facts: Facts, fight: StoryFight): TrophySource[] {
  return facts.trophySources?.filter((source) => canBeHadBy(facts, source, fight)) ?? [];
}

/** The fights that a player of this level has probably still to win, the next one first. It is never empty. */
export function fightsAhead(facts: Facts, level: number, journey?: number): StoryFight[] {
  const fights = fightsOf(facts, journey);
  const ahead = fights.filter(({ levelUsual }) => levelUsual >= level);
  return ahead.length > 0 ? ahead : fights.slice(-1);
}
