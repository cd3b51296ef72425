import type { Facts, Fighter } from '../../core/facts.ts';
import { memoize } from '../../core/memo.ts';
import type { Snapshot } from '../../db/snapshot.ts';

const OTHER_LISTS = 2;

const lengthsByField = memoize(({ fighters }: Facts): Map<string, number> => {
  const heroes = fighters.filter(({ kind }) => kind === 'HERO').length;
  const enemies = fighters.length - heroes;
  const perFighter = (count: (fighter: Fighter) => number): number =>
    fighters.reduce((sum, fighter) => sum + count(fighter), 0) / Math.max(1, fighters.length);
  return new Map([
    ['fighters', fighters.length],
    ['heroes', heroes],
    ['enemies', enemies],
    ['matchups', fighters.filter(({ playable }) => playable).length * enemies],
    ['moves', perFighter(({ moves }) => moves.length)],
    ['talents', perFighter(({ talents }) => talents.length)],
  ]);
});

/** How long the list in a field of this name usually is. */
export function typicalLength({ facts }: Snapshot, field: string, { limit }: Record<string, unknown>): number {
  const length = lengthsByField(facts).get(field) ?? OTHER_LISTS;
  return typeof limit === 'number' && limit >= 1 ? Math.min(limit, length) : length;
}
