import { effectSaid } from '../../core/builds/trophy-effects.ts';
import {
  type Facts,
  type Fighter,
  type StatName,
  type StoryFight,
  type Trophy,
  type TrophySource,
  UPGRADE_STONES,
} from '../../core/facts.ts';
import { costTo } from '../../core/plans/wardrobe.ts';
import { factText } from '../../core/said.ts';
import { arrivalAt, fightsOf } from '../../core/story/arrival.ts';
import { findSaid } from '../../core/story/items.ts';
import { trophiesBy } from '../../core/story/reach.ts';
import { type Message, message, paragraph } from '../../messages/message.ts';
import { isEnhancing } from '../needs/growth.ts';
import { is } from '../reading/items.ts';
import type { Asked } from '../targets.ts';

import { bossOf } from './story.ts';
import { DESCRIBED, idsOf, STATS, wantedBy } from './things.ts';
import { firstFew, listing, SHARES, told, type Wording } from './wording.ts';

/** "Early" reaches to the end of this chapter. */
const EARLY_CHAPTER = 3;
const MOST_PLUS = 5;

/** By the game's numbers for trophies' effects. */
const EFFECTS: Record<string, number[]> = {
  sanity: [116, 124],
  heal: [101],
  steal: [101],
  drinking: [110],
  harmful: [102],
  lastStand: [106],
  survive: [106, 107],
  DODGE: [109, 129],
  rage: [125],
  wounded: [105, 118, 125],
  unhurt: [104, 127, 128],
  abnormal: [121, 122, 123],
  numbers: [113],
  fragile: [114],
};

const RACE_STATS: Record<string, StatName> = { HUMAN: 'vsHuman', BEAST: 'vsBeast', SENDRIL: 'vsSendril' };

const OF_ATTACK = [104, 105, 121];

/** The fight that the asker is heading for, if the question says. */
function fightAsked(facts: Facts, { clues, stage }: Asked): StoryFight | undefined {
  if (clues.enemy) return arrivalAt(facts, { ...stage, enemy: clues.enemy })?.fight;
  const named = Number(clues.items.findLast(({ sets }) => sets.chapter)?.sets.chapter);
  const chapter = named || (clues.sets('early') || clues.has('next') ? EARLY_CHAPTER : 0);
  return fightsOf(facts, stage.journey).findLast((each) => each.chapter === chapter);
}

/** Those that can be had by then, with no add-on but the fight's own. */
function trophiesAt(facts: Facts, fight: StoryFight | undefined): Trophy[] {
  const sources = fight && trophiesBy(facts, fight).filter(({ addOn }) => !addOn || addOn === fight.addOn);
  return (facts.trophies ?? []).filter(({ id }) => sources?.some(({ trophy }) => trophy === id) ?? true);
}

function sourceOf(facts: Facts, { id }: Trophy): TrophySource | undefined {
  return facts.trophySources?.find(({ trophy }) => trophy === id);
}

function bonusIn({ bonuses }: Trophy, ...stats: StatName[]): number {
  const own = bonuses.filter(({ stat }) => stats.includes(stat));
  return Math.max(0, ...own.map(({ values, roll }) => values[0] ?? roll?.min ?? 0));
}

function strongestIn(trophies: readonly Trophy[], ...stats: StatName[]): Trophy[] {
  return trophies.filter((each) => bonusIn(each, ...stats)).sort((a, b) => bonusIn(b, ...stats) - bonusIn(a, ...stats));
}

export function wearSaid(facts: Facts, stat: StatName, reading: Asked): Message | false {
  const trophies = strongestIn(trophiesAt(facts, fightAsked(facts, reading)), stat).slice(0, DESCRIBED);
  return trophies.length > 0 && message('ask.things.wear', { stat: message(`label.stat.${stat}`), trophies });
}

/** What enhancing costs and gives, and how far the stones go by then. */
export function enhancingSaid(facts: Facts, reading: Asked): Message {
  const stonesOf = (counts: readonly (number | undefined)[]): Message[] =>
    UPGRADE_STONES.flatMap((stone, at) => (counts[at] ? message('plan.stones', { stone, count: counts[at] }) : []));
  const plus = Math.min(MOST_PLUS, Number(reading.clues.items.find(({ sets }) => sets.plus)?.sets.plus) || MOST_PLUS);
  const gains = (facts.trophies ?? [])
    .flatMap(({ bonuses: [main] }) =>
      main?.values[0] && main.values[MOST_PLUS] ? main.values[MOST_PLUS] / main.values[0] : [],
    )
    .sort((a, b) => a - b);
  const usual = gains[gains.length >> 1];
  const fight = fightAsked(facts, reading) ?? fightsOf(facts).at(-1);
  return paragraph([
    message('ask.things.enhancing', { plus, stones: stonesOf(costTo(plus)) }),
    !!usual &&
      !reading.clues.sets('trophy') &&
      message('ask.things.enhanced', { plus: MOST_PLUS, times: Math.round(usual * 10) / 10 }),
    fight &&
      message('ask.things.stonesBy', {
        boss: bossOf(facts, fight),
        stones: stonesOf(UPGRADE_STONES.map((stone) => fight.upgradeStones?.[stone])),
        plus: fight.maxPlus,
      }),
  ]);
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
  const said = clues.items
    .filter((item) => is(item, 'crit'))
    .map(({ text }) => text)
    .join();
  const [isDamage, isRate] = [/damage|dmg|schaden|倍率|ダメージ|伤/i.test(said), /rate|chance|(?<!倍)率/i.test(said)];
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

function isSoldEnhanced({ effect }: Trophy): boolean {
  return !!EFFECTS.fragile?.some((type) => type === effect?.type);
}

function trophySaid(facts: Facts, trophy: Trophy): Message {
  const bonuses = trophy.bonuses.map(({ stat, values, roll }) => {
    const isShare = SHARES.includes(stat);
    const shown = (figure: number | null | undefined): number | undefined =>
      typeof figure === 'number' ? figure / (isShare ? 10 : 1) : undefined;
    const most = values.length > 1 ? shown(values.at(-1)) : null;
    return message('ask.things.bonus', {
      stat: message(`label.stat.${stat}`),
      isShare,
      value: roll ? { min: shown(roll.min) ?? 0, max: shown(roll.max) ?? 0 } : shown(values[0]),
      most,
      plus: values.length - 1,
    });
  });
  const source = sourceOf(facts, trophy);
  const found = source ? findSaid(facts, source) : message('ask.things.noSource');
  return paragraph([
    message('ask.things.trophy', { trophy, bonuses, category: trophy.category }),
    // The note on one that is sold ready enhanced says that it is lost on death too.
    isSoldEnhanced(trophy) && source?.note ? factText(source.note) : trophy.effect && effectSaid(trophy.effect),
    found,
  ]);
}

/** Two trophies against each other, or one against the others of its category. */
function verdictOn(facts: Facts, [trophy, other]: readonly Trophy[], reading: Asked): (Message | false)[] {
  const statSaid = (stat: StatName): Message => message(`label.stat.${stat}`);
  const aheadSaid = (one: Trophy, rival: Trophy): Message | false => {
    const stats = one.bonuses.map(({ stat }) => stat).filter((stat) => bonusIn(one, stat) > bonusIn(rival, stat));
    return stats.length > 0 && message('ask.things.ahead', { trophy: one, stats: stats.map(statSaid) });
  };
  if (trophy && other)
    return [
      aheadSaid(trophy, other),
      aheadSaid(other, trophy),
      message('ask.things.pair', { isAlike: !!trophy.group && trophy.group === other.group }),
    ];
  const stat = trophy?.bonuses[0]?.stat;
  if (!trophy || !stat || !reading.clues.has('worth', 'good', 'better')) return [];
  const fight = fightAsked(facts, reading) ?? fightsOf(facts).at(-1);
  const others = strongestIn(trophiesAt(facts, fight), stat).filter(
    (each) => each.category === trophy.category && bonusIn(each, stat) > bonusIn(trophy, stat),
  );
  return [
    message('ask.things.rivals', {
      trophy,
      stat: statSaid(stat),
      others: firstFew(others, DESCRIBED + 1),
      boss: fight && bossOf(facts, fight),
    }),
  ];
}

export function trophiesWording(facts: Facts, trophies: readonly Trophy[], reading: Asked): Wording {
  const { clues, about } = reading;
  const described = trophies.slice(0, DESCRIBED).map((trophy) => trophySaid(facts, trophy));
  if (clues.enemy && about?.includes('reward'))
    return told(message('ask.things.reward', { enemy: clues.enemy, trophies }), ...described);
  const verdict = clues.sets('trophy') ? verdictOn(facts, trophies, reading) : [];
  const enhancing =
    trophies.length === 1 &&
    !!trophies[0]?.maxPlus &&
    !isSoldEnhanced(trophies[0]) &&
    isEnhancing(clues) &&
    enhancingSaid(facts, reading);
  const isCostAsked = clues.has('need', 'help', 'howMany', 'detail');
  if (clues.sets('trophy'))
    return told(
      isCostAsked && enhancing,
      ...(trophies.length > 1 || fightAsked(facts, reading) ? [...verdict, ...described] : [...described, ...verdict]),
      !isCostAsked && enhancing,
      clues.sets('stack') && message('ask.things.trophiesStack'),
    );
  if (clues.sets('family') || clues.sets('category'))
    return told(
      ...described,
      trophies.length > DESCRIBED && message('ask.things.more', { things: trophies.slice(DESCRIBED) }),
    );
  const fight = fightAsked(facts, reading);
  const isLimited = fight && trophies.length > 0 && trophies.every((each) => trophiesAt(facts, fight).includes(each));
  const order = (trophy: Trophy): number => {
    const { journey = 1, firstFight } = sourceOf(facts, trophy) ?? {};
    return journey * 100 + (fightsOf(facts).find((each) => each.fight === firstFight)?.order ?? 99);
  };
  const [earliest] = trophies.toSorted((a, b) => order(a) - order(b));
  const isUntold = earliest && !isLimited && trophies.indexOf(earliest) >= DESCRIBED;
  return listing(
    message('ask.things.trophies', { count: trophies.length }),
    firstFew(trophies, DESCRIBED + 2),
    isLimited && message('ask.things.by', { boss: bossOf(facts, fight) }),
    ...described,
    isUntold && message('ask.things.earliest', { trophy: earliest }),
    isUntold && trophySaid(facts, earliest),
  );
}
