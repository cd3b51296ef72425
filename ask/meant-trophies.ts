import { bonusAt, TROPHY_EFFECTS } from '../core/builds/loadout.ts';
import { HURTS_WEARER } from '../core/builds/trophy-effects.ts';
import type { Facts, Fighter, StatName, StoryFight, Trophy, TrophySource } from '../core/facts.ts';
import { LOST_ON_DEATH } from '../core/plans/wardrobe.ts';
import { arrivalAt, fightsOf } from '../core/story/arrival.ts';
import { trophiesBy } from '../core/story/reach.ts';
import { idsOf, STATS, wantedBy } from './summaries/things.ts';
import type { Asked } from './targets.ts';

// Which trophies a question is about.

/** "Early" reaches to the end of this chapter. */
const EARLY_CHAPTER = 3;
const RAGE_WHEN_WOUNDED = 125;

const { attack, defence, resistance } = TROPHY_EFFECTS;

/** By the game's numbers for trophies' effects. */
const EFFECTS: Record<string, number[]> = {
  sanity: [116, 124],
  heal: [101],
  steal: [101],
  drinking: [110],
  harmful: [HURTS_WEARER],
  lastStand: [106],
  survive: [106, 107],
  DODGE: [109, 129],
  rage: [RAGE_WHEN_WOUNDED],
  wounded: [attack.halfHealth, defence.halfHealth, resistance.halfHealth, RAGE_WHEN_WOUNDED],
  unhurt: [attack.fullHealth, resistance.fullHealth, defence.fullHealth],
  abnormal: [attack.abnormal, defence.abnormal, resistance.abnormal],
  numbers: [113],
  fragile: [LOST_ON_DEATH],
};

const RACE_STATS: Record<string, StatName> = { HUMAN: 'vsHuman', BEAST: 'vsBeast', SENDRIL: 'vsSendril' };

const OF_ATTACK: number[] = Object.values(attack);

/** The fight that the asker is heading for, if the question says. */
export function fightAsked(facts: Facts, { clues, stage }: Asked): StoryFight | undefined {
  if (clues.enemy) return arrivalAt(facts, { ...stage, enemy: clues.enemy })?.fight;
  const named = Number(clues.items.findLast(({ sets }) => sets.chapter)?.sets.chapter);
  const chapter = named || (clues.sets('early') || clues.has('next') ? EARLY_CHAPTER : 0);
  return fightsOf(facts, stage.journey).findLast((each) => each.chapter === chapter);
}

/** Those that can be had by then, with no add-on but the fight's own. */
export function trophiesAt(facts: Facts, fight: StoryFight | undefined): Trophy[] {
  const sources = fight && trophiesBy(facts, fight).filter(({ addOn }) => !addOn || addOn === fight.addOn);
  return (facts.trophies ?? []).filter(({ id }) => sources?.some(({ trophy }) => trophy === id) ?? true);
}

export function sourceOf(facts: Facts, { id }: Trophy): TrophySource | undefined {
  return facts.trophySources?.find(({ trophy }) => trophy === id);
}

export function bonusIn({ bonuses }: Trophy, ...stats: StatName[]): number {
  const own = bonuses.filter(({ stat }) => stats.includes(stat));
  return Math.max(0, ...own.map((bonus) => bonusAt(bonus, 0, 'min') || 0));
}

export function strongestIn(trophies: readonly Trophy[], ...stats: StatName[]): Trophy[] {
  return trophies.filter((each) => bonusIn(each, ...stats)).sort((a, b) => bonusIn(b, ...stats) - bonusIn(a, ...stats));
}

/** What a boss drops, and what is made from what it leaves. */
function rewardsOf(facts: Facts, enemy: Fighter, reading: Asked): Trophy[] {
  const fight = fightAsked(facts, reading);
  const owners = enemy.name.split(' ').map((word) => `${word}'s `);
  return (facts.trophies ?? []).filter((trophy) => {
    const { after, how, needs = [] } = sourceOf(facts, trophy) ?? {};
    const isWon = fight?.enemy === enemy.id && after === fight.fight && (how === 'BOSS_DROP' || how === 'CRAFTING');
    return isWon || needs.some((name) => owners.some((owner) => name.startsWith(owner)));
  });
}

/** The trophies that a question names, or else those that give most of what it looks for. */
export function trophiesMeant(facts: Facts, reading: Asked): Trophy[] {
  const { enemy, items } = reading.clues;
  if (enemy && reading.about?.includes('reward')) return rewardsOf(facts, enemy, reading);
  const named = idsOf(reading, 'trophy');
  // Beside a trophy, "Discipline" is the trophy and not the talent.
  const namesakes = items.flatMap(({ talents }) => talents?.[0]?.talent.name ?? []);
  const all = facts.trophies ?? [];
  if (named.length > 0) return all.filter(({ id, name }) => named.includes(id) || namesakes.includes(name));
  const found = trophiesFor(trophiesAt(facts, fightAsked(facts, reading)), reading);
  return withoutTiers(facts, found.length > 0 ? found : trophiesFor(all, reading));
}

/** A trophy that is traded up from another is a tier of the same one, and only the first of them is kept. */
function withoutTiers(facts: Facts, trophies: readonly Trophy[]): Trophy[] {
  const firstTier = (trophy: Trophy): Trophy => {
    const { how, needs } = sourceOf(facts, trophy) ?? {};
    const lower = how === 'EXCHANGE' && facts.trophies?.find((each) => each !== trophy && needs?.includes(each.name));
    return lower ? firstTier(lower) : trophy;
  };
  const lines = trophies.map(firstTier);
  return trophies.filter((_, at) => lines.indexOf(lines[at] as Trophy) === at);
}

/** One who names the rate of critical hits does not ask for their damage, nor the reverse. */
function otherCrit({ clues }: Asked): StatName | undefined {
  const [isDamage, isRate] = [clues.says('critDamage'), clues.says('critRate')];
  return isDamage === isRate ? undefined : isRate ? 'critDamage' : 'critRate';
}

function trophiesFor(trophies: readonly Trophy[], reading: Asked): Trophy[] {
  const sets = reading.clues.items.flatMap(({ sets: { family } }) =>
    family ? [trophies.filter(({ name }) => name.startsWith(`${family}'s`))] : [],
  );
  // Each set gets its turn among the few that are described.
  if (sets.length > 0)
    return sets
      .flatMap((set) => set.map((trophy, at) => ({ trophy, at })))
      .sort((a, b) => a.at - b.at)
      .map(({ trophy }) => trophy);
  const races = reading.clues.items.flatMap(({ sets: { race } }) => RACE_STATS[race ?? ''] ?? []);
  const category = reading.clues.items.find(({ sets }) => sets.category)?.sets.category;
  if (category) return trophies.filter((each) => each.category === category);
  if (races.length > 0) return strongestIn(trophies, ...races);
  const wanted = wantedBy(reading);
  // One who asks for an effect is not helped by the many trophies that only raise a stat.
  const [condition] = reading.clues.items.flatMap(
    ({ sets }) => sets.effect ?? (sets.abnormal && wanted.length > 1 ? 'abnormal' : []),
  );
  const isGuarding = reading.clues.has('take', 'defence', 'resist', 'survive');
  // Stealing life is no help to one who is interrupted while drinking.
  const sought = wanted.includes('heal') && wanted.includes('poise') ? ['drinking'] : wanted;
  const types = (condition ? [condition] : sought).flatMap((word) => EFFECTS[word] ?? []);
  const special = (
    condition && isGuarding
      ? types.toSorted((a, b) => Number(OF_ATTACK.includes(a)) - Number(OF_ATTACK.includes(b)))
      : types
  ).flatMap((type) =>
    trophies
      .filter(({ effect }) => effect?.type === type)
      .sort((a, b) => (b.effect?.value.min ?? 0) - (a.effect?.value.min ?? 0)),
  );
  const unwanted = reading.clues.has('heal', 'cure') ? 'stamina' : undefined;
  const stats = wanted
    .flatMap((word) => STATS[word] ?? [])
    .filter((stat) => stat !== unwanted && stat !== otherCrit(reading));
  const isEffectEnough = special.length > 0 && (condition || !wanted.includes('sanity'));
  return [...new Set([...special, ...(isEffectEnough ? [] : strongestIn(trophies, ...stats))])];
}
