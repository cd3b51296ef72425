import { MECHANIC_TABLE } from '../../core/mechanics.ts';
import { guardWithCounter } from '../../core/verdicts/mechanics/parry.ts';
import type { Intent } from '../kinds.ts';
import type { Clues } from '../reading/clues.ts';
import { is, mechanicOf } from '../reading/items.ts';

/** Mentioned in passing more often than asked about, so any other topic comes first. */
const LESSER_TOPICS = new Set(['journeys', 'damage', 'stamina', 'traps', 'critical-hits']);

export function topic(slug: string): Intent {
  return { kind: 'TOPIC', topic: slug };
}

/** "What is X?" and "how does X work?", with one term or name and nothing else. */
export function isDefining({ asking, has }: Clues): boolean {
  const rest = asking.filter((item) => !is(item, 'filler', 'asks', 'explain', 'work', 'which', 'how', 'subject'));
  return rest.length === 1 && has('explain', 'work', 'which');
}

/** The ailments that a question names, where "stun" is one and no word for Weakening. */
export function statusesNamed(clues: Clues): string[] {
  const { items, elements, has } = clues;
  const isSuffered =
    isDefining(clues) || has('inflict', 'timing', 'howLong', 'cure') || items.some((item) => is(item, 'keeps'));
  const hazards = items.flatMap(({ sets: { hazard } }) => (hazard && (hazard !== 'stun' || isSuffered) ? hazard : []));
  return hazards.length > 0 ? hazards : elements;
}

export function isAboutAStatus(clues: Clues): boolean {
  const { has, elements, cast } = clues;
  if (cast.mentions.size > 0 || clues.sets('item') || has('items', 'trophies', 'talents')) return false;
  const named = statusesNamed(clues);
  const isWhoInflicts = has('inflict') && has('enemies', 'bosses') && !has('me');
  return named.some((status) => isWhoInflicts || !elements.includes(status));
}

function topicsOf(clues: Clues): string[] {
  const { cast, hero, mechanics, topics, elements, has, sets } = clues;
  const ofMechanics = mechanics.map((mechanic) => MECHANIC_TABLE[mechanic].slug);
  const [main, lesser] = [
    topics.filter((each) => !LESSER_TOPICS.has(each)),
    topics.filter((each) => LESSER_TOPICS.has(each)),
  ];
  if (hero && mechanics.includes('PARRY') && guardWithCounter(hero)) return ['terrences-parry'];
  if (mechanics.includes('PARRY') && mechanics.includes('COUNTER')) return ['parry-and-counter'];
  // A shot is not parried but reflected.
  if (mechanics.join() === 'PARRY' && has('ranged')) return ['reflect'];
  // Every player starts as Terrence, whose Parry is another thing.
  if (!hero && mechanics.join() === 'PARRY' && has('how') && !has('work', 'who') && topics.length === 0)
    return ['parry', 'terrences-parry'];
  if (!hero && mechanics.includes('PARRY') && mechanics.includes('BLOCK') && has('me', 'my', 'keeps'))
    return ['terrences-parry'];
  if (mechanics.join() === 'DODGE' && elements.length > 0 && has('cure')) return ['statuses'];
  // "Why do I get staggered?" is a matter of the hero's Poise.
  if (has('poise') && has('me') && has('why', 'keeps') && !has('not', 'enemies', 'bosses')) return ['poise'];
  if (sets('trap')) return ['traps'];
  const named = [
    ...main,
    ...ofMechanics.filter((slug) => slug !== 'block' || !main.some((each) => each.includes('guard'))),
    ...lesser,
  ];
  if (named.length > 0) return named;
  if (has('phases') || sets('phase')) return cast.heroes.length > 0 ? [] : ['phases'];
  if (has('ranged') && !hero && !has('items') && isDefining(clues)) return ['reflect'];
  if (has('ranged') && (!hero || hero.variants.length > 0)) return ['bullets'];
  if (has('heal')) return ['healing'];
  if (sets('journey') && has('enemies', 'bosses')) return ['journeys'];
  if (elements.some((element) => ['bleed', 'poison', 'corrosion', 'blind'].includes(element))) return ['statuses'];
  if (elements.length > 0 || has('damage', 'damageType', 'resist', 'weak'))
    return has('explain', 'work') ? ['damage'] : [];
  return has('timing') && has('explain', 'work', 'which') ? ['windows'] : [];
}

/** A question for the glossary, unless it is about an enemy whom it fails to name. */
export function topicIntent(clues: Clues): Intent | undefined {
  const { has, asking, mechanic } = clues;
  const [topic, ...others] = topicsOf(clues);
  const isAboutSomeone =
    asking.some((item) => is(item, 'that', 'his') && !is(item, 'it')) ||
    (has('that') && has('can') && mechanic !== undefined && !has('work', 'explain', 'which'));
  const isDefinition = has('explain', 'work', 'why') || clues.topics.includes('red-exclamation-mark');
  if (!topic || (!isDefinition && isAboutSomeone && !clues.hero) || (has('where', 'hp') && !isDefinition && !mechanic))
    return undefined;
  return { kind: 'TOPIC', topic, about: others.slice(0, 1) };
}

/** A term or a mechanic in any clause, where the talk is of no one enemy. */
export function generalIntent({ items, enemy, says }: Clues): Intent | undefined {
  const mechanic = items.map(mechanicOf).find(Boolean);
  const isEnemysBar = says('gauge') && says('bosses', 'enemies');
  const slug =
    items.find(({ sets }) => sets.topic)?.sets.topic ??
    (isEnemysBar ? 'resilience' : mechanic && MECHANIC_TABLE[mechanic].slug);
  return slug &&
    !enemy &&
    (isEnemysBar || says('bosses', 'enemies') || !items.some((item) => is(item, 'that', 'his') && !is(item, 'it')))
    ? topic(slug)
    : undefined;
}
