import type { AttributeScores, Element, Range } from '../facts.ts';
import type { FighterRef } from '../lookup.ts';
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
  /** `:level` may follow each. */
  talents?: TalentChoice | Entries;
  /** `:plus` may follow each. */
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

type Figure = Range | null;

export interface BuildStats {
  hp: Figure;
  stamina: Figure;
  attack: Figure;
  defence: Figure;
  /** Per mille, as are `critDamage` and `raceBonus`. */
  critRate: Figure;
  critDamage: Figure;
  resistances: Record<Element, Figure>;
  poise: Figure;
  sanity: Figure;
  power: Figure;
  staminaRegen: Figure;
  raceBonus: { human: Figure; beast: Figure; sendril: Figure };
}

export interface TalentLevel {
  id: number;
  name: string;
  level: number;
}

export interface Build {
  hero: FighterRef;
  summary: string;
  level: number | null;
  attributes: AttributeScores | null;
  stats: BuildStats;
  casual: boolean;
  /** Also true when a trophy makes it so. */
  abnormal: boolean;
  /** All that are owned, the starting ones and prerequisites among them. */
  talents: TalentLevel[];
  trophies: { id: number; name: string; plus: number }[];
  statuses: { id: number; name: string; stacks: number }[];
  assumptions: string[];
}
