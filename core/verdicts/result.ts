import { type Answer, answerOf, type Status } from '../checks.ts';
import type { Row } from '../lookup.ts';
import type { CheckRule, Option } from './mechanic.ts';
import type { Situation } from './situation.ts';

/** How some checks came out. A check that is in neither list has passed. */
export interface Result {
  failed: readonly CheckRule[];
  unknown: readonly CheckRule[];
}

const NO_CHECKS: readonly CheckRule[] = [];

export const PASSED: Result = { failed: NO_CHECKS, unknown: NO_CHECKS };

/** Runs the checks on one side: the defender's option, or the attacker's row. */
export function runChecks(
  checks: readonly CheckRule[],
  side: CheckRule['about'],
  situation: Situation,
  option: Option | null,
  row: Row | null,
): Result {
  let failed = NO_CHECKS;
  let unknown = NO_CHECKS;
  for (const check of checks) {
    const status = check.about === side ? check.status(situation, option, row) : 'PASS';
    if (status === 'FAIL') failed = failed.length === 0 ? [check] : [...failed, check];
    if (status === 'UNKNOWN') unknown = unknown.length === 0 ? [check] : [...unknown, check];
  }
  return failed === unknown ? PASSED : { failed, unknown };
}

export function answerFor({ failed, unknown }: Result): Answer {
  return answerOf(failed.length > 0, unknown.length > 0);
}

export function statusIn({ failed, unknown }: Result, check: CheckRule): Status {
  if (failed.includes(check)) return 'FAIL';
  return unknown.includes(check) ? 'UNKNOWN' : 'PASS';
}

/** Both sides together, in the order of `checks`. */
export function joined(checks: readonly CheckRule[], a: Result, b: Result): Result {
  if (a === PASSED) return b;
  if (b === PASSED) return a;
  const union = (one: readonly CheckRule[], other: readonly CheckRule[]): readonly CheckRule[] => {
    if (one.length === 0 || other.length === 0) return one.length === 0 ? other : one;
    return checks.filter((check) => one.includes(check) || other.includes(check));
  };
  return { failed: union(a.failed, b.failed), unknown: union(a.unknown, b.unknown) };
}

/** How far from a YES one result is, or two together: 0 for YES, 1 for UNCERTAIN, and one more for each failed check. */
export function distanceFromYes(a: Result, b = PASSED): number {
  return a === PASSED && b === PASSED ? 0 : 1 + a.failed.length + b.failed.length;
}
