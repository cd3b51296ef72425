import type { Facts } from '../../core/facts.ts';
import { playableHeroes } from '../../core/lookup.ts';
import { MECHANIC_TABLE } from '../../core/mechanics.ts';
import { ailmentSaid } from '../../core/story/items.ts';
import { type Message, message } from '../../messages/message.ts';
import { heroesWith } from '../../resolvers/topics/figures.ts';
import type { topic } from '../../resolvers/topics/index.ts';
import type { AnswerOf, Asked } from '../targets.ts';
import { abnormalSaid, attributesSaid } from './growth.ts';
import { ailmentsNamed } from './things.ts';
import { told, type Wording } from './wording.ts';

type Topic = AnswerOf<typeof topic>;

/** "Who can parry?" and "how does Viola parry?" are answered before the mechanic is explained. */
function whoCan(facts: Facts, { slug }: Topic, { clues }: Asked): Message | undefined {
  const { mechanic, cast, has, isNegated } = clues;
  if (!mechanic || MECHANIC_TABLE[mechanic].slug !== slug) return undefined;
  const able = heroesWith(facts, mechanic);
  const unable = (cast.heroes.length > 0 ? cast.heroes : playableHeroes(facts)).filter((hero) => !able.includes(hero));
  if (cast.heroes.length === 0 && !has('who', 'heroes')) return undefined;
  if (unable.length > 0 && (isNegated || cast.heroes.length > 0))
    return message('ask.heroes.unable', { heroes: unable, mechanic });
  const heroes = (cast.heroes.length > 0 ? cast.heroes : able).filter((hero) => !cast.excluded.includes(hero));
  return message('ask.heroes.able', { heroes, mechanic, isOfAnAttack: has('attackClass') });
}

/** `entries` are those that the question compares. */
export function topicWording(facts: Facts, entries: [Topic, ...Topic[]], reading: Asked | undefined): Wording {
  const lead = reading && entries.length === 1 && whoCan(facts, entries[0], reading);
  if (!reading || entries.length > 1) return told(...entries.map(({ summary }) => summary));
  const { has, elements } = reading.clues;
  const [{ slug, summary, text }] = entries;
  const ailments = slug === 'statuses' ? ailmentsNamed(facts, elements) : [];
  const named = ailments.map((each) => message('ask.things.item', { item: each, effect: ailmentSaid(facts, each) }));
  const { clues } = reading;
  const hero = clues.hero ?? playableHeroes(facts)[0];
  if (hero && slug === 'attributes') named.push(...attributesSaid(facts, hero, clues));
  const abnormal = hero && slug === 'sanity' && (clues.cast.heroes.length > 0 || has('hp')) && abnormalSaid(hero);
  if (slug === 'sanity' && has('heal') && has('bosses')) return told(text[0], summary, ...text.slice(1));
  // An entry ends with what to do.
  return told(
    lead,
    abnormal,
    ...named,
    ...(has('cure', 'deal') ? [text.at(-1), summary, ...text.slice(0, -1)] : [summary, ...text]),
  );
}
