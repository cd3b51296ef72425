import { MECHANICS } from '../../core/mechanics.ts';
import type { Intent, QuestionKind } from '../kinds.ts';
import type { Clues } from '../reading/clues.ts';
import { beside, type Item, is, isMove, isTelling } from '../reading/items.ts';
import type { Need } from './features.ts';

// Whether an answer covers what the question means. The classifier goes by the wording, and may pass a meaning over.

/** "Why did his health go back up?", as opposed to "when can I heal?". */
export function isEnemyHealing({ items, has, enemy }: Clues): boolean {
  const isTheirs = (item: Item): boolean => {
    const subject = beside(items, item, -1, 'keeps', 'chatter', 'subject');
    return (subject?.fighter !== undefined || is(subject, 'that')) && !has('timing', 'opening');
  };
  const heals = items.filter((item) => is(item, 'heal') && !is(item, 'items'));
  return !!enemy && heals.some((item) => isTheirs(item) || (has('why') && !has('me')));
}

function isSequelAsked({ has, items, moves }: Clues): boolean {
  const isOfAMove = moves.enemy !== undefined || items.some((item) => isMove(item) || item.sets.word);
  return has('followUp') || (has('afterwards') && has('which') && isOfAMove && !has('help', 'deal', 'how', 'me'));
}

interface Demand {
  isMade(clues: Clues): boolean;
  /** The kinds that can meet it, and the need to turn to if the answer is of another. */
  kinds: QuestionKind[];
  need: Need;
}

function demand(need: Need, kinds: QuestionKind[], isMade: Demand['isMade']): Demand {
  return { need, kinds, isMade };
}

/** "At what HP does he light his whip?" */
function isThresholdAsked({ enemy, moves, has, says, cast }: Clues): boolean {
  const isSetOff = enemy?.setPieces?.some((piece) => piece.atHp && piece.moves?.includes(moves.enemy?.numbers[0] ?? 0));
  return (
    !!isSetOff && has('hp') && cast.heroes.length === 0 && !says('me', 'damage', 'take', 'survive', 'kill', 'oneShot')
  );
}

const OF_AN_ENEMY = [
  demand(
    'PATTERN',
    ['PATTERN', 'MOVES', 'OPENINGS', 'ANSWERS', 'VERDICT'],
    (c) =>
      c.sets('range') &&
      c.has('which') &&
      !c.has('help', 'heroes', 'talents', 'items', 'build', 'trophies') &&
      !c.mechanic,
  ),
  demand('ATTACK', ['ANSWERS', 'GUIDE'], isThresholdAsked),
  demand(
    'BEAT',
    ['GUIDE', 'ANSWERS', 'FIGHTER'],
    (c) => c.cast.encounter !== undefined && c.has('explain') && !c.mechanic,
  ),
  demand(
    'HERO',
    ['MATCHUPS', 'MATCHUP', 'FIGHTER', 'WINDOWS', 'STORY'],
    (c) =>
      c.asking.some((item) => is(item, 'who')) &&
      c.has('easy', 'good', 'most', 'survive') &&
      !c.mechanic &&
      !c.moves.enemy &&
      !c.has('trophies', 'build', 'damage', 'hits'),
  ),
  demand('LEVEL', ['STORY'], (c) => c.cast.enemies.length > 1 && c.has('or') && c.has('afterwards', 'next')),
  demand(
    'MOVES',
    ['MOVES', 'DAMAGE', 'PATTERN', 'VERDICT', 'FIGHT'],
    (c) => !!c.moves.enemy && c.has('detail') && !c.mechanic && !c.has('help', 'deal', 'me'),
  ),
  demand(
    'PARTY',
    ['STORY'],
    (c) =>
      c.has('party') &&
      c.has('can') &&
      !c.has('most', 'good', 'help', 'beat', 'phases', 'moves') &&
      !c.sets('phase') &&
      c.topics.length === 0,
  ),
  demand('PATTERN', ['PATTERN', 'OPENINGS'], isSequelAsked),
  // "How do I know when his combo is over?"
  demand('PATTERN', ['PATTERN', 'OPENINGS'], (c) => c.has('tell') && c.has('attackClass') && !c.moves.enemy),
  demand('ITEM', ['ITEMS'], (c) => c.has('cure') && c.elements.length > 0),
  demand('OPENING', ['PATTERN', 'GUIDE', 'FIGHT'], (c) => c.has('opening') && !c.mechanic),
  demand(
    'HITS',
    ['FIGHT', 'PLAN', 'DAMAGE', 'ANSWERS', 'VERDICT'],
    (c) => c.has('oneShot') && (c.has('hp') || c.sets('level')),
  ),
  demand('SANITY', ['FIGHT', 'GUIDE', 'ANSWERS'], isEnemyHealing),
  demand('ATTACK', ['ANSWERS', 'PATTERN'], (c) => c.has('tell') && !!c.moves.enemy),
  demand(
    'FACTS',
    ['FIGHTER', 'GUIDE', 'ITEMS', 'MATCHUP', 'ANSWERS', 'PLAN'],
    (c) => c.says('weak') && !c.says('least', 'items', 'timing', 'keeps'),
  ),
  demand(
    'PHASES',
    ['GUIDE', 'FIGHT'],
    (c) =>
      c.sets('phase') &&
      (c.says('timing', 'work') || (c.has('moves') && c.says('phases', 'explain', 'better'))) &&
      !c.says('opening', 'heal', 'hits', ...MECHANICS) &&
      !c.moves.enemy,
  ),
];
const OF_NO_ENEMY = [
  demand('ITEM', ['ITEMS'], (c) => c.has('items') && c.has('where')),
  demand(
    'PARTY',
    ['STORY'],
    (c) =>
      c.cast.heroes.length === 1 &&
      c.has('can') &&
      c.has('as') &&
      c.asking.every((item) => item.fighter || !isTelling(item)),
  ),
  demand(
    'TIMING',
    ['WINDOWS', 'TALENTS', 'TROPHIES', 'MOVES'],
    (c) => c.mechanic === 'DODGE' && c.has('attackClass') && c.has('heroes', 'who', 'howMany'),
  ),
  demand(
    'LEVEL',
    ['STORY', 'PLAN'],
    (c) => c.sets('level') && c.sets('chapter') && c.has('can') && !c.has('which', 'build', 'talents', 'trophies'),
  ),
  demand(
    'BUILD',
    ['PLAN', 'TOPIC', 'TROPHIES', 'TALENTS'],
    (c) => c.topics.includes('critical-hits') && c.has('worth'),
  ),
  demand(
    'BUILD',
    ['PLAN', 'TALENTS', 'TROPHIES'],
    (c) => c.has('crit') && c.has('how') && !c.has('work') && c.cast.heroes.length === 1,
  ),
  demand(
    'HERO',
    ['TALENTS', 'PLAN', 'WINDOWS', 'MOVES', 'FIGHTER'],
    (c) => c.sets('mode') && c.cast.heroes.length > 0 && !c.has('party', 'buy', 'can'),
  ),
  demand('TROPHY', [], (c) => c.has('lastStand') && !c.has('talents')),
  demand(
    'TALENT',
    ['TALENTS', 'TROPHIES'],
    (c) =>
      c.has('buy', 'talents') &&
      (!!c.mechanic || c.has('backstab', 'resilience')) &&
      !c.has('build', 'who', 'heroes', 'timing'),
  ),
  demand(
    'TALENT',
    ['TALENTS', 'PLAN'],
    (c) => c.has('talents') && c.has('which') && !c.has('explain') && c.cast.heroes.length === 1,
  ),
  demand(
    'LEVEL',
    [],
    (c) => c.has('or', 'next') && new Set(c.items.flatMap(({ sets }) => sets.chapter ?? [])).size > 1,
  ),
  demand('BUILD', ['PLAN', 'TOPIC', 'TALENTS', 'TROPHIES', 'FIGHTER', 'ITEMS', 'DAMAGE', 'MOVES'], (c) =>
    c.asking.some((item) => is(item, 'build') && !is(item, 'grind', 'trophies')),
  ),
  demand(
    'PARTY',
    [],
    (c) =>
      c.cast.heroes.length > 0 &&
      c.says('leaves') &&
      !c.says('heal', 'hp', 'talents', 'build', 'trophies') &&
      c.topics.length === 0,
  ),
  demand(
    'HERO',
    ['MATCHUPS', 'WINDOWS', 'FIGHTER', 'PLAN', 'MOVES'],
    (c) =>
      (c.cast.heroes.length > 1 && c.has('better') && c.facts.length === 0) ||
      (c.has('heroes') && c.has('next', 'most') && !c.has('timing', 'party', 'buy')),
  ),
];
const OF_ANYONE = [
  demand('TALENT', ['TALENTS'], (c) => c.has('carry') && c.items.some((item) => is(item, 'heal') && is(item, 'items'))),
  demand('TALENT', ['TALENTS', 'TROPHIES'], (c) => c.has('worth') && c.asking.some(({ talents }) => talents)),
];

/** What the question's meanings demand of an answer, whatever its wording. */
export function demandsOf(clues: Clues): Demand[] {
  return [...(clues.enemy ? OF_AN_ENEMY : OF_NO_ENEMY), ...OF_ANYONE].filter(({ isMade }) => isMade(clues));
}

export function meets(demands: readonly Demand[], need: Need, { kind }: Intent): boolean {
  return demands.length === 0 || demands.some((each) => each.need === need || each.kinds.includes(kind));
}
