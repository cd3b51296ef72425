import type { Range } from '../../client/index.ts';
import { capitalised } from '../../core/wording.ts';

/** `PERFECT_GUARD` as "Perfect guard". */
export function labelOf(code: string): string {
  return capitalised(code.toLowerCase().replaceAll('_', ' '));
}

/** "1,337", or "30–136" where the facts give only bounds. */
export function figureText({ min, max }: Range, decimals = 0): string {
  const [low, high] = [min, max].map((value) => value.toLocaleString('en', { maximumFractionDigits: decimals }));
  return low === high ? `${low}` : `${low}–${high}`;
}

export function boundsText({ atLeast, atMost }: { atLeast: number; atMost: number }): string {
  return figureText({ min: atLeast, max: atMost });
}

export const RULES_LABELS = { ARTICLE: "The wiki's rules", GAME: "The game's scripts" };
