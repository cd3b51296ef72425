import type { Facts, Fighter } from '../../core/facts.ts';
import type { Tag } from '../languages/language.ts';
import type { Need } from '../needs/features.ts';
import type { Cast } from './cast.ts';
import { isBare } from './clues.ts';
import { movesDescribed } from './described.ts';
import { type Item, is } from './items.ts';
import { describedMove } from './owners.ts';
import { isFaintSight, seenIn } from './seen.ts';
import type { Given } from './unnamed.ts';

// An attack that is plainly described says whom and what a question is about, whatever its other words suggest.

const OF_ANY_ATTACK: readonly (Need | undefined)[] = ['ATTACK', 'DEFEND', 'TIMING', 'PATTERN', 'OPENING'];

/** The one boss with an attack that looks just so: "the big ice wave". */
function bossSeen(bosses: readonly Fighter[], items: readonly Item[], need: Need | undefined): Fighter | undefined {
  const seen = seenIn(items);
  const isPlain = OF_ANY_ATTACK.includes(need) || (!need && new Set(seen.flatMap((each) => each.items)).size > 2);
  if (!isPlain || seen.every(({ sight }) => isFaintSight(sight))) return undefined;
  const [first, second] = bosses
    .map((boss) => ({ boss, ...movesDescribed(boss, items, {}, seen) }))
    .sort((a, b) => b.sureness - a.sureness);
  return first && first.sureness > Math.max(1, second?.sureness ?? 0) && first.moves.length > 0
    ? first.boss
    : undefined;
}

/** The need that a described attack shows, in place of the one that the wording suggests. Adds the boss whose attack it is, which is the given enemy if there is one. */
export function needShown(
  facts: Facts,
  items: readonly Item[],
  cast: Cast,
  need: Need | undefined,
  given: Given,
): Need | undefined {
  const has = (...tags: Tag[]): boolean => items.some((item) => is(item, ...tags));
  if (isBare({ items }) && !items.some(({ talents }) => talents)) return undefined;
  // In "his 3 swing combo" the number is no move's.
  for (const item of items)
    if (
      item.sets.move === item.text &&
      items[item.at - 1]?.possessive &&
      (items[item.at + 1]?.move || items[item.at + 1]?.sets.word)
    )
      item.sets = {};
  const bosses = given.enemy ? [given.enemy] : facts.fighters.filter(({ boss }) => boss);
  const boss = cast.mentions.size + cast.enemies.length === 0 && bossSeen(bosses, items, need);
  if (boss) cast.enemies.push(boss);
  if (boss && given.enemy) cast.encounter = given.encounter;
  const isAlone = cast.enemies.length === 1 && cast.heroes.length === 0;
  const described = isAlone ? describedMove(items, cast, 'ATTACK') : undefined;
  const isOfASequel = has('afterwards', 'followUp');
  // "How many hits after his four thrusts?"
  if ((need === 'HITS' || need === 'DAMAGE') && cast.enemies.length === 1 && has('afterwards') && has('howMany'))
    return has('die', 'survive', 'kill', 'damage', 'hp', 'resilience', 'poise') ? undefined : 'OPENING';
  if (!described?.sureness) return undefined;
  const isPlain =
    described.sureness > 1 ||
    seenIn(items, cast).some((each) => !isFaintSight(each.sight) && described.items.includes(each.items[0] as Item));
  const isOfOtherThings =
    has('resist', 'damageType', 'talents', 'trophies', 'items') ||
    (described.sureness < 2 && has('weak', 'build', 'howMany')) ||
    items.some(({ sets }) => sets.trophy || sets.item);
  const yields: Partial<Record<Need, boolean>> = {
    PATTERN: has('position')
      ? !has('followUp')
      : !isOfASequel && !has('pattern', 'which', 'timing', 'why', 'how', 'reaction'),
    // What the enemy is still doing is no opening, and what to do about it is in its tip.
    OPENING: !isOfASequel && !has('heal', 'howMany', 'howLong', 'opening') && (has('or') || described.sureness > 1),
    // "He poked me once and killed me"
    HITS: described.sureness > 1 && !has('asks', 'howMany'),
    PARTY: described.sureness > 1,
    ...Object.fromEntries(
      ['NONE', 'EXPLAIN', 'SANITY', 'FACTS', 'PHASES', 'BUILD', 'TALENT'].map((each) => [each, !isOfOtherThings]),
    ),
  };
  return isPlain && (boss ? !isOfASequel : yields[need ?? 'NONE']) ? 'ATTACK' : undefined;
}
