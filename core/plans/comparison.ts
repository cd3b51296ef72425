import { distinct, isSame } from '../../messages/distinct.ts';
import { type Message, message, paragraph } from '../../messages/message.ts';
import { type ArrivingHero, arrivingHero } from '../builds/arrival.ts';
import { attributeSaid } from '../builds/attributes.ts';
import { buildDoubts } from '../builds/build.ts';
import { findHero } from '../builds/read.ts';
import { TYPED_STATS } from '../builds/types.ts';
import { exact } from '../damage/ranges.ts';
import { within } from '../errors.ts';
import { ATTRIBUTES, type Facts, type Range } from '../facts.ts';
import { attackOn } from '../fights/attacks.ts';
import { findEnemy, opponentOf, opponentSaid } from '../fights/opponent.ts';
import { isObject } from '../json.ts';
import { fighterRef } from '../lookup.ts';
import type { ComparedBuild, Comparison, ComparisonLine } from '../shapes.ts';
import { figuresOf, headlineOf } from './figures.ts';
import { refusePlan } from './refusal.ts';
import { trophySaid } from './shown.ts';
import { COMPARED_BUILDS, type ComparisonQuery } from './types.ts';

const FIGURES = ['expectedDamage', 'usesToKill', 'usesToWin', 'hardestHit', 'hitsToDie'] as const;
export const COMPARISON_LINES = [...FIGURES, ...TYPED_STATS, 'level', ...ATTRIBUTES] as const;
type Line = (typeof COMPARISON_LINES)[number];

const LOWER_IS_BETTER: readonly Line[] = ['usesToKill', 'usesToWin', 'hardestHit'];

/** A build wins a line if no other is ahead at either end of its range. With a figure unknown, none does. */
function lineOf(line: Line, label: Message, values: (Range | null)[], isContest = true): ComparisonLine {
  const [first] = values;
  const differs = values.some((value) => value?.min !== first?.min || value?.max !== first?.max);
  const sign = LOWER_IS_BETTER.includes(line) ? -1 : 1;
  const leads = (own: Range | null): boolean =>
    values.every((other) => own && other && sign * (own.min - other.min) >= 0 && sign * (own.max - other.max) >= 0);
  const winners = differs && isContest ? values.flatMap((value, index) => (leads(value) ? index : [])) : [];
  return { line, label, values, differs, winners };
}

function linesOf(heroes: readonly ArrivingHero[], builds: readonly ComparedBuild[]): ComparisonLine[] {
  const row = (line: Exclude<Line, (typeof ATTRIBUTES)[number]>, values: (Range | null)[]): ComparisonLine =>
    lineOf(line, message(`comparison.line.${line}`), values, line !== 'level');
  const ofHeroes = (figure: (hero: ArrivingHero) => Range | null): (Range | null)[] => heroes.map(figure);
  const ofBuilds = (figure: (typeof FIGURES)[number]): (Range | null)[] => builds.map((build) => build[figure]);
  const scoresIn = (name: (typeof ATTRIBUTES)[number]) => ofHeroes(({ scores }) => exact(scores?.[name]));
  const statIn = (stat: (typeof TYPED_STATS)[number]) => ofHeroes(({ stats }) => stats[stat]);
  const levels = ofHeroes(({ level }) => exact(level));
  return [
    ...FIGURES.map((figure) => row(figure, ofBuilds(figure))),
    ...TYPED_STATS.map((stat) => row(stat, statIn(stat))),
    row('level', levels),
    ...ATTRIBUTES.map((name) => lineOf(name, attributeSaid(name), scoresIn(name), false)),
  ];
}

/** What holds for only some of the builds says which. */
function assumptionsOf(heroes: readonly ArrivingHero[], builds: readonly ComparedBuild[]): Message[] {
  return distinct(heroes.flatMap(({ assumptions }) => assumptions)).map((said) => {
    const some = builds.filter((_, index) => heroes[index]?.assumptions.some((each) => isSame(each, said)));
    const labels = some.map(({ label }) => label);
    return some.length < builds.length ? message('common.numbered', { named: said, number: labels }) : said;
  });
}

/** Builds side by side against one enemy. */
export function comparison(facts: Facts, query: ComparisonQuery): Comparison {
  const { against, lang } = query;
  const count = Array.isArray(query.builds) ? query.builds.filter(isObject).length : 0;
  if (count < COMPARED_BUILDS.min || count > COMPARED_BUILDS.max || count < query.builds.length) {
    throw refusePlan('builds', message('comparison.count', { ...COMPARED_BUILDS, count }));
  }
  const hero = findHero(facts, query.hero);
  const opponent = opponentOf(facts, findEnemy(facts, against, 'against'), query, against);
  const meeting = { ...opponent.stage, enemy: opponent.fighter };
  const heroes = query.builds.map((build, index) =>
    within(`builds[${index}]`, () => arrivingHero(facts, hero, build, meeting)),
  );
  const attack = headlineOf(heroes[0] as ArrivingHero, opponent, query.using)?.move;
  const builds = heroes.map((each, index): ComparedBuild => {
    const label = query.builds[index]?.label;
    const used = attack && attackOn(each, attack, opponent.sheet(), {});
    return {
      label: label ? message('common.value', { value: label }) : message('comparison.build', { number: index + 1 }),
      trophies: each.loadout.trophies.map(trophySaid),
      ...figuresOf(each, opponent, used ?? undefined),
    };
  });
  const lines = linesOf(heroes, builds);
  const lineFor = (name: Line): ComparisonLine => lines.find(({ line }) => line === name) as ComparisonLine;
  const kill = lineFor(builds.every(({ usesToWin }) => usesToWin) ? 'usesToWin' : 'usesToKill');
  const [damage, death] = [lineFor('expectedDamage'), lineFor('hitsToDie')];
  const leaders = ({ winners }: ComparisonLine) => ({
    builds: winners.map((index) => {
      const { label } = builds[index] as ComparedBuild;
      return query.builds[index]?.label ? message('comparison.quoted', { label }) : label;
    }),
    count: winners.length,
  });
  const spanOf = ({ values, winners: [winner = 0] }: ComparisonLine) => ({
    best: values[winner] ?? 0,
    others: values.filter((value, index) => value && index !== winner) as Range[],
  });
  const enemy = opponentSaid(opponent);
  const said = (line: ComparisonLine, about: 'kill' | 'death'): Message => {
    if (line.values.includes(null)) return message(`comparison.${about}.unknown`, { enemy });
    if (line.differs && line.winners.length === 0) return message(`comparison.${about}.overlap`);
    const told = { ...leaders(line), ...spanOf(line), enemy, move: attack ?? '', isWhole: line.line === 'usesToWin' };
    return message(`comparison.${about}.${line.differs ? 'differs' : 'same'}`, told);
  };
  const changes = ({ differs, values }: ComparisonLine): boolean => differs && !values.includes(null);
  return {
    hero: fighterRef(hero, lang),
    against: fighterRef(opponent.fighter, lang),
    summary: paragraph([
      damage.winners.length > 0 && message('comparison.hardest', leaders(damage)),
      said(kill, 'kill'),
      said(death, 'death'),
      ...distinct(heroes.flatMap(buildDoubts)),
      heroes[0]?.absence,
    ]),
    attack: attack ? { move: attack.number, name: attack.name } : null,
    changesKill: changes(kill),
    changesDeath: changes(death),
    builds,
    lines,
    assumptions: assumptionsOf(heroes, builds),
  };
}
