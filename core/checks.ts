export const STATUSES = ['PASS', 'FAIL', 'UNKNOWN'] as const;
export type Status = (typeof STATUSES)[number];

export const ANSWERS = ['YES', 'NO', 'UNCERTAIN'] as const;
export type Answer = (typeof ANSWERS)[number];

/** One condition of a rule, and how it came out. */
export interface Check<Code extends string = string> {
  code: Code;
  status: Status;
  detail: string;
  source: string;
}

export function statusOf(holds: boolean | null): Status {
  if (holds === null) return 'UNKNOWN';
  return holds ? 'PASS' : 'FAIL';
}

/** Any failure decides; short of one, anything unknown leaves the answer open. */
export function answerOf(anyFailed: boolean, anyUnknown: boolean): Answer {
  if (anyFailed) return 'NO';
  return anyUnknown ? 'UNCERTAIN' : 'YES';
}

/** The answer that the checks give, and the code of the first failed one, else of the first unknown one. */
export function verdictOf<Code extends string>(
  checks: readonly Pick<Check<Code>, 'code' | 'status'>[],
): { verdict: Answer; reason: Code | null } {
  const failed = checks.find((check) => check.status === 'FAIL');
  const unknown = checks.find((check) => check.status === 'UNKNOWN');
  return { verdict: answerOf(!!failed, !!unknown), reason: (failed ?? unknown)?.code ?? null };
}
