import { nameKey } from '../../../core/names/key.ts';

export interface Entry<Item> {
  item: Item;
  /** A talent's level, a trophy's enhancement or a status's stacks. */
  count: number | undefined;
}

interface Named {
  id: number;
  name: string;
  otherIds?: number[];
}

/** Reads a list such as `11202,Backstab:2`. What names nothing is left out here, and reported by the server. */
export function entriesIn<Item extends Named>(text: string | undefined, items: Item[]): Entry<Item>[] {
  return (text?.split(',') ?? []).flatMap((entry) => {
    const [, written = '', count] = /^(.*?)(?::\s*\+?(\d+))?\s*$/.exec(entry) ?? [];
    const item = items.find(({ id, name, otherIds = [] }) =>
      [id, ...otherIds, name].some((known) => nameKey(`${known}`) === nameKey(written)),
    );
    return item ? { item, count: count ? Number(count) : undefined } : [];
  });
}

export function entriesText(entries: Entry<Named>[]): string {
  return entries.map(({ item, count }) => (count ? `${item.id}:${count}` : item.id)).join(',');
}
