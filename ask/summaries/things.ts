import { effectSaid } from '../../core/builds/trophy-effects.ts';
import type { Ailment, AilmentKind, Facts, Item, StatName, Trophy } from '../../core/facts.ts';
import { ailmentSaid, findSaid, itemSaid } from '../../core/story/items.ts';
import { type Message, message, paragraph } from '../../messages/message.ts';
import type { Asked } from '../targets.ts';
import { SHARES } from './growth.ts';
import { firstFew, listing, told, type Wording } from './wording.ts';

const DESCRIBED = 3;
const LISTED = 14;

/** What each word of a question may ask an item or a trophy to raise or to cure. */
export const STATS: Record<string, StatName[]> = {
  hp: ['hp'],
  attack: ['attack'],
  damage: ['attack'],
  defence: ['defence'],
  physical: ['defence'],
  stamina: ['stamina', 'staminaRegen'],
  poise: ['poise'],
  crit: ['critRate', 'critDamage'],
  'critical-hits': ['critRate', 'critDamage'],
  sanity: ['sanity'],
  fire: ['fireResistance'],
  poison: ['poisonResistance'],
  arcane: ['arcaneResistance'],
  dark: ['darkResistance'],
  pierce: ['pierceResistance'],
};
export const AILMENTS: Record<string, AilmentKind> = {
  fire: 'BURN',
  poison: 'POISON',
  bleed: 'BLEED',
  corrosion: 'CORROSION',
  blind: 'BLIND',
  mist: 'MIST',
  stun: 'STUN',
};
/** By the game's numbers for trophies' effects. */
const EFFECTS: Record<string, number[]> = {
  sanity: [116, 124],
  heal: [101],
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

const OF_ATTACK = [104, 105, 121];

function idsOf({ clues }: Asked, name: 'item' | 'trophy'): number[] {
  return clues.items.flatMap(({ sets }) => (sets[name] ? Number(sets[name]) : []));
}

/** "Defence" also brings up the topic of damage, and is no wish for more attack. */
function wantedBy({ about = [] }: Asked): string[] {
  const isGuarding = about.some((word) => STATS[word]?.[0]?.endsWith('Resistance') || word === 'defence');
  const wanted = about.filter((word) => word !== 'damage' || !isGuarding);
  return wanted.join() === 'resist' ? ['fire', 'poison', 'arcane', 'dark'] : wanted;
}

export function ailmentsNamed({ ailments = [] }: Facts, words: readonly string[]): Ailment[] {
  return words.flatMap((word) => {
    const own = ailments.filter(({ kind }) => kind === AILMENTS[word]);
    return own.find(({ hits }) => hits > 1) ?? own.slice(0, 1);
  });
}

/** The items that a question names, or that do what it looks for. Cures come first. */
export function itemsMeant(facts: Facts, reading: Asked): Item[] {
  const { items = [], statuses } = facts;
  const named = idsOf(reading, 'item');
  if (named.length > 0) return items.filter(({ id }) => named.includes(id));
  const plain = items.filter(({ how }) => how !== 'BLESSING');
  const wanted = wantedBy(reading);
  if (wanted.includes('ranged')) return plain.filter(({ kind }) => kind === 'THROWABLE');
  const cures = ({ cures }: Item): boolean =>
    wanted.some((word) => cures?.some((kind) => kind === AILMENTS[word] || word === 'statuses'));
  const helps = (item: Item): boolean =>
    wanted.some(
      (word) =>
        STATS[word]?.some((stat) => stat === statuses?.find(({ id }) => id === item.status)?.stat) ||
        (word === 'sanity' && (item.sanityPerSecond ?? 0) > 0) ||
        (['heal', 'hp', 'survive'].includes(word) && (item.healPerMille ?? item.hpPerSecond) !== undefined),
    );
  const [curing, helping] = [plain.filter(cures), plain.filter(helps)];
  const found = reading.clues.has('resist') ? [...helping, ...curing] : [...curing, ...helping];
  return found.length > 0
    ? [...new Set(found)]
    : plain.filter(({ seconds }) => seconds || !reading.clues.has('howLong'));
}

export function itemsWording(facts: Facts, items: readonly Item[], reading: Asked): Wording {
  const { has, sets } = reading.clues;
  const isNamed = sets('item');
  const described = items
    .slice(0, DESCRIBED)
    .map((item) =>
      paragraph([
        message('ask.things.item', { item, effect: itemSaid(facts, item) }),
        (isNamed || items.length < DESCRIBED || has('where')) && findSaid(facts, item),
      ]),
    );
  const stacking = sets('stack') && message('ask.things.stacking');
  const rest = items.slice(DESCRIBED);
  const lasting = has('timing', 'howLong') && !isNamed ? ailmentsNamed(facts, wantedBy(reading)) : [];
  return told(
    ...lasting.map((item) => message('ask.things.item', { item, effect: ailmentSaid(facts, item) })),
    stacking,
    ...described,
    rest.length > 0 && message('ask.things.more', { things: firstFew(rest, LISTED) }),
  );
}

/** The trophies that a question names, or else those that give most of what it looks for. */
export function trophiesMeant({ trophies = [] }: Facts, reading: Asked): Trophy[] {
  const named = idsOf(reading, 'trophy');
  if (named.length > 0) return trophies.filter(({ id }) => named.includes(id));
  const sets = reading.clues.items.flatMap(({ sets: { family } }) =>
    family ? [trophies.filter(({ name }) => name.startsWith(`${family}'s`))] : [],
  );
  // Each set gets its turn among the few that are described.
  if (sets.length > 0)
    return sets
      .flatMap((set) => set.map((trophy, at) => ({ trophy, at })))
      .sort((a, b) => a.at - b.at)
      .map(({ trophy }) => trophy);
  const wanted = wantedBy(reading);
  // One who asks for an effect is not helped by the many trophies that only raise a stat.
  const [condition] = reading.clues.items.flatMap(
    ({ sets }) => sets.effect ?? (sets.abnormal && wanted.length > 1 ? 'abnormal' : []),
  );
  const isGuarding = reading.clues.has('take', 'defence', 'resist', 'survive');
  const types = (condition ? [condition] : wanted).flatMap((word) => EFFECTS[word] ?? []);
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
  const worthOf = ({ bonuses }: Trophy): number => {
    const own = bonuses.filter(({ stat }) => wanted.some((word) => STATS[word]?.includes(stat) && stat !== unwanted));
    return Math.max(0, ...own.map(({ values, roll }) => values[0] ?? roll?.min ?? 0));
  };
  const isEffectEnough = special.length > 0 && (condition || !wanted.includes('sanity'));
  return [
    ...new Set([
      ...special,
      ...(isEffectEnough ? [] : trophies.filter(worthOf).sort((a, b) => worthOf(b) - worthOf(a))),
    ]),
  ];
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
  const source = facts.trophySources?.find((each) => each.trophy === trophy.id);
  const found = source ? findSaid(facts, source) : message('ask.things.noSource');
  return paragraph([
    message('ask.things.trophy', { trophy, bonuses, category: trophy.category }),
    trophy.effect && effectSaid(trophy.effect),
    found,
  ]);
}

export function trophiesWording(facts: Facts, trophies: readonly Trophy[], { clues }: Asked): Wording {
  const described = trophies.slice(0, DESCRIBED).map((trophy) => trophySaid(facts, trophy));
  if (clues.sets('trophy')) return told(...described, clues.sets('stack') && message('ask.things.trophiesStack'));
  if (clues.sets('family'))
    return told(
      ...described,
      trophies.length > DESCRIBED && message('ask.things.more', { things: trophies.slice(DESCRIBED) }),
    );
  return listing(
    message('ask.things.trophies', { count: trophies.length }),
    firstFew(trophies, DESCRIBED + 2),
    ...described.slice(0, 2),
  );
}
