export interface Section {
  heading: string;
  entries: string[];
}

export interface Content {
  title: string;
  sections: Section[];
}

export function grouped<Item>(items: readonly Item[], keyOf: (item: Item) => string): [string, Item[]][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups];
}

/** The entries that there are, each once. */
export function section(heading: string, entries: readonly (string | null | undefined | false)[]): Section {
  return { heading, entries: [...new Set(entries)].filter((entry) => typeof entry === 'string') };
}
