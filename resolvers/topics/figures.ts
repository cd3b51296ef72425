import type { Facts, Fighter, PoolName, SetPiece, StatBlock } from '../../core/facts.ts';
import { bossesOf, isEnemy, playableHeroes } from '../../core/lookup.ts';
import type { Mechanic } from '../../core/mechanics.ts';
import { type RulesetName, rulesetOf } from '../../core/ruleset.ts';
import type { Option } from '../../core/verdicts/mechanic.ts';
import { MECHANIC_RULES } from '../../core/verdicts/mechanics/index.ts';
import { defaultOptionsOf } from '../../core/verdicts/options.ts';
import { type Message, type MessageId, message, type Value } from '../../messages/message.ts';

// What the glossary takes from the facts, so that an import or a correction reaches it too.

type TopicId<Id = MessageId> = Id extends `topic.${infer Topic}.title` ? Topic : never;

export interface Entry {
  slug: string;
  title: Message;
  /** The first answers "what is it?" on its own. */
  paragraphs(facts: Facts): Message[];
  /** Slugs. */
  related: string[];
  /** For `ask`. */
  question: Message;
}

export function entry(id: TopicId, related: string[], paragraphs: Entry['paragraphs']): Entry {
  const slug = id.replace(/[A-Z]/g, '-$&').toLowerCase();
  return { slug, title: message(`topic.${id}.title`), paragraphs, related, question: message(`topic.${id}.question`) };
}

export function optionsFor(fighter: Fighter, mechanic: Mechanic, rules: RulesetName = 'ARTICLE'): readonly Option[] {
  return defaultOptionsOf(fighter, MECHANIC_RULES[mechanic], rulesetOf(rules));
}

export function heroesWith(facts: Facts, mechanic: Mechanic): Fighter[] {
  return playableHeroes(facts).filter((hero) => optionsFor(hero, mechanic).length > 0);
}

/** "Benita and Elena have one." */
export function whoHas(facts: Facts, mechanic: Mechanic): Message {
  const heroes = heroesWith(facts, mechanic);
  return message('topic.whoHas', {
    heroes,
    count: heroes.length,
    everyone: heroes.length === playableHeroes(facts).length,
  });
}

export function forHero(value: Value | null | undefined, hero: Fighter): Message {
  return message('topic.forHero', { value, hero });
}

export function enemiesWith(facts: Facts, mechanic: Mechanic): Fighter[] {
  return facts.fighters.filter((fighter) => isEnemy(fighter) && optionsFor(fighter, mechanic).length > 0);
}

export function bossesWith(facts: Facts, fits: (piece: SetPiece) => boolean): { bosses: Fighter[]; count: number } {
  const bosses = bossesOf(facts).filter(({ setPieces }) => setPieces?.some(fits));
  return { bosses, count: bosses.length };
}

export function highestPriority(hero: Fighter): number {
  return Math.max(0, ...optionsFor(hero, 'COUNTER').map(({ part }) => part.priority ?? 0));
}

export function prioritiesOf({ pools }: Facts, pool: PoolName): number[] {
  return pools[pool].priorities.map(({ priority }) => priority);
}

export function spanSaid(figures: readonly number[]): Message {
  const [min, ...higher] = [...new Set(figures)].sort((a, b) => a - b);
  return message('topic.span', { min, max: higher.at(-1) });
}

/** From the lowest to the highest figure of some fighters, as they are first met. */
export function statSpan(fighters: readonly Fighter[], stat: keyof StatBlock): Message {
  return spanSaid(fighters.flatMap(({ stats }) => (typeof stats[0]?.[stat] === 'number' ? stats[0][stat] : [])));
}
