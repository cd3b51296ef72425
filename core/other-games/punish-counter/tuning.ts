export const ATTACK_PHASES = ['STARTUP', 'ACTIVE', 'RECOVERY'] as const;
export type AttackPhase = (typeof ATTACK_PHASES)[number];

export const TIERS = ['LIGHT', 'MEDIUM', 'HEAVY'] as const;
export type Tier = (typeof TIERS)[number];

export const DIFFICULTIES = ['EASY', 'NORMAL', 'HARD'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** What a punish counter adds to a hit. */
export interface Bonus {
  damageMultiplier: number;
  /** Extra frames. */
  hitstun: number;
  knockdown: boolean;
  /** A share of a bar. */
  meter: number;
  /** Extra pushback near a wall, as a share of the move's own. */
  wallCarry: number;
}

/** Lengths are in metres and speeds in metres a frame. */
export interface Stage {
  width: number;
  startGap: number;
  wallDistance: number;
  walkSpeed: number;
  projectileSpeed: number;
  health: number;
  knockdownFrames: number;
  roundFrames: number;
}

export interface Skill {
  reactionFrames: number;
  punishChance: number;
  usesConfirms: boolean;
}

export interface PunishTuning extends Record<Lowercase<Tier>, Bonus> {
  phases: AttackPhase[];
  counterHitPhases: AttackPhase[];
  lingerFrames: number;
  bufferFrames: number;
  specialBufferFrames: number;
  punishWhiffs: boolean;
  tradeShare: number;
  tradeKnockdown: boolean;
  crushMultiplier: number;
  stage: Stage;
  ai: Record<Lowercase<Difficulty>, Skill> & { baseChance: number };
}

/** The setting that holds a tier's or a difficulty's values. */
export function settingFor<Name extends Tier | Difficulty>(name: Name): Lowercase<Name> {
  return name.toLowerCase() as Lowercase<Name>;
}

export const ARTICLE = 'Game punish counter systems explained';
