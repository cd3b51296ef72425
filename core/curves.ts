import type { Curve } from './facts.ts';

/** A stretch of time that includes its start and excludes its end. One that never closes ends at `Infinity`. */
export interface Window {
  start: number;
  end: number;
}

/** To three decimals, which is as fine as the game's keyframes go. */
export function rounded(value: number): number {
  return Math.round(value * 1000) / 1000;
}

export function isWithin(window: Window, time: number): boolean {
  return time >= window.start && time < window.end;
}

export function windowAt(windows: readonly Window[], time: number): Window | undefined {
  for (const window of windows) if (isWithin(window, time)) return window;
  return undefined;
}

/** The window as answers show it: one that runs to the end of the animation ends at 1. */
export function withinAnimation({ start, end }: Window): Window {
  return { start, end: Math.min(end, 1) };
}

export function widthOf({ start, end }: Window): number {
  // Rounded, so that equal widths tie whatever their start.
  return Math.round((Math.min(end, 1) - start) * 1e6) / 1e6;
}

/** The game reads a curve as steps: the value of the last keyframe at or before `time`, and 0 before the first. */
export function curveValue(curve: Curve, time: number): number {
  return curve.findLast(([keyTime]) => keyTime <= time)?.[1] ?? 0;
}

/** The stretches in which the curve's value is above `level`. */
export function windowsAbove(curve: Curve, level = 0): Window[] {
  return joinWindows(
    curve.map(([start, value], index) => ({ start, end: value > level ? (curve[index + 1]?.[0] ?? Infinity) : start })),
  );
}

/** The stretches that lie in both lists of windows, each in time order. */
export function overlapOf(these: readonly Window[], those: readonly Window[]): Window[] {
  return joinWindows(
    these.flatMap((one) =>
      those.map(({ start, end }) => ({ start: Math.max(one.start, start), end: Math.min(one.end, end) })),
    ),
  );
}

/** Drops the empty ones of windows in time order, and joins those that touch. */
export function joinWindows(windows: readonly Window[]): Window[] {
  const joined: Window[] = [];
  for (const { start, end } of windows) {
    if (end <= start || start > 1) continue;
    const last = joined.at(-1);
    if (last?.end === start) last.end = end;
    else joined.push({ start, end });
  }
  return joined;
}
