import { ATTRIBUTES, type AttributeScores, ELEMENTS } from '../../../core/facts.ts';
import { capitalised } from '../../../core/wording.ts';
import type { Page } from '../../../resolvers/page.ts';
import type { Shape } from '../../../resolvers/schema.ts';
import { columnsOf, type Item } from '../flatten.ts';
import type { Layout, LayoutSource } from '../layout.ts';
import { type Columns, headingOf, nested, type Table, tableOf } from '../table.ts';
import { factLayout } from './facts.ts';

type ShownBlock = Item & { context: string };
type Scaling = { stat: string; weights: AttributeScores; flat: number };
type ShownFighter = Item & { name: string; stats: ShownBlock[]; scaling: Scaling[] | null };

interface BlockRow {
  fighter: ShownFighter;
  block: ShownBlock | undefined;
}

function blockColumns(shape: Shape): Columns<BlockRow> {
  const own = columnsOf(shape, ['stats', 'takesArticle', 'pronoun', 'scaling']);
  return {
    ...nested('', ({ fighter }: BlockRow) => fighter, own),
    ...nested('stats_', ({ block }: BlockRow) => block, columnsOf(shape.properties?.stats?.items)),
  };
}

const MAIN_STATS = {
  stats_level: 'Level',
  stats_hp: 'HP',
  stats_stamina: 'Stamina',
  stats_attack: 'Attack',
  stats_defence: 'Defence',
  stats_guard: 'Guard',
  stats_poise: 'Poise',
  stats_resilience: 'Resilience',
};

const OTHER_STATS = {
  stats_crit_rate: 'Crit rate (per mille)',
  stats_crit_damage: 'Crit damage (per mille)',
  ...Object.fromEntries(ELEMENTS.map((element) => [`stats_attacks_${element}`, `${capitalised(element)} attack`])),
  ...Object.fromEntries(
    ELEMENTS.map((element) => [`stats_resistances_${element}`, `${capitalised(element)} resistance`]),
  ),
};

export function fightersLayout({ operation, shape, input, output }: LayoutSource<Page<ShownFighter>>): Layout {
  const title = capitalised(operation);
  const fighters = tableOf<BlockRow>({
    caption: title,
    rows: output.results.map((fighter) => ({ fighter, block: fighter.stats[0] })),
    columns: blockColumns(shape),
    namedBy: 'name',
    shown: {
      name: 'Name',
      boss: 'Boss',
      location: 'Location',
      ...MAIN_STATS,
      move_count: 'Moves',
      totals_rows: 'Parts',
      totals_counterable: 'Counterable',
      totals_parryable: 'Parryable',
    },
    onRequest: OTHER_STATS,
  });
  const summary = "The stats are each fighter's first block; its own table has the others.";
  return factLayout({ title, rules: input.rules, summary, tables: { fighters } });
}

export function fighterLayout({ shape, input, output: fighter }: LayoutSource<ShownFighter>): Layout {
  const columns = blockColumns(shape);
  const blocks = tableOf<BlockRow>({
    caption: fighter.name,
    rows: (fighter.stats.length > 0 ? fighter.stats : [undefined]).map((block) => ({ fighter, block })),
    columns,
    namedBy: 'stats_context',
    shown: { name: 'Name', stats_context: 'When', ...MAIN_STATS, stats_source: 'Source' },
    onRequest: OTHER_STATS,
  });
  return factLayout({
    title: fighter.name,
    rules: input.rules,
    tables: { blocks, stats: statTable(fighter, columns), weights: weightTable(fighter) },
  });
}

/** As a wiki's page has it: stats down, and a column for each block, such as `at_journey_1_phase_2`. */
function statTable(fighter: ShownFighter, byBlock: Columns<BlockRow>): Table {
  type Stat = [column: string, label: string];
  const columns: Columns<Stat> = { stat: ([, label]) => label };
  const shown: Record<string, string> = { stat: 'Stat' };
  for (const [index, block] of fighter.stats.entries()) {
    const spelt = ['at', ...(block.context.toLowerCase().match(/[a-z\d]+/g) ?? [])].join('_');
    const name = spelt in columns ? `${spelt}_${index + 1}` : spelt;
    columns[name] = ([column]) => byBlock[column]?.({ fighter, block }) ?? null;
    shown[name] = capitalised(block.context);
  }
  const rows = Object.entries({ ...MAIN_STATS, ...OTHER_STATS }).filter(([column]) =>
    fighter.stats.some((block) => (byBlock[column]?.({ fighter, block }) ?? null) !== null),
  );
  return tableOf({ caption: `Stats of ${fighter.name}`, rows, columns, namedBy: 'stat', shown });
}

/** What each attribute feeds. */
function weightTable({ name, scaling }: ShownFighter): Table {
  return tableOf<Scaling>({
    caption: `How the stats of ${name} grow, per mille of each attribute's curve`,
    rows: scaling ?? [],
    columns: {
      stat: ({ stat }) => stat,
      ...Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, ({ weights }: Scaling) => weights[attribute]])),
      flat: ({ flat }) => flat,
    },
    namedBy: 'stat',
    shown: {
      stat: ['Stat', ({ stat }) => headingOf(stat)],
      ...Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, headingOf(attribute)])),
      flat: 'Fixed',
    },
  });
}
