import { curveValue } from '../curves.ts';
import { type Fighter, type Part, setPiecesOf, type Talent } from '../facts.ts';
import { COUNTER_MOVE, rowOf } from '../lookup.ts';
import { memoize } from '../memo.ts';
import type { Ruleset } from '../ruleset.ts';
import { type OwnedTalents, talentOf, talentsCovering, talentValue } from '../talents.ts';

export const STAGGERS = ['NONE', 'HAND_BREAK', 'HAND_WEAK'] as const;
export type Stagger = (typeof STAGGERS)[number];

export const HANDS = ['LEFT', 'RIGHT'] as const;
export type Hand = (typeof HANDS)[number];

/** Seconds for which an attacker staggered by a "keep" part shrugs off new hit reactions. */
export const KEEP_IMMUNITY_SECONDS = 0.1;

/** Equal does not work. */
export function outranks(defenderPriority: number, attackerPriority: number): boolean {
  return defenderPriority > attackerPriority;
}

const openersOf = memoize((fighter: Fighter): { covering: readonly Talent[]; withNamed: readonly Talent[] } => {
  const covering = talentsCovering(fighter, 'SkillOpen', COUNTER_MOVE, 1);
  const named = talentOf(fighter, rowOf(fighter, COUNTER_MOVE, 1)?.move.needsTalent ?? null);
  return { covering, withNamed: named && !covering.includes(named) ? [...covering, named] : covering };
});

/** The talents that open move 105. */
export function counterTalents(fighter: Fighter, ruleset: Ruleset): readonly Talent[] {
  const { covering, withNamed } = openersOf(fighter);
  return ruleset.namedTalentOpensCounter ? withNamed : covering;
}

/** Whether the fighter has move 105, and it is unlocked. */
export function ownsCounter(fighter: Fighter, owned: OwnedTalents, ruleset: Ruleset): boolean | null {
  const counter = rowOf(fighter, COUNTER_MOVE, 1);
  if (!counter) return false;
  const value = talentValue(fighter, owned, 'SkillOpen', counterTalents(fighter, ruleset));
  const needed = counter.part.unlockValue;
  if (needed === null) return value > 0 ? true : null;
  return value >= needed;
}

/** Switching to a move 105 that costs stamina needs some left. A "keep" part makes no switch. */
export function canPayForCounter(fighter: Fighter, using: Part | undefined, stamina: number): boolean | null {
  if (stamina > 0 || using?.keep) return true;
  const cost = rowOf(fighter, COUNTER_MOVE, 1)?.part.staminaCost ?? null;
  return cost === null ? null : cost <= 0;
}

/** Whether it counters fighters without owning move 105, and measures the angle from its left. */
export function countersSideways(fighter: Fighter, ruleset: Ruleset): boolean {
  return ruleset.enemyCounterExceptions && fighter.traits?.countersSideways === true;
}

/** How many hits the fighter must block in a stance before it counters. Only the first playthrough asks for any. */
export function blocksBeforeCounter(fighter: Fighter, move: number, journey: number, ruleset: Ruleset): number {
  if (!ruleset.enemyCounterExceptions || journey !== 1) return 0;
  return setPiecesOf(fighter, { move }).find(({ kind }) => kind === 'COUNTER_STANCE')?.count ?? 0;
}

/** How a countered attacker reacts. Hand-weak empties its Poise and leads to Weakened. */
export function counterStagger(rebound: boolean, resilience: number): Stagger {
  if (!rebound) return 'NONE';
  return resilience > 0 ? 'HAND_BREAK' : 'HAND_WEAK';
}

/** The hand that a `skillHand` value names. From 19 up it names the body, which counts as the left. */
export function handOf(value: number): Hand {
  return value > 0 && value < 19 && ((value - 1) % 3) + 1 === 2 ? 'RIGHT' : 'LEFT';
}

/** The hand that a part swings, when it is the same throughout. */
export function swingingHand({ curves: { hand } }: Part): Hand | null {
  if (hand === null) return null;
  const swings = hand.map(([time]) => curveValue(hand, time)).filter((value) => value > 0);
  const hands = new Set(swings.map(handOf));
  if (hands.size > 1) return null;
  return hands.has('RIGHT') ? 'RIGHT' : 'LEFT';
}

/** The Rage that a fighter gains from landing a part. */
export function rageGain({ rageOnUse, rageOnHit }: Part, ruleset: Ruleset): number | null {
  if (ruleset.rageOnHitGoesTo === 'VICTIM') return rageOnUse;
  return rageOnUse === null || rageOnHit === null ? null : rageOnUse + rageOnHit;
}
