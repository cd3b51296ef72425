import type { TInteger, TNumber } from 'typebox';
import { ATTACK_PHASES } from '../../../core/other-games/punish-counter/index.ts';
import { described, enumeration, flag, integer, list, number, object, optional } from '../../schema.ts';
import { overridesOf, share } from '../schema.ts';
import { tuningReader } from '../tuning.ts';

export const LONGEST_ROUND = 1_000_000;

export function frames(description: string, minimum = 0): TInteger {
  return integer(description, { minimum, maximum: 600 });
}

export function metres(description: string, minimum = 0): TNumber {
  return number(description, { minimum, maximum: 1000 });
}

export function multiplier(description: string): TNumber {
  return number(description, { minimum: 1, maximum: 10 });
}

const attackPhase = enumeration('PunishAttackPhase', 'A phase of an attack.', ATTACK_PHASES);

export const bonus = object('PunishBonus', 'What a punish counter adds to a hit.', {
  damageMultiplier: multiplier('Of the damage.'),
  hitstun: frames('Extra frames of hitstun.'),
  knockdown: flag('Whether it knocks down.'),
  meter: share('The share of a bar that the attacker gains.'),
  wallCarry: share("Extra pushback near a wall, as a share of the move's own."),
});

const skill = object('PunishSkill', 'How an AI plays at one difficulty.', {
  reactionFrames: frames('How long it takes to start a move.'),
  punishChance: share('How often it throws a move that would punish counter.'),
  usesConfirms: flag('Whether it links a second move.'),
});

export const tuningSchema = object('PunishTuning', 'The numbers behind punish counters.', {
  phases: list('The phases that set the attack-state flag.', attackPhase, { maxItems: ATTACK_PHASES.length }),
  counterHitPhases: list('The phases in which a hit is a counter-hit.', attackPhase, {
    maxItems: ATTACK_PHASES.length,
  }),
  lingerFrames: frames('How long the flag outlasts recovery.'),
  bufferFrames: frames('How long a press stays buffered.'),
  specialBufferFrames: frames("How long a special's press stays pending."),
  punishWhiffs: flag('Whether the recovery of a move that missed gives a punish counter.'),
  tradeShare: share('How much of the bonus an active-frame trade gets.'),
  tradeKnockdown: flag('Whether a trade keeps the knockdown.'),
  crushMultiplier: multiplier("A crush counter's damage."),
  light: described(bonus, 'The light tier.'),
  medium: described(bonus, 'The medium tier.'),
  heavy: described(bonus, 'The heavy tier.'),
  stage: object('PunishStage', 'Where a simulation is played.', {
    width: metres('From wall to wall, in metres.', 1),
    startGap: metres('Between the players at the start.'),
    wallDistance: metres('How close to the wall behind counts as near it.'),
    walkSpeed: metres('Metres a frame.'),
    projectileSpeed: metres('Metres a frame.', 0.001),
    health: integer("Each player's at the start.", { minimum: 1, maximum: 1_000_000 }),
    knockdownFrames: frames('How long a knocked-down player is out of play.'),
    roundFrames: integer('The time limit.', { minimum: 1, maximum: LONGEST_ROUND }),
  }),
  ai: object('PunishAi', 'How an AI picks its move.', {
    baseChance: share('How often it throws a move that lands without a punish counter.'),
    easy: described(skill, 'At EASY.'),
    normal: described(skill, 'At NORMAL.'),
    hard: described(skill, 'At HARD.'),
  }),
});

export const tuned = tuningReader('punish-counter', tuningSchema);
export const tuning = optional(overridesOf(tuningSchema, 'Values to use in place of the stored ones.'));
