/**
 * What the rules know about the game. It is plain JSON, so a browser can be handed the same facts as the server.
 * `null` always means unknown. Treat it as immutable: the core caches what it derives from each object.
 */
export interface Facts {
  /** A hash of the content. */
  version: string;
  sources: Source[];
  /** In id order. */
  fighters: Fighter[];
  traps: Trap[];
  pools: Record<PoolName, Pool>;
}

/** In order: a later layer wins, field by field. */
export const LAYERS = ['BUILT_IN', 'GAME_TABLES', 'CORRECTIONS'] as const;
export type Layer = (typeof LAYERS)[number];

export interface Source {
  layer: Layer;
  /** A wiki page or a file, several joined by `;`. */
  name: string;
}

/** An index into `Facts.sources`. */
export type SourceId = number;

/** Where each known field came from. An unknown field has no entry. */
export type Origins<Field extends string> = Partial<Record<Field, SourceId>>;

/** Names by language code (`en`, `de`, `ja`, `zh`), for the languages that have one. */
export type Translations = Record<string, string>;

/** The lowest and highest value. They are equal when the source gives one figure. */
export interface Range {
  min: number;
  max: number;
}

export interface Fighter extends FighterFacts {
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
}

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
  source: SourceId;
}

export interface Move extends MoveFacts {
  number: number;
  /** Other names that a source gives the move. */
  aliases: string[];
  /** In order: `parts[0]` is part 1. */
  parts: Part[];
  origins: Origins<keyof MoveFacts>;
}

export interface MoveFacts {
  name: string;
  internalName: string | null;
  category: string | null;
  /** The talent that unlocks the whole move. Here `null` means that none gates it. */
  needsTalent: number | null;
  ranged: boolean | null;
  /** Figures given for the move as a whole. They stand in for a part that has none of its own. */
  rate: Range | null;
  power: Range | null;
  poiseDamage: Range | null;
  guardBreak: Range | null;
  /** The distances in metres at which the AI starts the move, not its reach. A `null` max is no upper limit. */
  startRange: { min: number; max: number | null } | null;
  statuses: string[];
  note: string | null;
}

/** One part of a move: what the counter article calls a row. */
export interface Part extends PartFacts {
  number: number;
  curves: Curves;
  /** For each curve whose source the game's own animation data contradicts, a sentence that says how. */
  disputes: Partial<Record<CurveKind, string>>;
  origins: Origins<keyof PartFacts | CurveKind>;
}

export interface PartFacts {
  priority: number | null;
  counterable: boolean | null;
  counterRebound: boolean | null;
  /** Countering with this part cancels the hit and carries on, without move 105. */
  keep: boolean | null;
  parryable: boolean | null;
  parryRebound: boolean | null;
  blockable: boolean | null;
  blockRebound: boolean | null;
  /** Whether this part, as the defender's, may beat a hit back. */
  beatsBack: boolean | null;
  stance: Stance | null;
  projectile: ProjectileKind | null;
  /** The `SkillOpen` talent value that the part needs; 0 is always unlocked. */
  unlockValue: number | null;
  /** A plain multiplier of the attack stat (the game stores it per mille). */
  rate: number | null;
  power: number | null;
  poiseDamage: number | null;
  resilienceDamage: number | null;
  /** Extra Poise while the part plays. */
  armour: number | null;
  guard: number | null;
  guardBreak: number | null;
  /** The game's `RageAdd` and `RageAddHit`, under the article's labels. The ruleset says who gains them. */
  rageOnUse: number | null;
  rageOnHit: number | null;
  rageCost: number | null;
  staminaCost: number | null;
  sanityGain: number | null;
  sanityDamage: number | null;
  /** The damage multiplier from behind. */
  backMultiplier: number | null;
  /** Per mille off the damage taken while the part plays. */
  damageReduction: number | null;
  canCrit: boolean | null;
  /** The `skillExit` curve value at which a countered attacker leaves its stagger. */
  counterExit: number | null;
  note: string | null;
}

export const STANCES = ['NONE', 'DEFENCE', 'DEFENCE_LOOP', 'DEFENCE_HIT'] as const;
export type Stance = (typeof STANCES)[number];

export const REFLECTABLE_KINDS = ['STRAIGHT', 'PARABOLIC', 'MULTI_BOUNCE', 'HOMING'] as const;
export const PROJECTILE_KINDS = [
  ...REFLECTABLE_KINDS,
  'BEAM',
  'CHAIN',
  'RAY',
  'CLAW',
  'DELAYED_EXPLOSION',
  'THROWN_WEAPON',
] as const;
export type ProjectileKind = (typeof PROJECTILE_KINDS)[number];

/** The game's `skillCounterAttack`, `skillParry`, `skillBeatBack`, `skillDefence`, `skillMuteki` and `skillHand`. */
export const CURVE_KINDS = ['counter', 'parry', 'beatBack', 'defence', 'invulnerable', 'hand'] as const;
export type CurveKind = (typeof CURVE_KINDS)[number];

export type Keyframe = readonly [time: number, value: number];

/** Keyframes in time order. An empty curve is known to be absent, and reads 0. */
export type Curve = readonly Keyframe[];
export type Curves = Record<CurveKind, Curve | null>;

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
  /** The game's name for the effect. The rules read the four in `TALENT_TYPES`. */
  type: string | null;
  /** The game's `Condition`: the rows that the effect covers, part 0 meaning every part. */
  covers: { move: number; part: number }[] | null;
  value: number | null;
  valuePerLevel: number | null;
  effect: string | null;
  /** A sentence that says how the game's own table contradicts `covers`, if it does. */
  dispute: string | null;
}

/** The talent effects that the rules read, with the game's number for each. */
export const TALENT_TYPES = { SkillDefenceEnergySub: 25, SkillOpen: 30, SkillBeatBack: 33, ParryUse: 101 } as const;
export type TalentType = keyof typeof TALENT_TYPES;

export interface Trap {
  id: number;
  name: string;
  translations: Translations;
  priority: number | null;
  /** By playthrough, the first four. */
  damage: number[] | null;
  origins: Origins<'name' | 'priority' | 'damage'>;
}

/** How many counterable rows have a priority. */
export interface PriorityCount {
  priority: number;
  rows: number;
}

/** Published counts over a fighter's rows. They stay as published: the core subtracts the rows that are known. */
export interface Totals {
  rows: number;
  idleRows: number;
  counterable: number;
  counterableAndRebound: number;
  parryable: number;
  parryableAndRebound: number;
  blockable: number;
  beatsBack: number;
  /** `null` for a fighter whose priorities are known only through its pool. */
  priorities: PriorityCount[] | null;
  source: SourceId;
  prioritiesSource: SourceId | null;
}

/** `enemies` pools the enemies that have no priority counts of their own. */
export type PoolName = 'enemies' | 'heroes' | 'traps';

export interface Pool {
  priorities: PriorityCount[];
  /** Counterable rows whose priority the counts leave out. */
  unaccounted: number;
  source: SourceId;
}
