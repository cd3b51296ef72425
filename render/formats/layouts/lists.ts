import type { Range, TalentCost, TrophyCategory } from '../../../core/facts.ts';
import { findFighter } from '../../../core/names/lookups.ts';
import type { Say } from '../../../messages/say.ts';
import type { Worded } from '../../../messages/worded.ts';
import type { Page } from '../../../resolvers/page.ts';
import type { Shape } from '../../../resolvers/schema.ts';
import type { Topic } from '../../../resolvers/topics/index.ts';
import { columnsOf, type Item } from '../flatten.ts';
import type { Layout, LayoutSource } from '../layout.ts';
import { type Columns, joined, type TableSpec, tableOf } from '../table.ts';
import { disputedCell, listCell, statCell } from './cells.ts';

/** A layout of one table of facts, whose rows are `kind`. */
function listLayout<Row>(kind: string, spec: TableSpec<Row>): Layout {
  return { title: spec.caption, hasGaps: true, tables: { [kind]: tableOf({ namedBy: 'name', ...spec }) } };
}

type ShownTalent = Item & { name: string; parent: number | null; costs: TalentCost[] | null; dispute: string | null };

export function talentsLayout(source: LayoutSource<Page<ShownTalent>, { hero: string }>): Layout {
  const { say, snapshot, shape, input, output } = source;
  const hero = findFighter(snapshot.facts, input.hero, 'HERO', 'hero');
  const heroName = say('common.value', { value: hero });
  const talentNames = new Map<number | null, string>(
    hero.talents.map((talent) => [talent.id, say('common.value', { value: talent })]),
  );
  const caveats = [...new Set(output.results.flatMap(({ dispute }) => dispute ?? []))];
  const layout = listLayout<ShownTalent>('talents', {
    caption: say('table.talents', { hero: heroName }),
    rows: output.results,
    columns: {
      hero: () => heroName,
      hero_id: () => hero.id,
      ...columnsOf(shape, ['hero', 'dispute']),
      caveats: ({ dispute }) => dispute,
    },
    shown: {
      id: 'column.id',
      name: ['column.talent', ({ name, dispute }) => disputedCell(name, dispute === null ? [] : [dispute], caveats)],
      parent: ['column.needs', ({ parent }) => talentNames.get(parent) ?? null],
      starts_unlocked: 'column.fromStart',
      max_level: 'column.levels',
      costs: ['column.costByLevel', ({ costs }) => listCell(say, costs)],
      unlocks_moves: 'column.unlocks',
      effect: 'column.effect',
    },
  });
  return { ...layout, caveats };
}

export function trapsLayout({ say, snapshot, shape, output }: LayoutSource<Page<Item>>): Layout {
  const layout = listLayout('traps', {
    caption: say('table.traps'),
    rows: output.results,
    columns: columnsOf(shape),
    shown: { id: 'column.id', name: 'column.trap', priority: 'column.priority', damage: 'column.damageByJourney' },
  });
  return snapshot.facts.traps.length > 0 ? layout : { ...layout, summary: say('table.noTraps') };
}

interface ShownBonus {
  stat: string;
  values: (number | null)[];
  roll: Range | null;
}

type ShownTrophy = Item & { category: TrophyCategory | null; bonuses: ShownBonus[] };

/** SQL reserves `group`. */
function groupedColumns(shape: Shape): Columns<Item> {
  return { ...columnsOf(shape, ['group']), group_number: ({ group }) => group as number | null };
}

/** "Attack +5 (+12 at +5)". */
function bonusText(say: Say, { stat: code, values, roll }: ShownBonus): string {
  const signed = (value: number | null | undefined): string => say('table.signed', { isLoss: (value ?? 0) < 0, value });
  const stat = statCell(say, code) ?? code;
  if (values.length === 0) return say('table.rolledBonus', { stat, roll });
  return say('table.bonus', { stat, first: signed(values[0]), last: signed(values.at(-1)), plus: values.length - 1 });
}

export function trophiesLayout({ say, shape, output }: LayoutSource<Page<ShownTrophy>>): Layout {
  return listLayout<ShownTrophy>('trophies', {
    caption: say('label.trophies'),
    rows: output.results,
    columns: {
      ...groupedColumns(shape),
      bonuses: ({ bonuses }) => joined(bonuses.map((each) => bonusText(say, each))),
    },
    shown: {
      id: 'column.id',
      name: 'column.trophy',
      category: ['column.category', ({ category }) => category && say(`label.code.${category}`)],
      bonuses: 'column.adds',
      effect_text: 'column.effect',
    },
  });
}

type ShownStatus = Item & { effect: string | null; stat: string | null; text: string | null };

function namesIn(list: unknown): string | null {
  return joined((list as { name: string }[]).map(({ name }) => name));
}

export function statusesLayout({ say, shape, output }: LayoutSource<Page<ShownStatus>>): Layout {
  return listLayout<ShownStatus>('statuses', {
    caption: say('label.statuses'),
    rows: output.results,
    columns: {
      ...groupedColumns(shape),
      cures: ({ cures }) => namesIn(cures),
      inflicted_by: ({ inflictedBy }) => namesIn(inflictedBy),
    },
    shown: {
      id: 'column.id',
      name: 'column.status',
      effect: ['column.effect', ({ effect, text }) => text ?? (effect && say('table.statusEffect', { effect }))],
      stat: ['column.stat', ({ stat }) => statCell(say, stat)],
      flat: 'column.points',
      per_mille: 'column.perMilleOfBase',
      max_stacks: 'column.stacks',
      seconds: 'column.seconds',
    },
  });
}

export function itemsLayout({ say, shape, output }: LayoutSource<Page<Item>>): Layout {
  const layout = listLayout<Item>('items', {
    caption: say('table.items'),
    rows: output.results,
    columns: groupedColumns(shape),
    shown: { name: 'column.item', effect: 'column.effect', found: 'column.whereToGet' },
  });
  return { ...layout, hasGaps: false };
}

type ShownCorrection = Item & { status: string; addedAt: string | null; endedAt: string | null };

export function correctionsLayout({ say, shape, output }: LayoutSource<Page<ShownCorrection>>): Layout {
  const dayOf = (moment: string | null): string | null => moment?.slice(0, 'YYYY-MM-DD'.length) ?? null;
  return listLayout<ShownCorrection>('corrections', {
    caption: say('table.corrections'),
    rows: output.results,
    columns: columnsOf(shape),
    namedBy: 'subject',
    shown: {
      subject: 'column.about',
      fact: 'column.fact',
      value: 'column.value',
      source: 'column.source',
      status: ['column.standing', ({ status }) => say('table.correctionStatus', { status })],
      added_at: ['column.added', ({ addedAt }) => dayOf(addedAt)],
      ended_at: ['column.ended', ({ endedAt }) => dayOf(endedAt)],
    },
  });
}

export function topicsLayout({ say, output }: LayoutSource<Page<Worded<Topic>>>): Layout {
  return glossaryOf(say('label.glossary'), output.results);
}

export function topicLayout({ output }: LayoutSource<Worded<Topic>>): Layout {
  return glossaryOf(output.title, [output]);
}

function glossaryOf(title: string, rows: Worded<Topic>[]): Layout {
  const topics = tableOf<Worded<Topic>>({
    caption: title,
    rows,
    columns: {
      slug: ({ slug }) => slug,
      topic: (topic) => topic.title,
      summary: ({ summary }) => summary,
      explanation: ({ text }) => joined(text, ' '),
      related: ({ related }) => joined(related),
    },
    namedBy: 'topic',
    shown: { topic: 'column.topic', summary: 'label.inShort', explanation: 'column.inFull' },
  });
  return { title, tables: { topics } };
}
