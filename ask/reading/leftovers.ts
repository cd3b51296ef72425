import type { Facts, Fighter } from '../../core/facts.ts';
import { findFighter, searchFighters, unknownMove } from '../../core/names/lookups.ts';
import { message } from '../../messages/message.ts';
import { type Intent, isAdvice, isExact } from '../kinds.ts';
import { blaming, Refusal, unknownAttack } from '../refusals.ts';
import type { Clues } from './clues.ts';
import {
  beside,
  type Item,
  is,
  isCue,
  isMove,
  isName,
  isQualifier,
  isTelling,
  isUnknown,
  mechanicOf,
  NOTHING,
} from './items.ts';
import { isNumber, isUnspaced } from './tokens.ts';
import { isOrdinary } from './typos.ts';
import { digitsOf } from './vocabulary.ts';

// Chatter goes by, but never a word that could change the answer. These checks tell the two apart by where a word stands.

const LONGEST_PLAIN = 9;

/** The unknown words that run on from an item. */
function runFrom(items: readonly Item[], first: Item, isPart: (item: Item) => boolean = isUnknown): Item[] {
  const end = items.findIndex((item) => item.at > first.at && (!isPart(item) || item.clause !== first.clause));
  return items.slice(first.at, end < 0 ? undefined : end);
}

function isNameLike({ tokens: [first], text }: Item): boolean {
  return first !== undefined && (isUnspaced(text) ? text.length > 1 : first.word.length > 3 && !isOrdinary(first.word));
}

/** Words that stand where a fighter should: after "beat", "against" or "counter", or before "'s". */
function strangerOf({ items, cast, enemy, moves, topics, elements, has }: Clues, isLenient: boolean): Item[] {
  if (
    [...cast.mentions.values()].includes(enemy as Fighter) ||
    moves.enemy?.items.length ||
    moves.hero ||
    (topics.length > 0 && has('explain')) ||
    (elements.length > 0 && !has('beat', 'kill', 'versus', 'weak', 'resist'))
  )
    return [];
  const first = items.find((item) => {
    if (!isUnknown(item) || isNumber(item.text)) return false;
    const before = beside(items, item, -1);
    // In a long tale, any word may stand next to one that asks.
    if (isLenient || (items.length > LONGEST_PLAIN && !item.tokens.some(({ possessive }) => possessive)))
      return is(before, 'beat', 'kill', 'versus') && isNameLike(item) && !isUnspaced(item.text) && !is(before, 'post');
    const isObject =
      is(before, 'beat', 'deal', 'kill', 'versus', 'help') ||
      (mechanicOf(before) !== undefined && (is(items[item.at - 1], 'filler') || isNameLike(item)));
    return (
      isObject ||
      item.tokens.some(({ possessive }) => possessive) ||
      (isNameLike(item) &&
        [before, beside(items, item, 1, 'post')].some(
          (other) => other && (isCue(other) || is(other, 'can', 'have', 'of', 'as')),
        ))
    );
  });
  return first ? runFrom(items, first, (item) => isUnknown(item) || is(item, 'of')) : [];
}

/** Throws the lookup's own error if the words look like a fighter's name, and otherwise says that there is none. */
export function refuseStranger(facts: Facts, clues: Clues, isLenient: boolean): void {
  const words = strangerOf(clues, isLenient);
  if (words.length === 0) return;
  const name = words.map(({ text }) => text.replace(/['’]s?$/i, '')).join(' ');
  // "Horse" is a word of two names. A word that is merely near one, as "many" is to "Man", is no name.
  if ((searchFighters(facts, name)[0]?.score ?? 0) >= 0.7 && name.length > 3) findFighter(facts, name, 'ENEMY', 'q');
  throw new Refusal(message('reading.refusal.stranger', { name }), words);
}

/** "The Holy Father's uppercut", "his flying grab". */
export function refuseUnknownMove({ items, cast, has, mechanic, enemy, moves }: Clues, isDescribing: boolean): void {
  // What was described fits nothing, so the boss's attacks are offered to pick from.
  const described = items.filter(
    (item) => isUnknown(item) || (item.sets.word && item.sets.word !== 'held') || item.sets.element,
  );
  if (isDescribing && enemy?.tells && !moves.enemy && described.length > 0) throw unknownAttack(enemy, described);
  if (!mechanic && !has('deal', 'damage', 'help', 'survive', 'oneShot', 'hurt', 'beat')) return;
  for (const [item, fighter] of cast.mentions) {
    const first = item.possessive ? beside(items, item, 1, 'post') : undefined;
    if (!first || !(isUnknown(first) || first.sets.word) || isNumber(first.text)) continue;
    // "Does Viola's gun parry?" asks about her, and "his combos" are any of his attacks.
    if (
      fighter === enemy
        ? first.sets.word === 'combo'
        : mechanicOf(items[first.at + 1]) || (!enemy && /^(shield|gun|sword|coffin|weapon)/i.test(first.text))
    ) {
      Object.assign(first, NOTHING, { tags: new Set(['chatter']) });
      continue;
    }
    const words = runFrom(items, first, (other) => isUnknown(other) || other.move !== undefined);
    if (fighter === enemy && isDescribing) throw unknownAttack(enemy, words);
    throw unknownMove(fighter, words.map(({ text }) => text).join(' '), 'q');
  }
}

/** The items that a word such as "while" governs: the rest of its clause, or for a particle what comes before. */
function governedBy(items: readonly Item[], word: Item): Item[] {
  if (is(word, 'post')) return [beside(items, word, -1, 'post')].filter((item) => item !== undefined);
  return items.filter((item) => item.clause === word.clause && item.at > word.at);
}

/** What a condition can be made of: a name, a qualifier, or the deed that is asked about. */
function isUsable(item: Item): boolean {
  return (
    isName(item) ||
    isQualifier(item) ||
    mechanicOf(item) !== undefined ||
    is(item, 'hits', 'oneShot', 'kill', 'beat', 'damage', 'talents')
  );
}

function unusedCondition({ items, cast }: Clues, intent: Intent, word: Item): Item[] {
  const { kind, withGuide } = intent;
  const governed = governedBy(items, word).filter(
    (item) => !is(item, 'filler', 'me', 'my', 'his', 'that', 'can', 'asks', 'in') || isTelling(item),
  );
  const [first] = governed;
  if (is(word, 'except')) {
    const isUsed =
      first?.talents || (first?.fighter && !cast.mentions.has(first)) || (kind === 'TALENTS' && is(first, 'talents'));
    return isUsed || (isAdvice(intent) && !(kind === 'GUIDE' && governed.some(mechanicOf)))
      ? []
      : [word, ...governed.slice(0, 1)];
  }
  // "How do I beat him if I can't parry?"
  if (withGuide && governedBy(items, word).some((item) => is(item, 'not')) && governed.some(mechanicOf))
    return governed.filter(mechanicOf);
  if (!isExact(intent)) return [];
  const isStatus = first?.sets.element !== undefined;
  return first && (isStatus || !governed.some(isUsable)) ? [first] : [];
}

/** A phrase such as "on a good day" that trails the question, and whose words are all known but say nothing usable. */
function unusedPhrase({ items }: Clues, preposition: Item): Item[] {
  const governed = is(preposition, 'post') ? [] : governedBy(items, preposition);
  const words = governed.filter((item) => isTelling(item) || is(item, 'chatter'));
  const isUsed = governed.some(
    (item) => isUsable(item) || isUnknown(item) || is(item, 'timing', 'hp', 'moves', 'die', 'survive', 'that', 'me'),
  );
  return isUsed || isUnspaced(preposition.text) || !isName(beside(items, preposition, -1, 'chatter'))
    ? []
    : words.slice(0, 1);
}

function isMisplacedNegation({ items, cast }: Clues, word: Item): boolean {
  if (is(word, 'can') || mechanicOf(word)) return false;
  const target = beside(items, word, is(word, 'post') ? -1 : 1, 'in', 'with', 'as');
  if (!target || target.talents) return false;
  if (target.fighter) return cast.mentions.has(target) && !is(word, 'asks');
  return isMove(target) || is(target, 'bosses') || isQualifier(target);
}

function isInSlot({ items, moves }: Clues, intent: Intent, item: Item): boolean {
  if (isNumber(item.tokens[0]?.word ?? '')) return true;
  if (!isExact(intent) || item.text.length < 2) return false;
  const before = beside(items, item, -1, 'me');
  if (before && is(before, 'in', 'with', 'by') && !is(before, 'post')) {
    // "Frollo on a Tuesday", but not "I am on the verge of giving up".
    const head = beside(items, before, -1, 'chatter', 'that');
    return !head || isTelling(head) || is(head, 'if', 'work');
  }
  if (is(beside(items, item, 1), 'with', 'if', 'subject') && is(beside(items, item, 1), 'post')) return true;
  if (isUnspaced(item.text)) return false;
  if (isMove(items[item.at + 1]) && items[item.at + 1]?.clause === item.clause) return true;
  // In "the bell toss" it would have said which of the bell moves is meant.
  if (moves.enemy && moves.enemy.numbers.length > 1 && moves.enemy.items.some(({ at }) => at === item.at - 1))
    return true;
  // A word that closes the clause straight after the subject: "... block the Usurper sideways".
  const previous = items[item.at - 1];
  const closes = !items.some(
    (other) => other.at > item.at && other.clause === item.clause && !isUnknown(other) && !is(other, 'chatter', 'asks'),
  );
  return (
    previous?.clause === item.clause &&
    (isName(previous) || (isTelling(previous) && previous.tags.size === 0)) &&
    (closes || (previous.fighter !== undefined && is(items[item.at + 1], 'moves', 'attackClass')))
  );
}

function isCount({ tokens: [first, second] }: Item): boolean {
  return !second && Number(digitsOf(first?.word ?? '')) > 1;
}

/** Refuses a condition, a negation, a number or a word in a telling place that the reading has no use for. */
export function refuseLeftovers(clues: Clues, intent: Intent): void {
  const { items } = clues;
  const conditions = items.filter((item) => is(item, 'condition') && !(item.sets.word && !isExact(intent)));
  if (conditions.length > 0 && !isAdvice(intent) && (isExact(intent) || (clues.mechanic && clues.has('can'))))
    throw blaming('unusable', conditions);
  const live = new Set(
    items.filter((item) => isName(item) || isCue(item) || isQualifier(item)).map(({ clause }) => clause),
  );
  const asides = new Set(items.filter((item) => is(item, 'aside')).map(({ clause }) => clause));
  const stray = items.flatMap((item): Item[] => {
    if (asides.has(item.clause)) return [];
    const opens = beside(items, item, -1, 'chatter') === undefined;
    const isInPassing = !live.has(item.clause) && !isExact(intent);
    if ((is(item, 'except') && !isInPassing) || (is(item, 'if') && (live.has(item.clause) || opens)))
      return unusedCondition(clues, intent, item);
    // An afterthought: "..., with a banana".
    const isAfterthought = is(beside(items, item, -1), 'with', ...(isExact(intent) ? ['in' as const] : []));
    if (isAdvice(intent)) return [];
    // What is said to be worn must be a trophy or a talent that is known.
    if (is(item, 'worn') && isExact(intent) && !items.some(({ sets, talents }) => sets.trophy || talents))
      return [...items.filter((other) => other.clause === item.clause && isUnknown(other)), item];
    if (!live.has(item.clause) && !isAfterthought) return [];
    if (is(item, 'in', 'with', 'of') && isExact(intent)) return unusedPhrase(clues, item);
    if (item.sets.chapter && !clues.enemy) return [item];
    if (is(item, 'not')) return isMisplacedNegation(clues, item) ? [item] : [];
    // "Two dogs", "after a dodge"
    if (isCount(item) && isExact(intent) && [items[item.at + 1], items[item.at - 1]].some((other) => other?.fighter))
      return [item];
    // Terrence's counter window is in his Parry.
    const isStance = intent.kind === 'WINDOWS' && is(item, 'PARRY');
    if (clues.mechanics.length > 1 && !isStance && mechanicOf(item) && is(beside(items, item, -1), 'in')) return [item];
    // A word for a move that this enemy does not have.
    if (item.sets.word && clues.enemy && (isExact(intent) || (clues.mechanic && !clues.moves.enemy))) return [item];
    return isUnknown(item) && isInSlot(clues, intent, item) ? [item] : [];
  });
  if (stray.length > 0) throw blaming('unusable', [...new Set(stray)]);
}
