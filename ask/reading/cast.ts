import type { Facts, Fighter } from '../../core/facts.ts';
import { fightersNamed, findFighter, type Side } from '../../core/names/lookups.ts';
import { encounterMeant } from '../../core/stats.ts';
import { fightsOf } from '../../core/story/arrival.ts';
import type { Tag } from '../languages/language.ts';
import { beside, governor, type Item, is, isMove, isUnknown, mechanicOf } from './items.ts';
import { movesFitting } from './moves.ts';

/** Whom a question is about. */
export interface Cast {
  /** In the order named. A hero who attacks another counts among the enemies. */
  heroes: Fighter[];
  enemies: Fighter[];
  /** Named only to be left out: "anyone but Norwood". */
  excluded: Fighter[];
  /** "Can Patrick counter Terrence?" */
  isEnemyDefending: boolean;
  /** The enemy's fight, if it is not the usual one. */
  encounter?: string;
  mentions: Map<Item, Fighter>;
}

export function castOf(facts: Facts, items: readonly Item[]): Cast {
  readAsPlace(facts, items);
  const named = items.filter((item) => item.fighter && !governor(items, item, 'past'));
  // In "I just beat Frollo, how much HP did he have" he is all there is.
  const current =
    named.some((item) => !fightersNamed(facts, item.fighter ?? '', 'HERO')[0]?.playable) ||
    !items.some((item) => is(item, 'that'));
  const kept =
    (current && named.length > 0) || items.some(({ sets }) => sets.chapter)
      ? named
      : items.filter((item) => item.fighter);
  const mentions = new Map(
    kept.map((item) => [item, findFighter(facts, item.fighter ?? '', sideOf(facts, items, item, kept), 'q')]),
  );
  const excluded = [...mentions].filter(([item]) => isExcluded(items, item));
  for (const [item] of excluded) mentions.delete(item);
  const everyone = [...new Set(mentions.values())];
  const heroes = everyone.filter(({ playable }) => playable);
  const enemies = everyone.filter(({ playable }) => !playable);
  if (enemies.length === 0 && heroes.length === 2 && isDuel(items, kept)) enemies.push(...heroes.splice(1));
  // "Can Viola dodge Viola's Snipe?"
  if (enemies.length === 0 && heroes.length === 1 && kept[1]?.possessive && mechanicOf(beside(items, kept[1], -1)))
    enemies.push(...heroes);
  return {
    heroes,
    enemies,
    // In "not Terrence, I play Viola" there is nobody left to leave him out of.
    excluded: excluded
      .map(([, fighter]) => fighter)
      .filter(({ playable }) => (playable ? heroes : enemies).length === 0),
    isEnemyDefending: isEnemyDefending(items, mentions),
    encounter: encounterOf(facts, items, mentions, enemies[0]),
    mentions,
  };
}

/** "The bell guy in Edith": a boss may have the name of a chapter. */
function readAsPlace(facts: Facts, items: readonly Item[]): void {
  for (const item of items) {
    const isListed = ([-1, 1] as const).some((step) => {
      const link = beside(items, item, step, 'chatter');
      return link && is(link, 'and', 'or') && beside(items, link, step, 'chatter')?.sets.chapter;
    });
    if (!item.fighter || !(isListed || /^(in|im|of|from|at|before|vor)$/i.test(items[item.at - 1]?.text ?? '')))
      continue;
    const [fighter] = fightersNamed(facts, item.fighter, 'ENEMY');
    const chapter = facts.chapters?.find(({ name }) => name === fighter?.name)?.chapter;
    const isOfAnother = items
      .slice(0, item.at)
      .some(
        (other) =>
          is(other, 'someone', 'enemies') ||
          (other.fighter && !fightersNamed(facts, other.fighter, 'HERO')[0]?.playable),
      );
    if (chapter && (isOfAnother || isListed))
      Object.assign(item, { fighter: undefined, sets: { chapter: String(chapter) } });
  }
}

function isExcluded(items: readonly Item[], item: Item): boolean {
  const word = governor(items, item, 'except', 'not');
  // "Not Viola" leaves her out, and "why isn't Viola's counter working" does not.
  if (word) return is(word, 'except') || !(is(word, 'can') || item.possessive || is(word, 'asks'));
  // "Except Viola and Norwood"
  const link = beside(items, item, -1);
  const earlier = link && is(link, 'and', 'or') ? beside(items, link, -1) : undefined;
  return earlier?.fighter !== undefined && isExcluded(items, earlier);
}

function isRecruited(items: readonly Item[]): boolean {
  return items.some((item) => is(item, 'recruit'));
}

function isPlayed(items: readonly Item[], item: Item): boolean {
  return governor(items, item, 'as', 'with', 'by') !== undefined || is(items[item.at - 1], 'my');
}

/** Which Elena is meant: the hero, or the one in the duels. */
function sideOf(facts: Facts, items: readonly Item[], item: Item, named: readonly Item[]): Side {
  const [[hero], [enemy]] = [
    fightersNamed(facts, item.fighter ?? '', 'HERO'),
    fightersNamed(facts, item.fighter ?? '', 'ENEMY'),
  ];
  if (!hero || !enemy || hero === enemy) return 'HERO';
  const near = [items[item.at - 1], items[item.at + 1]];
  if (near.some((other) => is(other, 'hero')) || items.some(({ sets }) => sets.mode)) return 'HERO';
  const isLabelled = is(near[0], 'of') && is(near[0], 'post') && is(items[item.at - 2], 'enemies');
  if (isLabelled || near.some((other) => is(other, 'enemy'))) return 'ENEMY';
  const others = named
    .filter((other) => other !== item)
    .map((other) => ({ other, fighter: fightersNamed(facts, other.fighter ?? '', 'HERO')[0] }));
  if (others.some(({ fighter }) => !fighter?.playable)) return 'HERO';
  // One who beat her asks when she joins.
  if (others.length === 0 && isRecruited(items)) return 'HERO';
  const before = beside(items, item, -1);
  const isTarget =
    governor(items, item, 'versus') !== undefined ||
    is(before, 'beat', 'deal', 'kill', 'backstab') ||
    (mechanicOf(before) !== undefined && !is(before, 'passive', 'attackClass'));
  const [first] = others;
  if (first) {
    if (isTarget) return 'ENEMY';
    if (
      first.fighter === hero ||
      items.some(
        (other) =>
          is(other, 'or', 'better') || (is(other, 'and') && other.at === Math.max(item.at, first.other.at) - 1),
      )
    )
      return 'HERO';
    if (isPlayed(items, first.other)) return 'ENEMY';
    return isPlayed(items, item) || (item.at < first.other.at && !item.possessive) ? 'HERO' : 'ENEMY';
  }
  if (
    isTarget ||
    items.some((other) => other.sets.encounter || (is(other, 'enemy') && !is(other, 'bosses', 'enemies')))
  )
    return 'ENEMY';
  // She is never played in the story, so the level for her is that for her duel.
  if (
    is(before, 'for') &&
    items.some((other) => is(other, 'level')) &&
    items.some((other) => is(other, 'which')) &&
    !items.some((other) => is(other, 'build', 'stats', 'talents', 'buy'))
  )
    return 'ENEMY';
  if (!isPlayed(items, item) && isToldOfAnEnemy(items, item)) return 'ENEMY';
  const words = items.find((other) => other.move)?.move;
  const [hers, theirs] = [hero, enemy].map((fighter) => words !== undefined && movesFitting(fighter, words).length > 0);
  if (hers !== theirs) return hers ? 'HERO' : 'ENEMY';
  // An attack that is told by its look is one that was faced.
  if (
    !hers &&
    item.possessive &&
    !isPlayed(items, item) &&
    items.slice(item.at + 1).every((other) => other.tags.size === 0 && !other.talents) &&
    items.slice(item.at + 1).some(isUnknown)
  )
    return 'ENEMY';
  // Of a move that both have, the boss's is the one that players ask about.
  if (
    theirs &&
    !isPlayed(items, item) &&
    !items.some((other) => is(other, 'damage', 'timing', 'talents', 'good', 'my'))
  )
    return 'ENEMY';
  if (items.some((other) => other.talents || is(other, 'talents', 'bosses', 'enemies', 'timing', 'least', 'matchup')))
    return 'HERO';
  // In "Elena dodges whatever I try" she is not the asker.
  const asker = items.find((other) => other.at > item.at && other.clause === item.clause && is(other, 'me'));
  const isTold = asker && !items.slice(0, asker.at).some((other) => is(other, 'asks', 'as'));
  if (!before && !item.possessive && isTold) return 'ENEMY';
  if (isPlayed(items, item) && !items.some((other) => is(other, 'help', 'heroes'))) return 'HERO';
  return items.some((other) =>
    is(
      other,
      'beat',
      'deal',
      'help',
      'kill',
      'weak',
      'where',
      'phases',
      'heroes',
      'backstab',
      'passive',
      'opening',
      'pattern',
    ),
  )
    ? 'ENEMY'
    : 'HERO';
}

/** Nobody describes, waits out or complains of the hero whom they play. */
function isToldOfAnEnemy(items: readonly Item[], item: Item): boolean {
  const has = (...tags: Tag[]): boolean => items.some((other) => is(other, ...tags));
  if (has('reaction', 'tell', 'opening', 'keeps') || (has('phases') && has('matchup', 'easy', 'hard'))) return true;
  // "Elena counters everything", "she counters me"
  const isComplaint = (other: Item): boolean =>
    !!mechanicOf(other) && is(beside(items, other, 1, 'chatter'), 'everything', 'every', 'object');
  if (items.some(isComplaint) && (has('why') || !is(beside(items, item, -1), 'can'))) return true;
  const isSeen = ({ sets }: Item): boolean => !!(sets.range ?? (sets.word && !/^(light|heavy)$/.test(sets.word)));
  const isOfAHero = items.some(({ talents }) => talents) || has('talents', 'build', 'good', 'better', 'damage', 'my');
  // The asker chooses when their own hero swaps swords.
  const isSwapping = items.some(({ move }) => move?.includes('switch')) && has('timing', 'if') && !has('me');
  return !isOfAHero && (items.some(isSeen) || isSwapping || (has('heal') && has('me')));
}

/** A need that wants an enemy makes one of a hero who is also fought, unless the asker plays her. */
export function turnToEnemy(facts: Facts, cast: Cast, items: readonly Item[]): void {
  const [[item, hero] = []] = cast.mentions;
  if (
    !item ||
    cast.enemies.length > 0 ||
    cast.heroes.length !== 1 ||
    isPlayed(items, item) ||
    isRecruited(items) ||
    items.some(({ sets }) => sets.mode)
  )
    return;
  const [enemy] = fightersNamed(facts, item.fighter ?? '', 'ENEMY');
  if (!enemy || enemy === hero || enemy.playable) return;
  for (const each of cast.mentions.keys()) cast.mentions.set(each, enemy);
  Object.assign(cast, { heroes: [], enemies: [enemy] });
}

/** Two heroes are compared, unless one of them strikes the other. */
function isDuel(items: readonly Item[], [first, second]: readonly Item[]): boolean {
  if (!first || !second || items.some((item) => is(item, 'better', 'most', 'rank'))) return false;
  const between = items.slice(first.at + 1, second.at);
  if (between.some((item) => is(item, 'and', 'or'))) return false;
  return between.some((item) => mechanicOf(item) || is(item, 'damage', 'hurt')) || items.some(isMove);
}

function isEnemyDefending(items: readonly Item[], mentions: Cast['mentions']): boolean {
  const [[first, fighter] = [], [second] = []] = [...mentions];
  const verb = items.find((item) => mechanicOf(item) && item.clause === first?.clause && item.at > first.at);
  if (!first || !verb || fighter?.playable) return false;
  const isOnMe = is(items[verb.at + 1], 'object') && items[verb.at + 1]?.clause === verb.clause;
  if (!isOnMe && items.some((item) => is(item, 'passive'))) return false;
  if (second && (second.clause !== first.clause || isPlayed(items, second))) return false;
  const between = items.slice(first.at + 1, verb.at);
  if (between.some((item) => isMove(item) || (is(item, 'me', 'moves', 'versus', 'to') && !second))) return false;
  const [before, after] = [beside(items, first, -1), beside(items, first, 1)];
  // "Patrick's counter" is his own, but "Guderian's parry timing" is when to parry him.
  if (first.possessive)
    return (
      is(verb, 'COUNTER') && !second && between.length === 0 && !!fighter?.moves.some(({ number }) => number === 105)
    );
  // In "wer kann Patrick kontern" and "lässt sich Patrick parieren" he is the object.
  if (!isOnMe && items.slice(0, first.at).some((item) => item.clause === first.clause && is(item, 'who', 'reflexive')))
    return false;
  const isAsked = is(before, 'can') || (is(before, 'which', 'timing') && is(before, 'timing') && between.length === 0);
  if (isOnMe && !between.some((item) => is(item, 'me', 'with'))) return true;
  if (!second)
    return isAsked && between.every((item) => is(item, 'filler', 'chatter', 'have', 'not')) && !is(verb, 'attackClass');
  if (between.some((item) => is(item, 'me', 'versus') || isMove(item))) return false;
  const isObject = governor(items, second, 'to') !== undefined && second.at < verb.at;
  return isAsked || (is(after, 'subject') && isObject) || (is(after, 'can') && verb.at < second.at);
}

function encounterOf(
  facts: Facts,
  items: readonly Item[],
  mentions: Cast['mentions'],
  enemy: Fighter | undefined,
): string | undefined {
  const [usual] = enemy?.encounters ?? [];
  if (!enemy || !usual) return undefined;
  const number = items.find((item) => item.sets.encounter)?.sets.encounter;
  const pattern = number === '1' ? /first/ : /second|rematch/;
  const counted = number && enemy.encounters?.find(({ name }) => pattern.test(name))?.name;
  const named = [...mentions]
    .filter(([, fighter]) => fighter === enemy)
    .map(([item]) => encounterMeant(enemy, item.fighter));
  const placed = fightsOf(facts).find(
    (fight) =>
      fight.enemy === enemy.id &&
      fight.encounter !== usual.name &&
      items.some(({ sets }) => Number(sets.chapter) === fight.chapter),
  );
  const isOnlyThere =
    placed &&
    !fightsOf(facts).some((fight) => fight !== placed && fight.enemy === enemy.id && fight.chapter === placed.chapter);
  return counted || (isOnlyThere && placed.encounter) || (named.includes(usual.name) ? undefined : named.find(Boolean));
}
