import type { Fighter, Trap } from '../../core/facts.ts';
import type { Mechanic } from '../../core/mechanics.ts';
import type { Verdict } from '../../core/shapes.ts';
import type { VerdictQuery } from '../../core/verdicts/types.ts';
import { verdict } from '../../core/verdicts/verdict.ts';
import { madeUpFacts, madeUpFighter, madeUpMove, type PartChanges } from './made-up.ts';

export const DEFENDER = 1;
export const ATTACKER = 2;
export const MOVE = 1;
/** A defender in no move is `using` one that it lacks. */
export const NO_MOVE = 99;

export function attackerWith(attack: PartChanges): Fighter {
  return madeUpFighter(ATTACKER, { moves: [madeUpMove(MOVE, attack)] });
}

/** The verdict that a user would get on one made-up attack. */
export function judged(
  mechanic: Mechanic,
  defender: Fighter,
  attack: PartChanges,
  query: Partial<VerdictQuery>,
  traps: Trap[] = [],
): Verdict {
  const facts = madeUpFacts([defender, attackerWith(attack)], traps);
  const rows = { attacker: ATTACKER, move: MOVE, part: 1, using: MOVE, usingPart: 1 };
  return verdict(facts, { mechanic, rules: 'GAME', defender: defender.id, ...rows, ...query });
}

/** A case leaves nothing unknown, so an uncertain verdict matches neither `true` nor `false`. */
export function succeeded({ verdict: answer }: Verdict): boolean | 'uncertain' {
  return answer === 'UNCERTAIN' ? 'uncertain' : answer === 'YES';
}
