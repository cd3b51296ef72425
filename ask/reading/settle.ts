import type { Fighter } from '../../core/facts.ts';
import type { Tag } from '../languages/language.ts';
import { beside, governor, type Item, is, isCue, isMove, isUnknown, mechanicOf, NOTHING } from './items.ts';
import { isWholeName, movesFitting } from './moves.ts';
import type { Scanned } from './scan.ts';
import { isNumber, isUnspaced, wordsOf } from './tokens.ts';
import { isGrammar } from './vocabulary.ts';

const FIRST = /^(first|1st|erste)\S* boss$|^最初のボス|^第一个boss/i;
const LAST = /^(final|last|end|letzte)|^最(终|后|終|後)|^ラスボス/i;

function isOfAPlace(items: readonly Item[], item: Item): boolean {
  return ([-1, 1] as const).some((step) => {
    const { chapter, mode } = beside(items, item, step, 'of', 'in')?.sets ?? {};
    return chapter ?? mode;
  });
}

/** Leaves each item the one reading that its neighbours allow: "Parry" can be a mechanic, a move or a talent. */
export function settle({ items, fighters }: Scanned): void {
  for (const item of items) {
    const next = items[item.at + 1];
    if (item.fighter && is(next, 'of') && is(next, 'post')) item.possessive = true;
    settleNumber(items, item);
    // "The final boss of Adamina" is not the game's.
    const isFirst = FIRST.test(item.text);
    if (item.fighter && (isFirst || LAST.test(item.text)) && isOfAPlace(items, item))
      become(item, {
        fighter: undefined,
        tags: new Set<Tag>(isFirst ? ['bosses', 'enemy', 'next'] : ['bosses', 'enemy']),
      });
  }
  joinSplitVerb(items);
  const question = summarise(items, fighters);
  for (const item of items) {
    if (item.sets.word && fighters.some((fighter) => movesFitting(fighter, [item.sets.word ?? '']).length > 0)) {
      item.move = [item.sets.word];
    }
    if (
      !item.move &&
      !isCue(item) &&
      question.has('damage', 'hits', 'oneShot', 'kill') &&
      !question.has('talents', 'buy', 'worth')
    )
      readAsMove(item, fighters);
    // A trophy may have a talent's name, and only trophies have drawbacks.
    if (item.talents && item.sets.trophy && question.has('downside', 'trophies', 'worn'))
      become(item, { sets: item.sets });
    else if (item.talents && isTalent(items, item, question)) become(item, { talents: item.talents });
    else if (item.move && isMeantAsMove(items, item, fighters, question)) become(item, { move: item.move });
    else Object.assign(item, { talents: undefined, move: undefined });
  }
  for (const item of items) absorbNoun(items, item);
}

/** Moves have English names only, but many share theirs with a talent, which is translated. */
function readAsMove(item: Item, fighters: Fighter[]): void {
  const owners = item.talents?.filter(({ hero, talent }) => movesFitting(hero, wordsOf(talent.name)).length > 0) ?? [];
  const [owner] = owners.length === 1 ? owners : owners.filter(({ hero }) => fighters.includes(hero));
  if (!owner) return;
  item.move = wordsOf(owner.talent.name);
  if (!fighters.includes(owner.hero)) fighters.push(owner.hero);
}

function become(item: Item, reading: Partial<Item>): void {
  Object.assign(item, NOTHING, { talents: undefined, move: undefined }, reading);
}

/** "Holy Father 3 0.2" is his move 3, at that fraction. */
function settleNumber(items: readonly Item[], item: Item): void {
  const word = item.tokens[0]?.word ?? '';
  const [, move, part] = /^(\d+)\.(\d+)$/.exec(item.sets.move ?? '') ?? [];
  if (move && part) item.sets = { move, part };
  if (!isUnknown(item) || !isNumber(word)) return;
  const [before, after] = [items[item.at - 1], items[item.at + 1]];
  // In "the Usurper 3 times" it counts what follows.
  const isMeasure =
    after?.clause === item.clause && (is(after, 'hits', 'chatter') || (isUnknown(after) && !isNumber(after.text)));
  if (/^0?[.,]\d+$/.test(word) && !is(before, 'in')) item.sets = { fraction: word };
  else if (/^\d+$/.test(word) && before?.fighter && before.clause === item.clause && !isMeasure)
    item.sets = { move: word };
}

/** Where the talk is of growing stronger, "at 50" is a level. */
export function readAsLevel(items: readonly Item[]): void {
  for (const item of items)
    if (/^[1-9]\d?$/.test(item.sets.fraction ?? '')) item.sets = { level: item.sets.fraction ?? '' };
}

/** "Can Jerold beat the grab back?" */
function joinSplitVerb(items: readonly Item[]): void {
  const particle = items.findLast((item) => is(item, 'particle') && item.tokens.length === 1);
  const verb = items.find((item) => item.sets.split && item.clause === particle?.clause && item.at < particle.at);
  if (!verb || !particle) return;
  become(verb, { tags: new Set([verb.sets.split as Tag]) });
  particle.move = undefined;
}

interface Question {
  mechanics: number;
  has(...tags: Tag[]): boolean;
  /** Whether it names or asks about something else than this item. */
  hasOtherSubject(item: Item): boolean;
  /** Whether none of the fighters named has a talent of the item's name. */
  isOthersTalent(item: Item): boolean;
}

function summarise(items: readonly Item[], named: readonly Fighter[]): Question {
  const tags = new Set(items.flatMap((item) => [...item.tags]));
  const subjects = items.filter((item) => isCue(item) && !is(item, 'talents', 'help'));
  const fighters = items.filter((item) => item.fighter);
  return {
    mechanics: items.filter(mechanicOf).length,
    has: (...wanted) => wanted.some((tag) => tags.has(tag)),
    isOthersTalent: ({ talents }) => !talents?.some(({ hero }) => named.includes(hero)),
    hasOtherSubject: (item) => fighters.length > 1 || subjects.some((other) => other !== item),
  };
}

function isTalent(items: readonly Item[], item: Item, question: Question): boolean {
  const [before, after] = [beside(items, item, -1), beside(items, item, 1)];
  const isLabelled = is(after, 'talents') || (is(items[item.at - 1], 'talents') && !is(item, 'chatter', 'filler'));
  // "Counter talent" is as likely to be the talent for countering.
  if (isLabelled) return !mechanicOf(item) || item.tokens.length > 1;
  const isOwned = governor(items, item, 'have', 'buy', 'except') !== undefined;
  const isListed = is(before, 'and', 'or') && before !== undefined && beside(items, before, -1)?.talents !== undefined;
  const isBought = question.has('talents', 'buy', 'worth');
  if (isCue(item)) {
    // "Which trophies give Sanity?"
    if (item.sets.topic && question.has('trophies') && !question.has('talents')) return false;
    const isHeros = !question.isOthersTalent(item);
    if (mechanicOf(item) && item.tokens.length === 1)
      return (
        (is(before, 'except') && question.mechanics > 1) ||
        (question.has('worth') && isHeros && !question.hasOtherSubject(item))
      );
    // "What is Sanity good for?" asks about the gauge.
    const isWeighed =
      (question.has('worth') &&
        !(item.sets.topic === 'sanity' && !question.has('talents', 'buy')) &&
        (isHeros || isBought || !(item.sets.topic || mechanicOf(item)))) ||
      (is(after, 'or') && isBought);
    return isListed || isWeighed || (isOwned && (isBought || is(before, 'not', 'except')));
  }
  if (item.move && question.isOthersTalent(item)) return false;
  if (item.tags.size > 0) return isListed || (!question.hasOtherSubject(item) && (isBought || question.has('which')));
  return (
    !item.move || isBought || isOwned || (!question.hasOtherSubject(item) && !question.has('kill', 'hurt', 'versus'))
  );
}

function isMeantAsMove(items: readonly Item[], item: Item, fighters: readonly Fighter[], question: Question): boolean {
  const words = item.move ?? [];
  const previous = items[item.at - 1];
  const before = beside(items, item, -1, 'of', 'chatter');
  const isOwned = before?.possessive === true || is(previous, 'his', 'my');
  const isWhole = fighters.some((fighter) => isWholeName(fighter, words));
  if (mechanicOf(item))
    return (
      isWhole &&
      (isOwned || is(previous, 'with')) &&
      question.mechanics > 1 &&
      !is(before, 'and', 'or') &&
      !is(beside(items, item, 1), 'and', 'or', 'timing', 'attackClass') &&
      hasOtherMechanic(items, item)
    );
  if (
    isWhole &&
    (before?.possessive || (item.sets.topic === 'bullets' && governor(items, item, 'with', 'as'))) &&
    question.mechanics > 0
  )
    return true;
  // What the asker does is no move of the enemy's: "when can I heal?".
  if (words.length === 1 && is(previous, 'me') && !is(previous, 'object')) return false;
  if (is(item, 'heal') && words.length > 1 && isUnspaced(item.text) && !isOwned) return false;
  // "While burning" is not the Holy Father's Burning grab.
  if (words.length === 1 && is(beside(items, item, -1, 'me'), 'if')) return false;
  if (item.tags.size === 0 && !isCue(item) && !item.sets.split)
    return Object.keys(item.sets).every((name) => name === 'word');
  const isAboutAnAttack =
    question.mechanics > 0 || question.has('damage', 'deal', 'hurt', 'oneShot', 'survive', 'kill', 'help');
  if (is(item, 'backstab', 'resilience'))
    return isWhole && (question.has('damage', 'hurt', 'oneShot', 'kill') || (isOwned && question.mechanics > 0));
  if (item.sets.element)
    return (
      (isOwned || question.mechanics > 0 || (isWhole && !!previous?.fighter)) &&
      isAboutAnAttack &&
      !question.has('weak', 'resist')
    );
  if (is(item, 'attackClass')) return isAboutAnAttack && !(is(item, 'ranged') && question.has('which', 'have'));
  if (words.length > 1) return isWhole || !is(item, 'chatter');
  const isPlain = isGrammar(item) || is(item, 'hits', 'buy', 'offTopic', 'hurt');
  return (
    isPlain &&
    (isOwned || (previous?.fighter !== undefined && (isWhole || is(item, 'hits')))) &&
    isAboutAnAttack &&
    !(is(item, 'hits') && /^hit/.test(words[0] ?? ''))
  );
}

function hasOtherMechanic(items: readonly Item[], item: Item): boolean {
  const isOwned = (other: Item): boolean => items[other.at - 1]?.possessive === true;
  return items.some(
    (other) =>
      other !== item &&
      other.clause === item.clause &&
      mechanicOf(other) &&
      (mechanicOf(other) !== mechanicOf(item) || (isOwned(item) && !isOwned(other) && !is(other, 'attackClass'))),
  );
}

/** "Attack" says nothing more in "the grab attack", nor "talent" in "the Furor talent", nor "boss" after a name. */
function absorbNoun(items: readonly Item[], item: Item): void {
  const [previous, next] = [items[item.at - 1], items[item.at + 1]];
  const isBeside = (test: (other: Item) => unknown): boolean =>
    [previous, next].some((other) => other?.clause === item.clause && test(other));
  if (is(item, 'moves', 'attackClass') && !item.sets.word && previous?.clause === item.clause && isMove(previous))
    become(item, { tags: new Set(['filler']) });
  if (is(item, 'enemy') && isBeside((other) => other.fighter)) become(item, { tags: new Set(['filler', 'enemy']) });
  if (item.sets.level && isBeside((other) => other === previous && (other.talents || items[other.at - 1]?.talents)))
    item.sets = { talentLevel: item.sets.level };
}
