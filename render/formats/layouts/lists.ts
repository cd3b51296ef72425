import { nameIn } from '../../../core/lookup.ts';
import { checkLang, findFighter } from '../../../resolvers/names/index.ts';
import type { Page } from '../../../resolvers/page.ts';
import { columnsOf, type Item } from '../flatten.ts';
import type { Layout, LayoutSource } from '../layout.ts';
import { tableOf } from '../table.ts';
import { disputedCell } from './cells.ts';
import { factLayout } from './facts.ts';

type ShownTalent = Item & { name: string; parent: number | null; dispute: string | null };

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
