import { attributeSaid } from '../../core/builds/attributes.ts';
import { ATTRIBUTES, type Facts, type Fighter, type StoryFight } from '../../core/facts.ts';
import { fighterOf, playableHeroes } from '../../core/lookup.ts';
import { factText } from '../../core/said.ts';
import { asMetIn } from '../../core/stats.ts';
import { fightsOf } from '../../core/story/arrival.ts';
import { message, paragraph } from '../../messages/message.ts';
import { entry, forHero } from './figures.ts';

function bossOf(facts: Facts, { enemy, encounter }: StoryFight): Fighter {
  return asMetIn(fighterOf(facts, enemy), encounter);
}

/** The party, and how it grows. */
export const GROWTH_ENTRIES = [
  entry('attributes', ['levels', 'talents'], (facts) => {
    const attributes = playableHeroes(facts).map((hero) => {
      const weights = hero.scaling?.attack?.weights ?? {};
      const most = Math.max(...ATTRIBUTES.map((attribute) => weights[attribute] ?? 0));
      return forHero(ATTRIBUTES.filter((attribute) => weights[attribute] === most).map(attributeSaid), hero);
    });
    return [
      message('topic.attributes.summary'),
      message('topic.attributes.attack', { attributes }),
      message('topic.attributes.more'),
    ];
  }),
  entry('levels', ['attributes', 'journeys'], (facts) => {
    const [first, ...later] = fightsOf(facts).filter(({ addOn }) => !addOn);
    const last = later.at(-1);
    if (!first || !last) return [message('topic.levels.summary')];
    const bosses = { firstBoss: bossOf(facts, first), lastBoss: bossOf(facts, last) };
    return [
      message('topic.levels.summary'),
      message('topic.levels.more', { first: first.levelUsual, last: last.levelUsual, ...bosses }),
    ];
  }),
  entry('trophies', ['attributes', 'party'], ({ trophies = [] }) => [
    message('topic.trophies.summary', { count: trophies.length }),
    message('topic.trophies.more', { plus: Math.max(0, ...trophies.map(({ maxPlus }) => maxPlus ?? 0)) }),
  ]),
  entry('party', ['levels', 'trophies'], (facts) => {
    const forced = playableHeroes(facts).filter(({ id }) => facts.chapters?.some((chapter) => chapter.forced === id));
    const arrivals = playableHeroes(facts)
      .flatMap((hero) => {
        const fight = fightsOf(facts).find(({ heroes }) => heroes.includes(hero.id));
        return fight && !forced.includes(hero) ? { hero, fight } : [];
      })
      .sort((a, b) => a.fight.order - b.fight.order)
      .map(({ hero, fight }) => message('topic.party.joinsFor', { hero, boss: bossOf(facts, fight) }));
    return [message('topic.party.summary', { forced }), message('topic.party.joins', { arrivals })];
  }),
  entry('healing', ['sanity', 'talents'], ({ items = [] }) => {
    const potion = items.find(({ how, healPerMille }) => how === 'STARTING' && healPerMille);
    if (!potion?.healPerMille) return [];
    const elixirs = items.filter(({ hpPerSecond, how }) => hpPerSecond && how !== 'BLESSING');
    return [
      paragraph([
        message('topic.healing.summary', { potion, share: potion.healPerMille / 1000 }),
        !!potion.note && factText(potion.note),
      ]),
      message('topic.healing.more', { elixirs }),
    ];
  }),
  entry('casual', ['damage', 'poise'], () => [message('topic.casual.summary')]),
  entry('bullets', ['statuses', 'talents'], () => [message('topic.bullets.summary'), message('topic.bullets.more')]),
];
