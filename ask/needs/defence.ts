import type { Intent } from '../kinds.ts';
import type { Clues } from '../reading/clues.ts';
import { beside, is, mechanicOf } from '../reading/items.ts';
import { isUnspaced } from '../reading/tokens.ts';
import { topicIntent } from './topics.ts';

export const MATCHUP: Intent = { kind: 'MATCHUP', withGuide: true };

export function isChoosingHero({ cast, hero, has }: Clues): boolean {
  return cast.heroes.length > 1 || cast.excluded.length > 0 || has('heroes') || (has('who') && !hero);
}

/** "Which bosses can parry?", as opposed to "which bosses can I parry?". */
function areEnemiesDefending({ asking }: Clues): boolean {
  const verb = asking.find(mechanicOf);
  const before = asking.filter((item) => verb && item.at < verb.at && item.clause === verb.clause);
  if (!verb || is(verb, 'passive') || !before.some((item) => is(item, 'bosses', 'enemies'))) return false;
  if (
    before.some(
      (item) => item.fighter || is(item, 'me', 'easy', 'hard', 'most', 'least', 'good', 'moves', 'post', 'passive'),
    )
  )
    return false;
  // Chinese and Japanese put an object first too.
  const hasObject = asking.some((item) => item.at > verb.at && is(item, 'object'));
  return hasObject || (before.some((item) => is(item, 'can', 'have')) && !isUnspaced(verb.text));
}

function verdict({ has }: Clues): Intent {
  return { kind: 'VERDICT', about: has('damage', 'hp', 'stamina') ? ['outcome'] : [] };
}

/** "Patrick keeps blocking" is a complaint, and no question about the hero's block. */
function isEnemysDeed({ items, cast, enemy }: Clues): boolean {
  return items.some((item) => {
    if (!mechanicOf(item) || is(item, 'passive', 'attackClass', 'post') || isUnspaced(item.text)) return false;
    const subject = beside(items, item, -1, 'keeps', 'chatter', 'every');
    const isVerb = !is(beside(items, item, 1), 'timing', 'or', 'moves') && !subject?.possessive;
    return subject !== undefined && cast.mentions.get(subject) === enemy && isVerb && cast.heroes.length === 0;
  });
}

function againstEnemy(clues: Clues): Intent {
  const { has, hero, mechanic, moves, isNegated } = clues;
  if (moves.enemy)
    return hero && mechanic && clues.cast.heroes.length < 2 ? verdict(clues) : { kind: 'ANSWERS', withGuide: true };
  if (isEnemysDeed(clues) && !has('can')) return { kind: 'GUIDE' };
  if (!mechanic) return hero ? MATCHUP : { kind: 'ANSWERS', withGuide: true };
  if (moves.hero) return verdict(clues);
  if (isChoosingHero(clues)) return { kind: 'MATCHUPS' };
  const isListing = has('moves') || (has('which', 'howMany') && has('ranged', 'hits', 'everything'));
  if (has('timing', 'howLong') && !isListing && !clues.sets('fraction')) return { kind: 'WINDOWS' };
  // A move allows these or not, whoever the hero.
  const hasFlag = mechanic !== 'DODGE' && mechanic !== 'BEAT_BACK';
  if (hero && !(clues.isHeroGiven && isListing && hasFlag && !has('me'))) {
    if (isListing && isNegated) return { kind: 'MATCHUP' };
    return isListing && !has('damage')
      ? { kind: 'VERDICT', about: ['moves'] }
      : { ...verdict(clues), withGuide: has('help') };
  }
  if (hasFlag && (isListing || !has('how', 'help', 'why'))) return { kind: 'MOVES' };
  return { kind: 'ANSWERS', withGuide: true };
}

/** A question about a mechanic, by whom and what it names. */
export function defenceIntent(clues: Clues): Intent | undefined {
  const { has, cast, hero, enemy, mechanic, mechanics, moves } = clues;
  if (cast.isEnemyDefending && new Set(cast.mentions.values()).size > 1) return { kind: 'VERDICT' };
  if (cast.isEnemyDefending) return { kind: has('how', 'keeps', 'help', 'deal') ? 'GUIDE' : 'WINDOWS' };
  if (mechanics.length === 0) return undefined;
  if (enemy) return againstEnemy(clues);
  if (hero && clues.sets('trap')) return { kind: 'VERDICT' };
  if (moves.hero) return { kind: 'WINDOWS' };
  if (areEnemiesDefending(clues)) return { kind: 'TOPIC', topic: 'enemy-counters' };
  const isRanked = has('most', 'least', 'easy', 'hard', 'better', 'rank', 'good');
  if (has('bosses', 'enemies', 'everything') && !has('why', 'how') && (hero || isRanked || has('which', 'howMany')))
    return { kind: 'MATCHUPS' };
  // Every hero can dodge every attack, so the best dodge is the longest.
  if (isRanked && isChoosingHero(clues)) return { kind: mechanic === 'DODGE' ? 'WINDOWS' : 'MATCHUPS' };
  const isOwn = cast.heroes.length > 0 || (hero && has('me', 'my'));
  if (!isOwn || !mechanic || has('how', 'why', 'explain', 'work', 'attackClass', 'ranged') || clues.sets('word'))
    return topicIntent(clues);
  return { kind: has('who', 'which', 'howMany', 'good') && !has('moves') ? 'MATCHUPS' : 'WINDOWS' };
}
