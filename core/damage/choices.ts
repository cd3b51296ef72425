import { type Message, message } from '../../messages/message.ts';
import { refuse } from '../builds/refusal.ts';
import type { Fighter, StatBlock } from '../facts.ts';
import { rowOf, rowsOfMove } from '../lookup.ts';
import { nameKey } from '../names/key.ts';
import { runsOf } from '../said.ts';
import type { UnansweredReason } from './types.ts';

/** The stat block that `context` names, if one is given. */
export function namedBlock(fighter: Fighter, context: string | undefined, parameter: string): StatBlock | undefined {
  if (context === undefined) return undefined;
  const key = nameKey(context);
  const named = fighter.stats.find((block) => nameKey(block.context) === key);
  if (named) return named;
  throw refuse(parameter, message('build.refusal.noStatBlock', { parameter, fighter }), {
    suggestions: fighter.stats.map((block) => block.context),
  });
}

/** Why the fighter has no such row, or `null` if it has. */
export function absentRow(
  fighter: Fighter,
  move: number,
  part = 1,
): { reason: UnansweredReason; detail: Message } | null {
  if (rowOf(fighter, move, part)) return null;
  if (rowsOfMove(fighter, move)) {
    return { reason: 'NO_SUCH_PART', detail: message('damage.noSuchPart', { fighter, move, part }) };
  }
  const moves = runsOf(fighter.moves.map(({ number }) => number));
  return { reason: 'NO_SUCH_MOVE', detail: message('damage.noSuchMove', { fighter, move, moves }) };
}
