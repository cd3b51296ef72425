import { InputError } from '../core/errors.ts';
import type { Facts, Fighter } from '../core/facts.ts';
import { isEnemy, playableHeroes } from '../core/lookup.ts';
import { nameOf, possessiveOf } from '../core/wording.ts';
import type { Cast } from './reading/cast.ts';
import type { Item } from './reading/items.ts';

/** They all work on the built-in facts. */
export const EXAMPLE_QUESTIONS = [
  'How do I beat the Holy Father?',
  "Can Terrence counter the Holy Father's grab?",
  "Which of the Usurper's attacks can't be blocked?",
  'When do I counter as Terrence?',
  'How many hits does Viola need to kill the Dog?',
  'What is the difference between a parry and a counter?',
] as const;

/** Why a question can't be answered. `notUnderstood` turns it into the error that the caller gets. */
export class Refusal {
  readonly message: string;
  /** The words at fault. */
  readonly items: readonly Item[];

  constructor(message: string, items: readonly Item[]) {
    this.message = message;
    this.items = items;
  }
}

function aboutEnemy(enemy: Fighter, hero: Fighter | undefined): string[] {
  const whom = nameOf(enemy);
  return [
    hero ? `How do I beat ${whom} as ${nameOf(hero)}?` : `How do I beat ${whom}?`,
    hero ? `How many hits does ${nameOf(hero)} need to kill ${whom}?` : `Which hero is best against ${whom}?`,
    `Which of ${possessiveOf(enemy)} attacks can't be blocked?`,
    `What is ${whom} weak to?`,
  ];
}

function aboutHero(hero: Fighter): string[] {
  const who = nameOf(hero);
  return [
    `Which talent should ${who} buy next?`,
    `Which bosses are hardest for ${who}?`,
    `What is ${possessiveOf(hero)} dodge window?`,
  ];
}

/** The nearest questions about the fighters that were recognised. */
export function questionsAbout(facts: Facts, { heroes, enemies }: Pick<Cast, 'heroes' | 'enemies'>): string[] {
  const hero = heroes.find((each) => playableHeroes(facts).includes(each));
  const enemy = enemies.find((each) => isEnemy(each) && each.moves.length > 0);
  if (enemy) return aboutEnemy(enemy, hero);
  return hero ? aboutHero(hero) : [...EXAMPLE_QUESTIONS];
}

export function notUnderstood(
  facts: Facts,
  { message, items }: Refusal,
  cast: Pick<Cast, 'heroes' | 'enemies'>,
): InputError {
  const words = items.map(({ text }) => text);
  return new InputError('NOT_UNDERSTOOD', message, { parameter: 'q', words, examples: questionsAbout(facts, cast) });
}
