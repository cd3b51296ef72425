import { type Fighter, type ProjectileKind, REFLECTABLE_KINDS } from '../facts.ts';
import type { Ruleset } from '../ruleset.ts';
import { type Point, pointToward } from './geometry.ts';
import { changeOwner } from './projectile.ts';

export const REFLECT_RANGE_METRES = 30;
export const PARABOLA = { launchAngle: 20, gravity: -15, landingMetres: 5 } as const;

export const RETURN_PATHS = ['TO_SHOOTER', 'BACK_ALONG_PATH', 'ARC_TO_SHOOTER', 'ARC_AHEAD'] as const;
export type ReturnPath = (typeof RETURN_PATHS)[number];

/** Whether the shooter's script switches reflection off for a shot of this kind. */
export function optsOut(shooter: Fighter, kind: ProjectileKind | null, ruleset: Ruleset): boolean {
  const opted = shooter.traits?.optsOut;
  return opted !== undefined && (opted === 'ALL' || opted === kind || ruleset.optOutCoversEveryShot);
}

export function isReflectableKind(kind: ProjectileKind): boolean {
  return REFLECTABLE_KINDS.some((reflectable) => reflectable === kind);
}

export function returnPath(kind: ProjectileKind, shooterAlive: boolean, ruleset: Ruleset): ReturnPath {
  if (kind === 'PARABOLIC' && !ruleset.parabolicShotReturnsToShooter) return 'ARC_AHEAD';
  if (!shooterAlive) return 'BACK_ALONG_PATH';
  return kind === 'PARABOLIC' ? 'ARC_TO_SHOOTER' : 'TO_SHOOTER';
}

export interface ReflectionScene {
  /** Where the shot set out, and where it met the box. */
  start: Point;
  contact: Point;
  shooterAim: Point;
  /** Degrees from +z toward +x. */
  parrierHeading: number;
}

/** The point that a reflected shot flies to. */
export function returnTarget(path: ReturnPath, { start, contact, shooterAim, parrierHeading }: ReflectionScene): Point {
  if (path === 'ARC_TO_SHOOTER') return shooterAim;
  if (path !== 'ARC_AHEAD')
    return pointToward(contact, path === 'TO_SHOOTER' ? shooterAim : start, REFLECT_RANGE_METRES);
  const heading = (parrierHeading * Math.PI) / 180;
  const ahead: Point = [contact[0] + Math.sin(heading), contact[1], contact[2] + Math.cos(heading)];
  return pointToward(contact, ahead, PARABOLA.landingMetres);
}

export interface Shot<Side> {
  owner: Side;
  /** Whose attack stat the shot's own row is applied to. */
  statsOf: Side;
}

export function reflectShot<Side>(shooter: Side, parrier: Side, ruleset: Ruleset): Shot<Side> {
  const shot: Shot<Side> = { owner: shooter, statsOf: shooter };
  return changeOwner(shot, parrier, ruleset.reflectedShotUsesStatsOf === 'PARRIER' ? { statsOf: parrier } : {});
}

/** Whether the last of a fighter's reflections, given in seconds and in order, completes the streak. */
export function completesStreak({ traits }: Fighter, times: readonly number[]): boolean {
  const streak = traits?.reflectionStreak;
  if (!streak) return false;
  const [first, last] = [times.at(-streak.reflections), times.at(-1)];
  return first !== undefined && last !== undefined && last - first <= streak.seconds + 1e-9;
}
