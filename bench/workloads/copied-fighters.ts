import { copyFileSync } from 'node:fs';
import type { Translations } from '../../core/facts.ts';
import { type AnyRecord, type LayerRecords, RECORD_KEYS, RECORD_LISTS, recordsOf } from '../../db/layer.ts';
import type { Snapshot } from '../../db/snapshot.ts';
import { openStore } from '../../seed/open.ts';
import { times } from '../harness/rounds.ts';

/** Each copy's ids get this much added, which keeps them clear of the game's. */
export const ID_STEP = 100_000;

/**
 * Writes a database with every fighter `factor` times over. The copies of heroes are not playable, so that the grid
 * grows with the data and not with its square.
 */
export function writeCopiedFighters(database: string, factor: number, file: string): Snapshot {
  copyFileSync(database, file);
  const store = openStore(file);
  try {
    const tables = store.records('GAME_TABLES');
    const layers = [store.records('BUILT_IN'), tables];
    const lists = RECORD_LISTS.filter((list) => RECORD_KEYS[list].includes('fighter')).map((list) => {
      const originals = layers.flatMap((layer) => recordsOf(layer, list));
      const copyOf = list === 'fighters' ? renamed : renumbered;
      const copies = times(factor - 1, (index) => originals.map((record) => copyOf(record, index + 1)));
      return [list, [...recordsOf(tables, list), ...copies.flat()]];
    });
    store.replaceLayer('GAME_TABLES', { ...tables, ...(Object.fromEntries(lists) as LayerRecords) });
    return store.snapshot();
  } finally {
    store.close();
  }
}

function renumbered(record: AnyRecord, copy: number): AnyRecord {
  return { ...record, fighter: Number(record.fighter) + copy * ID_STEP };
}

function renamed(record: AnyRecord, copy: number): AnyRecord {
  const { slug, name, aliases, translations } = record as AnyRecord & {
    aliases?: string[];
    translations?: Translations;
  };
  const numbered = (text: unknown): string => `${text} ${copy}`;
  return {
    ...renumbered(record, copy),
    playable: false,
    slug: slug && `${slug}-copy-${copy}`,
    name: name && numbered(name),
    aliases: aliases?.map(numbered),
    translations:
      translations && Object.fromEntries(Object.entries(translations).map(([lang, text]) => [lang, numbered(text)])),
  };
}
