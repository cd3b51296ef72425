import { COUNTER_MOVE, playableHeroes } from '../../core/lookup.ts';
import { PARRY_STAGGER_RESILIENCE } from '../../core/rules/parry.ts';
import { talentOf, talentsOfType } from '../../core/talents.ts';
import { shareSaid } from '../../core/timing.ts';
import { guardWithCounter } from '../../core/verdicts/mechanics/parry.ts';
import { message } from '../../messages/message.ts';
import {
  bossesWith,
  enemiesWith,
  entry,
  forHero,
  heroesWith,
  highestPriority,
  optionsFor,
  prioritiesOf,
  whoHas,
} from './figures.ts';

export const MECHANIC_ENTRIES = [
  entry('counter', ['priority', 'parry-and-counter', 'red-exclamation-mark'], (facts) => [
    message('topic.counter.summary', { whoHas: whoHas(facts, 'COUNTER') }),
    message('topic.counter.more'),
  ]),
  entry('parry', ['reflect', 'parry-and-counter', 'terrences-parry'], (facts) => {
    const talents = heroesWith(facts, 'PARRY').flatMap((hero) =>
      talentsOfType(hero, 'ParryUse').map((talent) => forHero(talent, hero)),
    );
    const disputed = heroesWith(facts, 'PARRY').filter(
      (hero) => !optionsFor(hero, 'PARRY', 'GAME').some(({ width }) => width > 0),
    );
    return [
      message('topic.parry.summary', {
        disputed,
        whoHas: whoHas(facts, 'PARRY'),
        resilience: PARRY_STAGGER_RESILIENCE,
      }),
      message('topic.parry.more', { talents }),
    ];
  }),
  entry('reflect', ['parry'], (facts) => [
    message('topic.reflect.summary', { whoHas: whoHas(facts, 'REFLECT') }),
    message('topic.reflect.more'),
  ]),
  entry('block', ['perfect-guard', 'guard-break', 'stamina'], (facts) => [
    message('topic.block.summary', { whoHas: whoHas(facts, 'BLOCK') }),
    message('topic.block.more'),
  ]),
  entry('perfectGuard', ['block', 'guard-break', 'beat-back'], () => [message('topic.perfectGuard.summary')]),
  entry('guardBreak', ['block', 'perfect-guard'], (facts) => {
    const guards = heroesWith(facts, 'BLOCK').map((hero) => {
      // The best guard may be one that only a talent's form has.
      const options = optionsFor(hero, 'BLOCK');
      const ordinary = options.find(({ move }) => !move.needsTalent) ?? options[0];
      return forHero(ordinary?.part.guard ?? hero.stats[0]?.guard, hero);
    });
    return [message('topic.guardBreak.summary'), message('topic.guardBreak.more', { guards })];
  }),
  entry('beatBack', ['dodge', 'windows'], (facts) => [
    message('topic.beatBack.summary', { whoHas: whoHas(facts, 'BEAT_BACK') }),
    message('topic.beatBack.more'),
  ]),
  entry('dodge', ['beat-back', 'windows'], (facts) => [
    message('topic.dodge.summary', { whoHas: whoHas(facts, 'DODGE') }),
    message(
      'topic.dodge.more',
      bossesWith(facts, ({ kind, answers }) => kind === 'INSTANT_KILL' && !answers?.includes('DODGE')),
    ),
  ]),
  entry('priority', ['counter'], (facts) => {
    const heroes = heroesWith(facts, 'COUNTER').map((hero) => forHero(highestPriority(hero), hero));
    return [
      message('topic.priority.summary', { enemies: prioritiesOf(facts, 'enemies'), heroes }),
      message('topic.priority.more'),
    ];
  }),
  entry('parryAndCounter', ['counter', 'parry', 'terrences-parry'], (facts) => [
    message('topic.parryAndCounter.summary', {
      counterers: heroesWith(facts, 'COUNTER'),
      parriers: heroesWith(facts, 'PARRY'),
    }),
    message('topic.parryAndCounter.more'),
  ]),
  entry('terrencesParry', ['counter', 'priority', 'block'], (facts) =>
    playableHeroes(facts).flatMap((hero) => {
      const stance = guardWithCounter(hero);
      const window = optionsFor(hero, 'COUNTER')[0]?.windows?.[0];
      if (!stance || !window) return [];
      return message('topic.terrencesParry.summary', {
        hero,
        move: stance.move,
        talent: talentOf(hero, hero.moves.find(({ number }) => number === COUNTER_MOVE)?.needsTalent ?? null),
        share: shareSaid(window),
        priority: highestPriority(hero),
        enemies: prioritiesOf(facts, 'enemies'),
      });
    }),
  ),
  entry('redExclamationMark', ['counter', 'priority'], () => [
    message('topic.redExclamationMark.summary'),
    message('topic.redExclamationMark.more'),
  ]),
  entry('enemyCounters', ['counter', 'parry', 'priority'], (facts) => [
    message('topic.enemyCounters.summary', {
      counterers: enemiesWith(facts, 'COUNTER'),
      parriers: enemiesWith(facts, 'PARRY'),
    }),
    message('topic.enemyCounters.more'),
  ]),
  entry('windows', ['counter', 'dodge'], () => [message('topic.windows.summary'), message('topic.windows.more')]),
];
