import type { Facts, Fighter } from '../../core/facts.ts';
import { findFighter, nameKey } from '../../core/names/lookups.ts';

/** The templates that are about no one fighter. */
const TOPICS = ['story', 'items'] as const;
export type Topic = (typeof TOPICS)[number];

export function templateSubject(facts: Facts, name: string, parameter: string): Fighter | Topic {
  return TOPICS.find((topic) => topic === nameKey(name)) ?? findFighter(facts, name, 'ENEMY', parameter);
}
