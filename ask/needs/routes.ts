import { sanityOf } from '../../core/facts.ts';
import type { Intent } from '../kinds.ts';
import { FACTS } from '../languages/language.ts';
import type { Clues } from '../reading/clues.ts';
import { governor, is, isStrange, isUnknown, mechanicOf } from '../reading/items.ts';
import { defenceIntent, isChoosingHero, MATCHUP } from './defence.ts';
import type { Need } from './features.ts';
import { buildIntent, isPlaced, itemIntent, talentIntent, trophyIntent } from './growth.ts';
import { generalIntent, topic, topicIntent } from './topics.ts';

/** The request that meets a need, given whom the question names. It is undefined if no request fits. */
type Route = (clues: Clues) => Intent | undefined | false;

/** "I dodge and still get hit" asks how the dodge works. */
function topicOfMechanic(clues: Clues): Intent | undefined {
  return topicIntent({ ...clues, mechanics: clues.items.flatMap((item) => mechanicOf(item) ?? []) });
}

export function adviceIntent(clues: Clues): Intent | undefined {
  const { has, enemy, moves } = clues;
  if (moves.enemy)
    return { kind: 'ANSWERS', about: [moves.enemy.isDescribed ? 'described' : 'attack'], withGuide: true };
  if (!enemy || clues.cast.enemies.length > 1) return undefined;
  return has('deal') && !clues.sets('phase') ? { kind: 'ANSWERS', withGuide: true } : { kind: 'GUIDE' };
}

function isHeroDying({ has, moves, items, asking, cast, enemy }: Clues): boolean {
  if (moves.enemy || moves.hero) return moves.enemy !== undefined;
  const verb = asking.find((item) => is(item, 'kill', 'oneShot', 'beat'));
  if (has('by') && has('oneShot')) return true;
  if (!verb) return has('survive', 'die') || (has('take') && !has('need'));
  const named = [...cast.mentions].find(([, fighter]) => fighter === enemy)?.[0];
  if (named && governor(items, named, 'by')) return true;
  const victim = asking.find(
    (item) => item.at > verb.at && item.clause === verb.clause && (is(item, 'me') || item.fighter),
  );
  return (
    has('survive') || (victim !== undefined && victim !== named && (named ? named.at < verb.at : is(victim, 'me')))
  );
}

function damageIntent(clues: Clues): Intent | undefined {
  const { has, hero, enemy, mechanic, moves, cast } = clues;
  // The damage of a counter, or through a block, is in that verdict's outcome.
  if (mechanic && enemy && hero) return defenceIntent(clues);
  if (moves.enemy || moves.hero || (hero && mechanic === 'COUNTER')) return { kind: 'DAMAGE' };
  const isRanking = cast.mentions.size === 0 && has('bosses', 'enemies', 'heroes', 'who') && has('hardestHit', 'most');
  if (!enemy && !mechanic && (isRanking || cast.heroes.length > 1)) return { kind: 'FIGHTER', about: ['attack'] };
  if (mechanic && !enemy) return topicIntent(clues);
  if (!enemy && clues.elements.includes('bleed')) return topic('statuses');
  if (enemy && cast.heroes.length > 0) return { kind: 'FIGHT', about: ['hardest'] };
  if (!enemy && clues.topics.some((each) => each === 'sanity' || each === 'statuses')) return topicIntent(clues);
  return enemy || (hero && !has('bosses', 'enemies')) ? { kind: 'MOVES', about: ['damage'] } : undefined;
}

function factsIntent(clues: Clues): Intent | undefined {
  const { has, facts, elements, hero, enemy, moves } = clues;
  // In "the barrel's HP" it is a thing, and not the attack that is named after it.
  if (moves.enemy && has('hp') && !has('damage', 'take')) return undefined;
  if (moves.enemy || moves.hero) return { kind: 'MOVES' };
  const isRanking =
    has('bosses', 'enemies', 'heroes', 'who') &&
    (has('most', 'least', 'better', 'rank') || (has('hp') && has('defence')));
  if (
    !enemy &&
    (clues.sets('journey') || clues.topics.includes('journeys')) &&
    has('bosses', 'enemies') &&
    !has('which', 'who', 'rank')
  )
    return topic('journeys');
  if (!enemy && !hero && (clues.sets('trophy') || clues.sets('item')))
    return { kind: clues.sets('item') ? 'ITEMS' : 'TROPHIES' };
  if (!enemy && !hero && !(isRanking && facts.length > 0)) return topicIntent(clues);
  if (!enemy && has('where')) return { kind: 'STORY', about: ['party'] };
  // "What should I resist?" is about the hero's resistances.
  if (enemy && has('resist') && elements.length === 0 && has('me', 'beat', 'versus', 'as'))
    return { kind: 'GUIDE', about: ['items', 'resist'] };
  if (has('damageType'))
    return { kind: 'FIGHTER', about: [has('weak', 'good', 'most', 'resist', 'versus') ? 'weak' : 'attack'] };
  // "Why do I do no damage?"
  const about =
    facts.every((fact) => fact === 'weak') &&
    enemy &&
    (has('why') || (facts.length === 0 && (has('damage') || clues.says('weak'))))
      ? [...elements, 'defence', 'weak']
      : [...elements, ...facts];
  return about.length > 0 || has('explain')
    ? { kind: 'FIGHTER', about: about.length > 0 ? about : ['stats'] }
    : undefined;
}

function movesIntent(clues: Clues): Intent | undefined {
  const { has, hero, enemy, elements, asking, moves } = clues;
  if (enemy && clues.mechanic) return defenceIntent(clues);
  if (enemy && clues.cast.heroes.length > 0 && !moves.enemy && !moves.hero) return MATCHUP;
  if (!enemy && !hero) return undefined;
  if (moves.enemy || moves.hero) return { kind: 'MOVES' };
  if (enemy && has('position')) return { kind: 'PATTERN', withGuide: true };
  if (clues.facts.length > 0 && !has('moves')) return factsIntent(clues);
  const word = asking.find(({ sets }) => sets.word)?.sets.word;
  return { kind: 'MOVES', about: word ? [word] : has('ranged') ? ['ranged'] : elements };
}

export function heroIntent(clues: Clues): Intent | undefined {
  const { has, hero, enemy, cast, moves } = clues;
  if (clues.mechanic && has('can')) return defenceIntent(clues);
  if (moves.enemy) return { kind: 'ANSWERS' };
  if (cast.enemies.length > 1 && !has('better', 'hard', 'easy', 'or', 'rank')) return undefined;
  if (cast.enemies.length > 1)
    return hero || clues.mechanic ? { kind: 'MATCHUPS' } : { kind: 'FIGHTER', about: ['stats'] };
  // "Is he worth it late in the game?" is about more than the last boss.
  if (enemy && cast.heroes.length === 1 && clues.sets('chapter') && has('worth'))
    return { kind: 'MATCHUPS', about: ['profile'] };
  if (enemy) return hero && !isChoosingHero(clues) ? MATCHUP : { kind: 'GUIDE', about: ['heroes'] };
  if (clues.mechanic) return defenceIntent(clues);
  if (cast.heroes.length > 1 && has('hp', 'defence', 'stamina', 'attack')) return factsIntent(clues);
  // "Who goes best with Terrence?"
  if (cast.heroes.length === 1 && has('heroes') && has('who', 'which')) return { kind: 'MATCHUPS', about: ['overall'] };
  const isProfile =
    cast.heroes.length > 0 &&
    !(has('which', 'who', 'rank', 'least', 'most') && has('bosses', 'enemies', 'who', 'matchup'));
  return { kind: 'MATCHUPS', about: isProfile ? ['profile'] : has('bosses', 'enemies') ? [] : ['overall'] };
}

export const ROUTES: Record<Need, Route> = {
  BEAT: (c) =>
    adviceIntent(c) ??
    (c.cast.heroes.length > 0 && !c.has('that') && c.has('help') && !c.items.some(isUnknown) && heroIntent(c)),
  ATTACK: (c) => {
    if (c.moves.enemy) return c.mechanic && c.hero ? defenceIntent(c) : adviceIntent(c);
    if (!c.enemy) return c.items.some(mechanicOf) && !c.has('that', 'his') && topicOfMechanic(c);
    const isDescribing = c.items.some((item) => item.sets.word || (isUnknown(item) && !c.has('help', 'beat', 'deal')));
    return { kind: 'GUIDE', about: isDescribing ? ['undescribed'] : [] };
  },
  DEFEND: defenceIntent,
  TIMING: (c) => {
    if (c.moves.enemy && !c.mechanic) return { kind: 'ANSWERS', about: ['attack', 'seconds'], withGuide: true };
    if (c.items.some(({ talents }) => talents) && !c.mechanic) return { kind: 'TALENTS', about: ['effect', 'timing'] };
    if (c.moves.enemy && c.mechanic === 'DODGE' && !c.hero) return adviceIntent(c);
    if (c.moves.enemy || c.cast.isEnemyDefending) return defenceIntent(c);
    // It may never work on this enemy, however well it is timed.
    if (c.enemy && c.hero && c.mechanic && c.has('not', 'why')) return { kind: 'VERDICT' };
    // "When should she use one sword or two?" is a matter of style.
    if (c.mechanics.length === 0 && c.moves.hero && !c.enemy && c.has('versus', 'or'))
      return { kind: 'MATCHUPS', about: ['profile'] };
    if (c.mechanics.length > 0 || c.moves.hero) return { kind: 'WINDOWS' };
    if (c.enemy && !c.says('opening', 'heal', 'hits', 'moves', 'howLong')) return { kind: 'GUIDE', about: ['timing'] };
    return c.enemy
      ? { kind: 'OPENINGS', withGuide: true }
      : c.hero && c.topics.length === 0
        ? { kind: 'WINDOWS' }
        : topicIntent(c);
  },
  DAMAGE: damageIntent,
  HITS: (c) => {
    const about = c.has('poise', 'resilience') ? 'weakening' : isHeroDying(c) ? 'dying' : 'killing';
    const isStunned = c.items.some(
      (item) => is(item, 'resilience') && (is(c.items[item.at + 1], 'by', 'object') || c.has('keeps')),
    );
    if (isStunned || (c.moves.enemy && c.sets('hazard'))) return adviceIntent(c);
    if (!c.enemy && about === 'dying' && !c.has('that', 'howMany') && !c.items.some(isStrange)) return { kind: 'PLAN' };
    if (!c.enemy && about === 'weakening' && c.has('howLong') && c.has('resilience')) return topic('resilience');
    if (!c.enemy) return (c.elements.length > 0 || about === 'weakening') && !c.has('that') && topicIntent(c);
    return { kind: 'FIGHT', about: [about], withGuide: about === 'weakening' && !c.has('howMany') };
  },
  FACTS: factsIntent,
  MOVES: movesIntent,
  PHASES: ({ enemy, has, sets, facts, items }) => {
    if (!enemy) return has('phases') && has('bosses') && topic('phases');
    if (
      sets('phase') &&
      has('hp') &&
      has('which', 'howMany') &&
      !has('timing', 'phases') &&
      facts.length > 0 &&
      items.some(({ possessive, at }) => possessive && is(items[at + 1], 'hp'))
    )
      return { kind: 'FIGHTER', about: facts };
    if (sets('phase') && has('die', 'keeps', 'help', 'hard')) return { kind: 'GUIDE' };
    return has('howMany', 'have')
      ? { kind: 'FIGHTER', about: ['phases'], withGuide: true }
      : { kind: 'GUIDE', about: ['phases'] };
  },
  HERO: heroIntent,
  TALENT: (c) => (c.enemy && c.mechanic && !c.has('which', 'need') ? defenceIntent(c) : talentIntent(c)),
  EXPLAIN: (c) => {
    // "What is Viola's crit rate?" asks for her figure.
    const isOwned = c.items.some((item) => item.possessive && is(c.items[item.at + 1], ...FACTS));
    if (isOwned && !c.has('work', 'explain', 'why', 'how')) return factsIntent(c);
    if (c.says('gauge') && c.cast.heroes.length > 0 && !c.enemy && c.topics.length === 0)
      return { kind: 'MATCHUPS', about: ['profile'] };
    return (c.enemy ? defenceIntent(c) : undefined) ?? topicIntent(c) ?? generalIntent(c);
  },
  PARTY: (c) => {
    if (
      c.mechanics.length > 0 ||
      c.has('heal', 'damage', 'hp', 'items', 'trophies', 'talents') ||
      (c.has('howMany') && c.has('hits')) ||
      (c.sets('encounter') && !c.enemy) ||
      c.topics.some((each) => each !== 'journeys') ||
      (c.has('how') && c.has('as') && !c.has('party', 'buy'))
    )
      return undefined;
    if (c.has('level', 'build') && c.cast.mentions.size === 0 && !isPlaced(c)) return topic('party');
    if (c.cast.mentions.size > 0 || isPlaced(c)) return { kind: 'STORY', about: ['party'] };
    if (c.has('bosses') || !c.has('heroes', 'party', 'hero', 'who'))
      return !c.has('die') && { kind: 'STORY', about: ['order'] };
    return c.has('timing', 'howMany', 'which', 'who', 'buy') || c.sets('journey')
      ? { kind: 'STORY', about: ['party'] }
      : topic('party');
  },
  LEVEL: (c) => {
    // "What level is Jenny?" asks for hers.
    if (
      c.enemy &&
      c.has('level') &&
      c.asking.every((item) => item.fighter || is(item, 'level', 'which', 'filler') || item.text === '?') &&
      c.has('filler')
    )
      return factsIntent(c);
    // "What should Terrence level?"
    if (c.cast.heroes.length > 0 && !isPlaced(c) && !c.has('grind') && !c.sets('level')) return { kind: 'PLAN' };
    const isGeneral =
      !isPlaced(c) &&
      !c.sets('level') &&
      !c.sets('journey') &&
      !c.has('every') &&
      (c.has('how', 'where') || c.topics.includes('levels'));
    return isGeneral ? topic('levels') : { kind: 'STORY', about: ['level'] };
  },
  PATTERN: (c) => {
    const isHowToAnswer = c.has('help', 'deal', 'DODGE') && !c.has('pattern', 'afterwards');
    return c.moves.enemy && isHowToAnswer ? adviceIntent(c) : c.enemy && { kind: 'PATTERN', withGuide: true };
  },
  OPENING: (c) => c.enemy && { kind: 'OPENINGS', about: c.has('heal') ? ['heal'] : [], withGuide: true },
  BUILD: buildIntent,
  TROPHY: trophyIntent,
  ITEM: itemIntent,
  SANITY: (c) => {
    if (!c.enemy) return topic('sanity');
    // An ordinary enemy has no phase to put off, and its danger is what it drains.
    if (!c.enemy.boss && !c.has('howMany')) return adviceIntent(c);
    const healsOtherwise =
      c.has('heal') &&
      (c.enemy.setPieces?.some(({ kind, moves }) => kind === 'HEAL' && moves)
        ? !c.has('items')
        : !c.topics.includes('sanity') && !sanityOf(c.enemy, c.cast.encounter)?.healsTo);
    if (healsOtherwise) return adviceIntent(c);
    const isInIt = c.has('help', 'survive') && !c.has('deal', 'cure', 'items', 'heal', 'not', 'except', 'keeps');
    return isInIt || c.has('hard', 'better') || (c.has('phases') && c.has('or')) || c.has('moves')
      ? { kind: 'GUIDE', about: ['phases'] }
      : { kind: 'FIGHT', about: ['sanity'] };
  },
  OUTSIDE: () => undefined,
  NONE: () => undefined,
};
