import { type Facts, type Fighter, isUsedIn, type Move, type Range } from '../facts.ts';
import { threatDamage } from '../fights/threats.ts';
import { harmfulRows, isAttack, type Row } from '../lookup.ts';
import { type MoveFlag, type MoveFlagName, moveFlags } from '../verdicts/move-flags.ts';
import type { GuideQuery } from './query.ts';

/** One of the enemy's moves that can do harm. */
export interface Attack {
  move: Move;
  /** The rows that can hit. There are none if it hurts only through something that it leaves behind. */
  rows: Row[];
  /** False for a guard, a roll or the like that no source calls an attack, and none rules out. */
  isKnown: boolean;
  flags: Record<MoveFlagName, MoveFlag>;
  damage: Range | null;
}

/** Where a source lists an enemy's attacks, a move that it leaves out counts only if the tables show that it can hit. */
export function isKnownAttack({ moves }: Fighter, move: Move): boolean {
  return (
    move.attacks ?? (move.parts.some(({ harmless }) => harmless === false) || !moves.some(({ attacks }) => attacks))
  );
}

/** The attacks of the phase and encounter asked about, with those that no source places. `victim` takes the damage. */
export function attacksOf(facts: Facts, enemy: Fighter, victim: Fighter | undefined, query: GuideQuery): Attack[] {
  const phases = enemy.encounters?.find(({ name }) => name === query.encounter)?.phases;
  const isUsed = (move: Move): boolean =>
    isUsedIn(move, query) !== false && (phases?.some((phase) => isUsedIn(move, { phase }) !== false) ?? true);
  return enemy.moves
    .filter((move) => isAttack(move) && isUsed(move))
    .map((move) => ({
      move,
      rows: harmfulRows(enemy, move),
      isKnown: isKnownAttack(enemy, move),
      flags: moveFlags(facts, enemy, move, query.rules),
      damage: victim ? threatDamage(enemy, move, victim, query) : null,
    }));
}
