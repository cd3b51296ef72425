import { type Facts, type Fighter, isUsedIn, type Move, setPiecesOf, tipsOf } from '../../core/facts.ts';
import { weaknessesOf } from '../../core/guides/weaknesses.ts';
import { namesOf } from '../../core/guides/words.ts';
import { isAttack } from '../../core/lookup.ts';
import { MECHANICS } from '../../core/mechanics.ts';
import { factText } from '../../core/said.ts';
import type { Guide } from '../../core/shapes.ts';
import { asMetIn, growthOf, statBlockOf } from '../../core/stats.ts';
import { absenceOf, arrivalAt, levelAt } from '../../core/story/arrival.ts';
import { distinct } from '../../messages/distinct.ts';
import { type Message, message, sentencesOf } from '../../messages/message.ts';
import { heroesWith } from '../../resolvers/topics/figures.ts';
import { isExact, type QuestionKind } from '../kinds.ts';
import { is } from '../reading/items.ts';
import type { Asked } from '../targets.ts';
import { ailmentsSuffered } from './ailments.ts';
import { factsOf, resistanceOf } from './fighter.ts';
import { firstFew, hasGuard, isGuard, startRangeSaid, told, type Wording } from './wording.ts';

// A question about an enemy may be narrower than its kind of answer, or ask two things. Each meaning gets its sentences.

interface Scene extends Asked {
  facts: Facts;
  enemy: Fighter;
  /** The first of its moves that is asked about. */
  move: Move | undefined;
  guide: Guide | null;
}

interface Part {
  /** The kinds that say it by themselves. */
  saidBy?: QuestionKind[];
  /** It opens any answer. The others open only general advice, and close the rest. */
  isUrgent?: true;
  said(scene: Scene): readonly (Message | false | null | undefined)[] | false | undefined;
}

const texts = (all: readonly { text: Message }[] = [], most = 2): Message[] =>
  all.slice(0, most).map(({ text }) => text);

/** In metres: beyond the reach of any swing. */
const FAR = 10;

/** They say that no duration is known. */
const UNMEASURED: readonly Message['id'][] = [
  'ask.windows.unmeasured',
  'ask.openings.unmeasured',
  'ask.attack.unmeasured',
];

const PARTS: Part[] = [
  // "Can I use her on the last boss?"
  {
    isUrgent: true,
    saidBy: ['STORY', 'MATCHUP', 'MATCHUPS'],
    said: ({ facts, enemy, stage, clues, kind }) => {
      const arrival = kind === 'GUIDE' && clues.cast.heroes.length === 1 && arrivalAt(facts, { ...stage, enemy });
      return !!arrival && clues.cast.heroes.map((hero) => absenceOf(facts, arrival, hero));
    },
  },
  // "Can I parry her?" is of no use where nobody who parries has joined.
  {
    isUrgent: true,
    said: ({ facts, enemy, stage, clues, kind }) => {
      const isAsked = kind === 'MOVES' && clues.mechanic === 'PARRY' && !clues.has('which', 'howMany');
      const arrival = isAsked && arrivalAt(facts, { ...stage, enemy });
      const isNobodyThere = arrival && heroesWith(facts, 'PARRY').every((hero) => absenceOf(facts, arrival, hero));
      return !!isNobodyThere && [message('ask.attack.nobodyParries')];
    },
  },
  // "He sets me on fire." It opens the answer unless that is on one attack.
  {
    isUrgent: true,
    said: (scene) =>
      (!scene.move || scene.clues.says('cure', 'BLOCK', 'damage', 'hard')) &&
      !scene.about?.includes('resist') &&
      ailmentsSuffered(scene.facts, scene.enemy, scene),
  },
  { said: (scene) => !!scene.move && ailmentsSuffered(scene.facts, scene.enemy, scene) },
  // "Hands or body?", "where is the weak point?" and "why do I do no damage?"
  {
    isUrgent: true,
    said: ({ enemy, stage, clues: { has, says, elements, sets, moves }, kind, about }) => {
      const part = setPiecesOf(enemy, stage).find((piece) => piece.kind === 'PART');
      const isAsked =
        (says('weak') && elements.length === 0 && !sets('race') && (has('where', 'have') || !!part?.hp)) ||
        (kind === 'OPENINGS' &&
          has('or', 'better', 'where') &&
          !has('timing', 'hits', 'afterwards', 'heal') &&
          !sets('chapter') &&
          !moves.hero) ||
        (has('damage') && has('not')) ||
        (!!part?.hp && about?.includes('hp') && has('every'));
      if (!part?.name || !isAsked) return false;
      const hp = part.hp?.[Math.min(stage.journey ?? 1, part.hp.length) - 1];
      const tips = tipsOf(enemy, stage).filter(({ move, phase }) => !move && !phase);
      return [
        message('ask.fighter.part', { enemy, part: factText(part.name), hp }),
        ...tips.map(({ text }) => factText(text)),
      ];
    },
  },
  // "How much harder is he on journey 2?"
  {
    isUrgent: true,
    said: ({ enemy, stage: { journey = 1 }, clues, move, kind, about }) => {
      const [hp, attack] = (['hp', 'attack'] as const).map((stat) => growthOf(enemy, stat, 1, journey));
      const isCompared =
        clues.has('howMany') && (clues.has('hard', 'better') || (clues.has('hp') && clues.has('defence')));
      // General advice is the same on every journey, so it opens with what is not.
      const isGeneral = !move && ['GUIDE', 'PATTERN'].includes(kind) && (about ?? []).every((word) => word === 'tips');
      const isAsked = journey > 1 && enemy.boss && (isCompared || isGeneral);
      if (!isAsked || !hp || !attack) return false;
      return [message('ask.fighter.growth', { fighter: enemy, journey, hp, attack })];
    },
  },
  // "Can I just shoot him from afar?"
  {
    isUrgent: true,
    saidBy: ['PATTERN', 'MOVES'],
    said: ({ enemy, clues, qualifiers, stage, move }) => {
      const isAsked =
        !move &&
        !clues.says(...MECHANICS) &&
        clues.cast.heroes.length > 0 &&
        (qualifiers.get('range')?.value === 'far' || clues.says('ranged'));
      if (!isAsked || !enemy.openers) return false;
      const moves = enemy.moves.filter(
        (each) =>
          isAttack(each) && isUsedIn(each, stage) !== false && each.startRange && (each.startRange.max ?? FAR) >= FAR,
      );
      return [message('ask.attack.reaches', { enemy, distance: FAR, moves: firstFew(namesOf(moves, enemy.moves), 5) })];
    },
  },
  // "How do I stop him throwing rocks?"
  {
    isUrgent: true,
    saidBy: ['PATTERN', 'MOVES', 'OPENINGS'],
    said: ({ enemy, move, clues }) => {
      const range =
        (clues.has('position') || (clues.has('deal') && move?.shots?.length)) && startRangeSaid(move?.startRange);
      return !!range && move && [message('ask.move.described', { fighter: enemy, move, clauses: [range] })];
    },
  },
  // "What is the tell?"
  {
    isUrgent: true,
    said: ({ clues, move, enemy, guide }) => {
      const range = startRangeSaid(move?.startRange);
      return (
        clues.says('tell') &&
        move && [
          message('ask.attack.noTell'),
          range && message('ask.move.described', { fighter: enemy, move, clauses: [range] }),
          ...(enemy.phasesAreStances && !isAttack(move) ? texts(guide?.phases) : []),
        ]
      );
    },
  },
  // "At what HP does that start?"
  {
    isUrgent: true,
    said: ({ clues: { says, has }, enemy, move, stage }) => {
      const isAsked =
        move &&
        (has('timing', 'work', 'tell') || (has('which', 'howMany') && !has('help', 'deal'))) &&
        !says(...MECHANICS);
      const atHp = isAsked && setPiecesOf(enemy, { ...stage, move: move.number }).find((piece) => piece.atHp)?.atHp;
      return (
        !!atHp && [
          message('ask.attack.atHp', {
            enemy,
            move,
            shares: atHp.map((share) => message('ask.attack.share', { share })),
          }),
        ]
      );
    },
  },
  // "How long does that last?"
  {
    isUrgent: true,
    said: ({ clues, enemy, move, stage }) => {
      if (!move || !clues.has('howLong', 'seconds')) return false;
      const piece = setPiecesOf(enemy, { ...stage, move: move.number }).find(
        ({ kind, seconds }) => seconds && ['NO_ATTACK', 'COUNTER_STANCE', 'MODIFIER'].includes(kind),
      );
      return piece?.seconds !== undefined && [message('ask.attack.lasts', { move, seconds: piece.seconds })];
    },
  },
  // "I always roll too early."
  {
    isUrgent: true,
    saidBy: ['OPENINGS', 'PATTERN'],
    said: ({ clues: { says }, roles, tips, kind, about, enemy }) =>
      (about?.includes('timing') ||
        (says('timing') && says('DODGE') && (roles.moves.length > 0 || kind !== 'GUIDE'))) &&
      tips.length === 0 &&
      !says('seconds', 'howLong') && [
        message('ask.attack.dodge'),
        // A tip on the attack may give the delay.
        !enemy.tips?.some(({ move }) => move && roles.moves.includes(move)) && message('ask.attack.delay'),
      ],
  },
  // "How do I get past his shield?"
  {
    isUrgent: true,
    saidBy: ['VERDICT', 'WINDOWS', 'MOVES', 'MATCHUP', 'MATCHUPS', 'FIGHTER'],
    said: ({ enemy, sights, stage, roles, clues, kind }) => {
      const isShielded = kind === 'GUIDE' && !enemy.boss && clues.says('BLOCK') && hasGuard(enemy);
      if (!(sights.includes('guard') || isShielded)) return false;
      const stances = setPiecesOf(enemy, stage).flatMap(({ kind, moves = [] }) =>
        kind === 'COUNTER_STANCE' ? moves : [],
      );
      const others = enemy.moves.filter((move) => isAttack(move) && !isGuard(move) && !stances.includes(move.number));
      if (others.some(({ number }) => roles.moves.includes(number))) return false;
      const tips = tipsOf(enemy, { encounter: stage.encounter }).filter(({ move }) => move && stances.includes(move));
      return tips.length > 0
        ? tips.map(({ text }) => factText(text))
        : [message('ask.attack.guarded'), factsOf(enemy, { about: ['backstab'], stage }, null)];
    },
  },
  // "Do Fire Jars hurt her?"
  {
    isUrgent: true,
    said: ({ facts, clues, enemy, stage }) =>
      facts.items
        ?.filter(({ id, kind }) => kind === 'THROWABLE' && clues.items.some(({ sets }) => Number(sets.item) === id))
        .map(({ damageType, ailment }) => {
          const status = facts.ailments?.find(({ id }) => id === ailment)?.kind.toLowerCase();
          const type = status === 'blind' || status === 'poison' ? status : damageType?.toLowerCase();
          return type !== undefined && resistanceOf(enemy, type, stage);
        }),
  },
  // "What should I throw at her?" and "does Poison work on him?"
  {
    isUrgent: true,
    said: ({ facts, clues, enemy, stage, kind, about }) =>
      kind === 'TOPIC'
        ? clues.has('work', 'weak', 'resist') && clues.elements.map((element) => resistanceOf(enemy, element, stage))
        : kind === 'ITEMS' &&
          about?.includes('ranged') &&
          weaknessesOf(enemy, statBlockOf(enemy, stage), facts.items)
            .filter((each) => each.kind === 'RESISTANCE' || each.kind === 'IMMUNITY')
            .map(({ text }) => text),
  },
  // "Is the rematch any different?"
  {
    said: ({ enemy, stage, clues }) =>
      (stage.encounter ? clues.says('explain', 'better', 'hard') : clues.has('explain') && clues.has('next')) &&
      enemy.encounters?.toReversed().map(({ name }, at, all) => {
        const encounter = at === all.length - 1 ? undefined : name;
        return factsOf(
          asMetIn(enemy, encounter),
          { about: ['hp', 'attack'], stage: { journey: stage.journey, encounter } },
          null,
        );
      }),
  },
  // "It was fine until he transformed."
  {
    said: ({ clues: { items, has, sets }, guide, roles, stage, enemy, about }) =>
      roles.moves.length === 0 &&
      !about?.includes('phases') &&
      (items.some((item) => is(item, 'phases') || (enemy.boss && item.sets.topic === 'sanity')) ||
        (sets('phase') && has('timing', 'work', 'why', 'explain', 'deal', 'party'))) &&
      texts(
        guide?.phases.filter(({ phase }) =>
          stage.phase ? phase === stage.phase : phase > 1 || enemy.phasesAreStances,
        ),
      ),
  },
  {
    saidBy: ['FIGHTER'],
    said: ({ enemy, clues, stage }) => {
      const about = [
        ...(['weak', 'backstab'] as const).filter((tag) => clues.has(tag) && !clues.has('least')),
        ...(clues.has('hp') &&
        clues.has('howMany') &&
        !clues.has('me', 'damage', 'hits', 'oneShot', 'phases') &&
        !clues.sets('phase')
          ? ['hp']
          : []),
      ];
      return about.length > 0 && [factsOf(enemy, { about, stage }, null)];
    },
  },
  {
    saidBy: ['STORY', 'PLAN'],
    said: ({ facts, enemy, clues, stage, kind }) => {
      const isAsked =
        kind === 'FIGHTER'
          ? clues.sets('level')
          : clues.has('grind', 'level') || (clues.sets('level') && clues.has('can', 'or'));
      const fight = isAsked ? arrivalAt(facts, { ...stage, enemy }) : undefined;
      return (
        !!fight?.exact && [
          message('story.level', { enemy, usual: fight.fight.levelUsual, low: levelAt(fight.fight).min }),
        ]
      );
    },
  },
  {
    saidBy: ['OPENINGS'],
    said: ({ clues, guide, roles }) => clues.has('opening') && roles.moves.length === 0 && texts(guide?.openings),
  },
  {
    said: ({ clues, guide, about }) =>
      clues.has('heroes') &&
      !about?.includes('heroes') &&
      texts(
        guide?.heroes.filter(({ available }) => available),
        1,
      ),
  },
  {
    said: ({ clues, guide, about }) =>
      clues.has('items') && !clues.has('heal', 'hp', 'carry') && !about?.includes('items') && texts(guide?.items),
  },
];

/** The summary, with what the question's other meanings ask for. */
export function withParts(facts: Facts, wording: Wording, guide: Guide | null, reading: Asked | undefined): Wording {
  const enemy = reading?.clues.enemy;
  if (!reading || !enemy || enemy.playable || isExact(reading)) return wording;
  const { kind, roles, about = [] } = reading;
  const move = enemy.moves.find(({ number }) => number === roles.moves[0]);
  const scene = { ...reading, facts, enemy, move, guide };
  const isGeneral =
    kind === 'TOPIC' ||
    (roles.moves.length === 0 &&
      ['GUIDE', 'ANSWERS'].includes(kind) &&
      !roles.mechanic &&
      !about.some((word) => ['heroes', 'items', 'phases'].includes(word)));
  const saidOf = (isFirst: boolean): Message[] =>
    PARTS.filter(({ saidBy, isUrgent }) => !saidBy?.includes(kind) && (isUrgent || isGeneral) === isFirst).flatMap(
      ({ said }) => (said(scene) || []).flatMap((each) => (each ? sentencesOf(each) : [])),
    );
  const [first, last] = [saidOf(true), saidOf(false)];
  if (first.length + last.length === 0) return wording;
  const isTimed = first.some(({ id }) => id === 'ask.attack.lasts');
  const own = sentencesOf(wording.summary).filter(({ id }) => !isTimed || !UNMEASURED.includes(id));
  // The tips that the question's own words point to stay ahead of general advice.
  const naming = own.filter(
    ({ id }, at) => id === 'ask.attack.described' || (isGeneral && about.includes('tips') && at < reading.tips.length),
  );
  const { summary } = told(...distinct([...naming, ...first, ...own, ...last]));
  return { summary, headline: first.length > 0 ? undefined : wording.headline };
}
