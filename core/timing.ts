import type { Window } from './curves.ts';
import type { Fighter, Range } from './facts.ts';
import { DODGE_MOVE, type Row } from './lookup.ts';
import { possessiveOf, rounded } from './wording.ts';

/** When to press. */
export interface Timing {
  text: string;
  /** How long before it lands. It is `null` while the length of the animation is unknown. */
  seconds: Range | null;
  /** The same in whole frames, at 30 and at 60 a second. */
  frames: { at30: Range; at60: Range } | null;
}

const SHARES = [
  [1 / 10, 'tenth'],
  [1 / 5, 'fifth'],
  [1 / 4, 'quarter'],
  [1 / 3, 'third'],
  [1 / 2, 'half'],
  [2 / 3, 'two thirds'],
  [3 / 4, 'three quarters'],
] as const;

/** A share goes by a name that is within a tenth of its size. */
const NEAR = 0.1;
/** A window that opens later than this needs the move started ahead of time. */
const LATE = 0.2;

function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

function shareName(share: number): string {
  const named = SHARES.find(([size]) => Math.abs(size - share) <= Math.min(size, 1 / 3) * NEAR);
  return named?.[1] ?? percent(share);
}

/** A window in words, to stand before "of the move": "the first quarter", "the last 88%", "12% to 26%". */
export function shareText({ start, end }: Window): string {
  if (start === 0) return end >= 1 ? 'the whole' : `the first ${shareName(end)}`;
  return end >= 1 ? `the last ${shareName(1 - start)}` : `${percent(start)} to ${percent(end)}`;
}

function spanText({ min, max }: Range): string {
  return min === max ? `${min}` : `${min} to ${max}`;
}

function framesOf({ min, max }: Range, perSecond: number): Range {
  const first = Math.ceil(rounded(min * perSecond));
  return { min: first, max: Math.max(first, Math.floor(rounded(max * perSecond))) };
}

function animationText(fighter: Fighter, { move, part }: Row): string {
  const name = `${fighter.playable ? 'your' : possessiveOf(fighter)} ${move.number === DODGE_MOVE ? 'dodge' : move.name}`;
  return part.number === 1 ? name : `part ${part.number} of ${name}`;
}

/** When to start a row so that a hit lands in its window. `duration` is the length of the row in seconds. */
export function timingOf(fighter: Fighter, row: Row, window: Window, duration = row.part.duration): Timing {
  const { start, end } = window;
  const where = start > 0 && end < 1 ? `${shareText(window)} of the way through` : `in ${shareText(window)} of`;
  const act = fighter.playable && row.part.number === 1 ? 'press' : 'start that';
  const rule = `The hit must land ${where} ${animationText(fighter, row)}, so ${act}`;
  if (!duration) {
    const lead = start === 0 ? 'just' : start < LATE ? 'a moment' : 'well';
    return { text: `${rule} ${lead} before it lands.`, seconds: null, frames: null };
  }
  const seconds = { min: rounded(start * duration), max: rounded(Math.min(end, 1) * duration) };
  const frames = { at30: framesOf(seconds, 30), at60: framesOf(seconds, 60) };
  const counts = `${spanText(frames.at30)} frames at 30 a second, ${spanText(frames.at60)} at 60`;
  return { text: `${rule} ${spanText(seconds)} s before it lands (${counts}).`, seconds, frames };
}
