import { invalidParameter } from '../../errors.ts';
import type { Victim } from './attack-state.ts';
import type { Hit } from './hit.ts';
import type { AttackPhase } from './tuning.ts';

export interface FrameMove extends Hit {
  id: string;
  /** The frames before the first active one. */
  startup: number;
  active: number;
  recovery: number;
  /** In metres. Without it the move reaches any distance. */
  range?: number;
  /** The higher wins a clash. 0 by default. */
  priority?: number;
  blockstun?: number;
  /** How many of the first frames absorb hits. */
  invincibleFrames?: number;
  noPunishCounterTaken?: boolean;
  /** It waits in the special-move buffer. */
  special?: boolean;
}

export function durationOf(move: FrameMove): number {
  return move.startup + move.active + move.recovery;
}

export function phaseOf(move: FrameMove, elapsed: number): AttackPhase | 'IDLE' {
  if (elapsed < move.startup) return 'STARTUP';
  if (elapsed < move.startup + move.active) return 'ACTIVE';
  return elapsed < durationOf(move) ? 'RECOVERY' : 'IDLE';
}

export function reaches(move: FrameMove, distance: number): boolean {
  return distance <= (move.range ?? Infinity);
}

export function isStrike(move: FrameMove): boolean {
  return (move.action ?? 'STRIKE') === 'STRIKE';
}

/** A strike or a throw. Only these clash or whiff, since a projectile flies on by itself. */
export function isMelee(move: FrameMove): boolean {
  return move.action !== 'PROJECTILE';
}

/** The first frame on which the victim of a hit can act again. */
export function stunEndOf({ frame, stun }: { frame: number; stun: number }): number {
  return frame + stun + 1;
}

/** A fighter `elapsed` frames after starting a move, which may have ended. */
export function victimIn(move: FrameMove, elapsed: number, connected: boolean): Victim {
  const phase = phaseOf(move, elapsed);
  const ended = phase === 'IDLE';
  return {
    phase,
    action: move.action,
    framesSinceRecovery: ended ? elapsed - durationOf(move) : undefined,
    whiffed: isMelee(move) && !connected && (ended || phase === 'RECOVERY'),
    invincible: !ended && elapsed < (move.invincibleFrames ?? 0),
    noPunishCounterTaken: !ended && move.noPunishCounterTaken,
  };
}

export function movesById(moves: readonly FrameMove[], path: string): Map<string, FrameMove> {
  const byId = new Map<string, FrameMove>();
  for (const [index, move] of moves.entries()) {
    if (byId.has(move.id)) throw invalidParameter(`${path}[${index}].id`, `repeats "${move.id}"`);
    byId.set(move.id, move);
  }
  return byId;
}
