import { type Fighter, isHarmless, type Move, type PriorityCount } from '../facts.ts';
import { isIdle, type Row, rowsOf } from '../lookup.ts';
import { memoize } from '../memo.ts';
import { possessiveOf, sentence } from '../wording.ts';
import { type CountedFlag, flagCountsOf, flagCountText, PARTICIPLES } from './flags.ts';
import { type PrioritiesLeft, rowsBeaten, totalRows } from './priorities.ts';

/** How likely one unknown fact is to be favourable. */
export interface Estimate {
  chance: number;
  /** Why, in a few words that follow "as", and in a whole sentence. */
  reason: string;
  basis: string;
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
  const count = flagCountText(fighter, flag, total);
  const shortCount = `${total} of ${fighter.pronoun} ${rowsOf(fighter).length} attack parts can be ${PARTICIPLES[flag]}`;
  let unplaced = left.with;
  const estimate = (group: Group, reason: string, basis: string): Estimate => {
    const size = groups.filter((each) => each === group).length;
    const placed = Math.min(size, unplaced);
    unplaced -= placed;
    return { chance: Math.min(SUREST, Math.max(1 - SUREST, placed / (size || 1))), reason, basis: sentence(basis) };
  };
  const ordinary = estimate(
    'ORDINARY',
    shortCount,
    `${count}, and an ordinary attack is the likeliest to be among them`,
  );
  const unusual = groups.includes('ORDINARY')
    ? estimate(
        'UNUSUAL',
        'it is no ordinary attack',
        `${count}, but the ordinary attacks are likelier to be among them than this one`,
      )
    : estimate('UNUSUAL', shortCount, count);
  const unlikely = estimate(
    'UNLIKELY',
    'the sources speak against it',
    `${count}, but this move either never attacks or is reported not to allow it`,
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

/** The share of some counted rows that a priority beats. `whose` names them: "the traps". */
export function shareBeaten(
  counts: readonly PriorityCount[],
  by: number,
  whose: (all: number) => string,
): Estimate | null {
  const [beaten, all] = [rowsBeaten(counts, by), totalRows(counts)];
  if (all === 0) return null;
  return {
    chance: beaten / all,
    reason: `${beaten} of ${all} such attacks have a low enough priority`,
    basis: `${beaten} of ${whose(all)} have a priority below ${by}.`,
  };
}

const priorityEstimates = memoize((_: PrioritiesLeft) => new Map<number, Estimate | null>());

/** How likely a counterable row of unknown priority is to be beaten. */
export function priorityEstimate(fighter: Fighter, left: PrioritiesLeft, by: number): Estimate | null {
  const known = priorityEstimates(left);
  if (!known.has(by)) {
    const open = totalRows(left.counts) < totalRows(left.published) ? 'remaining ' : '';
    const whose = (all: number): string =>
      left.pool
        ? `the ${all} ${open}counterable parts pooled over many ${left.pool}`
        : `${possessiveOf(fighter)} ${all} ${open}counterable parts`;
    known.set(by, shareBeaten(left.counts, by, whose));
  }
  return known.get(by) ?? null;
}
