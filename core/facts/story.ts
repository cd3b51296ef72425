import type { Stone } from './builds.ts';
import type { Certainty, Entry, Translations } from './common.ts';

/** One of the game's own words. */
export interface Term extends Entry {
  term: string;
  kind: string;
  name: string;
  translations?: Translations;
}

/** A chapter or a side mode. Heroes are fighters' ids, and an `addOn` is the term of a purchase. */
export interface Chapter extends Entry {
  order: number;
  /** In the order of play. A side mode has none. */
  chapter?: number;
  name: string;
  translations?: Translations;
  addOn?: string;
  /** A `StoryFight`'s `fight`. */
  opensAfter?: string;
  heroesAtStart?: number[];
  /** Who can face its last boss. Those of an add-on can too, once they have been recruited there. */
  heroes: number[];
  addOnHeroes?: number[];
  /** From the second journey on. */
  laterHeroes?: number[];
  laterAddOnHeroes?: number[];
  /** The hero who is always in the party. */
  forced?: number;
  note?: string;
  laterNote?: string;
  certainty: Certainty;
}

export const UPGRADE_STONES = ['BLACKWATER_DEBRIS', 'BLACKWATER_RUBBLE', 'BLACKWATER_CRYSTAL'] as const;
export type UpgradeStone = (typeof UPGRADE_STONES)[number];

/** One boss fight of one journey, and what a player has on arriving there. */
export interface StoryFight extends Entry {
  /** The same in every journey. */
  fight: string;
  journey: number;
  order: number;
  enemy: number;
  encounter?: string;
  chapter?: number;
  addOn?: string;
  heroes: number[];
  addOnHeroes?: number[];
  /** Estimates: from fixed pickups and rewards alone, and with each placed enemy killed once. */
  levelLow: number;
  levelUsual: number;
  /** Running totals, shared by all heroes. */
  stonesFound?: Partial<Record<Stone, number>>;
  stonesSold?: Partial<Record<Stone, number>>;
  upgradeStones?: Partial<Record<UpgradeStone, number>>;
  /** How far all of those stones enhance one trophy. */
  maxPlus: number;
  note?: string;
  certainty: Certainty;
}

export const WAYS_TO_GET = [
  'STARTING',
  'PICKUP',
  'SHOP',
  'GIFT',
  'CRAFTING',
  'BLESSING',
  'EXCHANGE',
  'BOSS_DROP',
  'SURE_DROP',
  'RANDOM_DROP',
  'RANDOM_CHEST',
] as const;
export type WayToGet = (typeof WAYS_TO_GET)[number];

/** The earliest that something can be had. */
export interface Find extends Entry {
  /** The first, if left out. */
  journey?: number;
  chapter: number;
  /** The fight that must be won first, and the first fight that it can be brought to. */
  after?: string;
  firstFight: string;
  addOn?: string;
  how: WayToGet;
  note?: string;
  certainty: Certainty;
}

export interface TrophySource extends Find {
  trophy: number;
  /** Ingredients or a price. */
  needs?: string[];
  /** It, or an ingredient, is a random drop. */
  needsLuck: boolean;
  /** Per cent. */
  dropChance?: number;
  /** The trophies that one journey can't give beside it, as they take the same ingredient or choice. */
  rivals?: number[];
}
