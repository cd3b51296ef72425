import { ATTRIBUTES, type AttributeScores, ELEMENTS } from '../../../core/facts.ts';
import { message } from '../../../messages/message.ts';
import type { Say } from '../../../messages/say.ts';
import type { Page } from '../../../resolvers/page.ts';
import type { Shape } from '../../../resolvers/schema.ts';
import { columnsOf, type Item } from '../flatten.ts';
import type { Layout, LayoutSource } from '../layout.ts';
import { type Columns, type Heading, headingText, nested, type Table, tableOf, type Views } from '../table.ts';
import { statCell } from './cells.ts';

type ShownBlock = Item & { context: string; label: string };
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

const MAIN_STATS: Record<string, Heading> = {
  stats_level: 'label.level',
  stats_hp: 'label.stat.hp',
  stats_stamina: 'label.stat.stamina',
  stats_attack: 'label.stat.attack',
  stats_defence: 'label.stat.defence',
  stats_guard: 'column.guard',
  stats_poise: 'label.stat.poise',
  stats_resilience: 'column.resilience',
};

const OTHER_STATS: Record<string, Heading> = {
  stats_crit_rate: message('column.perMille', { label: message('label.stat.critRate') }),
  stats_crit_damage: message('column.perMille', { label: message('label.stat.critDamage') }),
  ...Object.fromEntries(
    ELEMENTS.map((element) => [`stats_attacks_${element}`, message('column.elementAttack', { element })]),
  ),
  ...Object.fromEntries(ELEMENTS.map((element) => [`stats_resistances_${element}`, `label.stat.${element}Resistance`])),
};

export function fightersLayout({ say, operation, shape, output }: LayoutSource<Page<ShownFighter>>): Layout {
  const title = say('table.roster', { roster: operation });
  const fighters = tableOf<BlockRow>({
    caption: title,
    rows: output.results.map((fighter) => ({ fighter, block: fighter.stats[0] })),
    columns: blockColumns(shape),
    namedBy: 'name',
    shown: {
      name: 'column.name',
      boss: 'column.boss',
      location: 'column.location',
      ...MAIN_STATS,
      move_count: 'label.moves',
      totals_rows: 'column.parts',
      totals_counterable: 'column.counterable',
      totals_parryable: 'column.parryable',
    },
    onRequest: OTHER_STATS,
  });
  return { title, summary: say('table.firstBlock'), hasGaps: true, tables: { fighters } };
}

export function fighterLayout({ say, shape, output: fighter }: LayoutSource<ShownFighter>): Layout {
  const columns = blockColumns(shape);
  const blocks = tableOf<BlockRow>({
    caption: fighter.name,
    rows: (fighter.stats.length > 0 ? fighter.stats : [undefined]).map((block) => ({ fighter, block })),
    columns,
    namedBy: 'stats_context',
    shown: {
      name: 'column.name',
      stats_context: ['column.when', ({ block }) => block?.label ?? null],
      ...MAIN_STATS,
      stats_source: 'column.source',
    },
    onRequest: OTHER_STATS,
  });
  const tables = { blocks, stats: statTable(say, fighter, columns), weights: weightTable(say, fighter) };
  return { title: fighter.name, hasGaps: true, tables };
}

/** As a wiki's page has it: stats down, and a column for each block, such as `at_journey_1_phase_2`. */
function statTable(say: Say, fighter: ShownFighter, byBlock: Columns<BlockRow>): Table {
  type Stat = [column: string, label: Heading];
  const columns: Columns<Stat> = { stat: ([, label]) => headingText(say, label) };
  const shown: Views<Stat> = { stat: 'column.stat' };
  for (const [index, block] of fighter.stats.entries()) {
    const spelt = ['at', ...(block.context.toLowerCase().match(/[a-z\d]+/g) ?? [])].join('_');
    const name = spelt in columns ? `${spelt}_${index + 1}` : spelt;
    columns[name] = ([column]) => byBlock[column]?.({ fighter, block }, say) ?? null;
    shown[name] = message('common.capital', { value: block.label });
  }
  const rows = Object.entries({ ...MAIN_STATS, ...OTHER_STATS }).filter(([column]) =>
    fighter.stats.some((block) => (byBlock[column]?.({ fighter, block }, say) ?? null) !== null),
  );
  return tableOf({ caption: say('table.stats', { fighter: fighter.name }), rows, columns, namedBy: 'stat', shown });
}

/** What each attribute feeds. */
function weightTable(say: Say, { name, scaling }: ShownFighter): Table {
  return tableOf<Scaling>({
    caption: say('table.weights', { fighter: name }),
    rows: scaling ?? [],
    columns: {
      stat: ({ stat }) => stat,
      ...Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, ({ weights }: Scaling) => weights[attribute]])),
      flat: ({ flat }) => flat,
    },
    namedBy: 'stat',
    shown: {
      stat: ['column.stat', ({ stat }) => statCell(say, stat)],
      ...Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, `label.attribute.${attribute}`])),
      flat: 'column.fixed',
    },
  });
}
