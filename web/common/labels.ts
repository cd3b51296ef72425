import type { Answer, Coverage } from '../../client/index.ts';
import { capitalised } from '../../core/wording.ts';

/** `PERFECT_GUARD` as "Perfect guard". */
export function labelOf(code: string): string {
  return capitalised(code.toLowerCase().replaceAll('_', ' '));
}

export function verdictLabel(verdict: Answer, coverage?: Coverage | null): string {
  return verdict === 'YES' && coverage === 'SOME' ? 'Some' : labelOf(verdict);
}

/** "17", or "0-14" where the facts give only bounds. */
export function boundsText({ atLeast, atMost }: { atLeast: number; atMost: number }): string {
  return atLeast === atMost ? `${atLeast}` : `${atLeast}-${atMost}`;
}
