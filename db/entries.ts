import type { Entry, FighterEntries, GameEntries, Traits } from '../core/facts.ts';

// Lists of facts that are stored, merged and corrected in one way. A new one needs its type, a line here, its columns
// in seed/built-in/entry-columns.ts and its file, and no migration.

type Lists = FighterEntries & GameEntries & { traits: Traits[] };

export type EntryList = keyof Lists;

/** An entry's keys and facts, as a layer states them. */
export type EntryFields<List extends EntryList> = Omit<Lists[List][number], keyof Entry> &
  (List extends keyof GameEntries ? unknown : { fighter: number });

export type EntryRecord<List extends EntryList> = { source: string } & {
  [Field in keyof EntryFields<List>]?: EntryFields<List>[Field] | null;
};

export type EntryRecords = { [List in EntryList]?: EntryRecord<List>[] };

type Fields = { [List in EntryList]: readonly (keyof EntryFields<List> & string)[] };

/** The fields that say which entry a record is about. A list with a `fighter` belongs to that fighter. */
export const ENTRY_KEYS: Fields = {
  traits: ['fighter'],
  beatBacks: ['fighter', 'number'],
  setPieces: ['fighter', 'number'],
  tips: ['fighter', 'number'],
  tells: ['fighter', 'move'],
  sanity: ['fighter', 'encounter'],
  stances: ['fighter', 'name'],
  openers: ['fighter', 'order'],
  followUps: ['fighter', 'move', 'part', 'order'],
  chapters: ['order'],
  storyFights: ['fight', 'journey'],
  trophySources: ['trophy'],
  items: ['id'],
  ailments: ['id'],
  terms: ['term'],
  explanations: ['id'],
};

/** An entry exists once the layers state all of these. Until then its records lie dormant. */
export const ENTRY_NEEDS: Fields = {
  traits: ['fighter'],
  beatBacks: ['fighter', 'number'],
  setPieces: ['fighter', 'number', 'kind', 'certainty'],
  tips: ['fighter', 'number', 'text', 'certainty'],
  tells: ['fighter', 'move', 'words'],
  sanity: ['fighter', 'cost', 'certainty'],
  stances: ['fighter', 'name'],
  openers: ['fighter', 'order', 'chance'],
  followUps: ['fighter', 'move', 'part', 'order', 'next', 'chance'],
  chapters: ['order', 'name', 'heroes', 'certainty'],
  storyFights: ['fight', 'journey', 'order', 'enemy', 'heroes', 'levelLow', 'levelUsual', 'maxPlus', 'certainty'],
  trophySources: ['trophy', 'chapter', 'firstFight', 'how', 'needsLuck', 'certainty'],
  items: ['id', 'name', 'kind', 'chapter', 'firstFight', 'how', 'certainty'],
  ailments: ['id', 'name', 'kind', 'group', 'buildUp', 'hits', 'effect'],
  terms: ['term', 'kind', 'name'],
  explanations: ['id', 'text', 'certainty'],
};

export const ENTRY_LISTS = Object.keys(ENTRY_KEYS) as EntryList[];

export function isFighterList(list: EntryList): boolean {
  return ENTRY_KEYS[list][0] === 'fighter';
}
