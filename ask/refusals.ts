import type { InputError } from '../core/errors.ts';
import type { Facts, Fighter } from '../core/facts.ts';
import { isEnemy, playableHeroes } from '../core/lookup.ts';
import { languageFor } from '../messages/languages.ts';
import { type Message, message } from '../messages/message.ts';
import { refusal } from '../resolvers/refusal.ts';
import type { Cast } from './reading/cast.ts';
import { type Item, quoted } from './reading/items.ts';

/** They all work on the built-in facts. */
export const EXAMPLE_QUESTIONS = (['beat', 'counter', 'unblockable', 'window', 'hitsToKill', 'topic'] as const).map(
  (id) => message(`question.example.${id}`),
);

/** Why a question can't be answered. `notUnderstood` turns it into the error that the caller gets. */
export class Refusal {
  readonly reason: Message;
  /** The words at fault. */
  readonly items: readonly Item[];

  constructor(reason: Message, items: readonly Item[] = []) {
    this.reason = reason;
    this.items = items;
  }
}

/** A refusal that quotes the words at fault. */
export function blaming(
  why: 'oneAtATime' | 'cannotExclude' | 'whoseMove' | 'whoseTalent' | 'outside' | 'unusable',
  shown: readonly Item[],
  atFault = shown,
): Refusal {
  return new Refusal(message(`reading.refusal.${why}`, { words: quoted(shown) }), atFault);
}

function aboutEnemy(enemy: Fighter, hero: Fighter | undefined): Message[] {
  return [
    message('question.beat', { enemy, hero }),
    hero ? message('question.hitsToKill', { enemy, hero }) : message('question.bestHero', { enemy }),
    message('question.unblockable', { enemy }),
    message('question.weakness', { enemy }),
  ];
}

/** The nearest questions about the fighters that were recognised. */
export function questionsAbout(facts: Facts, { heroes, enemies }: Pick<Cast, 'heroes' | 'enemies'>): Message[] {
  const hero = heroes.find((each) => playableHeroes(facts).includes(each));
  const enemy = enemies.find((each) => isEnemy(each) && each.moves.length > 0);
  if (enemy) return aboutEnemy(enemy, hero);
  if (!hero) return EXAMPLE_QUESTIONS;
  return (['nextTalent', 'hardestBosses', 'dodgeWindow'] as const).map((id) => message(`question.${id}`, { hero }));
}

export function notUnderstood(
  facts: Facts,
  { reason, items }: Refusal,
  cast: Pick<Cast, 'heroes' | 'enemies'>,
): InputError {
  const words = items.map(({ text }) => text);
  return refusal('NOT_UNDERSTOOD', reason, {
    parameter: 'q',
    words,
    examples: questionsAbout(facts, cast).map(languageFor().say),
  });
}
