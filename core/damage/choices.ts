import { InputError } from '../errors.ts';
import type { Fighter, StatBlock } from '../facts.ts';
import { rowOf, rowsOfMove } from '../lookup.ts';
import { nameKey } from '../names/key.ts';
import { has, nameOf, runsText } from '../wording.ts';
import type { UnansweredReason } from './types.ts';

/** The stat block that `context` names, if one is given. */
export function namedBlock(fighter: Fighter, context: string | undefined, parameter: string): StatBlock | undefined {
  if (context === undefined) return undefined;
  const key = nameKey(context);
  const named = fighter.stats.find((block) => nameKey(block.context) === key);
  if (named) return named;
  throw new InputError('INVALID_PARAMETER', `${parameter} names no stat block of ${nameOf(fighter)}.`, {
    parameter,
    suggestions: fighter.stats.map((block) => block.context),
  });
}

/** Why the fighter has no such row, or `null` if it has. */
export function absentRow(
  fighter: Fighter,
  move: number,
  part = 1,
): { reason: UnansweredReason; clause: string } | null {
  if (rowOf(fighter, move, part)) return null;
  if (rowsOfMove(fighter, move)) {
    return { reason: 'NO_SUCH_PART', clause: `${has(fighter)} no part ${part} in move ${move}` };
  }
  const moves = runsText(fighter.moves.map(({ number }) => number));
  return { reason: 'NO_SUCH_MOVE', clause: `${has(fighter)} no move ${move} (${fighter.pronoun} moves are ${moves})` };
}
