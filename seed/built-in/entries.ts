import { ENTRY_KEYS, ENTRY_LISTS, ENTRY_NEEDS, type EntryList, type EntryRecords } from '../../db/entries.ts';
import type { AnyRecord, FighterRecord } from '../../db/layer.ts';
import { type CellReader, label, listOf, text } from '../sheets/cells.ts';
import { headerOf } from '../sheets/headers.ts';
import type { Columns } from '../sheets/sheet.ts';
import type { Place } from '../sheets/sheet-error.ts';
import type { Fights } from './bestiary.ts';
import { ENTRY_COLUMNS } from './entry-columns.ts';
import type { SeedFiles } from './files.ts';
import type { MoveList } from './moves.ts';
import { ensure, readTable } from './table.ts';

interface Known {
  fighter: CellReader<number>;
  moves: MoveList;
  fights: Fights;
}

interface EntryRow {
  place: Place;
  cells: AnyRecord;
}

const LANGUAGES = { de: label, ja: label, zh: label };
/** Script lines and table rows, and anything else that only an editor needs. */
const FOR_EDITORS = { evidence: text, remark: text };

const FIGHTER_FIELDS = ['fighter', 'enemy', 'forced'];
const FIGHTER_LISTS = ['summons', 'inflictedBy', 'heroes', 'heroesAtStart', 'addOnHeroes', 'laterHeroes'];
const MOVE_FIELDS = ['move', 'moves', 'exceptMoves', 'next', 'waitsFor'];

/** The fields that name an entry of another list, with that list and the field that they name it by. */
const REFERENCES: Record<string, [EntryList, string]> = {
  firstFight: ['storyFights', 'fight'],
  after: ['storyFights', 'fight'],
  opensAfter: ['storyFights', 'fight'],
  addOn: ['terms', 'term'],
  stances: ['stances', 'name'],
  ailment: ['ailments', 'id'],
  curedBy: ['items', 'id'],
};

function fileOf(list: EntryList): string {
  return list === 'traits' ? 'fighter-traits.csv' : `${headerOf(list).replaceAll('_', '-')}.csv`;
}

function withTranslations({ de, ja, zh, evidence: _evidence, remark: _remark, ...record }: AnyRecord): AnyRecord {
  const names = Object.entries({ de, ja, zh }).filter(([, name]) => name);
  return names.length > 0 ? { ...record, translations: Object.fromEntries(names) } : record;
}

/** The game's own names for the heroes and bosses. */
export function readNames(seed: SeedFiles, fighter: CellReader<number>): FighterRecord[] {
  const rows = readTable(seed, 'names.csv', { columns: { fighter, ...LANGUAGES }, key: ['fighter'] });
  return rows.map(({ cells }) => ({ fighter: cells.fighter, ...withTranslations(cells) }));
}

export function readEntries(seed: SeedFiles, known: Known): EntryRecords {
  const tables = new Map(ENTRY_LISTS.map((list) => [list, readList(seed, list, known)]));
  for (const { place, cells } of [...tables.values()].flat()) {
    checkFighter(place, cells, known);
    for (const [field, [list, key]] of Object.entries(REFERENCES)) {
      for (const name of [cells[field] ?? []].flat()) {
        const exists = tables.get(list)?.some((row) => row.cells[key] === name) ?? false;
        ensure(exists, place, field, `${fileOf(list)} has no ${name}`);
      }
    }
  }
  return Object.fromEntries(
    [...tables].map(([list, rows]) => [list, rows.map(({ cells }) => withTranslations(cells))]),
  );
}

function readList(seed: SeedFiles, list: EntryList, { fighter }: Known): EntryRow[] {
  const columns: Columns = { ...ENTRY_COLUMNS[list], ...FOR_EDITORS };
  if (list === 'chapters' || list === 'terms') Object.assign(columns, LANGUAGES);
  for (const field of FIGHTER_FIELDS) if (field in columns) columns[field] = fighter;
  for (const field of FIGHTER_LISTS) if (field in columns) columns[field] = listOf(fighter);
  const required: readonly string[] = ENTRY_NEEDS[list];
  const keys: readonly string[] = ENTRY_KEYS[list];
  const key = keys.filter((field) => required.includes(field));
  const optionalKey = keys.filter((field) => !key.includes(field));
  return readTable(seed, fileOf(list), { columns, key, optionalKey, required }) as EntryRow[];
}

/** Refuses a phase, an encounter or a move that the row's fighter does not have. */
function checkFighter(place: Place, cells: AnyRecord, { moves, fights }: Known): void {
  const fighter = (cells.fighter ?? cells.enemy) as number | undefined;
  if (fighter === undefined) return;
  const phases = [cells.phases ?? cells.phase ?? cells.startsPhase ?? []].flat() as number[];
  fights.check(place, fighter, { phases, encounter: cells.encounter as string | undefined });
  for (const field of MOVE_FIELDS) {
    const part = field === 'move' ? ((cells.part as number | undefined) ?? 1) : 1;
    for (const move of [cells[field]].flat()) {
      if (typeof move === 'number') moves.check(place, { fighter, move, part }, field);
    }
  }
}
