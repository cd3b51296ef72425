import { nameKey } from '../../../core/names/key.ts';

export interface Entry<Item> {
  item: Item;
  /** A talent's level, a trophy's enhancement or a status's stacks. */
  count?: number;
  /** What a trophy has rolled, by stat. */
  rolls?: Record<string, string>;
}

interface Named {
  id: number;
  name: string;
  otherIds?: number[];
}

/** Reads a list such as `11202,Backstab:2,Skullcutter:attack:32`. What names nothing is reported by the server. */
export function entriesIn<Item extends Named>(text: string | undefined, items: Item[]): Entry<Item>[] {
  const find = (written: string): Item | undefined =>
    items.find(({ id, name, otherIds = [] }) =>
      [id, ...otherIds, name].some((known) => nameKey(`${known}`) === nameKey(written)),
    );
  return (text?.split(',') ?? []).flatMap((entry): Entry<Item> | [] => {
    const [, written = '', count] = /^(.*?)(?:[\s:+]+(\d+))?\s*$/.exec(entry) ?? [];
    const item = find(written);
    if (item) return { item, count: count ? Number(count) : undefined };
    const rolled = find(entry.split(':')[0] ?? '');
    const rolls = Object.fromEntries([...entry.matchAll(/:([a-z]+):(\d+)/gi)].map(([, stat, value]) => [stat, value]));
    return rolled ? { item: rolled, rolls } : [];
  });
}

export function entriesText(entries: Entry<Named>[]): string {
  const written = ({ item, count, rolls = {} }: Entry<Named>): string =>
    [item.id, count || [], ...Object.entries(rolls).filter(([, value]) => value)].flat().join(':');
  return entries.map(written).join(',');
}
