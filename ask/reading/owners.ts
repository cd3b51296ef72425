import { type Fighter, isUsedIn } from '../../core/facts.ts';
import { baseName } from '../../core/guides/words.ts';
import { findMove, unknownMove } from '../../core/names/lookups.ts';
import type { Tag } from '../languages/language.ts';
import type { Need } from '../needs/features.ts';
import { blaming } from '../refusals.ts';
import type { Cast } from './cast.ts';
import { movesDescribed } from './described.ts';
import { beside, governor, type Item, is, isMove, isQualifier, isUnknown, mechanicOf, NOTHING } from './items.ts';
import { isWholeName, movesFitting } from './moves.ts';
import { isFaintSight, type Seen, seenIn } from './seen.ts';
import { isUnspaced } from './tokens.ts';

export interface NamedMove {
  /** Several where the words fit several. */
  numbers: number[];
  items: Item[];
  /** Whether it was found by its look, and not by its name. */
  isDescribed?: boolean;
  /** Of a described move: how many sights of one look were seen. */
  sureness?: number;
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
/** These ask about one attack, if they tell of any. */
const OF_AN_ATTACK: readonly Need[] = ['ATTACK', 'DEFEND', 'TIMING', 'DAMAGE', 'PATTERN', 'OPENING'];

/** "With Rising Slash", "my heavy" and "how many charged heavies" are the hero's. */
function isHeros(items: readonly Item[], item: Item, cast: Cast, sides: Sides): boolean {
  const before = beside(items, item, -1, 'chatter');
  if (is(items[item.at - 1], 'my') || (before?.possessive && cast.mentions.get(before) === sides.hero)) return true;
  if (!isMove(item) || !item.move || isAnswered(items, item) || fitting(sides.hero, item).length === 0) return false;
  return (
    cast.heroes.length > 0 && (statedSide(items, item, cast, sides) ?? likelySide(items, item, cast, sides)) === 'hero'
  );
}

/** The words that may tell of the enemy's attack. */
function wordsOfAttack(items: readonly Item[], cast: Cast, need: Need, seen: readonly Seen[]): Item[] {
  const sides: Sides = { hero: cast.heroes[0], enemy: cast.enemies[0] };
  const words = items.filter((item) => !isHeros(items, item, cast, sides));
  const hasSight = (some: readonly Item[]): boolean =>
    some.some((item) => item.move || seen.some((each) => each.items.includes(item)));
  if (need === 'PATTERN' || need === 'OPENING') {
    // In "does the grab come after the charge?" it is the charge whose follow-ups are asked for.
    const sequels = words.filter((item) => is(item, 'afterwards'));
    const governed = sequels.map(({ at, text, clause }) =>
      words.filter((item) => item.clause === clause && (isUnspaced(text) ? item.at < at : item.at > at)),
    );
    // Else what is charged or heavy is the attack that the asker would fit in.
    const isOwn = (item: Item): boolean =>
      need === 'OPENING' &&
      seen.some((each) => each.items.includes(item) && /^(held|heavy|light|launch)$/.test(each.sight));
    return governed.find(hasSight) ?? words.filter((item) => !isOwn(item) && !is(beside(items, item, -1), 'except'));
  }
  // In a plea for advice, what comes before the name tells who it is: "the flaming pig man".
  const named = items.find((item) => cast.mentions.get(item) === sides.enemy);
  const isEpithet = ({ at, clause }: Item): boolean =>
    clause === named?.clause &&
    at < named.at &&
    !items.slice(at, named.at).some((item) => is(item, 'in', 'of', 'by', 'versus') && !isUnspaced(item.text));
  if (need === 'BEAT') return words.filter((item) => !isEpithet(item));
  // A verdict is changed by "while jumping" or "with a spear".
  return need === 'ATTACK' || cast.heroes.length === 0
    ? words
    : words.filter(
        (item) =>
          !is(beside(items, item, -1, 'me'), 'if', 'in', 'with') &&
          !is(items[item.at - 1], 'me') &&
          (item.move || !(isQualifier(item) || is(item, 'ranged'))),
      );
}

/** The enemy's move that the words describe, unless they name one outright. It has no numbers if they tell of no attack. */
export function describedMove(items: readonly Item[], cast: Cast, need: Need): NamedMove | undefined {
  const {
    enemies: [enemy],
    encounter,
  } = cast;
  if (!enemy || items.some(({ sets }) => sets.move)) return undefined;
  const seen = seenIn(items, cast);
  const words = wordsOfAttack(items, cast, need, seen);
  const named = words.filter(isMove);
  const whole = named.filter(({ move = [] }) => move.length > 1 && isWholeName(enemy, move));
  // A tale may have an attack's name among other words for it.
  if (whole.length > (need === 'ATTACK' && named.length > 2 ? 1 : 0)) return undefined;
  const phase = Number(items.find(({ sets }) => sets.phase)?.sets.phase) || undefined;
  const { moves, sureness, ...found } = movesDescribed(enemy, words, { phase, encounter }, seen, need === 'ATTACK');
  const isOfOneName = named.length === 1 && found.items.every((item) => item === named[0]);
  const [name = []] = named.map(({ move }) => move);
  const fits = movesFitting(enemy, name).length;
  const isTyped = named[0]?.tokens[0]?.word === name[0];
  const isByName = sureness > 1 ? isWholeName(enemy, name) : fits > 0 && fits <= MOST_MOVES && (isTyped || !sureness);
  if (isOfOneName && moves.length > 0 && isByName) return undefined;
  // Outside a question on an attack, a word that a move has too may be chance.
  const isTelling = seen.some((each) => !isFaintSight(each.sight) && found.items.includes(each.items[0] as Item));
  const has = (...tags: Tag[]): boolean => items.some((item) => is(item, ...tags));
  const isEnough = OF_AN_ATTACK.includes(need)
    ? sureness > 0 || !has('items')
    : need === 'BEAT' && has('help', 'beat') && !has('deal')
      ? isTelling && (sureness > 1 || moves.length === 0) && !has('someone')
      : sureness > 1 || (sureness > 0 && isTelling && need === 'BEAT');
  return isEnough && (moves.length > 0 || sureness > 0)
    ? { numbers: moves.map(({ number }) => number), items: found.items, isDescribed: true, sureness }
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
  const described = WITHOUT_MOVES.includes(need) ? undefined : describedMove(items, cast, need);
  const isOfTheEnemy = ['ATTACK', 'BEAT', 'PATTERN', 'OPENING'].includes(need);
  const told = isOfTheEnemy && sides.enemy ? wordsOfAttack(items, cast, need, seenIn(items, cast)) : items;
  const isSpent = (item: Item): boolean => {
    const { sets, move } = item;
    if (described?.items.includes(item))
      return isUnknown(item) || !!(sets.trap || sets.word || sets.element || move || item.talents || mechanicOf(item));
    if (!move || WITHOUT_MOVES.includes(need)) return !!move;
    // "How many charged heavies to stagger him?" counts the hero's.
    const isCounted = need === 'HITS' && is(items[item.at - 1], 'howMany') && fitting(sides.hero, item).length === 0;
    const isNeeded = cast.heroes.length > 0 && items.some((other) => is(other, 'lacking'));
    if (isCounted && (isNeeded || items.some((other) => is(other, 'resilience', 'poise')))) return true;
    if (!told.includes(item)) return true;
    // In a plea for advice, one word of a move's name is chance, unless it is said to be the enemy's.
    const isChance =
      need === 'BEAT' &&
      move.length === 1 &&
      !statedSide(items, item, cast, sides) &&
      !items.some((other) => is(other, 'deal'));
    if (!isHeros(items, item, cast, sides))
      return !!described || (isChance && !!sides.enemy && !isWholeName(sides.enemy, move));
    // In "can his coffin block it?" it is the weapon, and none of the moves that are named after it.
    const isWeapon = sides.hero && !isWholeName(sides.hero, move) && mechanicOf(items[item.at + 1]);
    return !!sides.enemy && !!isWeapon;
  };
  const spent = items.filter(isSpent);
  for (const item of spent)
    Object.assign(item, NOTHING, { tags: new Set(['chatter']), move: undefined, talents: undefined });
  if (WITHOUT_MOVES.includes(need)) return {};
  const moves: NamedMoves = described?.numbers.length ? { enemy: described } : {};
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
      !['DAMAGE', 'HITS', 'DEFEND'].includes(need) &&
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
    const isListed = items.slice(earlier?.items[0]?.at ?? item.at, item.at).some((other) => is(other, 'or', 'and'));
    const compared =
      side === 'hero' &&
      need === 'DAMAGE' &&
      (isListed || joined.length === 0) &&
      (item.move?.join() === 'combo'
        ? earlier?.numbers
        : [earlier?.numbers[0], numbers[0]].flatMap((each) => each ?? []));
    if (joined.length === 0 && !compared) throw blaming('oneAtATime', all);
    moves[side] = { numbers: compared || joined, items: all };
  }
  return moves;
}
