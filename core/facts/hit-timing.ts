import { curveValue, windowsAbove, withinAnimation } from '../curves.ts';
import type { Curve, Keyframe } from './common.ts';
import type { HitTiming, Interval } from './moves.ts';

// How the game turns a part's config and animation curves into the moments at which it acts.

/** What a fighter's config says of one part. */
export interface AttackSetup {
  damage: 'NONE' | 'INSTANT' | 'PER_SECOND';
  /** What carries the attack box. A `HAND` box opens only while the `hand` curve names a hand. */
  box: 'NONE' | 'SKILL' | 'HAND';
  /** The collider is a cube, a sphere or a capsule, not a point or nothing. */
  hasVolume: boolean;
  recovers?: boolean;
}

export type AttackCurves = Record<
  'trigger' | 'hand' | 'armour' | 'exit' | 'runExit' | 'comboStart' | 'comboEnd',
  Curve
>;

/** Backstab and Execution. */
const STRIKING_MOVES = [107, 108];
const BOXLESS_MOVES = [103, 104, 112, 113, ...STRIKING_MOVES];

export function hitTiming(move: number, setup: AttackSetup, curves: AttackCurves): HitTiming {
  const comboStart = labelTime(curves.comboStart);
  return {
    active: setup.hasVolume && !BOXLESS_MOVES.includes(move) ? boxOpenings(setup, curves) : [],
    strikes: STRIKING_MOVES.includes(move) ? rises(curves.trigger).map(([time]) => time) : [],
    armour: windowsAbove(curves.armour).map(withinAnimation),
    exit: labelTime(curves.exit),
    runExit: curves.runExit.find(([, value]) => value > 0)?.[0] ?? null,
    combo: comboStart === null ? null : { start: comboStart, end: labelTime(curves.comboEnd) ?? 1 },
    recovers: setup.recovers ?? false,
  };
}

/** Whether the part can't hurt. It is `null` for one with a trigger and no box: only the scripts tell if that shoots. */
export function harmlessByTiming(
  { damage }: AttackSetup,
  { trigger }: AttackCurves,
  timing: HitTiming,
): boolean | null {
  if (damage === 'NONE') return true;
  if (timing.active.length > 0 || timing.strikes.length > 0) return false;
  return rises(trigger).length === 0 ? true : null;
}

/** The trigger is a ratchet: it acts only when it passes its highest value so far. */
function rises(trigger: Curve): Keyframe[] {
  const found: Keyframe[] = [];
  for (const keyframe of trigger) if (keyframe[1] > (found.at(-1)?.[1] ?? 0)) found.push(keyframe);
  return found;
}

/** An odd rise opens the box, which stays open until the next rise. */
function boxOpenings({ box }: AttackSetup, { trigger, hand }: AttackCurves): Interval[] {
  return rises(trigger).flatMap(([start, value], index, all) => {
    const hasBox = box === 'SKILL' || (box === 'HAND' && curveValue(hand, start) > 0);
    return value % 2 === 1 && hasBox ? [{ start, end: all[index + 1]?.[0] ?? 1 }] : [];
  });
}

/** These curves hold labels, not levels. Label 1 is the one that a move uses unless its follow-up names another. */
function labelTime(curve: Curve): number | null {
  return curve.find(([, value]) => value === 1)?.[0] ?? null;
}
