import { MECHANIC_TABLE } from '../../core/mechanics.ts';
import { guardWithCounter } from '../../core/verdicts/mechanics/parry.ts';
import type { Intent } from '../kinds.ts';
import type { Clues } from '../reading/clues.ts';
import { is } from '../reading/items.ts';

/** Mentioned in passing more often than asked about, so any other topic comes first. */
const LESSER_TOPICS = new Set(['journeys', 'damage', 'stamina', 'traps', 'critical-hits']);

export function topic(slug: string): Intent {
  return { kind: 'TOPIC', topic: slug };
}

function topicsOf({ hero, mechanics, topics, elements, has, sets }: Clues): string[] {
  const ofMechanics = mechanics.map((mechanic) => MECHANIC_TABLE[mechanic].slug);
  const [main, lesser] = [
    topics.filter((each) => !LESSER_TOPICS.has(each)),
    topics.filter((each) => LESSER_TOPICS.has(each)),
  ];
  if (hero && mechanics.includes('PARRY') && guardWithCounter(hero)) return ['terrences-parry'];
  if (mechanics.includes('PARRY') && mechanics.includes('COUNTER')) return ['parry-and-counter'];
  // Every player starts as Terrence, whose Parry is another thing.
  if (!hero && mechanics.join() === 'PARRY' && has('how') && !has('work', 'who') && topics.length === 0)
    return ['parry', 'terrences-parry'];
  if (mechanics.join() === 'DODGE' && elements.length > 0 && has('cure')) return ['statuses'];
  if (sets('trap')) return ['traps'];
  const named = [
    ...main,
    ...ofMechanics.filter((slug) => slug !== 'block' || !main.some((each) => each.includes('guard'))),
    ...lesser,
  ];
  if (named.length > 0) return named;
  if (has('phases') || sets('phase')) return ['phases'];
  if (has('ranged') && (!hero || hero.variants.length > 0)) return ['bullets'];
  if (has('heal')) return ['healing'];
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
