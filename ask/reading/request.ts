import { InputError } from '../../core/errors.ts';
import { type Facts, isUsedIn, type Tip, tipsOf } from '../../core/facts.ts';
import { baseName } from '../../core/guides/words.ts';
import { isAttack, playableHeroes } from '../../core/lookup.ts';
import { message } from '../../messages/message.ts';
import { type Intent, isAdvice } from '../kinds.ts';
import { intentOf } from '../needs/choose.ts';
import type { Need } from '../needs/features.ts';
import { isTrouble } from '../needs/plain.ts';
import { blaming, Refusal, unknownAttack } from '../refusals.ts';
import type { Cast } from './cast.ts';
import { type Clues, cluesOf, isBare } from './clues.ts';
import { isFaint } from './described.ts';
import { governor, type Item, is, isUnknown, mechanicOf, NOTHING } from './items.ts';
import { refuseLeftovers, refuseStranger, refuseUnknownMove } from './leftovers.ts';
import { isWholeName } from './moves.ts';
import { describedMove, namedMoves, WITHOUT_MOVES } from './owners.ts';
import { refuseBorrowedMove } from './qualifiers.ts';
import { isFaintSight, seenIn } from './seen.ts';
import { needShown } from './shown.ts';
import type { TipsMeant } from './tips.ts';
import { wordsOf } from './tokens.ts';
import { type Given, givenMove, keepFirstEnemy } from './unnamed.ts';

/** So many words of one tip outweigh any other reading that is no figure. */
export const SURE_WORDS = 2;
/** A tip is no answer to these, so a word that they can't use is refused. */
const OF_FIGURES: readonly (Need | undefined)[] = ['DAMAGE', 'HITS'];

/** The request that meets the question, or else advice, if it tells of a fight. Throws `InputError` or `Refusal`. */
export function requestFor(
  facts: Facts,
  items: readonly Item[],
  cast: Cast,
  likely: readonly Need[],
  first: Need | undefined,
  meant: TipsMeant,
  given: Given,
): Request & { tips: Tip[] } {
  const shown = needShown(facts, items, cast, first, given);
  const [needs, need] = shown ? [[shown], shown] : [likely, first];
  const isFigure =
    (OF_FIGURES.includes(need) &&
      (cast.heroes.length > 0 || items.some((item) => is(item, 'howMany', 'can', 'which')))) ||
    ((cast.heroes.length > 0 || given.hero) && items.some(mechanicOf) && need !== 'BEAT' && need !== 'ATTACK');
  const isOpen = !isFigure && !isBare({ items }) && !items.some(({ sets }) => sets.move);
  const canAdvise = isOpen && meant.words > 0;
  // Finding the moves rewrites the items, and advice needs them as they were.
  const said = isOpen && cast.enemies.length > 0 ? items.map((item) => ({ ...item })) : [];
  let request: Request;
  try {
    request = requestOf(facts, items, cast, needs, need, given);
    if (canAdvise && isOutweighed(request, meant))
      request = { intent: { kind: 'GUIDE', about: ['tips'] }, clues: cluesOf(items, cast, {}, given.hero, 'BEAT') };
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof InputError)) throw error;
    for (const item of items) Object.assign(item, said[item.at]);
    // Only a verdict or a figure is changed by a word that is left over.
    const isStruggling = need === 'ATTACK' || (need !== 'OUTSIDE' && need !== 'NONE' && isTrouble(items));
    if (isOpen && isStruggling) keepFirstEnemy(cast);
    const isAdvised =
      canAdvise || (isOpen && cast.enemies.length === 1 && isStruggling && !isBinding(error, items, need));
    if (!isAdvised) throw error;
    request = adviceFor(items, cast, meant, need, given);
  }
  // Where the asker stood, and which hits caught them, belong to the tale.
  if (request.intent.kind === 'ANSWERS' && request.intent.withGuide && !request.clues.mechanic) {
    const isHit = items.some((item) => is(item, 'object', 'keeps'));
    const parts = items.filter(({ sets }) => sets.part);
    for (const item of [
      ...(isHit ? items.filter(({ sets }) => sets.side || sets.range) : []),
      ...(parts.length > 1 ? parts : []),
    ])
      Object.assign(item, NOTHING, { tags: new Set(['chatter']) });
  }
  const [enemy] = cast.enemies;
  const sights = request.intent.about?.includes('undescribed') && meant.words === 0 ? seenIn(items, cast) : [];
  // Any attack may feel delayed.
  const unmatched = sights.flatMap(({ sight, items }) => (isFaintSight(sight) || sight === 'held' ? [] : items));
  // Advice on the whole fight is no answer on one attack, so the attacks are offered to pick from.
  if (enemy?.tells && unmatched.length > 0) throw unknownAttack(enemy, unmatched);
  const pointed =
    meant.words >= wordsForTips(request) ? meant.tips.filter((tip) => isInPlace(tip, meant, request.clues)) : [];
  const tips = request.intent.kind === 'ANSWERS' ? tipsOnAttack(request.clues, pointed) : pointed;
  // A guard or a heal is no attack to be named, where its tip says what it is.
  const isTold = tips.some(({ move }) => enemy?.moves.some((each) => each.number === move && !isAttack(each)));
  const about = request.intent.about?.map((word) => (isTold && word === 'described' ? 'attack' : word));
  for (const item of isTold ? items.filter(({ sets }) => sets.trap) : []) Object.assign(item, NOTHING);
  return { ...request, intent: { ...request.intent, about }, tips };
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
function isOutweighed(
  { clues: { moves, enemy, cast, mechanic, has }, intent }: Request,
  { tips, words }: TipsMeant,
): boolean {
  const guessed = moves.enemy;
  if (!enemy || !guessed || guessed.sureness || (mechanic && has('can')) || words <= Math.max(1, guessed.items.length))
    return false;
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
  const enemy = describedMove(items, cast, 'ATTACK');
  const isSeen =
    enemy?.numbers.length &&
    (meant.words === 0 || enemy.sureness) &&
    (need === 'ATTACK' ||
      need === 'TIMING' ||
      need === 'DEFEND' ||
      (enemy.sureness ?? 0) > 1 ||
      items.some(({ sets }) => sets.word));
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
  if ((withGuide && about.includes('weakening')) || kind === 'ITEMS') return 1;
  if (kind === 'PATTERN' && !clues.moves.enemy && !clues.says('pattern') && !clues.sets('range') && !clues.sets('side'))
    return 1;
  const isOfOneMove = kind === 'ANSWERS' && !clues.mechanic;
  const hasOwnTip = clues.enemy?.tips?.some(({ move }) => move && clues.moves.enemy?.numbers.includes(move));
  if (isOfOneMove && !hasOwnTip) return 1;
  return (isAdvice(intent) || isOfOneMove) && !about.includes('level') ? SURE_WORDS : Number.POSITIVE_INFINITY;
}

/** An attack that is plainly described has the tips on each of its forms, and of the others those that speak of it. */
function tipsOnAttack({ enemy, moves, cast, mechanic, has }: Clues, pointed: Tip[]): Tip[] {
  if (!enemy || !moves.enemy?.sureness || has('resist')) return pointed;
  const nameOf = (number?: number): string => baseName(enemy.moves.find((move) => move.number === number)?.name ?? '');
  const names = moves.enemy.numbers.map(nameOf);
  const words = names.flatMap(wordsOf);
  return [
    ...tipsOf(enemy, { encounter: cast.encounter }).filter(({ move }) => !mechanic && names.includes(nameOf(move))),
    ...pointed.filter(
      ({ move, text }) => !move && wordsOf(text).some((word) => words.includes(word) && !isFaint(word)),
    ),
  ];
}

/** A tip on another attack than the one asked about is none, and one word is too little to bring up another encounter. */
function isInPlace(
  { move, encounter, phase, throughGuard, text }: Tip,
  { words }: TipsMeant,
  { moves, cast }: Clues,
): boolean {
  const isOwn =
    (words >= SURE_WORDS && !moves.enemy) ||
    !encounter ||
    encounter === (cast.encounter ?? cast.enemies[0]?.encounters?.[0]?.name);
  const asked = cast.enemies[0]?.moves.filter(({ number }) => moves.enemy?.numbers.includes(number)) ?? [];
  if (phase && asked.length > 0 && asked.every((each) => isUsedIn(each, { phase }) === false)) return false;
  if (throughGuard && !move && asked.length > 0 && asked.every(({ claims }) => claims?.blockable?.value === false))
    return false;
  // The burning pools have nothing to do with the Burning grab.
  const [last, ...before] = wordsOf(baseName(asked[0]?.name ?? '')).reverse();
  const isNamed = moves.enemy?.items.some((item) => item.move?.includes(last ?? ''));
  const has = (word?: string): boolean => wordsOf(text).some((each) => each === word);
  if (!move && words === 1 && before.some(has) && !has(last) && isNamed) return false;
  const told = cast.enemies[0]?.moves.find(({ number }) => number === move);
  return (
    isOwn && (!move || !asked.some(isAttack) || asked.some(({ name }) => baseName(name) === baseName(told?.name ?? '')))
  );
}

export const WANTING_AN_ENEMY: readonly Need[] = ['BEAT', 'ATTACK', 'HITS', 'PHASES', 'PATTERN', 'OPENING'];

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
