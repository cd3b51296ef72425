import type { Facts, Fighter, StatBlock } from '../../core/facts.ts';
import { isEnemy, playableHeroes } from '../../core/lookup.ts';
import type { Mechanic } from '../../core/mechanics.ts';
import { rulesetOf } from '../../core/ruleset.ts';
import type { Option } from '../../core/verdicts/mechanic.ts';
import { MECHANIC_RULES } from '../../core/verdicts/mechanics/index.ts';
import { defaultOptionsOf } from '../../core/verdicts/options.ts';
import { listed, nameOf, rangeText } from '../../core/wording.ts';

// What the glossary takes from the facts, so that an import or a correction reaches it too.

export interface Entry {
  slug: string;
  title: string;
  /** The first answers "what is it?" on its own. */
  paragraphs(facts: Facts): string[];
  related: string[];
  /** For `ask`. */
  question: string;
}

export function optionsFor(fighter: Fighter, mechanic: Mechanic): readonly Option[] {
  return defaultOptionsOf(fighter, MECHANIC_RULES[mechanic], rulesetOf());
}

export function namesOf(fighters: readonly Fighter[]): string {
  return listed(fighters.map(nameOf)) || 'nobody';
}

export function heroesWith(facts: Facts, mechanic: Mechanic): Fighter[] {
  return playableHeroes(facts).filter((hero) => optionsFor(hero, mechanic).length > 0);
}

/** "Benita and Elena have one." */
export function whoHas(facts: Facts, mechanic: Mechanic): string {
  const heroes = heroesWith(facts, mechanic);
  if (heroes.length === playableHeroes(facts).length) return 'Every hero has one.';
  return `${namesOf(heroes)} ${heroes.length > 1 ? 'have' : 'has'} one.`;
}

export function enemiesWith(facts: Facts, mechanic: Mechanic): Fighter[] {
  return facts.fighters.filter((fighter) => isEnemy(fighter) && optionsFor(fighter, mechanic).length > 0);
}

export function highestPriority(hero: Fighter): number {
  return Math.max(0, ...optionsFor(hero, 'COUNTER').map(({ part }) => part.priority ?? 0));
}

export function enemyPriorities({ pools }: Facts): string {
  return listed(
    pools.enemies.priorities.map(({ priority }) => String(priority)),
    'or',
  );
}

/** From the lowest to the highest figure of some fighters, as they are first met. */
export function spanOf(fighters: readonly Fighter[], stat: keyof StatBlock): string {
  const figures = fighters.flatMap(({ stats }) => (typeof stats[0]?.[stat] === 'number' ? stats[0][stat] : []));
  return figures.length === 0
    ? 'an unknown amount'
    : rangeText({ min: Math.min(...figures), max: Math.max(...figures) }).replace('-', ' to ');
}
