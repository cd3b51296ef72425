import { type Answer, answerOf, type Status } from '../checks.ts';

/**
 * How a mechanic's checks came out, packed into one number so that thousands of pairs of rows can be ranked quickly:
 * a bit for each failed check by its position, and above those a bit for each unknown one. `|` joins two sets.
 */
export type Marks = number;

const MAX_CHECKS = 8;
const FAILED = (1 << MAX_CHECKS) - 1;

export const ALL_PASS: Marks = 0;

export function mark(position: number, status: Status): Marks {
  if (status === 'PASS') return ALL_PASS;
  return 1 << (status === 'FAIL' ? position : position + MAX_CHECKS);
}

export function statusAt(marks: Marks, position: number): Status {
  if (marks & mark(position, 'FAIL')) return 'FAIL';
  return marks & mark(position, 'UNKNOWN') ? 'UNKNOWN' : 'PASS';
}

export function answerFor(marks: Marks): Answer {
  return answerOf((marks & FAILED) !== 0, marks !== ALL_PASS);
}

/** The position of the first failed check, else of the first unknown one; -1 when all pass. */
export function decidingPosition(marks: Marks): number {
  return marks === ALL_PASS ? -1 : (31 - Math.clz32(marks & -marks)) % MAX_CHECKS;
}

/** Turns the first unknown check into a failure. */
export function failFirstUnknown(marks: Marks): Marks {
  const position = decidingPosition(marks);
  return (marks & ~mark(position, 'UNKNOWN')) | mark(position, 'FAIL');
}

/** Lower is better: YES, then UNCERTAIN, then NO by how many checks fail. */
export function penaltyOf(marks: Marks): number {
  if (marks === ALL_PASS) return 0;
  let penalty = 1;
  for (let failed = marks & FAILED; failed !== 0; failed &= failed - 1) penalty++;
  return penalty;
}
