import { invalidParameter } from './errors.ts';
import type { Fighter, StatBlock } from './facts.ts';
import { listed, nameOf } from './wording.ts';

export interface StatChoice {
  /** The playthrough, from 1. */
  journey?: number;
  phase?: number;
}

/** Stats stop growing after the fourth playthrough. */
const LAST_JOURNEY = 4;

/** The first stat block that fits. A choice that the fighter's stats don't vary by, as a hero's don't, is passed over. */
export function statBlockOf({ stats }: Fighter, { journey, phase }: StatChoice = {}): StatBlock | undefined {
  if (journey === undefined && phase === undefined) return stats[0];
  const byJourney = journey !== undefined && stats.some((block) => block.journey !== null);
  const byPhase = phase !== undefined && stats.some((block) => block.phase !== null);
  return stats.find(
    (block) => (!byJourney || block.journey === Math.min(journey, LAST_JOURNEY)) && (!byPhase || block.phase === phase),
  );
}

/** Refuses a phase that none of the fighters has, rather than answer for another. */
export function checkPhase(fighters: readonly Fighter[], phase: number | undefined): void {
  if (phase === undefined) return;
  const phases = [...new Set(fighters.flatMap(({ stats }) => stats.flatMap((block) => block.phase ?? [])))].sort();
  if (phases.length === 0 ? phase === 1 : phases.includes(phase)) return;
  const known = phases.length === 0 ? '1' : listed(phases.map(String), 'or');
  throw invalidParameter('phase', `must be ${known} for ${listed(fighters.map(nameOf))}, not ${phase}`);
}
