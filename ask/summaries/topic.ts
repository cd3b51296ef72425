import type { Facts } from '../../core/facts.ts';
import { playableHeroes } from '../../core/lookup.ts';
import { MECHANIC_TABLE } from '../../core/mechanics.ts';
import { type Message, message } from '../../messages/message.ts';
import { heroesWith } from '../../resolvers/topics/figures.ts';
import type { topic } from '../../resolvers/topics/index.ts';
import type { AnswerOf, Asked } from '../targets.ts';
import { said, told, type Wording } from './wording.ts';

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
  return told(lead, ...entries.map(({ summary }) => said(summary)));
}
