import type { Build } from '../../../core/builds/types.ts';
import type { Range } from '../../../core/facts.ts';
import type { NextTalent, NextTalents } from '../../../core/fights/types.ts';
import { rulesetOf } from '../../../core/ruleset.ts';
import type { Layout, LayoutSource } from '../layout.ts';
import { headingOf, joined, snakeCase, tableOf } from '../table.ts';
import { fighterColumns, listCell, rangeColumns } from './cells.ts';

export function buildLayout({ input, output: build }: LayoutSource<Build>): Layout {
  type Stat = [name: string, value: Range | null];
  const { resistances, raceBonus, ...plain } = build.stats;
  const exact = (value: number | null): Range | null => (value === null ? null : { min: value, max: value });
  const rows: Stat[] = [
    ['level', exact(build.level)],
    ...Object.entries(build.attributes ?? {}).map(([name, score]): Stat => [name, exact(score)]),
    ...Object.entries(plain).map(([name, value]): Stat => [snakeCase(name), value]),
    ...Object.entries(resistances).map(([element, value]): Stat => [`${element}_resistance`, value]),
    ...Object.entries(raceBonus).map(([race, value]): Stat => [`bonus_against_${race}`, value]),
  ];
  const title = `Stats of ${build.hero.name}`;
  const stats = tableOf<Stat>({
    caption: title,
    rows,
    columns: {
      ...fighterColumns('hero', () => build.hero),
      stat: ([name]) => name,
      ...rangeColumns('amount', ([, value]: Stat) => value),
    },
    namedBy: 'stat',
    shown: { stat: ['Stat', ([name]) => statLabel(name)], amount: 'Value' },
  });
  const { summary, assumptions } = build;
  return { title, rules: rulesetOf(input.rules).name, summary, assumptions, caveats: [], tables: { stats } };
}

function statLabel(name: string): string {
  return headingOf(name) + (/^(crit|bonus)_|_regen$/.test(name) ? ' (per mille)' : '');
}

export function nextTalentsLayout({ input, output }: LayoutSource<NextTalents>): Layout {
  const { hero, against, summary, results, assumptions } = output;
  const title = `The next talent for ${hero.name}, against ${against?.name ?? 'all bosses'}`;
  const talents = tableOf<NextTalent>({
    caption: title,
    rows: results,
    columns: {
      ...fighterColumns('hero', () => hero),
      ...fighterColumns('against', () => against),
      choice: (result) => results.indexOf(result) + 1,
      talent: ({ talent }) => talent.name,
      talent_id: ({ talent }) => talent.id,
      talent_level: ({ talent }) => talent.level,
      leads_to: ({ path }) => joined(path.slice(1).map(({ name, level }) => (level > 1 ? `${name} ${level}` : name))),
      cost: ({ cost }) => joined(cost),
      gains: ({ gains }) =>
        joined(
          gains.map(({ text }) => text),
          ' ',
        ),
      worth: ({ value }) => value,
      modelled: ({ modelled }) => modelled,
      advice: (result) => result.summary,
    },
    namedBy: 'talent',
    shown: {
      choice: 'Rank',
      talent: 'Talent',
      talent_level: 'Level',
      cost: ['Cost', ({ cost }) => listCell(cost)],
      advice: 'Why',
    },
  });
  return { title, rules: rulesetOf(input.rules).name, summary, assumptions, caveats: [], tables: { talents } };
}
