import type { Certainty, Entry, Range } from './common.ts';
import type { DamageType } from './moves.ts';

/** seed/facts/README.md says what each kind means, and which fields it has. */
export const SET_PIECE_KINDS = [
  'PART',
  'WEAKEN_GATE',
  'EXECUTION',
  'HP_FLOOR',
  'HEAL',
  'SUMMON',
  'HAZARD',
  'INSTANT_KILL',
  'DISABLES_HERO',
  'COUNTER_STANCE',
  'NO_STAGGER',
  'MODIFIER',
  'NO_ATTACK',
  'CHARGE',
  'ENDING',
] as const;
export type SetPieceKind = (typeof SET_PIECE_KINDS)[number];

/** The kinds that have a `subject`, with those that each can have. */
export const SET_PIECE_SUBJECTS = {
  HEAL: ['TO', 'BY'],
  MODIFIER: ['MOVE_SET', 'DAMAGE_TAKEN', 'DEFENCE', 'RESILIENCE', 'CRITICAL_BONUS', 'HP_LOSS'],
  NO_ATTACK: ['MOVEMENT', 'HEAL', 'BUFF', 'GUARD', 'SUMMON', 'STANCE', 'REST'],
  ENDING: ['DEFEAT_CONTINUES', 'DIES_AFTER_MOVE'],
} as const;
export type SetPieceSubject = (typeof SET_PIECE_SUBJECTS)[keyof typeof SET_PIECE_SUBJECTS][number];

export const SET_PIECE_ANSWERS = ['DODGE', 'LEAVE', 'WAIT', 'BREAK', 'KILL', 'STAGGER', 'ITEM'] as const;
export type SetPieceAnswer = (typeof SET_PIECE_ANSWERS)[number];

/** Something that a boss's script does, beyond the hits of its moves. */
export interface SetPiece extends Entry {
  number: number;
  kind: SetPieceKind;
  /** Left out, it holds in every encounter and phase, and belongs to no move. */
  encounter?: string;
  phases?: number[];
  moves?: number[];
  subject?: SetPieceSubject;
  /** What a player would call the hazard or the part: `giant wave`, `tail`. */
  name?: string;
  /** Fighters' ids. */
  summons?: number[];
  /** The shares of HP that set it off. */
  atHp?: number[];
  /** Of HP, or of a status's gauge. Only a series of floors has several. */
  shares?: number[];
  factor?: Range;
  count?: number;
  seconds?: number;
  /** By journey, the first four, as are `defence` and `damage`. */
  hp?: number[];
  defence?: number[];
  trap?: number;
  damage?: number[];
  damageType?: DamageType;
  perSecond?: boolean;
  statuses?: string[];
  /** The name of the item that it needs, or that ends it. */
  item?: string;
  /** The moves that follow it. */
  next?: number[];
  answers?: SetPieceAnswer[];
  note?: string;
  certainty: Certainty;
}

/** Advice on one fight. A lower `number` matters more. */
export interface Tip extends Entry {
  number: number;
  encounter?: string;
  phase?: number;
  move?: number;
  /** For a warning against blocking, the status that builds up through a guard. */
  throughGuard?: string;
  text: string;
  certainty: Certainty;
}

/** What players see of a move, in their words. */
export interface Tell extends Entry {
  move: number;
  words: string[];
}

/** What hitting an enemy does to the hero's Sanity, and what turning Lunatic does to the enemy. */
export interface SanityRule extends Entry {
  encounter?: string;
  /** The Sanity that one whole health bar costs, alike in every journey. */
  cost: Range;
  killRestores?: number;
  alwaysLunatic?: boolean;
  /** The phase that starts when the hero turns Lunatic, and the share of HP that the enemy then heals to. */
  startsPhase?: number;
  healsTo?: number;
  note?: string;
  certainty: Certainty;
}
