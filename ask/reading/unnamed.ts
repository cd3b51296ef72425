import type { Facts, Fighter, SetPiece } from '../../core/facts.ts';
import { fighterOf, playableHeroes } from '../../core/lookup.ts';
import { fightsOf } from '../../core/story/arrival.ts';
import { type Message, message } from '../../messages/message.ts';
import { FACTS, type Tag } from '../languages/language.ts';
import type { Need } from '../needs/features.ts';
import type { Cast } from './cast.ts';
import { movesDescribed } from './described.ts';
import { type Item, is, isUnknown, liveItems } from './items.ts';
import { enemyDescribed } from './looks.ts';
import { movesFitting } from './moves.ts';
import type { NamedMove } from './owners.ts';

// Whom and what a question is about without naming them.

/** What the caller named beside the question. The move and the phase are that enemy's. */
export interface Given {
  hero?: Fighter;
  enemy?: Fighter;
  encounter?: string;
  move?: number;
}

/** Adds the owner of a move that was named alone. */
export function addOwner(
  facts: Facts,
  cast: Cast,
  items: readonly Item[],
  candidates: readonly Fighter[],
  given: Given,
): void {
  const known = [...cast.heroes, ...cast.enemies, given.enemy, cast.heroes.length === 0 && given.hero].flatMap(
    (each) => each || [],
  );
  const isPointedAt = given.enemy && items.some((item) => is(item, 'that', 'his'));
  const own = items.some((item) => is(item, 'me')) ? playableHeroes(facts) : [];
  // No hero's move is named "charged heavy", but each of its words is a hero's.
  const isOwnWord = (word: string): boolean => own.some((hero) => movesFitting(hero, [word]).length > 0);
  for (const { move } of items) {
    const fits = (fighter: Fighter): boolean => move !== undefined && movesFitting(fighter, move).length > 0;
    const owner = known.some(fits) ? undefined : candidates.find(fits);
    // "Him" is the enemy who was given, and "I" may make any hero's move.
    if (!owner?.playable && (isPointedAt || own.some(fits) || (given.enemy && move?.every(isOwnWord)))) continue;
    const side = owner?.playable ? cast.heroes : cast.enemies;
    const isNamed = items.some(
      (item) => item.fighter && cast.mentions.get(item)?.name.startsWith(owner?.name.replace(/ \(.*/, '') ?? '?'),
    );
    if (owner && side.length === 0 && !isNamed) side.push(owner);
  }
}

/** Leaves out the enemies that are only mentioned: what a boss calls up, and those of the asker's story so far. */
export function dropMentioned(cast: Cast, items: readonly Item[]): void {
  const has = (...tags: Tag[]): boolean => items.some((item) => is(item, ...tags));
  const isComparing = has('better', 'or', 'rank', 'afterwards');
  const named = [...cast.mentions].filter(([, fighter]) => cast.enemies.includes(fighter));
  const boss = cast.enemies.find((each) => each.boss);
  const lastClause = named.at(-1)?.[0].clause;
  for (const [item, fighter] of cast.enemies.length > 1 && !(isComparing && has(...FACTS, 'easy', 'hard', 'rank'))
    ? named
    : []) {
    // "The flower things" beside a boss are his flowers.
    const look = item.text.includes(' ') && !fighter.boss ? item.tokens[0]?.word : undefined;
    const word = { ...item, fighter: undefined, sets: { word: look ?? fighter.name.toLowerCase() } };
    const isCalled =
      boss &&
      !fighter.boss &&
      (movesDescribed(boss, [word], {}).moves.length > 0 ||
        boss.setPieces?.some(({ summons }) => summons?.includes(fighter.id)));
    if (!isCalled && (isComparing || item.clause === lastClause || named.some(([, other]) => !other.boss))) continue;
    cast.mentions.delete(item);
    Object.assign(item, word, { tags: new Set(['chatter']) }, isCalled ? {} : { sets: {} });
    cast.enemies = cast.enemies.filter((each) => [...cast.mentions.values()].includes(each));
  }
}

/** One who is hit by what a boss alone calls up is fighting that boss. */
export function turnToCaller({ fighters }: Facts, cast: Cast): void {
  const [called] = cast.enemies;
  const isCalled = ({ summons, answers }: SetPiece): boolean =>
    !!called && !!summons?.includes(called.id) && !!answers?.includes('KILL');
  const caller =
    cast.enemies.length === 1 && !called?.playable && fighters.find(({ setPieces }) => setPieces?.some(isCalled));
  if (!called || !caller) return;
  for (const [item, fighter] of cast.mentions) {
    if (fighter !== called) continue;
    cast.mentions.delete(item);
    Object.assign(item, { fighter: undefined, sets: { word: called.name.toLowerCase() } });
  }
  cast.enemies = [caller];
}

/** Of ordinary enemies who come together, advice is on the first. */
export function keepFirstEnemy(cast: Cast): void {
  if (cast.enemies.some(({ boss }) => boss)) return;
  for (const [item, fighter] of cast.mentions) if (cast.enemies.indexOf(fighter) > 0) cast.mentions.delete(item);
  cast.enemies.splice(1);
}

/** Whether a question that names no enemy is about the one given beside it. */
function isAboutGiven(items: readonly Item[], cast: Cast, need: Need | undefined): boolean {
  const has = (...tags: Tag[]): boolean => items.some((item) => is(item, ...tags));
  const points = has('that', 'his');
  if (items.some(({ sets }) => sets.chapter) || (has('bosses', 'enemies', 'rank') && !points && !has('enemy')))
    return false;
  switch (need) {
    case 'EXPLAIN':
      return false;
    case 'FACTS':
    case 'MOVES':
      return cast.heroes.length === 0 && !has('my', 'heroes') && !(has('me') && has('have'));
    case 'DAMAGE':
      return !(has('hardestHit') && (has('my') || cast.heroes.length > 0));
    case 'TIMING':
    case 'SANITY':
      return points || items.some(({ move }) => move);
    case 'PARTY':
      return points || has('can', 'who');
    case 'HERO':
      return !has('rank');
    default:
      return true;
  }
}

/** A chapter stands for its last boss in these. */
const BY_CHAPTER: readonly Need[] = ['HERO', 'BUILD', 'TROPHY', 'ITEM', 'TALENT'];

/** Adds the enemy whom "he" or "the boss of Katib" stands for, and gives the note on that. */
export function addEnemy(
  facts: Facts,
  cast: Cast,
  items: readonly Item[],
  need: Need | undefined,
  given: Given,
): Message[] {
  if (cast.enemies.length > 0) return [];
  const chapter = Number(items.findLast(({ sets }) => sets.chapter)?.sets.chapter);
  const described = !given.enemy && enemyDescribed(facts, items, chapter, need);
  if (described) {
    cast.enemies.push(described);
    return [message('reading.anyEnemy', { fighter: described })];
  }
  const meansBoss =
    need &&
    // The mist of a chapter is no matter of its boss.
    !items.some(({ sets }) => sets.hazard === 'mist') &&
    (BY_CHAPTER.includes(need) ||
      (need === 'BEAT' && !items.some((item) => isUnknown(item) || is(item, 'enemies'))) ||
      (need !== 'PARTY' && items.some((item) => is(item, 'bosses') && is(item, 'enemy'))));
  // A side mode stands for its boss only where one is spoken of.
  const mode = items.some((item) => is(item, 'bosses') && is(item, 'enemy'))
    ? facts.chapters?.find(({ name }) => items.some(({ sets }) => sets.mode === name))
    : undefined;
  const there = fightsOf(facts).filter((each) =>
    mode ? !!mode.addOn && each.addOn === mode.addOn : each.chapter === chapter,
  );
  const fight = meansBoss && there.at(items.some((item) => is(item, 'bosses') && is(item, 'next')) ? 0 : -1);
  const enemy = fight ? fighterOf(facts, fight.enemy) : isAboutGiven(liveItems(items), cast, need) && given.enemy;
  if (!enemy) return [];
  cast.enemies.push(enemy);
  cast.encounter = fight ? fight.encounter : given.encounter;
  return fight ? [message('reading.anyEnemy', { fighter: enemy })] : [];
}

const OF_A_MOVE: readonly (Need | undefined)[] = [undefined, 'ATTACK', 'DEFEND', 'TIMING', 'DAMAGE'];
const OF_A_MOVE_POINTED_AT: readonly (Need | undefined)[] = ['BEAT', 'HITS', 'MOVES', 'PATTERN', 'OPENING'];

/** The move given beside the question, unless the question is about the enemy as a whole. */
export function givenMove(
  { enemies }: Cast,
  items: readonly Item[],
  need: Need | undefined,
  { enemy, move }: Given,
): NamedMove | undefined {
  if (
    move === undefined ||
    enemies[0] !== enemy ||
    items.some(({ sets, fighter }) => sets.phase || (fighter && !OF_A_MOVE.includes(need)))
  )
    return undefined;
  const points = items.some((item) => is(item, 'it'));
  const isOfAll = items.some((item) => is(item, 'hardestHit', 'my') || (!points && is(item, 'moves', 'that', 'his')));
  const fits = OF_A_MOVE.includes(need) || (points && OF_A_MOVE_POINTED_AT.includes(need));
  return fits && !isOfAll ? { numbers: [move], items: [] } : undefined;
}
