import { message } from '../../messages/message.ts';
import type { HeroSheet } from '../builds/read.ts';
import { refuse } from '../builds/refusal.ts';
import { rowOf } from '../lookup.ts';
import { findMove } from '../names/moves.ts';
import type { UsedMove } from './moves.ts';
import type { FightQuery } from './types.ts';

/** The one asked for, else the hardest light attack: what a player can repeat without Rage or an opening. */
export function mainAttack(
  hero: HeroSheet,
  attacks: readonly UsedMove[],
  { using }: Pick<FightQuery, 'using'>,
): UsedMove | undefined {
  if (using === undefined) return attacks.find(({ move, damage }) => damage && move.category === 'light') ?? attacks[0];
  const number = findMove(hero.fighter, String(using), 'using');
  const chosen = attacks.find(({ move }) => move.number === number);
  if (chosen) return chosen;
  const known = rowOf(hero.fighter, number, 1)?.move;
  throw refuse('using', message('build.refusal.noAttack', { move: known, number }), {
    suggestions: attacks.map(({ move }) => String(move.number)),
    suggestionNames: attacks.map(({ move }) => move.name),
  });
}
