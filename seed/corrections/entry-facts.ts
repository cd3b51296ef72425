import { phasesOf } from '../../core/facts/usage.ts';
import type { Facts, Fighter } from '../../core/facts.ts';
import { nameKey } from '../../core/names/lookups.ts';
import { type Correction, entryIn, FIGHTER_FIELDS, type Subject } from '../../db/corrections.ts';
import { ENTRY_NEEDS } from '../../db/entries.ts';
import { headerOf } from '../sheets/headers.ts';
import type { Columns, Row } from '../sheets/sheet.ts';
import { type Place, quote, SheetError } from '../sheets/sheet-error.ts';
import type { EntryTable } from './entry-columns.ts';
import { findFighter, findMove, findPart } from './lookup.ts';
import type { RowFact } from './row-facts.ts';

type Fields = Record<string, unknown>;
type Choice = [value: string | number, ...names: string[]];

export interface EntryRow {
  table: EntryTable;
  subject: Pick<Correction, 'list' | 'fighter' | 'entry'>;
  place: Place;
  facts: RowFact[];
}

const MOST_CHOICES = 8;

/** The game has these, and a sheet can't add to them. */
const FIXED_LISTS = ['chapters', 'storyFights', 'items'];

const ORDERED_PAIRS = [
  ['distanceFrom', 'distanceTo'],
  ['angleFrom', 'angleTo'],
  ['hpAbove', 'hpAtMost'],
  ['levelLow', 'levelUsual'],
] as const;

/** What a column that points at something else can name. */
function choicesOf(
  facts: Facts,
  fighter: Fighter | undefined,
  field: string,
  { list }: EntryTable,
): Choice[] | undefined {
  const byId = (things: { id: number; name: string }[] = []): Choice[] => things.map(({ id, name }) => [id, name]);
  const byName = (things: { name: string }[] | null = []): Choice[] => (things ?? []).map(({ name }) => [name]);
  if (/^(fight|firstFight|after|opensAfter)$/.test(field)) {
    return (facts.storyFights ?? []).filter(({ journey }) => journey === 1).map(({ fight }) => [fight]);
  }
  if (/^(phases?|startsPhase)$/.test(field)) return fighter && phasesOf(fighter).map((phase) => [phase]);
  if (field === 'order' && list === 'chapters') return facts.chapters?.map(({ order, name }) => [order, name]);
  const choices: Record<string, () => Choice[]> = {
    id: () => byId(facts.items),
    trophy: () => byId(facts.trophies),
    ailment: () => byId(facts.ailments),
    addOn: () => (facts.terms ?? []).map(({ term, name }) => [term, name]),
    stances: () => byName(fighter?.stances),
    encounter: () => (fighter?.encounters ?? []).map(({ name, aliases }) => [name, ...aliases]),
  };
  return choices[field]?.();
}

function chosen(choices: Choice[], cell: string, place: Place): string | number {
  const fits = choices.filter((names) => names.some((name) => nameKey(`${name}`) === nameKey(cell)));
  if (fits[0] && fits.length === 1) return fits[0][0];
  const shown = (fits.length > 0 ? fits : choices).map(([value, name]) =>
    typeof value === 'number' && name ? `${value} (${name})` : value,
  );
  const some = `${shown.slice(0, MOST_CHOICES).join(', ')}${shown.length > MOST_CHOICES ? ', ...' : ''}`;
  throw new SheetError(
    place,
    `${quote(cell)} ${shown.length > 0 ? `is not one of ${some}` : 'fits nothing: there are none'}`,
  );
}

/** What the row states, with each name turned into what it names. */
export function readEntryRow(facts: Facts, table: EntryTable, { place, cells }: Row<Columns, never>): EntryRow {
  const { list, fields, keys } = table;
  const values: Fields = {};
  let fighter: Fighter | undefined;
  const subjectOf = (): EntryRow['subject'] => {
    const stated = keys.map((column) => fields[column] as string).filter((field) => field in values);
    const entry = Object.fromEntries(stated.flatMap((key) => (key === 'fighter' ? [] : [[key, values[key]]])));
    return {
      list,
      ...('fighter' in values && { fighter: values.fighter as number }),
      entry: entry as Subject['entry'],
    };
  };

  function resolve(column: string, field: string, item: unknown): unknown {
    const at = { ...place, column: headerOf(column) };
    if (FIGHTER_FIELDS.test(field)) {
      const side = /heroes|forced/i.test(field) ? 'HERO' : 'ENEMY';
      const { id, name, playable } = findFighter(facts, `${item}`, at, side);
      if (side === 'HERO' && !playable) throw new SheetError(at, `${name} is not a hero that can be played`);
      return id;
    }
    const isMove = field === 'move' || (/^(moves|waitsFor|next)$/.test(field) && typeof item === 'number');
    if (fighter && isMove) return findMove(fighter, `${item}`, at).number;
    if (fighter && field === 'part')
      return findPart(findMove(fighter, `${values.move}`, place), item as number, place).number;
    const choices = choicesOf(facts, fighter, field, table);
    return choices ? chosen(choices, `${item}`, at) : item;
  }

  for (const [column, field] of Object.entries(fields)) {
    const cell = cells[column];
    if (cell !== undefined) {
      values[field] = Array.isArray(cell)
        ? cell.map((item) => resolve(column, field, item))
        : resolve(column, field, cell);
    } else if (keys.includes(column) && (ENTRY_NEEDS[list] as readonly string[]).includes(field)) {
      throw new SheetError({ ...place, column: headerOf(column) }, 'the cell is empty');
    }
    // The phases, moves and encounters in the later columns are this fighter's.
    if (field === 'fighter' || field === 'enemy') {
      const id = values[field] ?? entryIn(facts, subjectOf())?.[field];
      fighter = facts.fighters.find((each) => each.id === id);
    }
  }
  const subject = subjectOf();
  const stated = Object.entries(fields).filter(([column, field]) => !keys.includes(column) && field in values);
  return {
    table,
    subject,
    place,
    facts: stated.map(([column, field]) => ({ ...subject, field, value: values[field], column })),
  };
}

/**
 * Checks an entry as all of its rows leave it, and gives what they imply: a new entry is the wiki's word unless it says
 * otherwise.
 */
export function completeEntry(facts: Facts, rows: [EntryRow, ...EntryRow[]]): RowFact[] {
  const [{ table, subject, place }] = rows;
  const at = (field: string): Place => ({
    ...place,
    column: headerOf(Object.keys(table.fields).find((column) => table.fields[column] === field) ?? field),
  });
  const known = entryIn(facts, subject);
  if (!known && FIXED_LISTS.includes(table.list)) {
    throw new SheetError({ ...place, column: headerOf(table.mark) }, "there is none such, and a sheet can't add one");
  }
  const stated = Object.fromEntries(rows.flatMap((row) => row.facts.map(({ field, value }) => [field, value])));
  const entry: Fields = { ...subject, ...subject.entry, certainty: 'WIKI', ...known, ...stated };
  const needs: readonly string[] = ENTRY_NEEDS[table.list];
  const lacking = needs.find((field) => entry[field] === undefined);
  if (lacking) throw new SheetError(at(lacking), 'the row adds something new, and so needs this cell too');
  for (const [low, high] of ORDERED_PAIRS) {
    if (Number(entry[low]) > Number(entry[high])) {
      const problem = `${headerOf(low)} would be ${entry[low]}, which is above ${headerOf(high)} at ${entry[high]}`;
      throw new SheetError(at(low in stated ? low : high), problem);
    }
  }
  if (known || !needs.includes('certainty')) return [];
  return [{ ...subject, field: 'certainty', value: 'WIKI', column: 'certainty', implied: true }];
}
