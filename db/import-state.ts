import type { Facts } from '../core/facts.ts';
import { memoize } from '../core/memo.ts';

export const IMPORT_HINT = "Importing the game's tables makes most uncertain answers exact.";

export const hasGameTables = memoize(({ sources }: Facts): boolean =>
  sources.some(({ layer }) => layer === 'GAME_TABLES'),
);
