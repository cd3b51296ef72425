import type { BandKind } from './timeline.ts';

export const MECHANICS = ['COUNTER', 'PARRY', 'REFLECT', 'BLOCK', 'BEAT_BACK', 'DODGE'] as const;
export type Mechanic = (typeof MECHANICS)[number];

/** All that tables and routes need to know of a mechanic. Its checks are in `verdicts/mechanics/`. */
export interface MechanicDescription {
  /** Its name in a table and in GraphQL, and in a URL. */
  field: string;
  slug: string;
  /** What an attack that allows it is called, unless it answers any attack. */
  flag: 'counterable' | 'parryable' | 'reflectable' | 'blockable' | null;
  /** The window in which it works. */
  band: BandKind;
  /** The windows that bear on it, the one to aim for first. */
  bands: readonly BandKind[];
  /** How much a success is worth, from 0 to 1: striking back, then taking no damage, then taking less. */
  reward: number;
  /** What its verdict takes, besides the parameters that all share. */
  parameters: readonly string[];
}

export const MECHANIC_TABLE = {
  COUNTER: {
    field: 'counter',
    slug: 'counter',
    flag: 'counterable',
    band: 'COUNTER',
    bands: ['COUNTER'],
    reward: 1,
    parameters: [
      'trap',
      'distance',
      'bearing',
      'resilience',
      'stamina',
      'blockedHits',
      'priority',
      'counterable',
      'rebound',
      'usingPriority',
    ],
  },
  PARRY: {
    field: 'parry',
    slug: 'parry',
    flag: 'parryable',
    band: 'CLOSE_WINDOW',
    bands: ['CLOSE_WINDOW', 'PARRY_BOX'],
    reward: 0.9,
    parameters: ['facing', 'resilience', 'parryable', 'rebound', 'huge'],
  },
  REFLECT: {
    field: 'reflect',
    slug: 'reflect',
    flag: 'reflectable',
    band: 'PARRY_BOX',
    bands: ['PARRY_BOX'],
    reward: 0.8,
    parameters: ['projectile', 'targeted', 'shooterAlive'],
  },
  BLOCK: {
    field: 'block',
    slug: 'block',
    flag: 'blockable',
    band: 'GUARD',
    bands: ['PERFECT_GUARD', 'GUARD'],
    reward: 0.2,
    // A counter comes before a block, so `priority` and `counterable` decide whether the hit gets that far.
    parameters: ['bearing', 'stamina', 'blockable', 'guardBreak', 'rebound', 'usingGuard', 'priority', 'counterable'],
  },
  BEAT_BACK: {
    field: 'beatBack',
    slug: 'beat-back',
    flag: null,
    band: 'BEAT_BACK',
    bands: ['BEAT_BACK'],
    reward: 0.5,
    parameters: ['trap'],
  },
  DODGE: {
    field: 'dodge',
    slug: 'dodge',
    flag: null,
    band: 'DODGE',
    bands: ['DODGE'],
    reward: 0.3,
    parameters: ['trap'],
  },
} as const satisfies Record<Mechanic, MechanicDescription>;

type Table = typeof MECHANIC_TABLE;

/** A value for each mechanic, under its field. */
export type ByMechanic<Value> = Record<Table[Mechanic]['field'], Value>;

/** The most rewarding first. */
export const BY_REWARD: readonly Mechanic[] = MECHANICS.toSorted(
  (a, b) => MECHANIC_TABLE[b].reward - MECHANIC_TABLE[a].reward,
);
