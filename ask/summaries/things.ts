import type { Ailment, AilmentKind, Facts, Item, StatName } from '../../core/facts.ts';
import { ailmentSaid, findSaid, itemSaid } from '../../core/story/items.ts';
import { type Message, message, paragraph } from '../../messages/message.ts';
import type { Asked } from '../targets.ts';
import { elementSaid, firstFew, told, type Wording } from './wording.ts';

export const DESCRIBED = 3;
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
export function idsOf({ clues }: Asked, name: 'item' | 'trophy'): number[] {
  return clues.items.flatMap(({ sets }) => (sets[name] ? Number(sets[name]) : []));
}

/** "Defence" also brings up the topic of damage, and is no wish for more attack. */
export function wantedBy({ about = [] }: Asked): string[] {
  const isGuarding = about.some((word) => STATS[word]?.[0]?.endsWith('Resistance') || word === 'defence');
  // Beside a buff, "drink" and "potion" are no wish to heal.
  const isBuff = isGuarding || about.includes('attack');
  const wanted = about.filter((word) => (word !== 'damage' || !isGuarding) && (word !== 'heal' || !isBuff));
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
  if (named.length > 0) {
    // "Fire Jars or throwing knives?" names one, and the kind of the other.
    const isWider = reading.clues.has('ranged') && reading.clues.has('or', 'and') && named.length === 1;
    const others = items.filter(({ id, power }) => isWider && power && !named.includes(id));
    return [...items.filter(({ id }) => named.includes(id)), ...others];
  }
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

export function onBossesSaid({ fighters }: Facts, status: string): Message {
  const bosses = fighters.filter(({ boss }) => boss);
  const immune = bosses.filter(({ immunities }) => immunities?.includes(status)).length;
  return message('ask.things.onBosses', { status: elementSaid(status), immune, count: bosses.length });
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
  const [first, second] = items;
  const isPair = isNamed && first?.group !== undefined && second?.group !== undefined;
  const stacking = isPair
    ? message('ask.things.replace', { items: [first, second], isAlike: first.group === second.group })
    : (sets('stack') || has('condition')) && message('ask.things.stacking');
  const isAtBosses = first?.kind === 'THROWABLE' && has('bosses') && !reading.clues.enemy;
  const rest = items.slice(DESCRIBED);
  const lasting = has('timing', 'howLong') && !isNamed ? ailmentsNamed(facts, wantedBy(reading)) : [];
  return told(
    ...lasting.map((item) => message('ask.things.item', { item, effect: ailmentSaid(facts, item) })),
    isAtBosses && (!isNamed || !first.ailment) && message('ask.things.thrownAtBosses'),
    isAtBosses && !isNamed && onBossesSaid(facts, 'blind'),
    stacking,
    ...described,
    rest.length > 0 && message('ask.things.more', { things: firstFew(rest, LISTED) }),
  );
}
