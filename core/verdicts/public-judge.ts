import type { Facts } from '../facts.ts';
import { judge as judgePlainly, type Judgement as Plain } from './judge.ts';
import type { VerdictQuery } from './types.ts';

export interface Judgement extends Plain {
  /** @deprecated Read `result`. This has a bit for each failed check by its position, and 8 above it for an unknown one. */
  marks: number;
}

/** A verdict without its sentences, which is many times quicker. Throws `InputError`. */
export function judge(facts: Facts, query: VerdictQuery): Judgement {
  const judgement = judgePlainly(facts, query) as Judgement;
  const { rules, result } = judgement;
  judgement.marks = 0;
  for (const check of result.failed) judgement.marks |= 1 << rules.checks.indexOf(check);
  for (const check of result.unknown) judgement.marks |= 256 << rules.checks.indexOf(check);
  return judgement;
}
