import type { QuestionKind } from '../kinds.ts';
import { type Clues, isBare } from './clues.ts';
import { is, isUnknown, mechanicOf } from './items.ts';
import { isUnspaced } from './tokens.ts';
import { topicIntent } from './topic-intent.ts';

/** What a question asks for. */
export interface Intent {
  kind: QuestionKind;
  /** What the summary should lead with. */
  about?: string[];
  /** Whether the enemy's guide goes with the answer. */
  withGuide?: boolean;
  topic?: string;
}

const GUIDE: Intent = { kind: 'GUIDE' };
const HARDEST_HIT: Intent = { kind: 'MOVES', about: ['damage'] };

/** The first rule that fits decides. Undefined where none does. */
export function intentOf(clues: Clues): Intent | undefined {
  const { enemy, moves, sets } = clues;
  if (isAboutTalents(clues)) return talentIntent(clues);
  if (enemy && isAboutAFight(clues))
    return {
      kind: 'FIGHT',
      about: [clues.has('poise', 'resilience') ? 'weakening' : isAboutDying(clues) ? 'dying' : 'killing'],
    };
  if (clues.cast.isEnemyDefending) return { kind: clues.cast.mentions.size > 1 ? 'VERDICT' : 'WINDOWS' };
  if (moves.enemy) return enemyMoveIntent(clues);
  if (moves.hero) return heroMoveIntent(clues);
  if (enemy) return enemyIntent(clues);
  if (clues.hero && sets('trap') && !clues.has('damage', 'hurt')) return { kind: 'VERDICT' };
  if (clues.cast.heroes.length > 0) return heroIntent(clues);
  return generalIntent(clues) ?? (clues.hero && heroIntent(clues));
}

function isAboutTalents({ items, hero, enemy, mechanic, moves, has }: Clues): boolean {
  const isNamed = items.some((item) => item.talents);
  // Talents only qualify "can Elena parry the Usurper with An Eye for an Eye".
  if (isNamed)
    return enemy
      ? !mechanic && !moves.enemy && has('talents', 'worth', 'buy', 'good', 'work') && !has('damage', 'hits', 'beat')
      : !has('bosses', 'enemies', 'timing');
  const isShopping =
    has('buy') && has('next', 'most', 'worth') && hero !== undefined && !enemy && !has('how', 'level', 'stats');
  return (
    has('talents') ||
    isShopping ||
    (has('buy') && mechanic !== undefined && !enemy && !has('bosses', 'enemies', 'timing', 'attackClass'))
  );
}

function talentIntent({ items, hero, enemy, mechanic, facts, has, topics }: Clues): Intent | undefined {
  const named = items.filter((item) => item.talents);
  const isOwned = items.some((item) => is(item, 'have')) && has('next', 'talents', 'which', 'buy');
  if (named.length > 0 && !(isOwned && has('next', 'buy', 'talents') && has('which', 'next') && !has('worth', 'take')))
    return { kind: 'TALENTS', about: ['effect'] };
  const wanted = [
    ...(mechanic ? [mechanic] : []),
    ...facts.filter((fact) => fact !== 'where' && fact !== 'level' && fact !== 'stats'),
    ...topics.filter((topic) => topic !== 'journeys'),
    ...(has('damage') ? ['damage'] : []),
  ];
  if (wanted.length > 0 && named.length === 0 && !enemy)
    return { kind: 'TALENTS', about: ['search', ...new Set(wanted)] };
  if (hero || named.length > 0)
    return { kind: 'TALENTS', about: [has('every') && !has('next', 'most', 'buy') ? 'list' : 'next'] };
  if (enemy) return GUIDE;
  return has('explain', 'work', 'how') && !has('next', 'most') ? { kind: 'TOPIC', topic: 'talents' } : undefined;
}

function isAboutAFight({ has, hero, moves, mechanic }: Clues): boolean {
  const isComplaint = has('keeps', 'help', 'deal') || (has('how') && !has('howMany'));
  if (has('poise', 'resilience'))
    return has('howMany', 'howLong') && (has('hits', 'moves') || moves.hero !== undefined || mechanic === 'COUNTER');
  if (has('oneShot')) return !isComplaint && (!mechanic || has('can'));
  const isToTheDeath = has('kill', 'beat', 'die', 'survive');
  if (has('howMany')) {
    if (has('hits')) return isToTheDeath || has('take') || (hero !== undefined && !moves.enemy && !mechanic);
    return (
      has('kill', 'survive') ||
      (isToTheDeath && !has('moves', 'hp', 'phases', 'damage', 'heroes')) ||
      (has('take') && !has('damage', 'hp', 'stamina') && (moves.enemy ?? moves.hero) !== undefined)
    );
  }
  if (has('howLong')) return isToTheDeath;
  if (isComplaint || mechanic || has('who', 'heroes', 'weak')) return false;
  return has('survive') || (has('kill', 'die') && has('can') && (moves.enemy ?? moves.hero) !== undefined);
}

function isAboutDying({ has, moves, asking, cast, enemy }: Clues): boolean {
  if (moves.enemy || moves.hero) return moves.enemy !== undefined;
  const verb = asking.find((item) => is(item, 'kill', 'oneShot', 'beat'));
  const named = [...cast.mentions].find(([, fighter]) => fighter === enemy)?.[0];
  if (!verb) return has('survive', 'die') || (has('take') && !has('need'));
  const victim = asking.find(
    (item) => item.at > verb.at && item.clause === verb.clause && (is(item, 'me') || item.fighter),
  );
  return has('survive') || (named !== undefined && named.at < verb.at && victim !== undefined && victim !== named);
}

function isAboutDamage({ has, facts }: Clues): boolean {
  if (facts.some((fact) => fact !== 'hp' && fact !== 'crit' && fact !== 'stats')) return false;
  return has('damage', 'hurt', 'hp') && (has('howMany', 'asks') || !has('keeps', 'help'));
}

function enemyMoveIntent(clues: Clues): Intent | undefined {
  const { hero, mechanic, has } = clues;
  const isAdvice = has('help', 'deal', 'beat', 'who', 'heroes', 'survive', 'keeps');
  // The damage of a counter, or through a block, is in that verdict's outcome.
  if (hero && mechanic) return { kind: 'VERDICT', about: has('damage', 'hp', 'stamina') ? ['outcome'] : [] };
  if (mechanic || clues.mechanics.length > 1) return { kind: 'ANSWERS' };
  if (
    has('detail', 'damageType', 'inflict', 'poise', 'resilience') ||
    clues.topics.length > 0 ||
    clues.elements.length > 0
  ) {
    if ((!isAdvice && !has('damage')) || has('damageType') || (has('which') && clues.elements.length > 0))
      return { kind: 'MOVES' };
  }
  if ((isAboutDamage(clues) && !has('deal', 'help')) || (has('damage') && has('howMany'))) return { kind: 'DAMAGE' };
  if (isAdvice || (has('how', 'timing', 'matchup', 'work', 'good') && !has('howMany'))) return { kind: 'ANSWERS' };
  if (has('hits', 'explain', 'phases', 'stats', 'ranged', 'have') || (has('which') && !hero)) return { kind: 'MOVES' };
  if (!isBare(clues)) return has('kill', 'die', 'hard', 'oneShot', 'versus') ? { kind: 'ANSWERS' } : undefined;
  return { kind: hero && !clues.isHeroGiven ? 'VERDICT' : 'ANSWERS' };
}

function heroMoveIntent(clues: Clues): Intent | undefined {
  const { enemy, mechanic, has, sets } = clues;
  if (mechanic && (enemy || sets('trap'))) return { kind: 'VERDICT' };
  if (!mechanic && (isAboutDamage(clues) || has('hardestHit', 'oneShot', 'kill'))) return { kind: 'DAMAGE' };
  if (mechanic || has('timing')) return { kind: 'WINDOWS' };
  if (enemy)
    return isBare(clues) ? { kind: 'VERDICT' } : has('good', 'work', 'worth') ? { kind: 'DAMAGE' } : enemyIntent(clues);
  return has('asks', 'stats', 'detail') || clues.facts.length > 0 || isBare(clues) ? { kind: 'MOVES' } : undefined;
}

function factsIntent({ facts, elements }: Clues): Intent | undefined {
  return facts.length + elements.length > 0 ? { kind: 'FIGHTER', about: [...elements, ...facts] } : undefined;
}

function enemyIntent(clues: Clues): Intent | undefined {
  const { hero, cast, mechanic, elements, has } = clues;
  const isChoosing =
    cast.heroes.length > 1 ||
    cast.excluded.length > 0 ||
    has('heroes') ||
    (has('who', 'asks') && has('who') && !hero && !has('weak', 'better'));
  if (has('hardestHit'))
    return hero && !clues.isHeroGiven && has('versus', 'to') ? { kind: 'FIGHT', about: ['hardest'] } : HARDEST_HIT;
  if (has('damageType') && !has('weak', 'good', 'most', 'resist', 'versus'))
    return { kind: 'FIGHTER', about: ['attack'] };
  if (elements.length > 0 && has('moves') && !has('weak', 'resist', 'good', 'versus', 'work'))
    return { kind: 'MOVES', about: elements };
  const isAboutDefence =
    mechanic !== undefined &&
    !has('guard', 'hp', 'where', 'level', 'weak', 'resist', 'backstab') &&
    !(has('poise', 'resilience') && !hero);
  const facts =
    isAboutDefence || (has('hp') && has('damage', 'take', 'die') && !has('have') && hero)
      ? undefined
      : factsIntent(clues);
  if (facts && !(has('weak', 'least') && has('heroes'))) return facts;
  if (has('damageType')) return { kind: 'FIGHTER', about: ['weak'] };
  if (cast.enemies.length > 1)
    return has('better', 'hard', 'easy', 'or', 'rank') && !has('help', 'damage', 'hurt')
      ? { kind: 'MATCHUPS' }
      : undefined;
  if (mechanic) return mechanicIntent(clues, isChoosing);
  if (has('damage') || (has('hurt') && has('asks') && !has('help', 'beat', 'not')) || has('hp')) {
    if (!has('help', 'beat')) return hero && !clues.isHeroGiven ? { kind: 'FIGHT', about: ['hardest'] } : HARDEST_HIT;
  }
  if (isChoosing)
    return has(
      'heroes',
      'good',
      'most',
      'least',
      'better',
      'or',
      'can',
      'versus',
      'as',
      'with',
      'beat',
      'deal',
      'help',
      'easy',
      'matchup',
      'kill',
    )
      ? { kind: 'GUIDE', about: ['heroes'] }
      : undefined;
  const word = clues.asking.find(({ sets }) => sets.word)?.sets.word;
  if (word && has('have', 'moves')) return { kind: 'MOVES', about: [word] };
  if (has('phases') || (clues.sets('phase') && has('have', 'timing', 'work') && !has('moves')))
    return { kind: 'GUIDE', about: has('help', 'beat') ? [] : ['phases'] };
  const isNamed = hero !== undefined && !clues.isHeroGiven;
  if (clues.mechanics.length > 1)
    return hero ? { kind: 'MATCHUP', withGuide: true } : { kind: 'ANSWERS', withGuide: true };
  if (has('moves', 'ranged') && !has('help', 'how')) {
    if (isNamed) return { kind: 'MATCHUP', withGuide: true };
    if (!has('beat')) return { kind: 'MOVES', about: has('ranged') ? ['ranged'] : [] };
  }
  if (
    hero &&
    has('matchup', 'good', 'easy', 'hard', 'rank', 'least') &&
    !has('help', 'beat') &&
    (isNamed || has('matchup'))
  ) {
    return clues.sets('phase') ? GUIDE : { kind: 'MATCHUP', withGuide: true };
  }
  if (has('deal') && !clues.sets('phase')) return { kind: 'ANSWERS', withGuide: true };
  if (
    has(
      'help',
      'beat',
      'deal',
      'kill',
      'die',
      'survive',
      'oneShot',
      'hard',
      'easy',
      'hurt',
      'matchup',
      'timing',
      'good',
    )
  )
    return GUIDE;
  if (isNamed && isBare(clues) && !has('asks', 'as', 'with') && !clues.sets('phase'))
    return { kind: 'VERDICT', withGuide: true };
  const isVague = has('keeps', 'explain', 'how', 'versus') || clues.sets('phase');
  return (isBare(clues) && !has('which')) || (isVague && !clues.items.some(isUnknown)) ? GUIDE : undefined;
}

function mechanicIntent(clues: Clues, isChoosing: boolean): Intent {
  const { hero, mechanic, has, isNegated } = clues;
  if (isChoosing) return { kind: 'MATCHUPS' };
  const isListing = (has('which', 'howMany') && has('moves', 'ranged', 'hits', 'everything')) || has('moves');
  if (has('timing', 'howLong') && !isListing && !clues.sets('fraction')) return { kind: 'WINDOWS' };
  const isFlag = mechanic !== 'DODGE' && mechanic !== 'BEAT_BACK';
  if (hero && !(clues.isHeroGiven && isListing && isFlag && !has('me'))) {
    if (isListing && isNegated) return { kind: 'MATCHUP' };
    return { kind: 'VERDICT', about: has('damage', 'hp', 'stamina') ? ['outcome'] : isListing ? ['moves'] : [] };
  }
  if (isFlag && (isListing || !has('how', 'help'))) return { kind: 'MOVES' };
  return { kind: 'ANSWERS', withGuide: has('how', 'help') };
}

function heroIntent(clues: Clues): Intent | undefined {
  const { cast, mechanic, has, items } = clues;
  const isRanking =
    has('bosses', 'enemies') ||
    (has('everything') && mechanic !== undefined) ||
    (has('matchup', 'rank') && !has('moves'));
  if (isAboutEnemiesDefending(clues)) return { kind: 'TOPIC', topic: 'enemy-counters' };
  if (isRanking && !has('timing', 'damage', 'hits', 'oneShot', 'hp', 'backstab')) return { kind: 'MATCHUPS' };
  if (has('timing', 'howLong') && (mechanic || has('timing'))) return { kind: 'WINDOWS' };
  if (has('hardestHit')) return HARDEST_HIT;
  if (mechanic && has('stamina', 'detail') && !has('damage'))
    return mechanic === 'BLOCK' || has('explain', 'work') ? topicIntent(clues) : { kind: 'MOVES' };
  if (has('damage', 'hurt') && !clues.facts.some((fact) => fact !== 'stats')) {
    if (mechanic) return mechanic === 'COUNTER' ? { kind: 'DAMAGE' } : topicIntent(clues);
    return has('bosses', 'enemies') ? undefined : HARDEST_HIT;
  }
  if (mechanic || clues.mechanics.length > 1) {
    const isAboutOwnMoves = has('moves') && (items.some(({ possessive }) => possessive) || has('with', 'of'));
    if (items.some((item) => is(item, 'attackClass') && mechanicOf(item)) && !has('explain', 'work'))
      return { kind: 'WINDOWS' };
    if (
      has('explain', 'why', 'work', 'attackClass', 'ranged') ||
      clues.sets('word') ||
      (has('how') && !has('good')) ||
      clues.topics.length > 0 ||
      (has('not') && has('me', 'my'))
    )
      return topicIntent(clues);
    if (cast.heroes.length > 1 && has('better', 'most')) return { kind: 'MATCHUPS' };
    if (has('who', 'which', 'howMany', 'good') && !isAboutOwnMoves && mechanic) return { kind: 'MATCHUPS' };
    return { kind: 'WINDOWS' };
  }
  if (has('least') && has('versus', 'which', 'who', 'weak') && !has('hp', 'defence', 'attack', 'stamina'))
    return { kind: 'MATCHUPS' };
  const isExplaining = clues.topics.length > 0 && has('explain', 'work', 'how', 'why') && !has('howMany');
  if (
    isExplaining ||
    (clues.topics.length > 0 && clues.facts.length === 0 && !has('moves', 'detail') && !clues.sets('journey'))
  )
    return topicIntent(clues);
  if (has('moves', 'ranged', 'detail')) return { kind: 'MOVES', about: has('ranged') ? ['ranged'] : [] };
  if (has('where')) return undefined;
  const facts = factsIntent(clues);
  if (facts) return facts;
  if (items.some(isUnknown)) return undefined;
  if (
    has('better', 'good', 'most') ||
    (cast.heroes.length > 1 && has('or', 'versus')) ||
    (has('who', 'which') && has('beat', 'hard', 'easy'))
  )
    return { kind: 'MATCHUPS' };
  return !clues.isHeroGiven && ((isBare(clues) && !has('asks')) || (has('explain') && !items.some(isUnknown)))
    ? { kind: 'FIGHTER', about: ['stats'] }
    : undefined;
}

/** "Which bosses can parry?", as opposed to "which bosses can I parry?". */
function isAboutEnemiesDefending({ asking }: Clues): boolean {
  const verb = asking.find(mechanicOf);
  const group = asking.find((item) => is(item, 'bosses', 'enemies'));
  if (!verb || !group || group.at > verb.at || is(verb, 'passive') || group.clause !== verb.clause) return false;
  const before = asking.filter((item) => item.at < verb.at && item.clause === verb.clause);
  if (
    before.some(
      (item) => is(item, 'me', 'easy', 'hard', 'most', 'least', 'good', 'moves', 'post', 'passive') || item.fighter,
    )
  )
    return false;
  return (
    before.some((item) => is(item, 'can', 'have')) &&
    (!isUnspaced(verb.text) || asking.some((item) => item.at > verb.at && is(item, 'object')))
  );
}

function generalIntent(clues: Clues): Intent | undefined {
  const { mechanic, has, hero } = clues;
  if (isAboutEnemiesDefending(clues)) return { kind: 'TOPIC', topic: 'enemy-counters' };
  const isGroup = has('bosses', 'enemies', 'heroes', 'who');
  const isRanked = has('most', 'least', 'easy', 'hard', 'better', 'rank', 'good', 'matchup');
  const isFigure = has('hp', 'defence', 'poise', 'resilience', 'stamina', 'attack', 'level');
  if (isGroup && isFigure && !mechanic && (isRanked || (has('hp') && has('defence'))) && !has('as'))
    return factsIntent(clues);
  const isDefinition = has('explain') || (has('which') && !has('timing', 'howLong') && !isGroup);
  const isTimed =
    has('timing') || (has('howMany', 'howLong') && has('DODGE')) || (has('howLong') && mechanic !== undefined);
  if (
    mechanic &&
    (isTimed || (isGroup && isRanked && has('attackClass') && has('DODGE'))) &&
    !has('explain', 'why', 'work', 'that')
  )
    return { kind: 'WINDOWS' };
  if (isDefinition && clues.topics.length > 0) return topicIntent(clues);
  const isAboutAll =
    has('bosses', 'enemies') && has('which', 'howMany', 'rank') && (mechanic !== undefined || isRanked);
  if (
    (isAboutAll || (isGroup && isRanked) || has('rank')) &&
    clues.facts.every((fact) => fact === 'defence') &&
    !has('damage', 'hardestHit', 'hurt')
  )
    return { kind: 'MATCHUPS' };
  // Someone whose hero is known asks "can I parry" about that hero.
  if (hero && has('me', 'my') && has('can', 'howMany') && !has('how', 'why') && clues.topics.length === 0)
    return undefined;
  return topicIntent(clues);
}
