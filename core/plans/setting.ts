import { message } from '../../messages/message.ts';
import { checkJourney, levelOf, readScores } from '../builds/attributes.ts';
import { findHero, type HeroSheet, readBuild } from '../builds/read.ts';
import { refuse } from '../builds/refusal.ts';
import { ATTRIBUTES, type AttributeScores, type Facts, type Fighter, type StoryFight } from '../facts.ts';
import { findEnemy, type Opponent, opponentOf } from '../fights/opponent.ts';
import { fighterOf } from '../lookup.ts';
import { type Arrival, arrivalAt } from '../story/arrival.ts';
import { fightsAhead } from '../story/reach.ts';
import { refusePlan } from './refusal.ts';
import type { PlanQuery } from './types.ts';

/** Who plans, for whom, and at what point of the story. */
export interface Setting {
  facts: Facts;
  /** The build as it was given, which gains are measured from. */
  current: HeroSheet;
  /** The points already spent. */
  floor: AttributeScores;
  level: number;
  points: number;
  /** The next one first. */
  opponents: [Opponent, ...Opponent[]];
  arrival: Arrival | null;
  /** What can be had by this fight can be worn. */
  fight: StoryFight | undefined;
}

/** Those that the hero can face, and an add-on's only once the story's own are behind. */
function bossesAhead(facts: Facts, hero: Fighter, level: number, journey: number | undefined): StoryFight[] {
  const narrowed = (fights: StoryFight[], keeps: (fight: StoryFight) => unknown): StoryFight[] =>
    fights.some(keeps) ? fights.filter(keeps) : fights;
  const faced = narrowed(fightsAhead(facts, level, journey), ({ heroes }) => heroes.includes(hero.id));
  return narrowed(faced, ({ addOn }) => !addOn).sort((a, b) => a.levelUsual - b.levelUsual);
}

export function settingOf(facts: Facts, query: PlanQuery): Setting {
  const { against, journey } = query;
  const hero = findHero(facts, query.hero);
  checkJourney(query);
  const floor = readScores(hero, { ...query, level: undefined });
  if (!floor) throw refuse('hero', message('build.refusal.unknownAttributes', { parameter: 'hero', hero }));
  const spent = levelOf(hero, floor);
  const ahead = bossesAhead(facts, hero, query.level ?? spent, journey);
  const [first, ...later] =
    against === undefined
      ? ahead.map(({ enemy, encounter }) => opponentOf(facts, fighterOf(facts, enemy), { journey, encounter }))
      : [opponentOf(facts, findEnemy(facts, against, 'against'), query, against)];
  if (!first) throw refusePlan('against', message('plan.noStory'));
  const arrival = arrivalAt(facts, { ...first.stage, enemy: first.fighter });
  const level = query.level ?? Math.max(spent, arrival?.level.max ?? 1);
  const isOpen = ATTRIBUTES.every((name) => query[name] === undefined);
  // An ordinary enemy can be met again at any later time.
  const byLevel = fightsAhead(facts, level, journey)[0];
  const isLater = !arrival?.exact && (byLevel?.levelUsual ?? 0) > (arrival?.level.max ?? 0);
  return {
    facts,
    current: readBuild(facts, hero, isOpen ? { ...query, level } : query),
    floor,
    level,
    points: level - spent,
    opponents: [first, ...later],
    arrival,
    fight: isLater ? byLevel : arrival?.fight,
  };
}
