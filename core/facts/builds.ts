import type { Origins, Range, Translations } from './common.ts';

/** In the order of the game's numbers, from 1. */
export const ATTRIBUTES = ['strength', 'dexterity', 'vigor', 'intellect', 'vitality', 'endurance'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];
export type AttributeScores = Record<Attribute, number>;

/** The stats of a build, with the game's number for each. */
export const STAT_IDS = {
  attack: 1,
  critDamage: 2,
  critRate: 4,
  hp: 5,
  sanity: 8,
  defence: 10,
  stamina: 11,
  power: 12,
  poise: 13,
  staminaRegen: 15,
  fireResistance: 23,
  poisonResistance: 24,
  arcaneResistance: 25,
  darkResistance: 26,
  pierceResistance: 32,
  vsHuman: 35,
  vsBeast: 36,
  vsSendril: 37,
} as const;
export type StatName = keyof typeof STAT_IDS;
export const STAT_NAMES = Object.keys(STAT_IDS) as StatName[];

/** A stat is `flat` plus, for each attribute, its weight x the stat's curve at its score / 1000, rounded down. */
export interface Scaling {
  weights: Partial<AttributeScores>;
  flat: number;
}

/** In order of score. A curve never falls, so a score that is not listed lies between its neighbours. */
export type AttributeCurve = readonly (readonly [score: number, value: number])[];

export interface Talent extends TalentFacts {
  id: number;
  translations: Translations;
  origins: Origins<keyof TalentFacts>;
}

export interface TalentFacts {
  name: string;
  /** The prerequisite, if it has one. */
  parent: number | null;
  startsUnlocked: boolean;
  maxLevel: number | null;
  /** The game's name for the effect. The rules read those in `TALENT_TYPES`. */
  type: string | null;
  /** The game's `Condition`: the rows that the effect covers, part 0 meaning every part. */
  covers: { move: number; part: number }[] | null;
  value: number | null;
  valuePerLevel: number | null;
  effect: string | null;
  /** A sentence that says how the game's own table contradicts `covers`, if it does. */
  dispute: string | null;
  /** What each level costs, level 1 first. */
  costs?: TalentCost[] | null;
  /** The stats that a `PropertyAdd` or a `SanPropertyChange...` talent changes. */
  stats?: StatName[] | null;
}

/** In the order of the game's numbers, from 1. */
export const STONES = [
  'CHIPPED_IMMUNDUS',
  'IMMUNDUS',
  'IMMUNDUS_CRYSTAL',
  'IMMUNDUS_DIAMOND',
  'SEA_TOOTH_BONE',
] as const;
export type Stone = (typeof STONES)[number];

/** A level costs one stone, or nothing, or is earned by an achievement. */
export const TALENT_COSTS = ['FREE', ...STONES, 'ACHIEVEMENT'] as const;
export type TalentCost = (typeof TALENT_COSTS)[number];

/** The talent effects that the rules read, with the game's number for each. */
export const TALENT_TYPES = {
  SanAttackSub: 5,
  SkillDamageAdd: 21,
  SkillWeaknessSubAdd: 22,
  SkillToughnessAdd: 24,
  SkillDefenceEnergySub: 25,
  SkillOpen: 30,
  SkillBeatBack: 33,
  SkillDamageSubAdd: 34,
  SkillToughnessSubAdd: 36,
  ItemStatusValueAdd: 48,
  SanPropertyChangeRate: 63,
  SanPropertyChangeValue: 68,
  SanHpLowDamageAddRate: 69,
  PropertyAdd: 93,
  StatusBloodCritRateAdd: 96,
  ParryUse: 101,
} as const;
export type TalentType = keyof typeof TALENT_TYPES;

export interface Trophy extends TrophyFacts {
  id: number;
  translations: Translations;
  origins: Origins<keyof TrophyFacts>;
}

export const TROPHY_CATEGORIES = ['SCARS', 'RESISTANCE', 'NIGHTMARE'] as const;
export type TrophyCategory = (typeof TROPHY_CATEGORIES)[number];

export interface TrophyFacts {
  name: string;
  category: TrophyCategory | null;
  /** The ids under which the game files the same trophy when it is found enhanced, or with another roll. */
  otherIds: number[];
  /** Two trophies of one group can't be worn together. 0 is no group. */
  group: number | null;
  /** The highest enhancement that it can have: 5 or 0. */
  maxPlus: number | null;
  bonuses: TrophyBonus[];
  /** Here `null` means that it has none. The value is a range where the trophy comes in several strengths. */
  effect: { type: number; value: Range } | null;
}

export interface TrophyBonus {
  stat: StatName;
  /** The flat value at +0, +1 and so on. An unknown one lies between its neighbours. Empty for a rolled stat. */
  values: (number | null)[];
  /** The lowest and highest roll of a rolled stat. */
  roll: Range | null;
}

export interface Status extends StatusFacts {
  id: number;
  origins: Origins<keyof StatusFacts>;
}

/** `EXECUTION` raises the damage of an Execution on whoever has the status. */
export const STATUS_EFFECTS = ['RAISE', 'LOWER', 'EXECUTION'] as const;
export type StatusEffect = (typeof STATUS_EFFECTS)[number];

/** A status that changes a stat or a hit. Damage over time is not among them. */
export interface StatusFacts {
  name: string;
  /** A fighter has one status of a group at a time. */
  group: number | null;
  effect: StatusEffect | null;
  /** Each stack changes `stat` by `flat` + its base x `perMille` / 1000, rounded up. */
  stat: StatName | null;
  flat: number | null;
  perMille: number | null;
  maxStacks: number | null;
  seconds: number | null;
}
