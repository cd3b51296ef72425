import type { AttributeScores } from '../facts.ts';
import type { TalentChoice } from '../talents.ts';

/** The figures of the game's stats page. One that is typed in is final: nothing else in the build changes it. */
export const TYPED_STATS = [
  'hp',
  'stamina',
  'attack',
  'defence',
  'critRate',
  'critDamage',
  'fireResistance',
  'poisonResistance',
  'arcaneResistance',
  'darkResistance',
  'pierceResistance',
] as const;
export type TypedStat = (typeof TYPED_STATS)[number];

/** Ids or names, each with an optional `:number`, in a list or joined by commas. */
export type Entries = string | readonly (string | number)[];

/** What is left out is as at the game's start. */
export interface BuildFields extends Partial<AttributeScores>, Partial<Record<TypedStat, number>> {
  /** The points that the given attributes leave are spread evenly over the others. */
  level?: number;
  /** `:level` may follow each. */
  talents?: TalentChoice | Entries;
  /** `:plus` may follow each, and `:stat:value` for each stat that is rolled at random. */
  trophies?: Entries;
  /** `:stacks` may follow each. */
  statuses?: Entries;
  casual?: boolean;
  abnormal?: boolean;
  /** Whether the hero carries the Egg of the Bearer. */
  egg?: boolean;
  /** The share of the hero's HP that is left. */
  health?: number;
  /** Allows scores that levelling can't reach together. */
  hypothetical?: boolean;
}

export interface BuildQuery extends BuildFields {
  /** An id, slug or name. */
  hero: number | string;
  lang?: string;
}
