import { curveValue, type Window, windowsAbove } from '../curves.ts';
import type { Fighter, Part, StatBlock } from '../facts.ts';
import type { Row } from '../lookup.ts';
import type { Ruleset } from '../ruleset.ts';
import { type OwnedTalents, talentsCovering, talentValue } from '../talents.ts';

/** `CLEAN` and `CHIP` both hold. */
export const GUARD_RESULTS = ['CLEAN', 'CHIP', 'BROKEN', 'FAILED'] as const;
export type GuardResult = (typeof GUARD_RESULTS)[number];

const BREAKS_AT = 1;
const FAILS_AT = 2.5;
const PLAYER_STAMINA_CAP = 0.45;
const PERFECT_SHARE = 0.5;

/** 0 while the stance is down, 1 for a plain guard, more for a perfect one. */
export function guardGrade({ stance, curves }: Part, fraction: number): number | null {
  if (stance === 'DEFENCE') return curves.defence && curveValue(curves.defence, fraction);
  if (stance === null) return null;
  return stance === 'NONE' ? 0 : 1;
}

/** Where the grade is above `grade`: 0 gives the guard, and 1 the perfect guard. */
export function guardWindows({ stance, curves }: Part, grade: 0 | 1 = 0): Window[] | null {
  if (stance === 'DEFENCE') return curves.defence && windowsAbove(curves.defence, grade);
  if (stance === null) return null;
  return stance === 'NONE' || grade === 1 ? [] : [{ start: 0, end: Infinity }];
}

/** The part of the move whose `guard` a stance reads: its holding loop. */
export function guardPart({ stance, number }: Part): number {
  if (stance === 'DEFENCE') return number + 1;
  return stance === 'DEFENCE_HIT' ? number - 2 : number;
}

/** The strength of a stance: its row's, else the fighter's held guard. */
export function guardOf({ move, part }: Row, stats: StatBlock | undefined): number | null {
  return move.parts[guardPart(part) - 1]?.guard ?? stats?.guard ?? null;
}

/** Per mille off a block's stamina cost, from talents such as Parry: Enhanced. */
export function staminaDiscount(
  fighter: Fighter,
  owned: OwnedTalents,
  row: Row,
  perfect: boolean,
  ruleset: Ruleset,
): number {
  if (!perfect && !ruleset.staminaDiscountOnEveryBlock) return 0;
  const talents = talentsCovering(fighter, 'SkillDefenceEnergySub', row.move.number, row.part.number);
  return talentValue(fighter, owned, 'SkillDefenceEnergySub', talents);
}

/** By how much the guard break exceeds the guard, as a share of the guard. */
function guardExcess(guardBreak: number, guard: number): number {
  return guard <= 0 ? FAILS_AT : (guardBreak - guard) / guard;
}

/** Whether a guard that is not perfect stands up to the guard break itself, stamina and Resilience aside. */
export function withstands(guardBreak: number, guard: number): boolean {
  return guardExcess(guardBreak, guard) < BREAKS_AT;
}

export interface BlockedHit {
  /** The damage before the guard. */
  damage: number;
  guardBreak: number;
  blockRebound: boolean;
  resilienceDamage: number;
}

export interface Guard {
  guard: number;
  perfect: boolean;
  stamina: number;
  maxStamina: number;
  resilience: number;
  isPlayer: boolean;
  /** Per mille. */
  staminaDiscount: number;
  staminaRatio: number;
  damageRatio: number;
  breakDamageRatio: number;
}

export interface Block {
  result: GuardResult;
  /** The share of the damage that gets through. */
  share: number;
  staminaCost: number;
  /** What is left. */
  stamina: number;
  attackerBounces: boolean;
}

/** Resolves a hit that met a raised guard. It deals no Poise damage unless the guard fails, which empties Poise. */
export function resolveBlock(hit: BlockedHit, guard: Guard): Block {
  const excess = guardExcess(hit.guardBreak, guard.guard);
  const fullCost = hit.damage * guard.staminaRatio * (1 + excess) * Math.max(0, 1 - guard.staminaDiscount / 1000);
  const staminaCost = guard.isPlayer ? Math.min(fullCost, guard.maxStamina * PLAYER_STAMINA_CAP) : fullCost;
  const stamina = Math.max(guard.stamina - staminaCost, guard.perfect ? Math.min(1, guard.stamina) : 0);
  const failed = !guard.perfect && excess >= FAILS_AT;
  const spent = stamina <= 0 || guard.resilience - hit.resilienceDamage <= 0;
  const broken = !guard.perfect && !failed && (excess >= BREAKS_AT || spent);
  const through = Math.min(1, Math.max(0, excess * (broken ? guard.breakDamageRatio : guard.damageRatio)));
  const held = through > 0 ? 'CHIP' : 'CLEAN';
  return {
    result: failed ? 'FAILED' : broken ? 'BROKEN' : held,
    share: guard.perfect ? through * PERFECT_SHARE : through,
    staminaCost,
    stamina,
    attackerBounces: hit.blockRebound && (guard.perfect || hit.guardBreak <= guard.guard),
  };
}

/** The share that gets through a guard that is broken and only just does not fail. */
export function mostThroughBreak(breakDamageRatio: number): number {
  return Math.min(1, FAILS_AT * breakDamageRatio);
}

export function holds(result: GuardResult): boolean {
  return result === 'CLEAN' || result === 'CHIP';
}
