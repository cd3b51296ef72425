import type { Curve, Origins, Range } from './common.ts';

export interface Move extends MoveFacts, Partial<StartFigures> {
  number: number;
  /** Other names that a source gives the move. */
  aliases: string[];
  /** In order: `parts[0]` is part 1. */
  parts: Part[];
  origins: Origins<keyof MoveFacts | keyof StartFigures>;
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
  resilienceDamage?: Range | null;
  statuses: string[];
  note: string | null;
  /** False for a roar, a summons and the like. */
  attacks?: boolean | null;
  /** Of the move as a whole. They stand in for a part that has no type of its own. */
  damageTypes?: DamageType[] | null;
  /** What the move fires. Empty when it is known to fire nothing. */
  shots?: Shot[] | null;
  /** The phases in which it is used. */
  phases?: number[] | null;
  /** The names of the only encounters in which it is used. Here `null` means all of them. */
  encounters?: string[] | null;
  /** When it is used, beyond its phases: `60% HP or less`, `two swords`. */
  condition?: string | null;
  /** What the wiki says of the move as a whole. */
  claims?: Partial<Record<ClaimedFlag, Claim>> | null;
}

/** The span of the fighter's openers that start the move. A move that the AI never starts has none. */
export interface StartFigures {
  /** In metres, and not its reach. A `null` max is no upper limit. */
  startRange: { min: number; max: number | null };
  /** Degrees off the fighter's facing, and the widest of them. */
  aiAngles: Range[];
  aiCone: number;
  /** Per cent. */
  aiChance: Range;
  /** In seconds. */
  aiCooldown: number;
}

/** In the order of the game's numbers. `OTHER` uses no attack stat, and meets no resistance. */
export const DAMAGE_TYPES = ['OTHER', 'PHYSICAL', 'FIRE', 'POISON', 'ARCANE', 'DARK', 'PIERCE'] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

export interface Shot {
  /** The parts that fire it. Here `null` means all of them. */
  parts: number[] | null;
  projectile: ProjectileKind;
  /** False also for a shot of a reflectable kind that opts out. */
  reflectable: boolean;
}

export const CLAIMED_FLAGS = ['blockable', 'parryable', 'counterable'] as const;
export type ClaimedFlag = (typeof CLAIMED_FLAGS)[number];

export interface Claim {
  /** True: at least one part has the flag. False: no part that does damage has it. */
  value: boolean;
  /** False where the wiki merely does not call the move unblockable. */
  stated: boolean;
  /** The game's own flags contradict the claim, so it settles nothing. */
  disputed: boolean;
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
  /** True if the part can't hit. Read it through `isHarmless`, which also knows of moves that never attack. */
  harmless?: boolean | null;
  timing?: HitTiming | null;
  /** The length of the part's animation in seconds. No table has it, so it comes only from a correction. */
  duration?: number | null;
  /** The attack stat that the part uses, and the resistance that it meets. */
  damageType?: DamageType | null;
  defenceType?: DamageType | null;
  /** The distances in metres between which the damage falls to nothing. There is no fall-off unless 0 < min < max. */
  falloff?: Range | null;
  /** The figures are dealt each second rather than once. */
  perSecond?: boolean | null;
}

/** Fractions of a part's animation. */
export interface Interval {
  start: number;
  end: number;
}

/** When a part acts, as fractions of its animation. Here `null` means never. */
export interface HitTiming {
  /** Each opening of the attack box. Shots are not listed. */
  active: Interval[];
  /** When a Backstab or an Execution strikes, which it does without a box. */
  strikes: number[];
  armour: Interval[];
  /** The earliest that a follow-up begins, and that the fighter can walk away. */
  exit: number | null;
  runExit: number | null;
  /** When a follow-up can be queued, both ends included. */
  combo: Interval | null;
  /** A recovery animation follows the part's own. Imports by earlier releases left this out. */
  recovers?: boolean;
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

export type Curves = Record<CurveKind, Curve | null>;
