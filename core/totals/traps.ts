import type { Facts, PriorityCount, Trap } from '../facts.ts';
import { memoize } from '../memo.ts';
import { countByPriority, totalRows } from './priorities.ts';

const allTrapPriorities = memoize(({ traps, pools }: Facts): readonly PriorityCount[] => {
  const known = countByPriority(traps.map(({ priority }) => priority));
  return traps.length > 0 && totalRows(known) === traps.length ? known : pools.traps.priorities;
});

/** The priorities that one trap can have, or that all traps have: from the traps themselves, else from the totals. */
export function trapPriorities(facts: Facts, trap: Trap | 'any'): readonly PriorityCount[] {
  return trap !== 'any' && trap.priority !== null ? [{ priority: trap.priority, rows: 1 }] : allTrapPriorities(facts);
}
