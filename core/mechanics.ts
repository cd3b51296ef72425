import type { BandKind } from './timeline.ts';

export const MECHANICS = ['COUNTER', 'PARRY', 'REFLECT', 'BLOCK', 'BEAT_BACK', 'DODGE'] as const;
export type Mechanic = (typeof MECHANICS)[number];

/** All that tables, routes and sentences need to know of a mechanic. Its checks are in `verdicts/mechanics/`. */
export interface MechanicDescription {
  /** Its name in a table and in GraphQL, and in a URL. */
  field: string;
  slug: string;
  /** As a column is headed. */
  label: string;
  verb: string;
  noun: string;
  participle: string;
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
    label: 'Counter',
    verb: 'counter',
    noun: 'counter',
    participle: 'countered',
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
    label: 'Parry',
    verb: 'parry',
    noun: 'parry',
    participle: 'parried',
    flag: 'parryable',
    band: 'CLOSE_WINDOW',
    bands: ['CLOSE_WINDOW', 'PARRY_BOX'],
    reward: 0.9,
    parameters: ['facing', 'resilience', 'parryable', 'rebound', 'huge'],
  },
  REFLECT: {
    field: 'reflect',
    slug: 'reflect',
    label: 'Reflect',
    verb: 'reflect',
    noun: 'reflection',
    participle: 'reflected',
    flag: 'reflectable',
    band: 'PARRY_BOX',
    bands: ['PARRY_BOX'],
    reward: 0.8,
    parameters: ['projectile', 'targeted', 'shooterAlive'],
  },
  BLOCK: {
    field: 'block',
    slug: 'block',
    label: 'Block',
    verb: 'block',
    noun: 'block',
    participle: 'blocked',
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
    label: 'Beat back',
    verb: 'beat back',
    noun: 'beat-back',
    participle: 'beaten back',
    flag: null,
    band: 'BEAT_BACK',
    bands: ['BEAT_BACK'],
    reward: 0.5,
    parameters: ['trap'],
  },
  DODGE: {
    field: 'dodge',
    slug: 'dodge',
    label: 'Dodge',
    verb: 'dodge',
    noun: 'dodge',
    participle: 'dodged',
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

/** One column of the table. */
export function mechanicColumn<Key extends keyof MechanicDescription>(
  key: Key,
): { [Each in Mechanic]: Table[Each][Key] } {
  const entries = MECHANICS.map((mechanic) => [mechanic, MECHANIC_TABLE[mechanic][key]]);
  return Object.fromEntries(entries);
}

/** The most rewarding first. */
export const BY_REWARD: readonly Mechanic[] = MECHANICS.toSorted(
  (a, b) => MECHANIC_TABLE[b].reward - MECHANIC_TABLE[a].reward,
);
