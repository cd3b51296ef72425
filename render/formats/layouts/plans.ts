import { ATTRIBUTES } from '../../../core/facts.ts';
import type { Plan, PlannedBuild, PlannedTrophy } from '../../../core/replies.ts';
import type { Layout, LayoutSource } from '../layout.ts';
import { joined, tableOf } from '../table.ts';
import { fighterColumns, rangeColumns } from './cells.ts';

export function planLayout({ say, output: plan }: LayoutSource<Plan>): Layout {
  const { hero, against, results, summary } = plan;
  const title = say('planner.title', { hero: hero.name, enemy: against?.name });
  const named = ({ name, plus }: PlannedTrophy): string => say('plan.trophy', { trophy: name, plus });
  const shared = {
    ...fighterColumns('hero', () => hero),
    ...fighterColumns('against', () => against),
    goal: () => plan.goal,
    hero_level: () => plan.level,
  };
  const raises = ({ points }: PlannedBuild): string[] =>
    points.map(({ attribute, score }) => {
      const name = say('build.attribute', { attribute: attribute.toLowerCase() });
      return say('plan.raiseTo', { attribute: name, score });
    });
  const listed = (items: string[]): string | null => (items.length > 0 ? say('label.list', { items }) : null);

  const builds = tableOf<PlannedBuild>({
    caption: title,
    rows: results,
    columns: {
      ...shared,
      choice: (build) => results.indexOf(build) + 1,
      kind: ({ kind }) => kind,
      title: (build) => build.title,
      ...Object.fromEntries(ATTRIBUTES.map((name) => [name, ({ attributes }: PlannedBuild) => attributes[name]])),
      points: (build) => joined(raises(build)),
      trophies: ({ trophies }) => joined(trophies.map(named)),
      needs_luck: ({ trophies }) => trophies.some(({ needsLuck }) => needsLuck),
      ...rangeColumns('expected_damage', ({ expectedDamage }: PlannedBuild) => expectedDamage),
      ...rangeColumns('uses_to_win', ({ usesToWin }: PlannedBuild) => usesToWin),
      ...rangeColumns('hits_to_die', ({ hitsToDie }: PlannedBuild) => hitsToDie),
      damage_gain: ({ gain }) => gain.damage,
      survival_gain: ({ gain }) => gain.survival,
      advice: (build) => build.summary,
    },
    namedBy: 'title',
    shown: {
      title: 'planner.build',
      points: ['planner.points', (build) => listed(raises(build))],
      trophies: ['planner.trophies', ({ trophies }) => listed(trophies.map(named))],
      expected_damage: 'comparison.line.expectedDamage',
      uses_to_win: 'planner.usesToWin',
      hits_to_die: 'planner.hitsToDie',
    },
  });
  const trophies = tableOf<PlannedTrophy>({
    caption: say('planner.whereFrom'),
    rows: results[0]?.trophies ?? [],
    columns: {
      ...shared,
      trophy: ({ name }) => name,
      trophy_id: ({ id }) => id,
      category: ({ category }) => category,
      plus: ({ plus }) => plus,
      needs_luck: ({ needsLuck }) => needsLuck,
      advice: ({ text }) => text,
    },
    namedBy: 'trophy',
    shown: { trophy: ['planner.trophies', named], advice: 'planner.whereFrom' },
  });
  const assumptions = [...plan.softCaps.map(({ text }) => text), ...plan.assumptions];
  return { title, summary, assumptions, tables: { builds, trophies }, forReaders: ['builds', 'trophies'] };
}
