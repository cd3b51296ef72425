import { InputError } from '../../core/errors.ts';
import { type Facts, type Tip, tipsOf } from '../../core/facts.ts';
import { baseName } from '../../core/guides/words.ts';
import { isAttack, playableHeroes } from '../../core/lookup.ts';
import { type Message, message } from '../../messages/message.ts';
import { refusal } from '../../resolvers/refusal.ts';
import { type Intent, isAdvice } from '../kinds.ts';
import { needsOf } from '../needs/classify.ts';
import type { Need } from '../needs/features.ts';
import { refuseGap } from '../needs/gaps.ts';
import { isTrouble } from '../needs/plain.ts';
import { intentOf } from '../needs/routes.ts';
import { isOfCombat } from '../needs/signs.ts';
import { blaming, Refusal } from '../refusals.ts';
import { type Cast, castOf, turnToEnemy } from './cast.ts';
import { type Clues, cluesOf, isBare } from './clues.ts';
import { governor, type Item, is, isUnknown, mechanicOf, quoted } from './items.ts';
import { refuseLeftovers, refuseStranger, refuseUnknownMove } from './leftovers.ts';
import { isWholeName } from './moves.ts';
import { describedMove, namedMoves, WITHOUT_MOVES } from './owners.ts';
import { type Qualifiers, qualifiersOf, refuseBorrowedMove } from './qualifiers.ts';
import { readAsLevel, settle } from './settle.ts';
import { type TipsMeant, tipsMeant } from './tips.ts';
import { isNumber, type Token, tokenize } from './tokens.ts';
import { scanMending } from './typos.ts';
import { addEnemy, addOwner, dropMentioned, type Given, givenMove, keepFirstEnemy } from './unnamed.ts';
import { languageOf, withVariants } from './vocabulary.ts';

export const MAX_QUESTION_LENGTH = 300;
/** Each name is weighed against the others. */
const MOST_NAMES = 10;
/** So many words of one tip outweigh any other reading that is no figure. */
const SURE_WORDS = 2;
/** A tip is no answer to these, so a word that they can't use is refused. */
const OF_FIGURES: readonly (Need | undefined)[] = ['DAMAGE', 'HITS'];

const OF_GROWTH: readonly Need[] = ['LEVEL', 'BUILD', 'TROPHY'];

export interface Reading extends Intent {
  clues: Clues;
  /** Every one must reach the query, or be refused. */
  qualifiers: Qualifiers;
  /** What a player should know of how it was read. */
  notes: Message[];
  /** The unknown words that were passed over. */
  ignored: string[];
  /** The enemy's tips that the question's words point to. The summary opens with them. */
  tips: Tip[];
  /** What it says was seen, whether or not that became a move. */
  sights: string[];
}

export function languageOfQuestion(typed: string): string {
  return languageOf(tokenize(typed.normalize('NFKC'))).code;
}

/** Reads a question: first the names, then the need, then the qualifiers. Throws `InputError` or `Refusal`. */
export function readQuestion(facts: Facts, typed: string, given: Given = {}): Reading {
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
  if (names.length > MOST_NAMES)
    throw new Refusal(message('reading.refusal.manyNames', { max: MOST_NAMES }), names.slice(MOST_NAMES));
  settle(scanned);
  const cast = castOf(facts, items);
  dropMentioned(cast, items);
  addOwner(cast, items, scanned.fighters, given);
  try {
    refuseGap(question, items);
    const needs = needsOf(language, items, cast, given.enemy !== undefined);
    const need = isBare({ items }) ? undefined : needs[0];
    const outside = items.filter((item) => is(item, 'offTopic', 'otherGame'));
    const pointed = (): TipsMeant =>
      cast.enemies[0] && cast.enemies.length === 1
        ? tipsMeant(cast.enemies[0], items, cast.encounter, language.code)
        : { tips: [], words: 0 };
    // With a fighter or a term in it, and no word of another matter, it may well be about combat.
    const isOutside =
      need === 'OUTSIDE' &&
      (outside.length > 0 ||
        (cast.mentions.size === 0 && !isOfCombat(items) && !items.some((item) => is(item, 'help', 'beat'))));
    if (isOutside && pointed().words < SURE_WORDS)
      throw new Refusal(
        message('reading.refusal.outside', { words: outside.length > 0 ? quoted(outside.slice(0, 1)) : null }),
        outside,
      );
    if ((need && OF_GROWTH.includes(need)) || (cast.enemies.length === 0 && items.some(({ sets }) => sets.chapter)))
      readAsLevel(items);
    if (need && WANTING_AN_ENEMY.includes(need) && !given.enemy) turnToEnemy(facts, cast, items);
    const [standIn] = playableHeroes(facts);
    // "How many heavy attacks?" counts those of the hero who stands in.
    if (
      need === 'HITS' &&
      standIn &&
      !given.hero &&
      cast.heroes.length === 0 &&
      items.some(({ sets, move }) => /^(light|heavy)/.test(sets.word ?? move?.[0] ?? ''))
    ) {
      const reading = readQuestion(facts, typed, { ...given, hero: standIn });
      return { ...reading, notes: [...reading.notes, message('reading.anyHero', { fighter: standIn })] };
    }
    const notes = [
      ...mendingNotes(question, items, scanned.mended, cast),
      ...addEnemy(facts, cast, items, need, given),
    ];
    const meant = pointed();
    const isFigure =
      (OF_FIGURES.includes(need) &&
        (cast.heroes.length > 0 || items.some((item) => is(item, 'howMany', 'can', 'which')))) ||
      ((cast.heroes.length > 0 || given.hero) && items.some(mechanicOf) && need !== 'BEAT' && need !== 'ATTACK');
    const isOpen = !isFigure && !isBare({ items }) && !items.some(({ sets }) => sets.move);
    const canAdvise = isOpen && meant.words > 0;
    const said = items.map((item) => ({ ...item }));
    let request: Request;
    try {
      request = requestOf(facts, items, cast, needs, need, given);
      if (canAdvise && isOutweighed(request, meant))
        request = { intent: { kind: 'GUIDE', about: ['tips'] }, clues: cluesOf(items, cast, {}, given.hero, 'BEAT') };
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof InputError)) throw error;
      for (const item of items) Object.assign(item, said[item.at]);
      // Only a verdict or a figure is changed by a word that is left over.
      if (isOpen && isTrouble(items)) keepFirstEnemy(cast);
      const isAdvised =
        canAdvise || (isOpen && cast.enemies.length === 1 && isTrouble(items) && !isBinding(error, items, need));
      if (!isAdvised) throw error;
      request = adviceFor(items, cast, meant, need, given);
    }
    const { intent, clues } = request;
    const unknown = items.filter(isUnknown);
    const numbers = unknown.filter(({ tokens }) => isNumber(tokens[0]?.word ?? ''));
    if (numbers.length > 0) notes.push(message('reading.noPart', { words: quoted(numbers) }));
    return {
      ...intent,
      clues,
      qualifiers: qualifiersOf(clues, intent),
      notes,
      sights: said.flatMap(({ sets, move }) => sets.word ?? move ?? []),
      ignored: unknown.map(({ text }) => text),
      tips: meant.words >= wordsForTips(request) ? meant.tips.filter((tip) => isInPlace(tip, meant, clues)) : [],
    };
  } catch (error) {
    throw error instanceof Refusal ? error.about(cast) : error;
  }
}

interface Request {
  intent: Intent;
  clues: Clues;
}

function requestOf(
  facts: Facts,
  items: readonly Item[],
  cast: Cast,
  needs: readonly Need[],
  need: Need | undefined,
  given: Given,
): Request {
  const moves = namedMoves(items, cast, given.hero, need);
  moves.enemy ??= givenMove(cast, items, need, given);
  const clues = cluesOf(items, cast, moves, given.hero, need);
  if (!moves.enemy?.isDescribed && !WITHOUT_MOVES.includes(need) && (need !== 'BEAT' || clues.has('deal')))
    refuseUnknownMove(clues, need === 'ATTACK' && !needs.includes('BEAT'));
  const intent = intentOf(needs, clues);
  if (
    clues.enemy &&
    !moves.enemy &&
    intent?.kind !== 'VERDICT' &&
    isWithoutGuard(items) &&
    (need === 'BEAT' || clues.has('beat'))
  )
    return { intent: { kind: 'ANSWERS', withGuide: true }, clues: { ...clues, mechanic: 'DODGE' } };
  if (intent?.kind !== 'TOPIC' || clues.topics.length === 0)
    refuseStranger(facts, clues, intent !== undefined && (isAdvice(intent) || clues.enemy !== undefined));
  if (!intent) throw noIntent(facts, clues, need);
  refuseLeftovers(clues, intent);
  if (intent.kind !== 'TALENTS') refuseBorrowedMove(clues, playableHeroes(facts));
  return { intent, clues };
}

/** Whether more words point to a tip on another move than to the move that was guessed. */
function isOutweighed({ clues: { moves, enemy, cast }, intent }: Request, { tips, words }: TipsMeant): boolean {
  const guessed = moves.enemy;
  if (!enemy || !guessed || words <= Math.max(1, guessed.items.length)) return false;
  const isLoose =
    intent.about?.includes('attack') &&
    guessed.items.every(({ move }) => move?.length === 1 && !isWholeName(enemy, move));
  const own = tipsOf(enemy, { encounter: cast.encounter });
  return (
    !!(guessed.isDescribed || isLoose) &&
    tips.every((tip) => own.includes(tip) && !guessed.numbers.includes(tip.move ?? 0))
  );
}

/** One who fights "without parrying" is left with the dodge. */
function isWithoutGuard(items: readonly Item[]): boolean {
  const named = items.filter(mechanicOf);
  return (
    named.length > 0 &&
    named.every((item) => !is(item, 'DODGE') && !is(item, 'passive') && governor(items, item, 'except', 'not'))
  );
}

/** "Without dodging" and "can it be blocked underwater?" ask for what no guide says. */
function isBinding(error: Refusal | InputError, items: readonly Item[], need: Need | undefined): boolean {
  if (error instanceof InputError) return items.some(({ possessive }) => possessive);
  return error.items.some((item) => mechanicOf(item) || (need === 'DEFEND' && is(item, 'condition')));
}

/** For a fight that goes badly: the tips that the words point to, the attack that they describe, or else the guide. */
function adviceFor(
  items: readonly Item[],
  cast: Cast,
  meant: TipsMeant,
  need: Need | undefined,
  given: Given,
): Request {
  const enemy = meant.words < SURE_WORDS ? describedMove(items, cast, 'ATTACK') : undefined;
  const isSeen =
    enemy &&
    meant.words === 0 &&
    (need === 'ATTACK' || need === 'TIMING' || need === 'DEFEND' || items.some(({ sets }) => sets.word));
  const clues = cluesOf(items, cast, isSeen ? { enemy } : {}, given.hero, 'BEAT');
  if (isSeen) return { intent: { kind: 'ANSWERS', about: ['described'], withGuide: true }, clues };
  const about = meant.words > 0 ? ['tips'] : need === 'ATTACK' ? ['undescribed'] : [];
  return { intent: { kind: 'GUIDE', about }, clues };
}

/** How many words must point to a tip for it to open the answer: one in general advice, and more in any other. */
function wordsForTips({ intent, clues }: Request): number {
  const { kind, withGuide, about = [] } = intent;
  const isGeneral = kind === 'GUIDE' || (withGuide && !clues.moves.enemy && ['ANSWERS', 'FIGHTER'].includes(kind));
  if (isGeneral && !about.includes('heroes') && !about.includes('items')) return 1;
  if (withGuide && about.includes('weakening')) return 1;
  const isOfOneMove = kind === 'ANSWERS' && !clues.mechanic;
  const hasOwnTip = clues.enemy?.tips?.some(({ move }) => move && clues.moves.enemy?.numbers.includes(move));
  if (isOfOneMove && !hasOwnTip) return 1;
  return (isAdvice(intent) || isOfOneMove) && !about.includes('level') ? SURE_WORDS : Number.POSITIVE_INFINITY;
}

/** A tip on another attack than the one asked about is none, and one word is too little to bring up another encounter. */
function isInPlace({ move, encounter }: Tip, { words }: TipsMeant, { moves, cast }: Clues): boolean {
  const isOwn =
    (words >= SURE_WORDS && !moves.enemy) ||
    !encounter ||
    encounter === (cast.encounter ?? cast.enemies[0]?.encounters?.[0]?.name);
  const asked = cast.enemies[0]?.moves.filter(({ number }) => moves.enemy?.numbers.includes(number)) ?? [];
  const told = cast.enemies[0]?.moves.find(({ number }) => number === move);
  return (
    isOwn && (!move || !asked.some(isAttack) || asked.some(({ name }) => baseName(name) === baseName(told?.name ?? '')))
  );
}

const WANTING_AN_ENEMY: readonly Need[] = ['BEAT', 'ATTACK', 'HITS', 'PHASES', 'PATTERN', 'OPENING'];

function noIntent(facts: Facts, { items, cast }: Clues, need: Need | undefined): Refusal {
  const enemies = [...cast.mentions].flatMap(([item, fighter]) => (cast.enemies.includes(fighter) ? item : []));
  if (cast.enemies.length > 1) return blaming('oneAtATime', enemies, enemies.slice(1));
  const fighters = [...cast.heroes, ...cast.enemies];
  const unknown = items.filter(isUnknown);
  const chapter = Number(items.findLast(({ sets }) => sets.chapter)?.sets.chapter);
  const met = facts.fighters.filter((each) => each.chapter === chapter && each.moves.length > 0);
  if (need && WANTING_AN_ENEMY.includes(need) && cast.enemies.length === 0 && met.length > 0)
    return new Refusal(message('reading.refusal.whichOf', { enemies: met }), unknown);
  if (
    need &&
    need !== 'NONE' &&
    cast.enemies.length === 0 &&
    (WANTING_AN_ENEMY.includes(need) || fighters.length === 0)
  )
    return new Refusal(
      message(WANTING_AN_ENEMY.includes(need) ? 'reading.refusal.whichEnemy' : 'reading.refusal.whichFighter'),
      unknown,
    );
  return new Refusal(message('reading.refusal.noQuestion', { fighters }), unknown);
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
