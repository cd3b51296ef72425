import { ATTACK_PHASES, type AttackPhase, type PunishTuning } from './tuning.ts';

export const PHASES = ['IDLE', 'BLOCK', ...ATTACK_PHASES] as const;
export type Phase = (typeof PHASES)[number];

export const ACTIONS = ['STRIKE', 'PROJECTILE', 'THROW'] as const;
export type Action = (typeof ACTIONS)[number];

/** A fighter on the frame that a hit reaches them. */
export interface Victim {
  phase: Phase;
  /** What they are doing, or have just done. A strike by default. */
  action?: Action;
  /** 0 on the first frame after recovery. */
  framesSinceRecovery?: number;
  buttonHeld?: boolean;
  /** 0 on the frame of the press. */
  framesSincePress?: number;
  specialPending?: boolean;
  /** Their move's active frames passed without touching anything. */
  whiffed?: boolean;
  invincible?: boolean;
  noPunishCounterTaken?: boolean;
  nearWall?: boolean;
}

export const ATTACK_CAUSES = [...ATTACK_PHASES, 'LINGERING', 'BUTTON_HELD', 'BUFFERED', 'SPECIAL_PENDING'] as const;
export type AttackCause = (typeof ATTACK_CAUSES)[number];

/** Why the victim's attack-state flag is set. It is clear when there is no cause. */
export function attackCauses(victim: Victim, tuning: PunishTuning): AttackCause[] {
  const causes: AttackCause[] = [];
  if (isPhaseAmong(victim.phase, tuning.phases)) causes.push(victim.phase);
  if (isLingering(victim, tuning) && tuning.phases.includes('RECOVERY')) causes.push('LINGERING');
  if (victim.buttonHeld) causes.push('BUTTON_HELD');
  if ((victim.framesSincePress ?? Infinity) < tuning.bufferFrames) causes.push('BUFFERED');
  if (victim.specialPending) causes.push('SPECIAL_PENDING');
  return causes;
}

export function isPhaseAmong(phase: Phase, phases: readonly AttackPhase[]): phase is AttackPhase {
  return (phases as readonly Phase[]).includes(phase);
}

/** In recovery, or in the frames after it that the flag outlasts. */
export function isRecovering(victim: Victim, tuning: PunishTuning): boolean {
  return victim.phase === 'RECOVERY' || isLingering(victim, tuning);
}

export function isPressing(causes: readonly AttackCause[]): boolean {
  return causes.some((cause) => cause === 'BUTTON_HELD' || cause === 'BUFFERED' || cause === 'SPECIAL_PENDING');
}

function isLingering(victim: Victim, tuning: PunishTuning): boolean {
  return victim.phase === 'IDLE' && (victim.framesSinceRecovery ?? Infinity) < tuning.lingerFrames;
}
