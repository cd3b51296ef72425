import type { Curve, Part } from '../../core/facts.ts';
import { headerOf } from '../sheets/headers.ts';
import { type Place, SheetError } from '../sheets/sheet-error.ts';
import { keyframes, type Stretch, WINDOW_KINDS, type WindowKind } from '../sheets/windows.ts';
import { NO_WINDOW } from './marks.ts';

export interface WindowCells {
  start: number | typeof NO_WINDOW | undefined;
  end: number | typeof NO_WINDOW | undefined;
  /** The parry curve's value at the start. */
  from: number | undefined;
}

/** The curve's window, if it is just one. */
export function onlyWindow(kind: WindowKind, curve: Curve | null): Stretch | undefined {
  const { from, to } = WINDOW_KINDS[kind];
  const [opening, closing, ...rest] = (curve ?? []).filter(([, value], index) => index > 0 || value > 0);
  if (!opening || opening[1] < from || rest.length > 0 || (closing && closing[1] !== to)) return undefined;
  return { start: opening[0], end: closing?.[0] ?? 1, from: opening[1] };
}

/** The curve that a row's cells give. An empty cell keeps that side of the window that the part has now. */
export function correctedCurve(row: Place, kind: WindowKind, cells: WindowCells, part: Part): Curve {
  const refuse = (side: 'Start' | 'End', problem: string): SheetError =>
    new SheetError({ ...row, column: headerOf(kind + side) }, problem);

  if (cells.start === NO_WINDOW || cells.end === NO_WINDOW) {
    if (![cells.start, cells.end, cells.from].some((cell) => typeof cell === 'number')) return [];
    throw refuse(cells.start === NO_WINDOW ? 'Start' : 'End', `"${NO_WINDOW}" can't go with a figure for that window`);
  }
  const current = onlyWindow(kind, part.curves[WINDOW_KINDS[kind].curve]);
  const start = cells.start ?? current?.start;
  const end = cells.end ?? current?.end;
  if (start === undefined) throw refuse('Start', 'the window needs a start as well');
  if (end === undefined) throw refuse('End', 'the window needs an end as well (1 if it stays open)');
  if (end <= start) {
    const side = cells.end === undefined ? 'Start' : 'End';
    throw refuse(side, `the window ends at ${end}, which is not after its start at ${start}`);
  }
  const from = kind === 'parryBox' ? (cells.from ?? (current?.from === 2 ? 2 : 1)) : undefined;
  return keyframes(kind, { start, end, from });
}
