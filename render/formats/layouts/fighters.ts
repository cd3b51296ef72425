import { nameIn } from '../../../core/lookup.ts';
import { capitalised } from '../../../core/wording.ts';
import { checkLang, findFighter } from '../../../resolvers/names/index.ts';
import type { Page } from '../../../resolvers/page.ts';
import type { Shape } from '../../../resolvers/schema.ts';
import { columnsOf, type Item } from '../flatten.ts';
import { type Columns, type Layout, type LayoutSource, nested } from '../layout.ts';
import { disputedCell } from './cells.ts';
import { factLayout } from './facts.ts';

type ShownFighter = Item & { name: string; stats: Item[] };
type ShownTalent = Item & { name: string; parent: number | null; dispute: string | null };

interface StatRow {
  fighter: ShownFighter;
  block: Item | undefined;
}

function statColumns(shape: Shape): Columns<StatRow> {
  return {
    ...nested('', ({ fighter }: StatRow) => fighter, columnsOf(shape, ['stats', 'takesArticle', 'pronoun'])),
    ...nested('stats_', ({ block }: StatRow) => block, columnsOf(shape.properties?.stats?.items)),
  };
}

const STATS_SHOWN = {
  Level: 'stats_level',
  HP: 'stats_hp',
  Stamina: 'stats_stamina',
  Attack: 'stats_attack',
  Defence: 'stats_defence',
  Guard: 'stats_guard',
  Poise: 'stats_poise',
  Resilience: 'stats_resilience',
};

export function fightersLayout({ operation, shape, input, output }: LayoutSource<Page<ShownFighter>>): Layout {
  return factLayout({
    title: capitalised(operation),
    rules: input.rules,
    summary: "The stats are each fighter's first block; its own table has the others.",
    columns: statColumns(shape),
    shown: {
      Name: 'name',
      Boss: 'boss',
      Location: 'location',
      ...STATS_SHOWN,
      Moves: 'move_count',
      Parts: 'totals_rows',
      Counterable: 'totals_counterable',
      Parryable: 'totals_parryable',
    },
    rows: output.results.map((fighter) => ({ fighter, block: fighter.stats[0] })),
  });
}

export function fighterLayout({ shape, input, output: fighter }: LayoutSource<ShownFighter>): Layout {
  const blocks = fighter.stats.length > 0 ? fighter.stats : [undefined];
  return factLayout({
    title: fighter.name,
    rules: input.rules,
    columns: statColumns(shape),
    shown: { Name: 'name', When: 'stats_context', ...STATS_SHOWN, Source: 'stats_source' },
    rows: blocks.map((block) => ({ fighter, block })),
  });
}

export function talentsLayout({
  snapshot,
  shape,
  input,
  output,
}: LayoutSource<Page<ShownTalent>, { hero: string }>): Layout {
  const hero = findFighter(snapshot.facts, input.hero, 'HERO', 'hero');
  const lang = checkLang(snapshot.facts, input.lang);
  const heroName = nameIn(hero, lang).name;
  const talentNames = new Map<number | null, string>(
    hero.talents.map((talent) => [talent.id, nameIn(talent, lang).name]),
  );
  const caveats = [...new Set(output.results.flatMap(({ dispute }) => dispute ?? []))];
  return factLayout<ShownTalent>({
    title: `Talents of ${heroName}`,
    rules: input.rules,
    caveats,
    columns: {
      hero: () => heroName,
      hero_id: () => hero.id,
      ...columnsOf(shape, ['hero', 'dispute']),
      caveats: ({ dispute }) => dispute,
    },
    shown: {
      Id: 'id',
      Talent: ({ name, dispute }) => disputedCell(name, dispute === null ? [] : [dispute], caveats),
      Needs: ({ parent }) => talentNames.get(parent) ?? null,
      'From the start': 'starts_unlocked',
      Levels: 'max_level',
      'Unlocks moves': 'unlocks_moves',
      Effect: 'effect',
    },
    rows: output.results,
  });
}

export function trapsLayout({ snapshot, shape, input, output }: LayoutSource<Page<Item>>): Layout {
  return factLayout({
    title: 'Traps',
    rules: input.rules,
    ...(snapshot.facts.traps.length === 0 && {
      summary: "Single traps are known once the game's tables are imported.",
    }),
    columns: columnsOf(shape),
    shown: { Id: 'id', Trap: 'name', Priority: 'priority', 'Damage by playthrough': 'damage' },
    rows: output.results,
  });
}
