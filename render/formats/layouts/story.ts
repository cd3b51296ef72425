import type { FighterRef } from '../../../core/lookup.ts';
import type { Story, StoryChapter, StoryEncounter } from '../../../core/replies.ts';
import { factText } from '../../../core/said.ts';
import type { Layout, LayoutSource } from '../layout.ts';
import { type Columns, joined, nested, tableOf } from '../table.ts';
import { fighterColumns, listCell, rangeColumns } from './cells.ts';

type Fight = StoryEncounter & { within: StoryChapter };
type Party = Pick<StoryChapter, 'heroes' | 'addOnHeroes'>;

const namesOf = (heroes: FighterRef[]): string[] => heroes.map(({ name }) => name);

const CHAPTER_COLUMNS: Columns<StoryChapter> = {
  chapter: ({ chapter }) => chapter,
  chapter_name: ({ name }) => name,
  add_on: ({ addOn }) => addOn,
};

const PARTY_COLUMNS: Columns<Party> = {
  heroes: ({ heroes }) => joined(namesOf(heroes)),
  add_on_heroes: ({ addOnHeroes }) => joined(namesOf(addOnHeroes)),
};

export function storyLayout({ say, output }: LayoutSource<Story>): Layout {
  const { journey, summary, assumptions } = output;
  const title = say('table.story', { journey });
  const shownChapter = { chapter: 'column.chapter', chapter_name: 'column.place' } as const;
  const party = (heroes: FighterRef[]): string | null => listCell(say, [], namesOf(heroes));
  const fights = tableOf<Fight>({
    caption: title,
    rows: output.chapters
      .flatMap((within) => within.fights.map((fight) => ({ ...fight, within })))
      .sort((a, b) => a.order - b.order),
    columns: {
      journey: () => journey,
      fight_number: ({ order }) => order,
      ...nested('', ({ within }: Fight) => within, CHAPTER_COLUMNS),
      ...fighterColumns('enemy', ({ enemy }: Fight) => enemy),
      encounter: ({ encounter }) => encounter,
      ...PARTY_COLUMNS,
      ...rangeColumns('level', ({ level }: Fight) => level),
      stones: ({ stones }) => joined(stones.map(({ stone, count }) => `${stone}: ${count}`)),
      max_plus: ({ maxPlus }) => maxPlus,
    },
    namedBy: 'enemy',
    shown: {
      ...shownChapter,
      enemy: ['column.boss', ({ enemy, encounter }) => (encounter ? say(factText(encounter)) : enemy.name)],
      level: 'column.estimatedLevel',
      heroes: ['label.heroes', ({ heroes }) => party(heroes)],
      add_on_heroes: ['column.recruits', ({ addOnHeroes }) => party(addOnHeroes)],
    },
  });
  const chapters = tableOf<StoryChapter>({
    caption: title,
    rows: output.chapters,
    columns: { journey: () => journey, ...CHAPTER_COLUMNS, ...PARTY_COLUMNS, note: ({ note }) => note },
    namedBy: 'chapter_name',
    shown: { ...shownChapter, heroes: ['label.heroes', ({ heroes }) => party(heroes)], note: 'column.note' },
  });
  return { title, summary, assumptions, tables: { fights, chapters } };
}
