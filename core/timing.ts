import { type Message, message } from '../messages/message.ts';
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
  [1 / 10, 'TENTH'],
  [1 / 5, 'FIFTH'],
  [1 / 4, 'QUARTER'],
  [1 / 3, 'THIRD'],
  [1 / 2, 'HALF'],
  [2 / 3, 'TWO_THIRDS'],
  [3 / 4, 'THREE_QUARTERS'],
] as const;

/** A share goes by a name that is within a tenth of its size. */
const NEAR = 0.1;
/** A window that opens later than this needs the move started ahead of time. */
const LATE = 0.2;

/** A window in words: "the first quarter", "the last 88%", "12% to 26%". A caption has no "the". */
export function shareSaid({ start, end }: Window, form: 'share' | 'shareCaption' = 'share'): Message {
  const share = Math.min(end, 1) - start;
  const name = SHARES.find(([size]) => Math.abs(size - share) <= Math.min(size, 1 / 3) * NEAR)?.[1];
  const place = start === 0 ? (end >= 1 ? 'WHOLE' : 'FIRST') : end >= 1 ? 'LAST' : 'MIDDLE';
  return message(`term.${form}`, { place, size: message('term.size', { name, share }), start, end });
}

export function shareText(window: Window): string {
  return String(shareSaid(window));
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
