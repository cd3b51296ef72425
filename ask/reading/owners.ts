import { type Fighter, isUsedIn } from '../../core/facts.ts';
import { baseName } from '../../core/guides/words.ts';
import { findMove, unknownMove } from '../../core/names/lookups.ts';
import type { Need } from '../needs/features.ts';
import { blaming } from '../refusals.ts';
import type { Cast } from './cast.ts';
import { hasLook, movesDescribed, movesQuoted } from './described.ts';
import { beside, governor, type Item, is, isMove, isUnknown, liveItems, mechanicOf, NOTHING } from './items.ts';
import { isWholeName, movesFitting } from './moves.ts';
import { isUnspaced } from './tokens.ts';

export interface NamedMove {
  /** Several where the words fit several. */
  numbers: number[];
  items: Item[];
  /** Whether it was found by its look, and not by its name. */
  isDescribed?: boolean;
}

/** The hero's move and the enemy's. */
export interface NamedMoves {
  hero?: NamedMove;
  enemy?: NamedMove;
}

/** More moves than this make no answer that a player could read. */
export const MOST_MOVES = 8;

/** In a plea for advice, a word that more moves have tells of the enemy: "the one with the scythe". */
const MOST_IN_PASSING = 3;

type Side = keyof NamedMoves;
type Sides = Record<Side, Fighter | undefined>;

function fitting(fighter: Fighter | undefined, item: Item): number[] {
  if (!fighter) return [];
  return item.move
    ? movesFitting(fighter, item.move).map(({ number }) => number)
    : [findMove(fighter, item.sets.move ?? '', 'q')];
}

/** Whose move the words say it is: "Frollo's", "of the Usurper", "my". */
function statedSide(items: readonly Item[], item: Item, cast: Cast, sides: Sides): Side | undefined {
  const sideOf = (other: Item | undefined): Side | undefined => {
    const fighter = other && cast.mentions.get(other);
    return fighter && (fighter === sides.enemy ? 'enemy' : 'hero');
  };
  const before = beside(items, item, -1, 'post', 'chatter');
  if (before?.possessive) return sideOf(before);
  const link = beside(items, item, 1);
  const after = link && is(link, 'of') && !is(link, 'post') ? sideOf(beside(items, link, 1)) : undefined;
  if (after) return after;
  // With no hero named, "his" can only be the enemy's.
  if (is(items[item.at - 1], 'his') && sides.enemy && cast.heroes.length === 0) return 'enemy';
  return is(items[item.at - 1], 'my') && sides.hero ? 'hero' : undefined;
}

function likelySide(items: readonly Item[], item: Item, cast: Cast, sides: Sides): Side {
  const [isHeros, isEnemys] = [fitting(sides.hero, item).length > 0, fitting(sides.enemy, item).length > 0];
  if (isHeros !== isEnemys) return isHeros ? 'hero' : 'enemy';
  const isAboutDamage =
    items.some((other) => is(other, 'damage', 'hurt', 'kill', 'hits', 'oneShot')) && !items.some(mechanicOf);
  const before = beside(items, item, -1);
  const neighbour = before && cast.mentions.get(before);
  // "How many heavy attacks to stagger him?"
  if (is(before, 'howMany') && items.some((other) => is(other, 'resilience', 'poise'))) return 'hero';
  if (isAboutDamage) {
    const isSuffered = items.some((other) => is(other, 'survive', 'die', 'keeps'));
    return (neighbour ?? (isSuffered ? sides.enemy : [...cast.mentions.values()][0])) === sides.enemy
      ? 'enemy'
      : 'hero';
  }
  if (governor(items, item, 'with') && sides.hero && items.some(mechanicOf))
    return cast.isEnemyDefending ? 'enemy' : 'hero';
  // "Terrence move 11 vs Jenny" is about his move, and "Jenny vs Terrence move 3" about hers.
  const isLast = !items.slice(item.at).some((other) => other.fighter || mechanicOf(other));
  return neighbour && neighbour === sides.hero && !isLast ? 'hero' : 'enemy';
}

/** In "can Viola counter the spin", the spin is not her Spin Kick. */
function isAnswered(items: readonly Item[], item: Item): boolean {
  const before = beside(items, item, -1, 'chatter', 'that');
  return mechanicOf(before) !== undefined && !is(before, 'attackClass');
}

function opposite({ isEnemyDefending }: Cast): Side {
  return isEnemyDefending ? 'hero' : 'enemy';
}

/** In "switching won't help against Patrick" Viola's Switch bullets is not meant. */
function isStrayWord(items: readonly Item[], item: Item, hero: Fighter | undefined): boolean {
  if (!hero || item.move?.length !== 1 || isWholeName(hero, item.move) || governor(items, item, 'with')) return false;
  return !items.some((other) => mechanicOf(other) || is(other, 'damage', 'hits', 'howMany', 'oneShot'));
}

/** "The rushing slash in phase 2" is that phase's own form of the move, if the plain one is not used then. */
function inPhase({ moves }: Fighter, numbers: number[], items: readonly Item[]): number[] {
  const phase = Number(items.find(({ sets }) => sets.phase)?.sets.phase);
  if (!phase) return numbers;
  const named = moves.filter(({ number }) => numbers.includes(number));
  const used = moves.filter((move) => isUsedIn(move, { phase }) !== false);
  const own = used.filter((move) => named.includes(move));
  const forms = own.length > 0 ? own : used.filter((move) => named.some(({ name }) => name === baseName(move.name)));
  return forms.length > 0 ? forms.map(({ number }) => number) : numbers;
}

/** These are about the fight as a whole, where a word that a move's name has too is seldom that move. */
export const WITHOUT_MOVES: readonly (Need | undefined)[] = [
  'PARTY',
  'LEVEL',
  'BUILD',
  'TROPHY',
  'ITEM',
  'SANITY',
  'PHASES',
  'OUTSIDE',
];
const WITH_DESCRIPTIONS: readonly Need[] = ['DEFEND', 'TIMING', 'DAMAGE', 'HITS', 'PATTERN', 'OPENING', 'BEAT'];

/** The enemy's move that the words describe, unless they name one outright. */
export function describedMove(items: readonly Item[], cast: Cast, need: Need): NamedMove | undefined {
  const {
    enemies: [enemy],
    encounter,
  } = cast;
  const named = items.filter(isMove);
  if (!enemy || named.some(({ sets, move = [] }) => sets.move || (move.length > 1 && isWholeName(enemy, move))))
    return undefined;
  // Elsewhere than in a description, only a word that is free to be one can stand for a move.
  const isFree = (item: Item): boolean =>
    (isUnknown(item) || item.sets.word !== undefined) &&
    !is(beside(items, item, -1, 'me'), 'if', 'in', 'with') &&
    !is(items[item.at - 1], 'me');
  const isBesideName = (item: Item): boolean => named.every(({ at }) => Math.abs(at - item.at) <= 1);
  const isNamed = named.every(({ move = [] }) => movesFitting(enemy, move).length > 0);
  const isEnemys =
    isNamed ||
    named.every(
      (item) => statedSide(items, item, cast, { enemy, hero: cast.heroes[0] }) === 'enemy' || isAnswered(items, item),
    );
  const isOpen = WITH_DESCRIPTIONS.includes(need) && (named.length < 2 || cast.heroes.length === 0) && isEnemys;
  const isOfASequel = need === 'PATTERN' || need === 'OPENING';
  const isLook = (item: Item): boolean => isMove(item) || item.sets.word !== undefined;
  // In "does the grab come after the charge?" it is the charge whose follow-ups are asked for.
  const after =
    isOfASequel &&
    items.find((item) => is(item, 'afterwards') && !isUnspaced(item.text) && items.slice(item.at).some(isLook));
  const words = after
    ? items.slice(after.at + 1)
    : need === 'ATTACK' ||
        (need === 'TIMING' && cast.heroes.length === 0 && items.some(isLook)) ||
        (isOfASequel && items.filter(isLook).length > 1 && !items.some((item) => is(item, 'heal')))
      ? liveItems(items)
      : items.filter((item) => isOpen && (item.move || (isFree(item) && (isBesideName(item) || item.sets.word))));
  const phase = Number(items.find(({ sets }) => sets.phase)?.sets.phase) || undefined;
  const quoted = movesQuoted(enemy, items, { phase, encounter });
  const isWholly = named.every((item) => quoted.items.includes(item));
  if (quoted.moves.length > 0 && isWholly && !after && !WITHOUT_MOVES.includes(need) && cast.heroes.length === 0)
    return { numbers: quoted.moves.map(({ number }) => number), items: quoted.items, isDescribed: true };
  // In a plea for advice, one word that a move has too may be chance.
  const isPointed = need === 'BEAT' && words.filter((item) => hasLook(enemy, item)).length > 1;
  const found = movesDescribed(
    enemy,
    need === 'BEAT' ? words.filter((item) => item.sets.word || (isPointed && hasLook(enemy, item))) : words,
    { phase, encounter },
    need === 'ATTACK' || need === 'BEAT',
  );
  const isOnlyNamed = isNamed && named.length === 1 && found.items.every((item) => item === named[0]);
  return found.moves.length > 0 && !isOnlyNamed
    ? { numbers: found.moves.map(({ number }) => number), items: found.items, isDescribed: true }
    : undefined;
}

/** Gives each move that the question names or describes to the hero or the enemy. */
export function namedMoves(
  items: readonly Item[],
  cast: Cast,
  given: Fighter | undefined,
  need: Need = 'NONE',
): NamedMoves {
  const sides: Sides = { hero: cast.heroes[0] ?? given, enemy: cast.enemies[0] };
  const described = describedMove(items, cast, need);
  if (described || WITHOUT_MOVES.includes(need)) {
    const words = items.filter(
      (item) => item.move || (described?.items.includes(item) && (isUnknown(item) || item.sets.word)),
    );
    for (const item of words) Object.assign(item, NOTHING, { tags: new Set(['chatter']), move: undefined });
    return { enemy: described };
  }
  const moves: NamedMoves = {};
  for (const item of items.filter(isMove)) {
    const stated = statedSide(items, item, cast, sides);
    const side = stated ?? (isAnswered(items, item) ? opposite(cast) : likelySide(items, item, cast, sides));
    const owner = sides[side];
    if (!owner && item.move) {
      // With no enemy named, "heavy attacks" are anyone's.
      Object.assign(item, NOTHING, { tags: new Set(['attackClass']), move: undefined });
      continue;
    }
    if (side === 'hero' && !stated && sides.enemy && isStrayWord(items, item, owner)) {
      Object.assign(item, NOTHING, { move: undefined });
      continue;
    }
    if (!owner) throw blaming('whoseMove', [item]);
    const numbers = inPhase(owner, fitting(owner, item), item.move ? items : []);
    if (numbers.length === 0) throw unknownMove(owner, item.text, 'q');
    // In a tale of woe, "sword" is no name of a move.
    if (
      ['ATTACK', 'BEAT', 'MOVES', 'PATTERN', 'OPENING'].includes(need) &&
      numbers.length > (need === 'BEAT' ? MOST_IN_PASSING : MOST_MOVES)
    ) {
      Object.assign(item, NOTHING, { move: undefined });
      continue;
    }
    const earlier = moves[side];
    // "The one where he throws the bell" names one move twice.
    const shared = earlier ? numbers.filter((number) => earlier.numbers.includes(number)) : numbers;
    const all = [...(earlier?.items ?? []), item];
    const joined =
      shared.length > 0
        ? shared
        : movesFitting(
            owner,
            all.flatMap(({ move }) => move ?? ['?']),
          ).map(({ number }) => number);
    const compared =
      side === 'hero' && need === 'DAMAGE' && [earlier?.numbers[0], numbers[0]].flatMap((each) => each ?? []);
    if (joined.length === 0 && !compared) throw blaming('oneAtATime', all);
    moves[side] = { numbers: joined.length > 0 ? joined : compared || [], items: all };
  }
  return moves;
}
