import type { Curve, CurveKind, PartFacts } from '../../core/facts.ts';

/** The windows that a sheet can give: the curve of each, and the curve's value at the start and at the end. */
export const WINDOW_KINDS = {
  counter: { curve: 'counter', from: 1, to: 0 },
  parryBox: { curve: 'parry', from: 1, to: 4 },
  beatBack: { curve: 'beatBack', from: 1, to: 0 },
  perfectGuard: { curve: 'defence', from: 2, to: 1 },
  dodge: { curve: 'invulnerable', from: 1, to: 0 },
} as const satisfies Record<string, { curve: CurveKind; from: number; to: number }>;

export type WindowKind = keyof typeof WINDOW_KINDS;

/** What having a window says about a part. */
export const IMPLIED_BY_WINDOW: Partial<Record<WindowKind, Partial<PartFacts>>> = {
  beatBack: { beatsBack: true },
  perfectGuard: { stance: 'DEFENCE' },
};

export interface Stretch {
  start: number;
  end: number;
  from?: number | undefined;
  to?: number | undefined;
}

/** A window that ends at 1 stays open, so it gets no closing keyframe. A parry curve needs one to say where it leads. */
export function keyframes(kind: WindowKind, { start, end, from, to }: Stretch): Curve {
  const opening = [start, from ?? WINDOW_KINDS[kind].from] as const;
  return end === 1 && kind !== 'parryBox' ? [opening] : [opening, [end, to ?? WINDOW_KINDS[kind].to]];
}
