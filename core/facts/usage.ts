import type { Fighter } from './fighters.ts';
import type { Move, Part } from './moves.ts';

/** A moment of a fight. What is left out stands for any. */
export interface Stage {
  phase?: number;
  /** An encounter's `name`. */
  encounter?: string;
}

/** Whether the fighter uses the move then, or `null` if that is unknown. */
export function isUsedIn({ phases, encounters }: Move, { phase, encounter }: Stage): boolean | null {
  if (encounter !== undefined && encounters && !encounters.includes(encounter)) return false;
  if (phase === undefined) return true;
  return phases ? phases.includes(phase) : null;
}

/** The numbers of the fighter's phases. A fighter with none listed has those that its stats are given for, or one. */
export function phasesOf({ phases, stats }: Fighter): number[] {
  const numbers = new Set(phases?.map(({ number }) => number) ?? stats.flatMap(({ phase }) => phase ?? []));
  return numbers.size === 0 ? [1] : [...numbers].sort((a, b) => a - b);
}

/** Whether the part can't hit, or `null` if that is unknown. */
export function isHarmless(move: Move, part: Part): boolean | null {
  return part.harmless ?? (move.attacks === false ? true : null);
}
