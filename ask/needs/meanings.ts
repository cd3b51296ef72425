import { BACKSTAB_MOVE, EXECUTION_MOVE } from '../../core/damage/strike.ts';
import { ELEMENTS, sanityOf } from '../../core/facts.ts';
import { attackMoves } from '../../core/fights/attacks.ts';
import { COUNTER_MOVE } from '../../core/lookup.ts';
import { guardWithCounter } from '../../core/verdicts/mechanics/parry.ts';
import type { Intent } from '../kinds.ts';
import type { Tag } from '../languages/language.ts';
import type { Clues } from '../reading/clues.ts';
import { is, isTelling, isUnknown } from '../reading/items.ts';
import { isEnemyHealing } from './fit.ts';
import { isDefining, topic } from './topics.ts';

// Meanings that, taken together, ask for one thing whatever the wording around them.

type Meaning = [isMeant: (clues: Clues) => boolean, intent: Intent];

const OPENINGS: Intent = { kind: 'OPENINGS', about: [], withGuide: true };

/** The asker's own resistance, as opposed to the enemy's. */
function isProtectionAsked({ has, elements, sets }: Clues): boolean {
  if (has('resist')) return has('build', 'trophies', 'items', 'need') || sets('stack') || elements.includes('other');
  return elements.length > 0 && has('heal', 'items') && !has('cure', 'ranged') && !sets('item') && !sets('trophy');
}

function isSkipAsked({ has, sets, enemy, cast, topics, moves, mechanics }: Clues): boolean {
  if (mechanics.length > 0) return false;
  const isOfLunacy = sets('phase') || has('phases') || topics.includes('sanity');
  const isAvoided = has('least', 'except', 'party') || (has('not') && has('kill'));
  return (
    !!enemy && !!sanityOf(enemy, cast.encounter)?.startsPhase && isOfLunacy && isAvoided && !moves.enemy && has('can')
  );
}

/** The hero's attacks that a question weighs against each other: each a move's number, or a category. */
export function attacksCompared({ items, has, mechanics, moves }: Clues): (number | string)[] {
  const named = items.flatMap(({ talents: [first] = [], sets, move }): (number | string)[] => {
    if (first) {
      const opened = first.talent.type === 'SkillOpen' ? first.talent.covers : [];
      return (
        opened
          ?.flatMap(({ move }) => (attackMoves(first.hero).some(({ number }) => number === move) ? move : []))
          .slice(0, 1) ?? []
      );
    }
    return ['light', 'heavy'].filter((category) => sets.word === category || move?.includes(category));
  });
  const special = has('damage', 'hardestHit')
    ? [has('backstab') && BACKSTAB_MOVE, has('resilience') && EXECUTION_MOVE].filter((each) => each !== false)
    : [];
  // "Sanction or Multi Lunge?" names a talent and a move.
  const beside = named.some((each) => typeof each === 'string') ? [] : (moves.hero?.numbers.slice(0, 1) ?? []);
  const all = new Set([
    ...named,
    ...(named.length > 0 ? beside : []),
    ...special,
    ...(mechanics.includes('COUNTER') ? [COUNTER_MOVE] : []),
  ]);
  // One special attack is measured by the plain one.
  const isMeasured = has('better', 'howMany') && (special.length > 0 || all.has('heavy'));
  return [...(all.size === 1 && isMeasured ? all.add('light') : all)];
}

/** Whether the question has the first tag, and says nothing but these beside its names and its grammar. */
function isOnly({ asking, has }: Clues, ...tags: [Tag, ...Tag[]]): boolean {
  return (
    has(tags[0]) &&
    asking.every((item) => item.fighter || is(item, 'which', ...tags) || (!isTelling(item) && !isUnknown(item)))
  );
}

const OF_AN_ENEMY: Meaning[] = [
  // "What comes after Sprenger?" names no attack.
  [
    (c) =>
      !!c.enemy?.boss &&
      isOnly(c, 'followUp') &&
      !c.moves.enemy &&
      c.asking.every(
        (item) => !item.possessive && (!is(item, 'followUp') || is(item, 'asks') || /^wh/i.test(item.text)),
      ),
    { kind: 'STORY', about: ['party'] },
  ],
  [
    (c) => isOnly(c, 'where', 'beat') && c.has('beat') && c.cast.heroes.length === 0,
    { kind: 'FIGHTER', about: ['where'] },
  ],
  [
    (c) => isOnly(c, 'stats') && c.cast.heroes.length === 0 && !c.has('me', 'versus', 'can'),
    { kind: 'FIGHTER', about: ['stats'] },
  ],
  [(c) => c.has('trophies') && c.elements.includes('other'), { kind: 'GUIDE', about: ['items', 'resist'] }],
  [
    (c) =>
      c.has('howMany') &&
      c.has('backstab') &&
      c.has('to') &&
      c.cast.heroes.length === 1 &&
      !c.has('hits', 'kill', 'better'),
    { kind: 'DAMAGE' },
  ],
  [
    (c) =>
      c.has('howMany') &&
      c.has('inflict') &&
      c.mechanic === 'COUNTER' &&
      c.items.some((item) => item.possessive && c.cast.mentions.get(item) === c.hero),
    { kind: 'DAMAGE' },
  ],
  [(c) => c.sets('reward') && !c.moves.enemy, { kind: 'TROPHIES', about: ['reward'] }],
  [(c) => c.sets('race') && !c.sets('trophy'), { kind: 'FIGHTER', about: ['race'] }],
  [isProtectionAsked, { kind: 'GUIDE', about: ['items', 'resist'] }],
  [isSkipAsked, { kind: 'FIGHT', about: ['sanity', 'skip'] }],
  // "When can I drink? She rushes me whenever I try."
  [
    (c) =>
      c.says('heal') &&
      c.has('timing') &&
      !c.has('talents', 'phases', 'howLong', 'build', 'trophies') &&
      !c.sets('item') &&
      !c.topics.includes('sanity') &&
      c.has('me', 'can') &&
      !c.mechanic &&
      !isEnemyHealing(c),
    { ...OPENINGS, about: ['heal'] },
  ],
  // "Where can I fit a Snipe in?"
  [
    (c) =>
      (!!c.moves.hero || c.items.some(({ talents }) => talents)) &&
      c.has('timing', 'opening', 'where', 'afterwards') &&
      c.mechanics.length === 0 &&
      !c.has('damage', 'howMany', 'buy', 'talents') &&
      !c.sets('fraction'),
    OPENINGS,
  ],
  // "After which attack does he stand still longest?"
  [(c) => c.has('afterwards') && c.has('which') && c.has('moves') && c.has('howLong'), OPENINGS],
  // "The expansion now, or after Higgins?"
  [
    (c) =>
      c.items.some(({ sets }) => c.enemy?.expansion === false && sets.chapter === '9') &&
      c.has('afterwards', 'or', 'next') &&
      !c.moves.enemy &&
      c.cast.heroes.length === 0,
    { kind: 'STORY', about: ['level'] },
  ],
];

const OF_NO_ENEMY: Meaning[] = [
  [(c) => c.cast.heroes.length === 1 && isOnly(c, 'explain'), { kind: 'MATCHUPS', about: ['profile'] }],
  [
    (c) =>
      !!c.hero &&
      !!guardWithCounter(c.hero) &&
      isOnly(c, 'PARRY') &&
      c.has('which') &&
      c.items.some(({ possessive }) => possessive),
    topic('terrences-parry'),
  ],
  [(c) => c.cast.mentions.size === 0 && isDefining(c) && c.has('stats'), topic('attributes')],
  [
    (c) =>
      c.cast.mentions.size === 0 &&
      isDefining(c) &&
      isOnly(c, 'trophies', 'explain', 'work', 'how') &&
      c.asking.every((item) => !is(item, 'build') && Object.keys(item.sets).length === 0),
    topic('trophies'),
  ],
  [(c) => isDefining(c) && c.sets('race'), topic('damage')],
  // "What is Arcane damage?"
  [
    (c) =>
      c.cast.mentions.size === 0 &&
      c.has('which', 'explain') &&
      c.asking.some((item) => item.sets.element) &&
      c.has('damage', 'resist') &&
      !c.has('can') &&
      c.asking.every(
        (item) => is(item, 'asks', 'filler', 'damage', 'resist') || ELEMENTS.some((each) => each === item.sets.element),
      ),
    topic('damage'),
  ],
  [
    (c) =>
      c.cast.heroes.length === 1 &&
      isOnly(c, 'talents') &&
      c.asking.some(({ text }) => /tree|baum|ツリー|树/i.test(text)) &&
      !c.has('can'),
    { kind: 'TALENTS', about: ['list'] },
  ],
  [
    (c) =>
      c.sets('race') &&
      (c.has('bosses', 'enemies') || c.asking.some((item) => is(item, 'weak') && !item.sets.race)) &&
      !c.has('trophies') &&
      !c.sets('trophy'),
    topic('damage'),
  ],
  [
    (c) =>
      (c.has('damage', 'hardestHit') || c.says('or', 'versus')) &&
      !c.has('work', 'poise') &&
      attacksCompared(c).length > 1,
    { kind: 'FIGHT', about: ['compared'] },
  ],
  [
    (c) =>
      c.has('damage', 'hardestHit') &&
      c.has('who', 'heroes') &&
      c.cast.heroes.length !== 1 &&
      !c.mechanic &&
      !c.has('take', 'enemies') &&
      (c.has('heroes') || c.cast.heroes.length > 1),
    { kind: 'FIGHTER', about: ['attack'] },
  ],
  [(c) => c.has('heroes') && c.sets('abnormal') && !c.has('trophies', 'talents'), topic('sanity')],
  [(c) => c.has('grind') && c.topics.includes('levels'), topic('levels')],
  [
    (c) =>
      c.sets('journey') &&
      c.has('howMany') &&
      c.has('hard', 'better', 'bosses', 'enemies') &&
      c.cast.heroes.length === 0 &&
      !c.items.some(
        (item) => is(item, 'level', 'grind', 'trophies', 'talents') || (is(item, 'build') && !is(item, 'damage')),
      ),
    topic('journeys'),
  ],
];

export function plainIntent(clues: Clues): Intent | undefined {
  return (clues.enemy ? OF_AN_ENEMY : OF_NO_ENEMY).find(([isMeant]) => isMeant(clues))?.[1];
}
