import { type Message, message, sentence } from '../messages/message.ts';
import { rounded, type Window } from './curves.ts';
import type { Fighter, Range } from './facts.ts';
import { DODGE_MOVE, type Row } from './lookup.ts';
import type { Timing } from './shapes.ts';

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

function spanSaid({ min, max }: Range): Message | number {
  return min === max ? min : message('timing.span', { min, max });
}

function framesOf({ min, max }: Range, perSecond: number): Range {
  const first = Math.ceil(rounded(min * perSecond));
  return { min: first, max: Math.max(first, Math.floor(rounded(max * perSecond))) };
}

/** When to press, as a clause. Without figures it says only about how early. */
export function whenToPress(
  fighter: Fighter,
  { move, part }: Row,
  window: Window,
  figures?: Omit<Timing, 'text'>,
): Message {
  const { start, end } = window;
  const { seconds, frames } = figures ?? {};
  return message('timing.whenToPress', {
    fighter,
    move,
    part: part.number,
    share: shareSaid(window),
    isMiddle: start > 0 && end < 1,
    isHero: fighter.playable,
    isDodge: move.number === DODGE_MOVE,
    isPressed: fighter.playable && part.number === 1,
    lead: seconds ? 'SECONDS' : start === 0 ? 'JUST' : start < LATE ? 'MOMENT' : 'WELL',
    seconds: seconds ? spanSaid(seconds) : 0,
    frames: frames && message('timing.frames', { at30: spanSaid(frames.at30), at60: spanSaid(frames.at60) }),
  });
}

/** When to start a row so that a hit lands in its window. `duration` is the length of the row in seconds. */
export function timingOf(fighter: Fighter, row: Row, window: Window, duration = row.part.duration): Timing {
  if (!duration) return { text: sentence(whenToPress(fighter, row, window)), seconds: null, frames: null };
  const seconds = { min: rounded(window.start * duration), max: rounded(Math.min(window.end, 1) * duration) };
  const frames = { at30: framesOf(seconds, 30), at60: framesOf(seconds, 60) };
  return { text: sentence(whenToPress(fighter, row, window, { seconds, frames })), seconds, frames };
}
