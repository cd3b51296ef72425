import type { Facts, Origins } from '../core/facts.ts';
import { memoize } from '../core/memo.ts';

/** `OUTDATED`: the tables were imported by a release that read less of them. */
export type ImportState = 'NONE' | 'OUTDATED' | 'CURRENT';

export const IMPORT_HINTS: Record<ImportState, string | null> = {
  NONE: "Importing the game's tables makes most uncertain answers exact.",
  OUTDATED:
    "An earlier release imported the game's tables. Importing them again adds attack timing, harmless parts, damage " +
    'types, and exact figures for builds.',
  CURRENT: null,
};

/** Every release has stated each imported part's stance, and only later ones whether it deals damage by the second. */
export const importStateOf = memoize(({ fighters, sources }: Facts): ImportState => {
  const origins = fighters.flatMap(({ moves }) => moves.flatMap(({ parts }) => parts.map((part) => part.origins)));
  const isImported = (field: 'stance' | 'perSecond'): boolean =>
    origins.some((each: Origins<string>) => sources[each[field] ?? -1]?.layer === 'GAME_TABLES');
  if (isImported('perSecond')) return 'CURRENT';
  return isImported('stance') ? 'OUTDATED' : 'NONE';
});
