import { typeSaid } from '../../core/damage/notes.ts';
import { DAMAGE_TYPES, type Fighter, phasesOf } from '../../core/facts.ts';
import { bossesOf, playableHeroes } from '../../core/lookup.ts';
import { PARRY_STAGGER_RESILIENCE } from '../../core/rules/parry.ts';
import { growthOf } from '../../core/stats.ts';
import { message, paragraph } from '../../messages/message.ts';
import { bossesWith, entry, prioritiesOf, spanSaid, statSpan } from './figures.ts';

function changesWhenLunatic({ sanity }: Fighter): boolean {
  return sanity?.some(({ startsPhase }) => startsPhase) ?? false;
}

export const GAUGE_ENTRIES = [
  entry('poise', ['resilience', 'critical-hits'], (facts) => [
    message('topic.poise.summary', {
      bosses: statSpan(bossesOf(facts), 'poise'),
      heroes: statSpan(playableHeroes(facts), 'poise'),
    }),
    message('topic.poise.more'),
    message('topic.poise.critical'),
  ]),
  entry('resilience', ['poise', 'counter', 'parry'], (facts) => [
    message('topic.resilience.summary', {
      bosses: statSpan(bossesOf(facts), 'resilience'),
      resilience: PARRY_STAGGER_RESILIENCE,
    }),
    message('topic.resilience.more'),
    message(
      'topic.resilience.exceptions',
      bossesWith(facts, ({ kind }) => kind === 'WEAKEN_GATE' || kind === 'EXECUTION'),
    ),
  ]),
  entry('stamina', ['block', 'guard-break'], (facts) => [
    message('topic.stamina.summary', { heroes: statSpan(playableHeroes(facts), 'stamina') }),
  ]),
  entry('rage', ['counter', 'beat-back', 'talents'], (facts) => {
    const costs = playableHeroes(facts).flatMap(({ moves }) =>
      moves.flatMap(({ parts }) => parts.flatMap(({ rageCost }) => rageCost || [])),
    );
    return [message('topic.rage.summary', { dearest: costs.length > 0 ? Math.max(...costs) : null })];
  }),
  entry('sanity', ['phases', 'talents'], (facts) => [
    message('topic.sanity.summary'),
    message('topic.sanity.bosses', { bosses: bossesOf(facts).filter(changesWhenLunatic) }),
    message('topic.sanity.outside'),
    message('topic.sanity.more'),
  ]),
  entry('phases', ['sanity'], (facts) => {
    const phased = bossesOf(facts).filter((boss) => phasesOf(boss).length > 1);
    return [
      message('topic.phases.summary', { bosses: phased.filter(changesWhenLunatic) }),
      message('topic.phases.more', { others: phased.filter((boss) => !changesWhenLunatic(boss)) }),
    ];
  }),
  entry('backstab', ['damage'], ({ fighters }) => {
    const open = fighters.filter(({ backstabbable }) => backstabbable);
    return [message('topic.backstab.summary', { count: open.length, bosses: open.filter(({ boss }) => boss) })];
  }),
  entry('damage', ['critical-hits', 'statuses'], () => {
    const elements = DAMAGE_TYPES.filter((type) => type !== 'PHYSICAL' && type !== 'OTHER');
    return [message('topic.damage.summary', { elements: elements.map(typeSaid) }), message('topic.damage.more')];
  }),
  entry('criticalHits', ['damage'], (facts) => {
    const starts = playableHeroes(facts).flatMap((hero) => {
      const { critRate, critDamage } = hero.stats[0] ?? {};
      if (!critRate || !critDamage) return [];
      return message('topic.criticalHits.start', { chance: critRate / 10, bonus: critDamage / 10, hero });
    });
    return [message('topic.criticalHits.summary', { starts })];
  }),
  entry('statuses', ['damage', 'block'], ({ statuses }) => {
    const status = statuses?.find(({ effect, stat }) => effect === 'LOWER' && stat === 'defence');
    const example =
      status?.perMille && status.seconds
        ? message('topic.statuses.example', { status, percent: status.perMille / 10, seconds: status.seconds })
        : null;
    return [paragraph([message('topic.statuses.summary'), example])];
  }),
  entry('journeys', ['damage'], (facts) => {
    const growths = bossesOf(facts).flatMap((boss) => growthOf(boss, 'hp', 1, 2) ?? []);
    return [message('topic.journeys.summary', { growth: growths.length > 0 ? spanSaid(growths) : null })];
  }),
  entry('traps', ['dodge', 'priority'], (facts) => [
    message('topic.traps.summary', { traps: prioritiesOf(facts, 'traps'), enemies: prioritiesOf(facts, 'enemies') }),
  ]),
  entry('talents', ['counter', 'parry'], (facts) => [
    message('topic.talents.summary', { count: playableHeroes(facts).flatMap(({ talents }) => talents).length }),
  ]),
  entry('disputed', ['uncertain', 'parry'], () => [message('topic.disputed.summary'), message('topic.disputed.more')]),
  entry('uncertain', ['priority', 'disputed'], () => [
    message('topic.uncertain.summary'),
    message('topic.uncertain.more'),
  ]),
];
