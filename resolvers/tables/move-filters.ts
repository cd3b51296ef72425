import type { Static, TBoolean, TObject, TOptional } from 'typebox';
import { hardestFirst } from '../../core/damage/ranges.ts';
import { isHarmless, isUsedIn, type Move, type Range } from '../../core/facts.ts';
import { isIdle } from '../../core/lookup.ts';
import type { MoveFlag, MoveFlagName } from '../../core/verdicts/move-flags.ts';
import { enumeration, flag, integer, optional } from '../schema.ts';

function flagFilter(participle: string): TOptional<TBoolean> {
  return optional(
    flag(
      `Only attacks of which some part can be ${participle}, or with \`false\` no part. Uncertain ones stay in either way.`,
    ),
  );
}

const flagFilters = {
  blockable: flagFilter('blocked'),
  parryable: flagFilter('parried'),
  counterable: flagFilter('countered'),
  reflectable: flagFilter('reflected'),
} satisfies Record<MoveFlagName, unknown>;

const FLAG_NAMES = Object.keys(flagFilters) as MoveFlagName[];

export const moveFilters = {
  phase: optional(
    integer('Only moves used in this phase, and those whose phases are unknown.', { minimum: 1, maximum: 99 }),
  ),
  attacks: optional(flag('Only attacks, or with `false` only the other moves. Uncertain ones stay in either way.')),
  ...flagFilters,
  sort: optional(
    enumeration('MoveOrder', 'By number, which is the default; by name; or the hardest hitting first.', [
      'NUMBER',
      'NAME',
      'DAMAGE',
    ]),
  ),
};

type Filters = Static<TObject<typeof moveFilters>> & { encounter?: string };

/** What is worked out for a move. Each is asked for only if a filter or the order needs it. */
export interface MoveJudge {
  flags(move: Move): Record<MoveFlagName, MoveFlag>;
  damage(move: Move): Range | null;
  killsOutright(move: Move): boolean;
}

/** Leaves out only the moves that are known not to fit. */
export function selectMoves(moves: readonly Move[], filters: Filters, judge: MoveJudge): Move[] {
  const flags = FLAG_NAMES.filter((name) => filters[name] !== undefined);
  // Nobody who asks what can't be blocked means a roar.
  const attacks = filters.attacks ?? (flags.length > 0 ? true : undefined);
  const selected = moves.filter(
    (move) =>
      isUsedIn(move, filters) !== false &&
      (attacks === undefined || knownToAttack(move) !== !attacks) &&
      flags.every((name) => judge.flags(move)[name].verdict !== (filters[name] ? 'NO' : 'YES')),
  );
  if (filters.sort === 'NAME') return selected.sort((a, b) => a.name.localeCompare(b.name, 'en'));
  return filters.sort === 'DAMAGE' ? byDamage(selected, judge) : selected;
}

/** Null where no source says. */
export function knownToAttack(move: Move): boolean | null {
  if (typeof move.attacks === 'boolean') return move.attacks;
  if (isIdle(move) || move.parts.every((part) => isHarmless(move, part))) return false;
  return move.parts.some((part) => part.harmless === false) || null;
}

/** An attack whose damage is unknown comes before the moves that deal none. */
function byDamage(moves: Move[], judge: MoveJudge): Move[] {
  return moves
    .map((move) => ({
      move,
      damage: judge.damage(move),
      killsOutright: judge.killsOutright(move),
      dealsNone: Number(knownToAttack(move) === false),
    }))
    .sort((a, b) => hardestFirst(a, b) || a.dealsNone - b.dealsNone)
    .map(({ move }) => move);
}
