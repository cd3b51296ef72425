import { type Check, statusOf } from '../../checks.ts';
import { listed } from '../../wording.ts';
import { type Action, type AttackCause, isPressing, isRecovering, type Phase, type Victim } from './attack-state.ts';
import { ARTICLE, type PunishTuning } from './tuning.ts';

export const PUNISH_CHECKS = [
  'VULNERABLE',
  'CLASH',
  'ATTACK_STATE',
  'NO_THROW',
  'NO_PROJECTILE_RECOVERY',
  'NO_WHIFF',
  'NO_ARMOUR',
] as const;
export type PunishCheck = (typeof PUNISH_CHECKS)[number];

export interface Contact {
  /** What the hit is. */
  action: Action;
  victim: Victim;
  causes: AttackCause[];
  tiedClash: boolean;
}

const PHASE_TEXT: Record<Phase, string> = {
  IDLE: 'is idle',
  BLOCK: 'is blocking',
  STARTUP: 'is in startup',
  ACTIVE: 'is in active frames',
  RECOVERY: 'is in recovery',
};

const CAUSE_TEXT: Record<AttackCause, string> = {
  ...PHASE_TEXT,
  LINGERING: 'has only just left recovery',
  BUTTON_HELD: 'is holding an attack button',
  BUFFERED: 'has an attack buffered',
  SPECIAL_PENDING: 'has a special pending',
};

/** A hit is a punish counter when every one of these passes. */
export function punishChecks(contact: Contact, tuning: PunishTuning): Check<PunishCheck>[] {
  const { action, victim, causes, tiedClash } = contact;
  const recovering = isRecovering(victim, tuning);
  // Once the victim's last move is over, what kind it was no longer matters.
  const inMove = recovering || victim.phase === 'STARTUP' || victim.phase === 'ACTIVE';
  const onlyRecovering = recovering && !isPressing(causes);
  const doing = listed(causes.map((cause) => CAUSE_TEXT[cause]));
  return [
    check('VULNERABLE', !victim.invincible, 'The victim is not invincible.', 'Invincible frames absorb the hit.'),
    check(
      'CLASH',
      !tiedClash,
      'No tied clash stands in the way.',
      'The clash is a tie, and only a winner gets a bonus.',
    ),
    check(
      'ATTACK_STATE',
      causes.length > 0,
      `The victim ${doing}, which counts as attacking.`,
      `The victim ${PHASE_TEXT[victim.phase]}, which doesn't count as attacking, and no button is pressed.`,
    ),
    check(
      'NO_THROW',
      action !== 'THROW' && !(inMove && victim.action === 'THROW'),
      'Neither move is a throw.',
      'Throws neither give nor take a punish counter.',
    ),
    check(
      'NO_PROJECTILE_RECOVERY',
      !(onlyRecovering && victim.action === 'PROJECTILE'),
      'The victim is not merely recovering from a projectile.',
      'The victim is recovering from a projectile with no button pressed, which makes this a whiff punish.',
    ),
    check(
      'NO_WHIFF',
      tuning.punishWhiffs || !(onlyRecovering && victim.whiffed),
      tuning.punishWhiffs ? 'The tuning lets a missed move count.' : 'The victim is not merely recovering from a miss.',
      'The victim is recovering from a move that missed, which makes this a whiff punish.',
    ),
    check(
      'NO_ARMOUR',
      !victim.noPunishCounterTaken,
      "The victim's move has no armour.",
      "The victim's move has armour, so it takes no punish counter.",
    ),
  ];
}

export function check<Code extends string>(code: Code, holds: boolean, ifSo: string, ifNot: string): Check<Code> {
  return { code, status: statusOf(holds), detail: holds ? ifSo : ifNot, source: ARTICLE };
}
