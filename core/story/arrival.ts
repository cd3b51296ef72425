import { type Message, message } from '../../messages/message.ts';
import { type Facts, type Fighter, type Range, STONES, type Stone, type StoryFight, type Term } from '../facts.ts';
import { fighterOf } from '../lookup.ts';
import { memoize } from '../memo.ts';
import { asMetIn, LAST_JOURNEY } from '../stats.ts';

export type Stones = Record<Stone, number>;

/** What a player has on meeting an enemy. */
export interface Arrival {
  enemy: Fighter;
  /** For an ordinary enemy, which is not `exact`, the first boss of the chapter in which it is first met. */
  fight: StoryFight;
  exact: boolean;
  /** An estimate, from that of a player who hurries to the usual one. */
  level: Range;
  /** Everyone who can be there, those who must be recruited in an add-on last. */
  heroes: Fighter[];
  /** All that can have been found or bought. */
  stones: Stones;
}

export interface Meeting {
  enemy: Fighter;
  encounter?: string | undefined;
  journey?: number | undefined;
}

const journeysOf = memoize(({ storyFights = [] }: Facts) =>
  Array.from({ length: LAST_JOURNEY }, (_, index) =>
    storyFights.filter(({ journey }) => journey === index + 1).sort((a, b) => a.order - b.order),
  ),
);

/** In the order of play. */
export function fightsOf(facts: Facts, journey = 1): readonly StoryFight[] {
  return journeysOf(facts)[Math.min(journey, LAST_JOURNEY) - 1] ?? [];
}

export function levelAt({ levelLow, levelUsual }: StoryFight): Range {
  return { min: Math.min(levelLow, levelUsual), max: levelUsual };
}

export const stonesBy = memoize(({ stonesFound, stonesSold }: StoryFight): Readonly<Stones> => {
  const counts = STONES.map((stone) => [stone, (stonesFound?.[stone] ?? 0) + (stonesSold?.[stone] ?? 0)]);
  return Object.fromEntries(counts);
});

function partyOf({ heroes, addOnHeroes = [] }: StoryFight): number[] {
  return [...heroes, ...addOnHeroes];
}

const everyoneIn = memoize((fights: readonly StoryFight[]) => new Set(fights.flatMap(partyOf)));

/** `null` for an enemy that the story never places. */
export function arrivalAt(facts: Facts, { enemy, encounter, journey }: Meeting): Arrival | null {
  const fights = fightsOf(facts, journey);
  const met = encounter ?? enemy.encounters?.[0]?.name;
  const own = fights.find((fight) => fight.enemy === enemy.id && (fight.encounter ?? met) === met);
  const fight =
    own ?? fights.find(({ chapter, addOn }) => (enemy.expansion ? addOn && chapter : chapter === enemy.chapter));
  if (!fight) return null;
  // Ordinary enemies come back, and any area can be visited again with a later party.
  const party = own ? new Set(partyOf(own)) : everyoneIn(fights);
  return {
    enemy: asMetIn(enemy, met),
    fight,
    exact: fight === own,
    level: levelAt(fight),
    heroes: [...party].map((id) => fighterOf(facts, id)),
    stones: stonesBy(fight),
  };
}

export function addOnOf({ terms }: Facts, addOn: string | undefined): Term | undefined {
  return terms?.find(({ term }) => term === addOn);
}

/** For a hero who is played only in another mode. */
export function outsideStory(facts: Facts, hero: Fighter): Message | null {
  const mode = facts.chapters?.find((chapter) => chapter.heroes.includes(hero.id));
  return mode && !everyoneIn(fightsOf(facts)).has(hero.id) ? message('party.notInStory', { hero, mode }) : null;
}

/** Why the hero can't be there, or `null` if they can. */
export function absenceOf(facts: Facts, { enemy, fight, heroes }: Arrival, hero: Fighter): Message | null {
  if (heroes.some(({ id }) => id === hero.id)) return null;
  const outside = outsideStory(facts, hero);
  if (outside) return outside;
  const first = fightsOf(facts, fight.journey).find((each) => partyOf(each).includes(hero.id));
  if (first && first.order > fight.order) {
    const boss = asMetIn(fighterOf(facts, first.enemy), first.encounter);
    return message('party.joinsLater', { hero, enemy, boss });
  }
  const [only] = heroes;
  return only && heroes.length === 1
    ? message('party.alone', { hero, enemy, only })
    : message('party.away', { hero, enemy });
}

/** For a hero who can be there only once recruited in an add-on. */
export function recruitmentOf(facts: Facts, { fight, exact }: Arrival, hero: Fighter): Message | null {
  if (!exact || !fight.addOnHeroes?.includes(hero.id)) return null;
  const chapter = facts.chapters?.find(({ heroes }) => heroes.includes(hero.id));
  const addOn = addOnOf(facts, chapter?.addOn);
  return addOn ? message('party.recruited', { hero, addOn }) : null;
}
