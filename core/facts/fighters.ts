import type { AttributeScores, Scaling, StatName, Talent } from './builds.ts';
import type { Origins, SourceId, Translations } from './common.ts';
import type { Move } from './moves.ts';
import type { EnemyStance, FollowUp, Opener } from './patterns.ts';
import type { SanityRule, SetPiece, Tell, Tip } from './set-pieces.ts';
import type { Totals } from './totals.ts';
import type { BeatBack, Traits } from './traits.ts';

/** The lists that a fighter may have. One that would be empty is left out. */
export interface FighterEntries {
  beatBacks: BeatBack[];
  setPieces: SetPiece[];
  tips: Tip[];
  tells: Tell[];
  sanity: SanityRule[];
  stances: EnemyStance[];
  openers: Opener[];
  followUps: FollowUp[];
}

export interface Fighter extends FighterFacts, Partial<FighterEntries> {
  id: number;
  slug: string;
  /** By id, as the game files it: the First Messenger is a `HERO` who is also a boss. */
  kind: 'HERO' | 'ENEMY';
  aliases: string[];
  translations: Translations;
  /** The ordinary first-playthrough block comes first. */
  stats: StatBlock[];
  /** In number order. */
  moves: Move[];
  /** Viola's red and blue bullets and the like, numbered move + 1000 or + 2000. They have figures, and are not rows. */
  variants: Move[];
  talents: Talent[];
  totals: Totals | null;
  traits?: Traits;
  origins: Origins<keyof FighterFacts>;
}

export interface FighterFacts {
  name: string;
  /** For sentences: whether the name takes "the", and which possessive it takes. */
  takesArticle: boolean;
  pronoun: 'his' | 'her' | 'its' | 'their';
  boss: boolean;
  /** In the player's party. Anyone else is a monster to the rules, and has no talents to buy. */
  playable: boolean;
  huge: boolean | null;
  location: string | null;
  guardStaminaRatio: number | null;
  guardDamageRatio: number | null;
  guardBreakDamageRatio: number | null;
  backDamageRate: number | null;
  /** Where a boss is fought, or an enemy first met. The expansion has no chapter. */
  chapter?: number | null;
  expansion?: boolean | null;
  /** Empty for a fighter of no race. */
  races?: Race[] | null;
  /** What a hit on a weak point multiplies by. A fighter may have these figures and no weak point. */
  weakPoint?: WeakPoint | null;
  hasWeakPoint?: boolean | null;
  backstabbable?: boolean | null;
  /** Statuses that do nothing to it, in lower case: `blind`, `lure`. */
  immunities?: string[] | null;
  /** Per mille. Above 0, it multiplies the bonus of a critical hit on this fighter. */
  critResistance?: number | null;
  /** Multiplies the distance in the fall-off of a hit on this fighter. */
  hitDistanceRate?: number | null;
  /** In order. A boss with one phase lists one. */
  phases?: Phase[] | null;
  /** The phases are stances that it swaps between, not steps of the fight. */
  phasesAreStances?: boolean | null;
  /** A sentence on what else changes during the fight. */
  fightNote?: string | null;
  /** The separate fights of a fighter that is met in several forms, the usual one first. */
  encounters?: Encounter[] | null;
  /** A hero's scores at level 1, and in the Arcade preset. */
  attributes?: AttributeScores | null;
  arcadeAttributes?: AttributeScores | null;
  /** How a hero's stats grow. A stat that is not listed is 0. */
  scaling?: Partial<Record<StatName, Scaling>> | null;
}

export const RACES = ['HUMAN', 'BEAST', 'SENDRIL'] as const;
export type Race = (typeof RACES)[number];

export interface WeakPoint {
  damage: number;
  poise: number;
  resilience: number;
}

export interface Phase {
  number: number;
  /** A clause that follows "when", such as "the hero turns Lunatic". `null` for the opening phase, or if unknown. */
  startsWhen: string | null;
}

export interface Encounter {
  /** Such as `Maddened Ascetic (rematch)`. The fighter answers to it, and to each of `aliases`. */
  name: string;
  aliases: string[];
  boss: boolean;
  /** The phases that this fight has, if not all of the fighter's. */
  phases: number[] | null;
}

export const ELEMENTS = ['fire', 'poison', 'arcane', 'dark', 'pierce'] as const;
export type Element = (typeof ELEMENTS)[number];
export type ByElement = Record<Element, number | null>;

export interface StatBlock {
  /** The source's own label, such as `start` or `journey 1 phase 2`. Unique for a fighter. */
  context: string;
  journey: number | null;
  /** The phase or stage of a boss fight. */
  phase: number | null;
  level: number | null;
  hp: number | null;
  stamina: number | null;
  attack: number | null;
  defence: number | null;
  guard: number | null;
  poise: number | null;
  resilience: number | null;
  /** Per mille, as is `critDamage`. */
  critRate: number | null;
  critDamage: number | null;
  /** `attack` and `defence` are physical, and these are the other types. */
  attacks?: ByElement | null;
  resistances?: ByElement | null;
  /** The name of the one encounter that the block belongs to. Here `null` means all of them. */
  encounter?: string | null;
  source: SourceId;
}

export interface Trap {
  id: number;
  name: string;
  translations: Translations;
  priority: number | null;
  /** By playthrough, the first four. */
  damage: number[] | null;
  origins: Origins<'name' | 'priority' | 'damage'>;
}
