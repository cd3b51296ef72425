import type { Facts } from '../../core/facts.ts';
import { playableHeroes } from '../../core/lookup.ts';
import { MECHANIC_TABLE } from '../../core/mechanics.ts';
import { sentence } from '../../core/wording.ts';
import { heroesWith, namesOf } from '../../resolvers/topics/figures.ts';
import type { Topic } from '../../resolvers/topics/index.ts';
import type { Asked } from '../targets.ts';
import type { Wording } from './wording.ts';

/** "Who can parry?" and "how does Viola parry?" are answered before the mechanic is explained. */
function whoCan(facts: Facts, { slug }: Topic, { clues }: Asked): string | undefined {
  const { mechanic, cast, has, isNegated } = clues;
  if (!mechanic || MECHANIC_TABLE[mechanic].slug !== slug) return undefined;
  const { verb } = MECHANIC_TABLE[mechanic];
  const able = heroesWith(facts, mechanic);
  const unable = (cast.heroes.length > 0 ? cast.heroes : playableHeroes(facts)).filter((hero) => !able.includes(hero));
  if (cast.heroes.length === 0 && !has('who', 'heroes')) return undefined;
  if (unable.length > 0 && (isNegated || cast.heroes.length > 0)) return sentence(`${namesOf(unable)} can't ${verb}`);
  const named = (cast.heroes.length > 0 ? cast.heroes : able).filter((hero) => !cast.excluded.includes(hero));
  return sentence(`${namesOf(named)} can ${verb}${has('attackClass') ? ', if the attack allows it' : ''}`);
}

/** `entries` are those that the question compares. */
export function topicWording(facts: Facts, entries: [Topic, ...Topic[]], reading: Asked | undefined): Wording {
  const lead = reading && entries.length === 1 ? whoCan(facts, entries[0], reading) : undefined;
  return { summary: [lead, ...entries.map(({ summary }) => summary)].filter(Boolean).join(' ') };
}
