import type { Facts, Fighter } from '../../core/facts.ts';
import { memoize } from '../../core/memo.ts';
import type { Snapshot } from '../../db/snapshot.ts';
import type { Values } from './lists.ts';

const OTHER_LISTS = 1;

const lengthsByField = memoize(({ fighters }: Facts): Map<string, number> => {
  const heroes = fighters.filter(({ kind }) => kind === 'HERO').length;
  const enemies = fighters.length - heroes;
  const perFighter = (count: (fighter: Fighter) => number): number =>
    fighters.reduce((sum, fighter) => sum + count(fighter), 0) / Math.max(1, fighters.length);
  return new Map([
    ['Query.fighters', fighters.length],
    ['Query.heroes', heroes],
    ['Query.enemies', enemies],
    ['Query.matchups', fighters.filter(({ playable }) => playable).length * enemies],
    ['Fighter.moves', perFighter(({ moves }) => moves.length)],
    ['Fighter.talents', perFighter(({ talents }) => talents.length)],
  ]);
});

/** How long the list in a field usually is. It errs low where a filter applies, as the real answer is metered too. */
export function typicalLength({ facts }: Snapshot, field: string, given: Values): number {
  const { limit, defender, attacker, boss } = given;
  const isFiltered = (defender ?? attacker ?? boss ?? null) !== null;
  const length = isFiltered ? OTHER_LISTS : (lengthsByField(facts).get(field) ?? OTHER_LISTS);
  return typeof limit === 'number' && limit >= 1 ? Math.min(limit, length) : length;
}
