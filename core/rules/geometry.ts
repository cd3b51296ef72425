/** `[x, y, z]` in metres, with y up. */
export type Point = readonly [x: number, y: number, z: number];

/** How far an angle in degrees is from straight ahead, either way: 0 to 180. */
export function degreesOff(angle: number): number {
  const turned = Math.abs(angle) % 360;
  return turned > 180 ? 360 - turned : turned;
}

/** Exactly 90 degrees is still in front. */
export function isBehind(bearing: number): boolean {
  return degreesOff(bearing) > 90;
}

/** The point `distance` metres from `from`, in the direction of `toward`. */
export function pointToward(from: Point, toward: Point, distance: number): Point {
  const [x, y, z] = [toward[0] - from[0], toward[1] - from[1], toward[2] - from[2]];
  const scale = distance / (Math.hypot(x, y, z) || 1);
  return [from[0] + x * scale, from[1] + y * scale, from[2] + z * scale];
}
