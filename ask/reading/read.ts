import { InputError } from '../../core/errors.ts';
import type { Facts, Fighter } from '../../core/facts.ts';
import { playableHeroes } from '../../core/lookup.ts';
import { type Message, message } from '../../messages/message.ts';
import { refusal } from '../../resolvers/refusal.ts';
import { blaming, notUnderstood, Refusal } from '../refusals.ts';
import { type Cast, castOf } from './cast.ts';
import { type Clues, cluesOf } from './clues.ts';
import { type Intent, ruleFor } from './intents/index.ts';
import { type Item, is, isCue, isMove, isUnknown } from './items.ts';
import { refuseConditions, refuseLeftovers, refuseOffTopic, refuseStranger, refuseUnknownMove } from './leftovers.ts';
import { movesFitting } from './moves.ts';
import { namedMoves } from './owners.ts';
import { type Qualifiers, qualifiersOf, refuseBorrowedMove } from './qualifiers.ts';
import { settle } from './settle.ts';
import { type Token, tokenize } from './tokens.ts';
import { scanMending } from './typos.ts';
import { languageOf, withVariants } from './vocabulary.ts';

export const MAX_QUESTION_LENGTH = 300;
/** Each name is weighed against the others. */
const MOST_NAMES = 10;

/** Those whom the caller named beside the question. */
export interface Given {
  hero?: Fighter;
  enemy?: Fighter;
}

export interface Reading extends Intent {
  clues: Clues;
  /** Every one must reach the query, or be refused. */
  qualifiers: Qualifiers;
  lang: string;
  /** What a player should know of how it was read. */
  notes: Message[];
  /** The unknown words that were passed over. */
  ignored: string[];
}

/** Reads a question: first the names, then the intent, then the qualifiers. Throws `InputError`. */
export function readQuestion(facts: Facts, typed: string, { hero, enemy }: Given = {}): Reading {
  if (!enemy) return read(facts, typed, { hero });
  try {
    const alone = read(facts, typed, { hero });
    if (!isPointing(alone)) return alone;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return read(facts, typed, { hero, enemy });
}

/** Whether a question that has an answer with no enemy is still about the one given, as "can I parry this?" is. */
function isPointing({ kind, about, clues }: Reading): boolean {
  if (clues.enemy) return false;
  const points = clues.has('that', 'his') || clues.sets('word');
  // In "what is that mark?", "that" is no enemy.
  if (kind === 'TOPIC') {
    return clues.topics.length === 0 && !clues.has('explain', 'work') && (points || clues.has('moves', 'attackClass'));
  }
  if (kind === 'WINDOWS') return points;
  if (kind === 'FIGHTER' || kind === 'MOVES') return clues.isHeroGiven && points && !clues.has('my');
  return kind === 'DAMAGE' || (kind === 'TALENTS' && about?.[0] === 'next');
}

function read(facts: Facts, typed: string, given: Given): Reading {
  const question = typed.normalize('NFKC');
  if (question.replaceAll('...', '…').length > MAX_QUESTION_LENGTH && question.length > typed.length) {
    throw refusal('LIMIT_EXCEEDED', message('reading.refusal.tooLong', { max: MAX_QUESTION_LENGTH }), {
      parameter: 'q',
    });
  }
  const tokens = tokenize(question);
  const language = languageOf(tokens);
  const scene = { facts, question, language, given: [given.hero, given.enemy].filter((each) => each !== undefined) };
  const scanned = scanMending(scene, withVariants(language, tokens));
  const { items } = scanned;
  const names = items.filter(({ fighter }) => fighter);
  if (names.length > MOST_NAMES) {
    const crowded = new Refusal(message('reading.refusal.manyNames', { max: MOST_NAMES }), names.slice(MOST_NAMES));
    throw notUnderstood(facts, crowded, { heroes: [], enemies: [] });
  }
  settle(scanned);
  const cast = castOf(facts, items);
  addUnnamed(cast, items, scanned.fighters, given);
  try {
    refuseOffTopic(items);
    refuseConditions(items);
    const clues = cluesOf(items, cast, namedMoves(items, cast, given.hero), given.hero);
    refuseUnknownMove(clues);
    const intent = ruleFor(clues)?.intent(clues);
    if (intent?.kind !== 'TALENTS' || intent.about?.[0] !== 'effect') refuseStranger(facts, clues);
    if (!intent) throw noIntent(clues);
    refuseLeftovers(clues, intent);
    if (intent.kind !== 'TALENTS') refuseBorrowedMove(clues, playableHeroes(facts));
    return {
      ...intent,
      clues,
      qualifiers: qualifiersOf(clues, intent.kind),
      lang: language.code,
      notes: mendingNotes(question, items, scanned.mended, cast),
      ignored: items.filter(isUnknown).map(({ text }) => text),
    };
  } catch (error) {
    throw error instanceof Refusal ? notUnderstood(facts, error, cast) : error;
  }
}

/** Adds the owner of a move that was named alone, or the enemy whom "this" stands for. */
function addUnnamed(cast: Cast, items: readonly Item[], candidates: readonly Fighter[], given: Given): void {
  const known = [...cast.heroes, ...cast.enemies, ...(given.hero && cast.heroes.length === 0 ? [given.hero] : [])];
  for (const { move } of items) {
    const fits = (fighter: Fighter): boolean => move !== undefined && movesFitting(fighter, move).length > 0;
    const owner = known.some(fits) ? undefined : candidates.find(fits);
    const side = owner?.playable ? cast.heroes : cast.enemies;
    const isNamed = items.some(
      (item) => item.fighter && cast.mentions.get(item)?.name.startsWith(owner?.name.replace(/ \(.*/, '') ?? '?'),
    );
    if (owner && side.length === 0 && !isNamed) side.push(owner);
  }
  // A word that is not known may be the name of someone else.
  const isOpen =
    items.some((item) => is(item, 'that', 'his') || isMove(item)) || (items.some(isCue) && !items.some(isUnknown));
  if (given.enemy && cast.enemies.length === 0 && isOpen) cast.enemies.push(given.enemy);
}

function noIntent({ items, cast, has }: Clues): Refusal {
  const names = [...cast.mentions.keys()];
  const enemies = names.filter((item) => cast.enemies.includes(cast.mentions.get(item) as Fighter));
  if (cast.enemies.length > 1) return blaming('oneAtATime', enemies, enemies.slice(1));
  const unknown = items.filter(isUnknown);
  if (names.length > 0) {
    const needsEnemy = cast.enemies.length === 0 && has('help', 'beat', 'deal', 'hits', 'kill', 'oneShot');
    const fighters = [...cast.heroes, ...cast.enemies];
    return new Refusal(
      message(needsEnemy ? 'reading.refusal.whichEnemy' : 'reading.refusal.noQuestion', { fighters }),
      unknown,
    );
  }
  if (has('talents')) return new Refusal(message('reading.refusal.whichHero'));
  return new Refusal(message(items.some(isCue) ? 'reading.refusal.whichFighter' : 'reading.refusal.nothing'), unknown);
}

function mendingNotes(question: string, items: readonly Item[], mended: readonly Token[], cast: Cast): Message[] {
  return items
    .filter((item) => item.tokens.some((token) => mended.includes(token)) && !is(item, 'chatter'))
    .map((item) => {
      const words = item.tokens.map((token) =>
        mended.includes(token) ? token.word : question.slice(token.start, token.end),
      );
      return message('reading.mended', {
        typed: item.text,
        meant: cast.mentions.get(item) ?? message('reading.quoted', { text: words.join(' ') }),
      });
    });
}
