import { type Facts, type Fighter, isUsedIn, type Move, type Range } from '../facts.ts';
import { harmfulRows, type Row } from '../lookup.ts';
import { roundRange, rowDamage } from '../rules/damage.ts';
import { statBlockOf } from '../stats.ts';
import { type MoveFlag, type MoveFlagName, moveFlags } from '../verdicts/move-flags.ts';
import type { GuideQuery } from './types.ts';

/** One of the enemy's moves that can do harm. */
export interface Attack {
  move: Move;
  /** The rows that can hit. There are none if it hurts only through something that it leaves behind. */
  rows: Row[];
  flags: Record<MoveFlagName, MoveFlag>;
  damage: Range | null;
}

function threatDamage(enemy: Fighter, move: Move, hero: Fighter, query: GuideQuery): Range | null {
  const each = harmfulRows(enemy, move).map((row) => rowDamage(row, statBlockOf(enemy, query), statBlockOf(hero)));
  if (each.length === 0 || each.includes(null)) return null;
  const sum = (end: keyof Range): number => each.reduce((total, range) => total + (range?.[end] ?? 0), 0);
  return roundRange({ min: sum('min'), max: sum('max') });
}

/** The attacks of the phase and encounter asked about, with those that no source places. `victim` takes the damage. */
export function attacksOf(facts: Facts, enemy: Fighter, victim: Fighter | undefined, query: GuideQuery): Attack[] {
  const phases = enemy.encounters?.find(({ name }) => name === query.encounter)?.phases;
  const isUsed = (move: Move): boolean =>
    isUsedIn(move, query) !== false && (phases?.some((phase) => isUsedIn(move, { phase }) !== false) ?? true);
  return enemy.moves.filter(isUsed).flatMap((move) => {
    const rows = harmfulRows(enemy, move);
    if (rows.length === 0 && !move.attacks) return [];
    const damage = victim ? threatDamage(enemy, move, victim, query) : null;
    return { move, rows, flags: moveFlags(facts, enemy, move, query.rules), damage };
  });
}

function midpoint({ damage }: Attack): number {
  return damage ? (damage.min + damage.max) / 2 : 0;
}

export function hardestFirst<Each extends Attack>(attacks: readonly Each[]): Each[] {
  return attacks.toSorted((a, b) => midpoint(b) - midpoint(a));
}
