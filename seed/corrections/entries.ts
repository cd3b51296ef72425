import { type AnyRecord, type LayerRecords, recordsOf, statedFields } from '../../db/layer.ts';

const CORRECTED_LISTS = ['moves', 'parts', 'windows'] as const;

/** One corrected fact: the unit in which files merge. */
export interface Entry {
  list: (typeof CORRECTED_LISTS)[number];
  fighter: number;
  move: number;
  /** 0 for a fact about the whole move. */
  part: number;
  field: string;
  value: unknown;
  source: string;
}

export function entryKey({ fighter, move, part, field }: Entry): string {
  return [fighter, move, part, field].join();
}

export function toEntries(records: LayerRecords): Entry[] {
  return CORRECTED_LISTS.flatMap((list) =>
    recordsOf(records, list).flatMap((record) => {
      const {
        fighter,
        move,
        part = 0,
        source,
      } = record as AnyRecord & { fighter: number; move: number; part?: number };
      return statedFields(list, record).map((field) => ({
        list,
        fighter,
        move,
        part,
        field,
        value: record[field],
        source,
      }));
    }),
  );
}

/** The last entry for each fact, in one fixed order, so that the same corrections always give the same version. */
export function latestInOrder(entries: Entry[]): Entry[] {
  const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);
  return [...new Map(entries.map((entry) => [entryKey(entry), entry])).values()].sort(
    (a, b) =>
      a.fighter - b.fighter ||
      a.move - b.move ||
      a.part - b.part ||
      compare(a.source, b.source) ||
      compare(a.field, b.field),
  );
}

export function toRecords(entries: Entry[]): LayerRecords {
  const lists = {
    moves: new Map<string, AnyRecord>(),
    parts: new Map<string, AnyRecord>(),
    windows: new Map<string, AnyRecord>(),
  };
  for (const { list, fighter, move, part, field, value, source } of latestInOrder(entries)) {
    const key = [fighter, move, part, source].join();
    const record = lists[list].get(key) ?? { fighter, move, ...(part > 0 && { part }), source };
    lists[list].set(key, Object.assign(record, { [field]: value }));
  }
  return Object.fromEntries(CORRECTED_LISTS.map((list) => [list, [...lists[list].values()]]));
}

/** Cell by cell, the added corrections winning. */
export function mergeCorrections(current: LayerRecords, added: LayerRecords): LayerRecords {
  return toRecords([...toEntries(current), ...toEntries(added)]);
}
