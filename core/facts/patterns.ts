import type { Entry } from './common.ts';

/** What the player does, or what befalls the enemy, that a row answers. */
export const TRIGGERS = [
  'PLAYER_ATTACKING',
  'PLAYER_SHOOTING',
  'PLAYER_GUARDING',
  'PLAYER_HELPLESS',
  'ENEMY_HIT',
] as const;
export type Trigger = (typeof TRIGGERS)[number];

/** `LEFT` and `RIGHT` are the side of the enemy that the player is on. */
export const CIRCUMSTANCES = [...TRIGGERS, 'LEFT', 'RIGHT', 'NOT_RUNNING'] as const;
export type Circumstance = (typeof CIRCUMSTANCES)[number];

export const PICKS = ['ONCE', 'CIRCLE'] as const;

/** One branch of an enemy's AI. Branches are tried in `order`, and a bound that is left out is no bound. */
export interface Branch extends Entry {
  order: number;
  /** A group picks one of its rows by `weight`. It tries that one alone, or circles on through the others. */
  group?: number;
  pick?: (typeof PICKS)[number];
  weight?: number;
  phases?: number[];
  stances?: string[];
  /** Metres, and degrees off the enemy's facing to either side. The bounds are included. */
  distanceFrom?: number;
  distanceTo?: number;
  angleFrom?: number;
  angleTo?: number;
  /** Per cent, as are the bounds of the enemy's HP. */
  chance: number;
  hpAbove?: number;
  hpAtMost?: number;
  /** The moves whose cooldowns must be over. */
  waitsFor?: number[];
  when?: Circumstance[];
  /** Clauses on what we can't see, such as "his weak point is broken". Equal clauses are one condition. */
  onlyIf?: string[];
  unless?: string[];
}

/** How an enemy that is free to act starts a move. */
export interface Opener extends Branch {
  /** Left out where the scripts don't show which move it is. */
  move?: number;
  /** In seconds from the move's end. */
  cooldown?: number;
  startsOnCooldown?: boolean;
}

/** `PAUSE` circles, roars or guards, `NONE` passes on to the next row, and `UNKNOWN` is a move that we can't name. */
export const NEXT_STEPS = ['NEXT_PART', 'STOP', 'PAUSE', 'NONE', 'UNKNOWN'] as const;
export type NextStep = (typeof NEXT_STEPS)[number];

/** `DEFLECTED`: the player's attack bounced off. */
export const CONTACTS = ['HIT', 'MISSED', 'HIT_OR_BLOCKED', 'DEFLECTED'] as const;
export type Contact = (typeof CONTACTS)[number];

/** What an enemy may do after one part of a move. A part that has no rows simply goes on. */
export interface FollowUp extends Branch {
  move: number;
  part: number;
  next: number | NextStep;
  needs?: Contact;
  /** It waits until the move is over, and so cuts nothing short. */
  atEnd?: boolean;
}

/** A state in which an enemy chooses among other moves. The usual one comes first. */
export interface EnemyStance extends Entry {
  name: string;
  encounter?: string;
}
