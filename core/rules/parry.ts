import { joinWindows, rounded, type Window } from '../curves.ts';
import type { Curve, Fighter, Talent } from '../facts.ts';
import type { Ruleset } from '../ruleset.ts';
import { type OwnedTalents, talentsCovering, talentValue } from '../talents.ts';
import type { Stagger } from './counter.ts';
import { degreesOff } from './geometry.ts';

/** An absolute value, not a share of the bar. */
export const PARRY_STAGGER_RESILIENCE = 35;
export const PARRY_FREEZE_SECONDS = 0.06;

const WRAP = 4;
const CLOSE_FROM = 2;
const CLOSE_UNTIL = 3;

/** The highest value that the curve's keyframes have shown by `time`. The game never lets it fall within a part. */
export function parryRatchet(curve: Curve, time: number): number {
  return curve.reduce((highest, [keyTime, value]) => (keyTime <= time ? Math.max(highest, value) : highest), 0);
}

/** When the ratchet first reaches `level`. */
function timeReaching(curve: Curve, level: number, ruleset: Ruleset): number {
  const index = curve.findIndex(([, value]) => value >= level);
  const [reached, before] = [curve[index], curve[index - 1]];
  if (!reached) return Infinity;
  if (!before || !ruleset.interpolatesParryCurve || reached[1] === level) return reached[0];
  return rounded(before[0] + ((reached[0] - before[0]) * (level - before[1])) / (reached[1] - before[1]));
}

/** The box turns on at 1 and off at 4, and again every 4: on at 5, off at 8. */
export function boxWindows(curve: Curve, ruleset: Ruleset): Window[] {
  const windows: Window[] = [];
  for (let level = 1; level <= parryRatchet(curve, 1); level += WRAP) {
    windows.push({ start: timeReaching(curve, level, ruleset), end: timeReaching(curve, level + WRAP - 1, ruleset) });
  }
  return joinWindows(windows);
}

/** Where a melee swing is stopped. It reads the unwrapped ratchet, so a second box never has one. */
export function closeWindows(curve: Curve, ruleset: Ruleset): Window[] {
  return joinWindows([
    { start: timeReaching(curve, CLOSE_FROM, ruleset), end: timeReaching(curve, CLOSE_UNTIL, ruleset) },
  ]);
}

export function parryTalents(fighter: Fighter): readonly Talent[] {
  return talentsCovering(fighter, 'ParryUse', 0, 0);
}

/** A monster's box always turns on; a hero's needs a `ParryUse` talent. */
export function isBoxEnabled(fighter: Fighter, owned: OwnedTalents): boolean {
  return !fighter.playable || talentValue(fighter, owned, 'ParryUse', parryTalents(fighter)) > 0;
}

/** `facing` is the angle between the two facings: 180 is face to face. */
export function areFacing(facing: number): boolean {
  return degreesOff(facing) > 90;
}

/** What a parry does to the attacker. A stagger empties its Resilience, and so Weakens it. */
export function parryReaction(
  rebound: boolean,
  resilience: number,
  ruleset: Ruleset,
): { stagger: Stagger; resilience: number } {
  const staggers = rebound && resilience <= PARRY_STAGGER_RESILIENCE;
  return staggers ? { stagger: ruleset.parryStagger, resilience: 0 } : { stagger: 'NONE', resilience };
}

/** The row that a fighter goes into when a melee parry lands in part 1 of a move that has a follow-up. */
export function parryFollowUp(
  { traits }: Pick<Fighter, 'traits'>,
  from: { move: number; part: number },
  huge: boolean,
  ruleset: Ruleset,
): { move: number; part: number } | null {
  const pair = traits?.parryFollowUps?.find((moves) => moves.includes(from.move));
  if (!pair || from.part !== 1) return null;
  const takesFirst = huge === (ruleset.hugeFollowUpVariant === 1);
  return { move: takesFirst ? pair[0] : pair[1], part: 2 };
}
