import { ATTRIBUTES } from '../../core/facts.ts';
import type { Intent } from '../kinds.ts';
import type { Clues } from '../reading/clues.ts';
import { talentsTold } from '../reading/effects.ts';
import { is, isStrange } from '../reading/items.ts';
import { topic, topicIntent } from './topics.ts';

// The requests for what a hero can buy, wear and carry.

const OF_ITEMS = new Set(
  'hp heal survive attack damage defence physical stamina sanity ranged statuses fire poison arcane dark bleed corrosion blind mist stun'.split(
    ' ',
  ),
);
const NO_EFFECTS = new Set(['where', 'level', 'stats', 'journeys']);

/** What a talent, a trophy or an item should do. */
export function effectsWanted({ mechanic, facts, topics, elements, has, items }: Clues): string[] {
  const hazards = items.flatMap(({ sets }) => sets.hazard ?? []);
  const deeds = (['damage', 'heal', 'ranged', 'survive', 'lastStand', 'carry'] as const).filter((tag) => has(tag));
  const wanted = [...(mechanic ? [mechanic] : []), ...elements, ...hazards, ...facts, ...topics, ...deeds];
  const effects = [...new Set(wanted)].filter((word) => !NO_EFFECTS.has(word));
  // "Talent priority" asks what to buy first, and "stamina recovery" is no healing.
  const isLoose = (word: string): boolean =>
    (word === 'priority' && !mechanic && !has('most', 'better')) ||
    (word === 'heal' &&
      !has('items', 'damage') &&
      effects.some((other) => other === 'stamina' || other === 'sanity' || other === 'rage')) ||
    (has('lastStand') && word !== 'lastStand');
  return effects.filter((word) => !isLoose(word));
}

export function talentIntent(clues: Clues): Intent | undefined {
  const { has, items, hero, enemy } = clues;
  const next: Intent = { kind: 'TALENTS', about: ['next'] };
  if (items.some(({ talents }) => talents)) {
    const asksOn = (has('next') || (has('which') && has('buy', 'talents'))) && !has('worth', 'need');
    return asksOn && items.some((item) => is(item, 'have'))
      ? next
      : { kind: 'TALENTS', about: ['effect', ...(has('or') ? effectsWanted(clues) : [])] };
  }
  const wanted = effectsWanted(clues);
  if (clues.sets('stone')) return next;
  if (has('phases') && hero && !enemy) return { kind: 'TALENTS', about: ['search', 'form'] };
  if (has('heal') && has('trophies')) return { kind: 'TALENTS', about: ['search', 'steal'] };
  if (has('carry') && has('ranged')) return { kind: 'TALENTS', about: ['search', 'bullets'] };
  if (clues.says('carry') && clues.says('heal')) return { kind: 'TALENTS', about: ['search', 'heal', 'carry'] };
  if (wanted.length > 0 && !enemy) return { kind: 'TALENTS', about: ['search', ...wanted] };
  if (talentsTold(clues).length > 0) return { kind: 'TALENTS', about: ['search'] };
  if (hero && has('every') && !has('next', 'most', 'buy')) return { kind: 'TALENTS', about: ['list'] };
  if (!has('talents', 'buy', 'moves') && !hero) return undefined;
  return clues.cast.mentions.size > 0 || has('which', 'next', 'most', 'good') ? next : topic('talents');
}

export function isPlaced({ enemy, sets }: Clues): boolean {
  return enemy !== undefined || sets('chapter') || sets('mode');
}

function topicsIn({ items }: Clues): string[] {
  return items.flatMap(({ sets: { topic } }) => (topic && topic !== 'damage' && !NO_EFFECTS.has(topic) ? topic : []));
}

/** Of a trophy, "upgrade" and "+5" mean its enhancement. */
export function isEnhancing({ sets, has }: Clues): boolean {
  return sets('plus') || sets('enhance') || (has('talents', 'cap') && (has('trophies') || sets('trophy')));
}

export function trophyIntent(clues: Clues): Intent {
  const { has, cast, sets } = clues;
  if (sets('trophy') || sets('family') || (sets('effect') && !clues.enemy)) return { kind: 'TROPHIES' };
  if (sets('category') && !has('most', 'good')) return { kind: 'TROPHIES' };
  const isChoosing = has('most', 'good', 'which', 'worth') || cast.mentions.size > 0;
  const isHowFar = has('buy') && has('howMany');
  if ((isEnhancing(clues) || isHowFar) && (has('how', 'howMany') || !has('which', 'worth', 'most')))
    return topic('trophies');
  // "Someone told me of a trophy that saves you. Which?"
  // In "which trophies give attack" it is the stat.
  const isOfAttack = clues.items.some((item) => is(item, 'moves') && is(clues.items[item.at - 1], 'buy'));
  const asked = [...effectsWanted(clues), ...(isOfAttack ? ['attack'] : [])];
  const wanted = asked.length > 0 ? asked : clues.says('lastStand') ? ['lastStand'] : topicsIn(clues);
  // Against an enemy, a plan weighs these against each other.
  const planned = clues.enemy
    ? ['survive', 'damage', 'attack', 'hp', 'defence', 'resist', 'weak', 'heal']
    : ['survive'];
  if (wanted.some((word) => !planned.includes(word)) && !sets('stack')) return { kind: 'TROPHIES', about: wanted };
  if (sets('stack') || (has('howMany', 'how', 'why', 'explain') && !clues.enemy && !isChoosing))
    return topic('trophies');
  return isChoosing || isPlaced(clues) ? { kind: 'PLAN', about: ['trophies'] } : topic('trophies');
}

export function buildIntent(clues: Clues): Intent {
  const { has, sets, cast, topics, facts } = clues;
  if (has('trophies') && !has('build') && (effectsWanted(clues).length > 0 || sets('enhance')))
    return trophyIntent(clues);
  if (has('scaling') && !sets('attribute')) return topic('attributes');
  if (cast.heroes.length > 1) return topic('attributes');
  if (cast.mentions.size > 0 || isPlaced(clues) || clues.says('die', 'survive')) return { kind: 'PLAN' };
  if (topics.includes('critical-hits') && !sets('attribute'))
    return has('trophies') ? trophyIntent(clues) : topic('critical-hits');
  const isGeneral = ['attribute', ...ATTRIBUTES].some(sets) || topics.includes('attributes') || has('explain', 'cap');
  // A plan can aim at living longer, and at no other single stat.
  const isToLive = has('how') && has('me') && has('hp', 'defence');
  const isOfAStat = !isToLive && facts.some((fact) => !NO_EFFECTS.has(fact));
  return isGeneral || isOfAStat ? topic('attributes') : { kind: 'PLAN' };
}

export function itemIntent(clues: Clues): Intent | undefined {
  const wanted = effectsWanted(clues);
  if (clues.sets('item')) return { kind: 'ITEMS' };
  if (clues.cast.heroes.length > 0 && !clues.enemy && !clues.has('items') && wanted.length > 0)
    return talentIntent(clues);
  if (!clues.has('items') && clues.topics.some((each) => each === 'resilience' || each === 'rage'))
    return topicIntent(clues);
  if (clues.topics.includes('bullets')) return topic('bullets');
  if (
    clues.has('bosses', 'enemies') &&
    clues.elements.length > 0 &&
    !clues.has('items', 'cure', 'which', 'deal', 'help')
  )
    return topicIntent(clues);
  if (
    clues.enemy &&
    !clues.has('cure') &&
    wanted.every((word) => ['heal', 'resist', 'survive', 'carry'].includes(word))
  )
    return { kind: 'GUIDE', about: ['items'] };
  const sought = wanted.filter((word) => OF_ITEMS.has(word));
  if (sought.length > 0) return { kind: 'ITEMS', about: sought };
  // A list of all items is no answer to one who asks for something that we can't read.
  if (wanted.length > 0 || clues.asking.some(isStrange)) return undefined;
  if (clues.has('cure')) return { kind: 'ITEMS', about: ['statuses'] };
  return clues.has('items') && clues.cast.heroes.length === 0 ? { kind: 'ITEMS' } : undefined;
}
