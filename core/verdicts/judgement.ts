import type { Answer } from '../checks.ts';
import type { Mechanic } from '../mechanics.ts';
import type { Answerable, PartVerdict } from '../shapes.ts';
import type { MechanicRules, Pair } from './mechanic.ts';
import type { Result } from './result.ts';
import type { CheckCode, Coverage } from './types.ts';

/** A verdict without its sentences, and the record that they are written from. */
export interface Judgement extends Pair {
  mechanic: Mechanic;
  verdict: Answer;
  chance: number | null;
  coverage: Coverage;
  reason: CheckCode | null;
  answerable: Answerable;
  parts: PartVerdict[];
  rules: MechanicRules;
  result: Result;
  /** What each ruleset says by itself, where both are weighed and they differ. */
  sides: Sides | null;
}

export interface Sides {
  game: Judgement;
  article: Judgement;
  /** Whether the scripts are in doubt too, so that they count for no more than the article. */
  isInconclusive: boolean;
}

export function coverageOf(verdict: Answer, { atLeast, of }: Answerable): Coverage {
  if (verdict === 'YES') return atLeast === of ? 'ALL' : 'SOME';
  return verdict === 'NO' ? 'NONE' : 'UNKNOWN';
}
