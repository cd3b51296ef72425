import type { Facts, Fighter } from '../../core/facts.ts';
import { fightersNamed } from '../../core/names/lookups.ts';
import type { Language } from '../languages/language.ts';
import { type Item, is, isCue, isUnknown, mechanicOf, NOTHING } from './items.ts';
import { canStartName, isPartOfName, isWholeName, soleOwnersOf, stemOf } from './moves.ts';
import { type Name, nameAt, nameIndexOf } from './names.ts';
import { isNumber, isUnspaced, type Token } from './tokens.ts';
import { compoundMeaning, isCountingWord, isGrammar, type Meaning, meaningOf, phraseAt } from './vocabulary.ts';

export interface Scene {
  facts: Facts;
  question: string;
  language: Language;
  /** Those whom the caller named beside the question. */
  given: Fighter[];
}

export interface Scanned {
  items: Item[];
  /** Whose moves were looked for. */
  fighters: Fighter[];
}

/** No move's name has more words. */
const LONGEST_MOVE = 8;
/** A question that names more is refused or asks about no move, and each one costs a pass. */
const MOST_OWNERS = 6;

/** After this many items with no comma, a "how" starts a new clause. */
const RUN_ON_ITEMS = 6;

const CHATTER: Meaning = { tags: new Set(['chatter']), sets: {} };

function everyoneNamed(facts: Facts, name: string): Fighter[] {
  return [...fightersNamed(facts, name, 'HERO'), ...fightersNamed(facts, name, 'ENEMY')];
}

/** Splits a question into items. It finds the fighters first, and then takes the longest reading at each word. */
export function scan(scene: Scene, tokens: Token[]): Scanned {
  const { facts, language } = scene;
  const index = nameIndexOf(facts)(language);
  const names = tokens.map((_, at) => nameAt(index, tokens, at));
  const plain = itemsOf(scene, tokens, names, []);
  const named = [...new Set(plain.flatMap(({ fighter }) => fighter ?? []))].flatMap((name) =>
    everyoneNamed(facts, name),
  );
  const owners = named.some(({ playable }) => !playable) ? [] : soleOwners(facts, plain, named);
  const fighters = [...new Set([...named, ...scene.given, ...owners])].slice(0, MOST_OWNERS);
  return { items: fighters.length > 0 ? itemsOf(scene, tokens, names, fighters) : plain, fighters };
}

/** "Burning grab" needs no "Holy Father", since nobody else has one. */
function soleOwners(facts: Facts, items: readonly Item[], named: readonly Fighter[]): Fighter[] {
  const owners = soleOwnersOf(facts);
  return items.flatMap((first, start) => {
    const words: string[] = [];
    let isNew = false;
    return items.slice(start, start + 4).flatMap((item) => {
      words.push(...item.tokens.map(({ word }) => word));
      isNew ||=
        isUnknown(item) ||
        (!!item.sets.word && item.tokens.length > 1) ||
        (item.tags.size === 0 && item.talents !== undefined);
      const owner = isNew && !first.fighter ? owners.get(words.join('')) : undefined;
      if (!owner) return [];
      const isHerosOwn = named.some((hero) => isPartOfName(hero, words.map(stemOf)));
      return !isHerosOwn && (words.length > 1 || owner.playable || is(items[start - 1], 'filler')) ? owner : [];
    });
  });
}

function itemsOf(scene: Scene, tokens: Token[], names: (Name | undefined)[], fighters: Fighter[]): Item[] {
  const { language, question } = scene;
  const stems = fighters.length > 0 ? tokens.map(({ word }) => stemOf(word)) : [];
  const items: Item[] = [];
  let pauses = 0;
  for (let at = 0; at < tokens.length; ) {
    const previous = items.at(-1);
    const isCued = previous !== undefined && (previous.possessive || is(previous, 'with', 'his', 'my'));
    let [phrase, name] = [phraseAt(language, tokens, at), names[at]];
    const end = at + (phrase?.length ?? 0);
    // In "past the shield soldiers" the fighter has the shared word.
    const startsFighter = (start: number): boolean => {
      const nickname = phrase?.sets.fighter ? undefined : phraseAt(language, tokens, start);
      const length = names[start]?.fighter ? names[start].length : nickname?.sets.fighter ? nickname.length : 0;
      return start + length > end;
    };
    if (tokens.slice(at + 1, end).some((_, step) => startsFighter(at + 1 + step))) {
      const meaning = meaningOf(language, tokens[at]?.word ?? '');
      phrase = meaning && { ...meaning, length: 1 };
    }
    // In German, where names take endings, "Bot" is not the "Bote".
    if (name?.isInflected && name.length === phrase?.length && !phrase.sets.fighter) name = undefined;
    const ahead = <Each>(all: Each[]): Each[] => all.slice(at, at + LONGEST_MOVE);
    const canBeMove = fighters.some((fighter) => canStartName(fighter, tokens[at]?.word ?? '', stems[at] ?? ''));
    const moveLength = canBeMove ? moveAt(language, fighters, ahead(tokens), ahead(stems), isCued) : 0;
    const length = Math.max(phrase?.length ?? 1, name?.length ?? 1, moveLength);
    const own = tokens.slice(at, at + length);
    const [first, last] = [own[0] as Token, own.at(-1) as Token];
    const named = name?.length === length ? name : undefined;
    const said = phrase?.length === length ? phrase : undefined;
    const move = moveLength === length ? own.map(({ word }) => word) : undefined;
    // "The Messenger's crows" are her moves.
    const fighter = move && previous?.possessive ? undefined : (named?.fighter ?? said?.sets.fighter);
    const thing = named?.sets && (!move || named.talents) ? { ...NOTHING, sets: named.sets } : undefined;
    const compound = said || named || move ? undefined : compoundMeaning(language, first.word);
    const isCount = length === 1 && !said && !named && isCountingWord(language, first.word);
    const { tags, sets } =
      fighter || said?.sets.fighter ? NOTHING : (said ?? thing ?? (isCount ? CHATTER : (compound ?? NOTHING)));
    const isRunOn = items.at(-RUN_ON_ITEMS)?.clause === first.clause + pauses && !isUnspaced(first.word);
    if (tags.has('stop') || tags.has('aside') || (isRunOn && (tags.has('how') || tags.has('howMany')))) pauses++;
    const item: Item = {
      at: items.length,
      text: question.slice(first.start, last.end),
      tokens: own,
      clause: first.clause + pauses,
      lang: language.code,
      possessive:
        fighter !== undefined && (last.possessive || (named?.isInflected === true && last.word.endsWith('s'))),
      tags,
      sets,
      fighter,
      move: fighter ? undefined : move,
      talents: fighter ? undefined : named?.talents,
    };
    // A name such as "Elena (duel)" does not end its clause.
    pauses -= last.clause - first.clause;
    if (previous && continues(previous, item)) {
      previous.text += item.text;
      previous.tokens = [...previous.tokens, ...own];
    } else items.push(item);
    at += length;
  }
  return items;
}

/** Without spaces, a run of unknown characters counts as one word. */
function continues(previous: Item, item: Item): boolean {
  return (
    isUnspaced(item.text) &&
    isUnspaced(previous.text) &&
    isUnknown(previous) &&
    isUnknown(item) &&
    previous.clause === item.clause
  );
}

/** How many tokens make the longest name of a move, or words of one. */
function moveAt(language: Language, fighters: Fighter[], tokens: Token[], stems: string[], isCued: boolean): number {
  const words = tokens.map(({ word }) => word);
  const meanings = words.map((word) => meaningOf(language, word));
  const canStart = isCued || !mechanicOf(meanings[0]);
  const isLink = (at: number): boolean => {
    const meaning = meanings[at];
    return meaning !== undefined && isGrammar(meaning) && meaning.tags.size > 0 && !is(meaning, 'chatter', 'particle');
  };
  const isFree = (meaning: Meaning | undefined, at: number): boolean =>
    !isNumber(stems[at] ?? '') &&
    (!meaning || (!isLink(at) && (!isCue(meaning) || is(meaning, 'attackClass') || !!meaning.sets.element)));
  for (let length = words.length; length > 0; length--) {
    const isWhole = fighters.some((fighter) => isWholeName(fighter, words.slice(0, length)));
    if (isWhole && (canStart || length === 1)) return length;
    if (!canStart || isLink(0) || isLink(length - 1) || tokens[0]?.clause !== tokens[length - 1]?.clause) continue;
    const last = meanings[length - 1];
    if (length > 1 && last && (mechanicOf(last) || is(last, 'timing', 'phases', 'moves'))) continue;
    const isTelling = meanings.slice(0, length).some(isFree);
    if (isTelling && fighters.some((fighter) => isPartOfName(fighter, stems.slice(0, length)))) return length;
  }
  return 0;
}
