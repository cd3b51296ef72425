import { ATTRIBUTES, ELEMENTS, type Range, type StatName } from '../../../core/facts.ts';
import type { Build, NextTalent, NextTalents } from '../../../core/replies.ts';
import type { Label } from '../../../messages/message.ts';
import type { Layout, LayoutSource } from '../layout.ts';
import { joined, snakeCase, tableOf } from '../table.ts';
import { fighterColumns, listCell, rangeColumns } from './cells.ts';

const RACE_STATS = { human: 'vsHuman', beast: 'vsBeast', sendril: 'vsSendril' } as const;
const PER_MILLE: StatName[] = ['critRate', 'critDamage', 'staminaRegen', ...Object.values(RACE_STATS)];

export function buildLayout({ say, output: build }: LayoutSource<Build>): Layout {
  type Stat = [name: string, label: string, value: Range | null];
  const { attributes, summary, assumptions } = build;
  const { resistances, raceBonus, ...plain } = build.stats;
  const exact = (name: string, label: Label, value: number | null): Stat => [
    name,
    say(label),
    value === null ? null : { min: value, max: value },
  ];
  const stat = (name: string, key: StatName, value: Range | null): Stat => {
    const label = say(`label.stat.${key}`);
    return [name, PER_MILLE.includes(key) ? say('column.perMille', { label }) : label, value];
  };
  const rows = [
    exact('level', 'label.level', build.level),
    ...(attributes ? ATTRIBUTES.map((name) => exact(name, `label.attribute.${name}`, attributes[name])) : []),
    ...Object.entries(plain).map(([key, value]) => stat(snakeCase(key), key as keyof typeof plain, value)),
    ...ELEMENTS.map((element) => stat(`${element}_resistance`, `${element}Resistance`, resistances[element])),
    ...Object.entries(RACE_STATS).map(([race, key]) =>
      stat(`bonus_against_${race}`, key, raceBonus[race as keyof typeof RACE_STATS]),
    ),
  ];
  const title = say('table.stats', { fighter: build.hero.name });
  const stats = tableOf<Stat>({
    caption: title,
    rows,
    columns: {
      ...fighterColumns('hero', () => build.hero),
      stat: ([name]) => name,
      ...rangeColumns('amount', ([, , value]: Stat) => value),
    },
    namedBy: 'stat',
    shown: { stat: ['column.stat', ([, label]) => label], amount: 'column.value' },
  });
  return { title, summary, assumptions, tables: { stats } };
}

export function nextTalentsLayout({ say, output }: LayoutSource<NextTalents>): Layout {
  const { hero, against, summary, results, assumptions } = output;
  const title = say('table.nextTalents', { hero: hero.name, enemy: against?.name });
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
      choice: 'column.rank',
      talent: 'column.talent',
      talent_level: 'label.level',
      cost: ['column.cost', ({ cost }) => listCell(say, cost)],
      advice: 'column.why',
    },
  });
  return { title, summary, assumptions, tables: { talents } };
}
