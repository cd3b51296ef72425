import { type FrameMove, victimIn } from './frame-data.ts';
import { type HitOutcome, judgeHit } from './hit.ts';
import type { PunishTuning } from './tuning.ts';

export const CLASH_REASONS = ['INVINCIBLE', 'PRIORITY', 'FASTER', 'TIE'] as const;

export interface Clash {
  /** 0 for the first move, 1 for the second, null for a tie. */
  winner: 0 | 1 | null;
  reason: (typeof CLASH_REASONS)[number];
}

/** Two moves whose active frames reach each other on one frame, each with how far into it its owner is. */
export function resolveClash(first: FrameMove, firstElapsed: number, second: FrameMove, secondElapsed: number): Clash {
  const invincible = (move: FrameMove, elapsed: number): number => Number(victimIn(move, elapsed, false).invincible);
  const leads = [
    ['INVINCIBLE', invincible(first, firstElapsed) - invincible(second, secondElapsed)],
    ['PRIORITY', (first.priority ?? 0) - (second.priority ?? 0)],
    ['FASTER', second.startup - first.startup],
  ] as const;
  for (const [reason, lead] of leads) {
    if (lead !== 0) return { winner: lead > 0 ? 0 : 1, reason };
  }
  return { winner: null, reason: 'TIE' };
}

export interface ClashAnswer extends Clash {
  summary: string;
  /** What each move does to the other fighter. The loser's never lands. */
  first: HitOutcome | null;
  second: HitOutcome | null;
}

const WON_BY = { INVINCIBLE: 'is invincible', PRIORITY: 'has the higher priority', FASTER: 'starts up faster' };

/** The clash of two moves on their first active frames, and then the hit that survives it. */
export function judgeClash(first: FrameMove, second: FrameMove, tuning: PunishTuning): ClashAnswer {
  const { winner, reason } = resolveClash(first, first.startup, second, second.startup);
  const land = (move: FrameMove, other: FrameMove): HitOutcome =>
    judgeHit(move, victimIn(other, other.startup, false), tuning, { tiedClash: winner === null });
  return {
    winner,
    reason,
    summary:
      reason === 'TIE'
        ? 'Neither move wins the clash, so neither gets a bonus.'
        : `"${(winner === 0 ? first : second).id}" ${WON_BY[reason]}, so it wins the clash and only its hit counts.`,
    first: winner === 1 ? null : land(first, second),
    second: winner === 0 ? null : land(second, first),
  };
}
