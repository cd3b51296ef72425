import { type Message, message, sentence } from '../../messages/message.ts';
import { type Fighter, isHarmless, type Move, type PriorityCount } from '../facts.ts';
import { isIdle, type Row, rowsOf } from '../lookup.ts';
import { memoize } from '../memo.ts';
import { type CountedFlag, flagCountSaid, flagCountsOf } from './flags.ts';
import { type PrioritiesLeft, rowsBeaten, totalRows } from './priorities.ts';

/** How likely one unknown fact is to be favourable. */
export interface Estimate {
  chance: number;
  /** Why, in a few words that follow "as", and in a whole sentence. */
  reason: Message;
  basis: Message;
}

/** In the order in which they take a fighter's flags. */
type Group = 'ORDINARY' | 'UNUSUAL' | 'UNLIKELY';

/** About one part in twenty belies its group, so a share is never taken for more than this, nor less than the rest. */
export const SUREST = 0.95;

/** A claim is disputed when the game's flags contradict it, so then it counts the other way. */
function expected(move: Move, flag: CountedFlag): boolean | null {
  const claim = move.claims?.[flag];
  return claim ? claim.value !== claim.disputed : null;
}

function groupOf({ move, part }: Row, flag: CountedFlag): Group {
  const harmless = isHarmless(move, part) ?? (isIdle(move) && !move.attacks);
  if (harmless || expected(move, flag) === false) return 'UNLIKELY';
  return expected(move, 'blockable') ? 'ORDINARY' : 'UNUSUAL';
}

function estimatesFor(fighter: Fighter, flag: CountedFlag): Record<Group, Estimate> | null {
  const { left, total } = flagCountsOf(fighter)[flag];
  if (!left || total === null) return null;
  const groups = rowsOf(fighter).flatMap((row) => (row.part[flag] === null ? groupOf(row, flag) : []));
  const count = flagCountSaid(fighter, flag, total);
  const shortCount = message('verdict.chance.countReason', {
    attacker: fighter,
    flag,
    total,
    rows: rowsOf(fighter).length,
  });
  let unplaced = left.with;
  const estimate = (group: Group, reason: Message, basis: Message): Estimate => {
    const size = groups.filter((each) => each === group).length;
    const placed = Math.min(size, unplaced);
    unplaced -= placed;
    return { chance: Math.min(SUREST, Math.max(1 - SUREST, placed / (size || 1))), reason, basis };
  };
  const ordinary = estimate('ORDINARY', shortCount, message('verdict.chance.ordinary', { count }));
  const unusual = groups.includes('ORDINARY')
    ? estimate('UNUSUAL', message('verdict.chance.unusualReason'), message('verdict.chance.unusual', { count }))
    : estimate('UNUSUAL', shortCount, sentence(count));
  const unlikely = estimate(
    'UNLIKELY',
    message('verdict.chance.unlikelyReason'),
    message('verdict.chance.unlikely', { count }),
  );
  return { ORDINARY: ordinary, UNUSUAL: unusual, UNLIKELY: unlikely };
}

const flagEstimates = memoize((fighter: Fighter) => ({
  counterable: estimatesFor(fighter, 'counterable'),
  parryable: estimatesFor(fighter, 'parryable'),
  blockable: estimatesFor(fighter, 'blockable'),
}));

/** Shares out the flags that the totals leave: to ordinary attacks first, then to other attacks, then to the rest. */
export function flagEstimate(fighter: Fighter, flag: CountedFlag, row: Row): Estimate | null {
  return flagEstimates(fighter)[flag]?.[groupOf(row, flag)] ?? null;
}

/** The share of some counted rows that a priority beats. */
export function shareBeaten(
  counts: readonly PriorityCount[],
  by: number,
  basisOf: (share: { beaten: number; all: number; by: number }) => Message,
): Estimate | null {
  const share = { beaten: rowsBeaten(counts, by), all: totalRows(counts), by };
  if (share.all === 0) return null;
  return {
    chance: share.beaten / share.all,
    reason: message('verdict.chance.priorityReason', share),
    basis: basisOf(share),
  };
}

const priorityEstimates = memoize((_: PrioritiesLeft) => new Map<number, Estimate | null>());

/** How likely a counterable row of unknown priority is to be beaten. */
export function priorityEstimate(fighter: Fighter, left: PrioritiesLeft, by: number): Estimate | null {
  const known = priorityEstimates(left);
  if (!known.has(by)) {
    const whose = { attacker: fighter, pool: left.pool, isRest: totalRows(left.counts) < totalRows(left.published) };
    known.set(
      by,
      shareBeaten(left.counts, by, (share) => message('verdict.chance.priority', { ...share, ...whose })),
    );
  }
  return known.get(by) ?? null;
}
