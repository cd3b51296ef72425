import { InputError } from '../core/errors.ts';
import type { Facts, Fighter, Move } from '../core/facts.ts';
import { isKnownAttack } from '../core/guides/attacks.ts';
import { baseName } from '../core/guides/words.ts';
import { isAttack, isEnemy, playableHeroes } from '../core/lookup.ts';
import { unknownMove } from '../core/names/lookups.ts';
import { languageFor, spokenFor } from '../messages/languages.ts';
import { type Message, message } from '../messages/message.ts';
import { refusal } from '../resolvers/refusal.ts';
import type { Cast } from './reading/cast.ts';
import { type Item, quoted } from './reading/items.ts';

/** They all work on the built-in facts. */
export const EXAMPLE_QUESTIONS = (['beat', 'counter', 'unblockable', 'window', 'hitsToKill', 'topic'] as const).map(
  (id) => message(`question.example.${id}`),
);

/** Why a question can't be answered. `errorOf` turns it into the error that the caller gets. */
export class Refusal {
  readonly reason: Message;
  /** The words at fault. */
  readonly items: readonly Item[];
  /** Those who were recognised, whom the offered questions are about. */
  cast: Pick<Cast, 'heroes' | 'enemies'> = { heroes: [], enemies: [] };

  constructor(reason: Message, items: readonly Item[] = []) {
    this.reason = reason;
    this.items = items;
  }

  about(cast: Cast): this {
    this.cast = cast;
    return this;
  }
}

/** A refusal that quotes the words at fault. */
export function blaming(
  why: 'oneAtATime' | 'cannotExclude' | 'whoseMove' | 'whoseTalent' | 'unusable',
  shown: readonly Item[],
  atFault = shown,
): Refusal {
  return new Refusal(message(`reading.refusal.${why}`, { words: quoted(shown) }), atFault);
}

function aboutEnemy(enemy: Fighter, hero: Fighter | undefined): Message[] {
  return [
    message('question.beat', { enemy, hero }),
    hero ? message('question.hitsToKill', { enemy, hero }) : message('question.bestHero', { enemy }),
    message('question.openings', { enemy }),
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

/** Each in its first form. */
function attacksOf(enemy: Fighter): Move[] {
  const attacks = enemy.moves.filter((move) => isAttack(move) && isKnownAttack(enemy, move));
  return attacks.filter((move) => move === attacks.find(({ name }) => baseName(name) === baseName(move.name)));
}

export function attacksOffered(enemy: Fighter): Message {
  return message('ask.attack.offered', { moves: attacksOf(enemy) });
}

/** For an attack that was described, and that looks like none of the enemy's. */
export function unknownAttack(enemy: Fighter, words: readonly Item[]): InputError {
  const { details } = unknownMove(enemy, words.map(({ text }) => text).join(' '), 'q');
  return refusal('UNKNOWN_MOVE', message('reading.refusal.pickAttack', { enemy, moves: attacksOf(enemy) }), details);
}

/** The error that the caller gets, in the language of the answer. */
export function errorOf(facts: Facts, error: Refusal | InputError, lang: string): InputError {
  const language = languageFor(spokenFor(lang));
  if (!(error instanceof Refusal)) return error.inLanguage(language);
  const words = error.items.map(({ text }) => text);
  const examples = questionsAbout(facts, error.cast).map(language.say);
  return new InputError(
    'NOT_UNDERSTOOD',
    error.reason,
    { parameter: 'q', words, given: words[0], examples },
    () => language,
  );
}
