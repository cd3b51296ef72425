import type { BuildQuery, Entries, TalentLevel } from '../builds/types.ts';
import type { Attribute, DamageType, Range, Stone } from '../facts.ts';
import type { FighterRef } from '../lookup.ts';
import { GUARD_RESULTS } from '../rules/guard.ts';
import type { RulesetName } from '../ruleset.ts';
import type { FightStage } from '../stats.ts';
import type { Mechanic } from '../verdicts/types.ts';

export interface FightQuery extends BuildQuery, FightStage {
  /** An id, slug or name. The name of an encounter picks that encounter. */
  enemy: number | string;
  /** The enemy's stat block by its `context`. It wins over `journey` and `phase`. */
  enemyStats?: string;
  enemyStatuses?: Entries;
  /** The hero's attack that the summary and the advice are about, by number or name. */
  using?: number | string;
  /** Every hit of the hero's lands on a weak point. */
  weakPoint?: boolean;
  /** The attribute to draw `curve` for. */
  rising?: Attribute | Uppercase<Attribute>;
}

export interface FightPart {
  part: number;
  /** `null` unless the part has one known type. */
  type: DamageType | null;
  hits: number;
  /** Of one hit, as is `damage`. */
  raw: Range | null;
  damage: Range | null;
}

/** One whole use of a move, with every hit landing. */
export interface MoveInFight {
  move: number;
  name: string;
  hits: number;
  damage: Range | null;
  /** What the figure leaves out or stands on, as a clause that can follow it. */
  caveat: string | null;
  parts: FightPart[];
}

export interface FightAttack extends MoveInFight {
  category: string | null;
  usesToKill: Range | null;
  usesToWeaken: Range | null;
  staminaCost: number | null;
  damagePerStamina: Range | null;
}

/** From best to worst. */
export const BLOCK_RESULTS = [...GUARD_RESULTS, 'UNBLOCKABLE'] as const;

export interface BlockedThreat {
  /** The worst of its hits'. `null` if that turns on a figure that is known only as a range. */
  result: (typeof BLOCK_RESULTS)[number] | null;
  damage: Range;
  staminaCost: Range;
  /** False while it is unknown whether the move can be blocked at all. */
  sure: boolean;
}

export interface FightThreat extends MoveInFight {
  damageTypes: DamageType[];
  /** The phase whose stats it has. */
  phase: number | null;
  usesToDie: Range | null;
  hardestHit: Range | null;
  hitsToDie: Range | null;
  /** `null` for a hero with no guard, or when a figure is unknown. */
  blocked: BlockedThreat | null;
}

/** The fewest points in one attribute that better a count. */
export interface AttributeAdvice {
  attribute: Uppercase<Attribute>;
  points: number;
  score: number;
  move: number;
  before: Range;
  after: Range;
  text: string;
}

export interface CurvePoint {
  score: number;
  level: number;
  hp: Range | null;
  attack: Range | null;
  defence: Range | null;
  damage: Range | null;
  usesToKill: Range | null;
  threatDamage: Range | null;
  usesToDie: Range | null;
}

export interface Fight {
  hero: FighterRef;
  enemy: FighterRef;
  encounter: string | null;
  journey: number | null;
  phase: number | null;
  enemyStats: string | null;
  summary: string;
  level: number | null;
  heroHp: Range | null;
  enemyHp: Range | null;
  /** The moves that the summary is about. */
  attack: number | null;
  threat: number | null;
  quickerKill: AttributeAdvice | null;
  longerLife: AttributeAdvice | null;
  /** Hardest first, as are `threats`. */
  attacks: FightAttack[];
  threats: FightThreat[];
  curve: CurvePoint[];
  assumptions: string[];
}

export interface NextTalentsQuery extends BuildQuery, Omit<FightStage, 'phase'> {
  /** An enemy by id, slug or name. By default, every boss. */
  against?: number | string;
  rules?: RulesetName;
}

export const GAIN_KINDS = ['ANSWERS', 'DAMAGE', 'WEAKENING', 'SURVIVAL'] as const;

export interface TalentGain {
  kind: (typeof GAIN_KINDS)[number];
  text: string;
  mechanic: Mechanic | null;
  move: number | null;
  /** Attack parts answered, a use's damage or Resilience damage, or hits survived. */
  before: number;
  after: number;
}

export interface TalentStep extends TalentLevel {
  cost: Stone;
}

export interface NextTalent {
  /** What to buy now. */
  talent: TalentLevel;
  summary: string;
  /** From `talent` to the talent for whose sake it is worth most. `cost` and `gains` are those of all of it. */
  path: TalentStep[];
  cost: Stone[];
  gains: TalentGain[];
  /** What the results are ranked by. */
  value: number;
  /** False if the effect of `talent` itself is one that no figure here counts. */
  modelled: boolean;
}

export interface NextTalents {
  hero: FighterRef;
  /** `null` for all bosses. */
  against: FighterRef | null;
  summary: string;
  results: NextTalent[];
  assumptions: string[];
}
