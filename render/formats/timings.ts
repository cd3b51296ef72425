import type { Facts } from '../../core/facts.ts';
import { type FighterRef, fighterOf, rowOf } from '../../core/lookup.ts';
import { type Cell, type Matchup, MECHANIC_FIELDS } from '../../core/matchups/types.ts';
import { MECHANIC_TABLE, MECHANICS } from '../../core/mechanics.ts';
import { timingOf } from '../../core/timing.ts';

/** When to press for one cell of a table, as its single verdict would say. */
export function timingText(facts: Facts, defender: FighterRef, { verdict, using, window }: Cell): string | null {
  const fighter = fighterOf(facts, defender.id);
  const row = using && rowOf(fighter, using.move, using.part);
  return row && window && verdict !== 'NO' ? String(timingOf(fighter, row, window).text) : null;
}

/** One sentence for each way of answering that a matchup's moves use. */
export function timingNotes(facts: Facts, { defender, moves }: Matchup): string[] {
  return MECHANICS.flatMap((mechanic) => {
    const texts = moves.flatMap((move) => timingText(facts, defender, move[MECHANIC_FIELDS[mechanic]]) ?? []);
    return [...new Set(texts)].map((text) => `${MECHANIC_TABLE[mechanic].label}: ${text}`);
  });
}
