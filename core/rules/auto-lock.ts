import { degreesOff } from './geometry.ts';

export const AUTO_LOCK_DISTANCE = 5;
const ANGLE_UP_CLOSE = 75;
const ANGLE_AT_FULL_DISTANCE = 30;

/** The cone narrows with distance. */
export function autoLockAngle(distance: number): number {
  return ANGLE_UP_CLOSE - ((ANGLE_UP_CLOSE - ANGLE_AT_FULL_DISTANCE) / AUTO_LOCK_DISTANCE) * distance;
}

/** The counter's range test. Both limits are strict, and what is left out is taken at its best. */
export function isInAutoLock(distance: number | undefined, bearing = 0): boolean {
  // With no offset at all there is no direction, and the game counts the angle as 90.
  if (distance === 0) return false;
  return (distance ?? 0) < AUTO_LOCK_DISTANCE && degreesOff(bearing) < autoLockAngle(distance ?? 0);
}
