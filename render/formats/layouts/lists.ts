import type { Range } from '../../../core/facts.ts';
import { findFighter } from '../../../core/names/lookups.ts';
import { rangeText } from '../../../core/wording.ts';
import { nameIn } from '../../../messages/names.ts';
import { checkLang } from '../../../resolvers/languages.ts';
import type { Page } from '../../../resolvers/page.ts';
import type { Shape } from '../../../resolvers/schema.ts';
import { columnsOf, type Item } from '../flatten.ts';
import type { Layout, LayoutSource } from '../layout.ts';
import { type Columns, headingOf, joined, tableOf } from '../table.ts';
import { disputedCell, listCell } from './cells.ts';
import { factLayout } from './facts.ts';

type ShownTalent = Item & { name: string; parent: number | null; costs: string[] | null; dispute: string | null };

export function talentsLayout(source: LayoutSource<Page<ShownTalent>, { hero: string }>): Layout {
  const { snapshot, shape, input, output } = source;
  const hero = findFighter(snapshot.facts, input.hero, 'HERO', 'hero');
  const lang = checkLang(snapshot.facts, input.lang);
  const heroName = nameIn(hero, lang).name;
  const talentNames = new Map<number | null, string>(
    hero.talents.map((talent) => [talent.id, nameIn(talent, lang).name]),
  );
  const title = `Talents of ${heroName}`;
  const caveats = [...new Set(output.results.flatMap(({ dispute }) => dispute ?? []))];
  const talents = tableOf<ShownTalent>({
    caption: title,
    rows: output.results,
    columns: {
      hero: () => heroName,
      hero_id: () => hero.id,
      ...columnsOf(shape, ['hero', 'dispute']),
      caveats: ({ dispute }) => dispute,
    },
    namedBy: 'name',
    shown: {
      id: 'Id',
      name: ['Talent', ({ name, dispute }) => disputedCell(name, dispute === null ? [] : [dispute], caveats)],
      parent: ['Needs', ({ parent }) => talentNames.get(parent) ?? null],
      starts_unlocked: 'From the start',
      max_level: 'Levels',
      costs: ['Cost by level', ({ costs }) => listCell(costs)],
      unlocks_moves: 'Unlocks moves',
      effect: 'Effect',
    },
  });
  return factLayout({ title, rules: input.rules, caveats, tables: { talents } });
}

export function trapsLayout({ snapshot, shape, input, output }: LayoutSource<Page<Item>>): Layout {
  const title = 'Traps';
  const traps = tableOf({
    caption: title,
    rows: output.results,
    columns: columnsOf(shape),
    namedBy: 'name',
    shown: { id: 'Id', name: 'Trap', priority: 'Priority', damage: 'Damage by playthrough' },
  });
  return factLayout({
    title,
    rules: input.rules,
    ...(snapshot.facts.traps.length === 0 && {
      summary: "Single traps are known once the game's tables are imported.",
    }),
    tables: { traps },
  });
}

interface ShownBonus {
  stat: string;
  values: (number | null)[];
  roll: Range | null;
}

type ShownTrophy = Item & { category: string | null; bonuses: ShownBonus[] };

/** SQL reserves `group`. */
function groupedColumns(shape: Shape): Columns<Item> {
  return { ...columnsOf(shape, ['group']), group_number: ({ group }) => group as number | null };
}

/** "Attack +5, or +12 at +5". */
function bonusText({ stat, values, roll }: ShownBonus): string {
  const signed = (value: number | null | undefined): string => `${value && value < 0 ? '' : '+'}${value ?? '?'}`;
  const name = headingOf(stat);
  if (values.length === 0) return `${name}, rolled${roll ? ` ${rangeText(roll)}` : ''}`;
  return `${name} ${signed(values[0])}${values.length > 1 ? ` (${signed(values.at(-1))} at +${values.length - 1})` : ''}`;
}

export function trophiesLayout({ shape, input, output }: LayoutSource<Page<ShownTrophy>>): Layout {
  const title = 'Trophies';
  const trophies = tableOf<ShownTrophy>({
    caption: title,
    rows: output.results,
    columns: { ...groupedColumns(shape), bonuses: ({ bonuses }) => joined(bonuses.map(bonusText)) },
    namedBy: 'name',
    shown: {
      id: 'Id',
      name: 'Trophy',
      category: ['Category', ({ category }) => category && headingOf(category)],
      bonuses: 'Adds',
      effect_text: 'Effect',
    },
  });
  return factLayout({ title, rules: input.rules, tables: { trophies } });
}

type ShownStatus = Item & { effect: string | null; stat: string | null };

export function statusesLayout({ shape, input, output }: LayoutSource<Page<ShownStatus>>): Layout {
  const title = 'Statuses';
  const statuses = tableOf<ShownStatus>({
    caption: title,
    rows: output.results,
    columns: groupedColumns(shape),
    namedBy: 'name',
    shown: {
      id: 'Id',
      name: 'Status',
      effect: ['Effect', ({ effect }) => effect && headingOf(effect)],
      stat: ['Stat', ({ stat }) => stat && headingOf(stat)],
      flat: 'Points',
      per_mille: 'Per mille of the base',
      max_stacks: 'Stacks',
      seconds: 'Seconds',
    },
  });
  return factLayout({ title, rules: input.rules, tables: { statuses } });
}
