import type { Entry, Fighter, GameEntries } from '../../core/facts.ts';
import { ENTRY_KEYS, ENTRY_LISTS, ENTRY_NEEDS, type EntryList, isFighterList } from '../entries.ts';
import type { AnyRecord } from '../layer.ts';
import type { Merger, Statement } from './merger.ts';

type AnyEntry = Entry & Record<string, unknown>;
type Statements = [Statement<AnyRecord>, ...Statement<AnyRecord>[]];

export function mergeGameEntries(merger: Merger): Partial<GameEntries> {
  const lists = ENTRY_LISTS.filter((list) => !isFighterList(list));
  return Object.fromEntries(lists.map((list) => [list, mergeList(merger, list)]));
}

/** By fighter. */
export function mergeFighterEntries(merger: Merger): Map<number, Partial<Fighter>> {
  const byFighter = new Map<number, Record<string, Entry | Entry[]>>();
  for (const list of ENTRY_LISTS.filter(isFighterList)) {
    for (const { fighter, ...entry } of mergeList(merger, list)) {
      const lists = byFighter.get(fighter as number) ?? {};
      byFighter.set(fighter as number, lists);
      lists[list] = list === 'traits' ? entry : [...((lists[list] as Entry[] | undefined) ?? []), entry];
    }
  }
  return byFighter;
}

/** In the order in which they were first stated. */
function mergeList(merger: Merger, list: EntryList): AnyEntry[] {
  const keys: readonly string[] = ENTRY_KEYS[list];
  const groups = new Map<string, Statements>();
  for (const statement of merger.statements(list) as Statement<AnyRecord>[]) {
    const key = keys.flatMap((name) => (name === 'fighter' ? [] : (statement.record[name] ?? []))).join(' ');
    const id = `${statement.record.fighter} ${key}`;
    groups.set(id, [...(groups.get(id) ?? []), statement] as Statements);
  }
  return [...groups.values()]
    .map((statements) => mergeEntry(merger, list, statements))
    .filter((entry) => ENTRY_NEEDS[list].every((field) => entry[field] !== undefined));
}

function mergeEntry(merger: Merger, list: EntryList, statements: Statements): AnyEntry {
  const [{ source, record: first }] = statements;
  const keys: readonly string[] = ENTRY_KEYS[list];
  const stated = statements.flatMap(({ record }) => Object.keys(record).filter((field) => record[field] != null));
  // Sorted, so that the version does not depend on the order of a record's fields.
  const unknown = Object.fromEntries(stated.sort().flatMap((field) => (field === 'source' ? [] : [[field, null]])));
  const of = [list, ...keys.flatMap((key) => (key === 'fighter' ? [] : (first[key] ?? [])))].join(' ');
  const { values, origins } = merger.merge({ fighter: first.fighter as number | undefined, of }, unknown, statements);
  const replaced = Object.entries(origins).filter(([field, origin]) => origin !== source && !keys.includes(field));
  return { ...values, source, ...(replaced.length > 0 && { origins: Object.fromEntries(replaced) }) };
}
