import {
  type AnyRecord,
  type LayerRecords,
  RECORD_KEYS,
  RECORD_LISTS,
  type RecordList,
  recordsOf,
  statedFields,
} from './layer.ts';

/** The facts of one kind that a write would lose. */
export interface Loss {
  list: RecordList;
  /** A name in one language is `translations.de` and the like. */
  field: string;
  count: number;
  /** What the first of them is about, such as `fighter 20014, move 3, part 1`. */
  example: string;
}

/** What a layer states now and would no longer state, the largest loss first. A changed value is not a loss. */
export function lostFacts(current: LayerRecords, next: LayerRecords): Loss[] {
  const losses: Loss[] = [];
  for (const list of RECORD_LISTS) {
    const before = subjectsByField(current, list);
    const after = before.size > 0 ? subjectsByField(next, list) : before;
    for (const [field, subjects] of before) {
      const lost = [...subjects].filter((subject) => !after.get(field)?.has(subject));
      if (lost[0] !== undefined) losses.push({ list, field, count: lost.length, example: lost[0] });
    }
  }
  return losses.sort((a, b) => b.count - a.count);
}

function subjectsByField(records: LayerRecords, list: RecordList): Map<string, Set<string>> {
  const subjects = new Map<string, Set<string>>();
  for (const record of recordsOf(records, list)) {
    const subject = RECORD_KEYS[list].map((key) => `${key} ${record[key]}`).join(', ');
    for (const field of factNames(list, record)) {
      const known = subjects.get(field);
      if (known) known.add(subject);
      else subjects.set(field, new Set([subject]));
    }
  }
  return subjects;
}

function factNames(list: RecordList, record: AnyRecord): string[] {
  const fields = statedFields(list, record);
  if (!record.translations) return fields;
  return fields.flatMap((field) =>
    field === 'translations' ? Object.keys(record[field] as object).map((lang) => `${field}.${lang}`) : [field],
  );
}
