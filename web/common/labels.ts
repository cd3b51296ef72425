import type { Range, Window } from '../../client/index.ts';
import { shareText } from '../../core/timing.ts';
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

/** "1 use", "2–3 hits". */
export function countText(count: Range, noun: string): string {
  return `${figureText(count)} ${noun}${count.max === 1 ? '' : 's'}`;
}

/** A window as a short caption: "first quarter", "12% to 26%". */
export function windowCaption(window: Window): string {
  return shareText(window)
    .replace(/^the whole$/, 'throughout')
    .replace(/^the /, '');
}

export const RULES_LABELS = { ARTICLE: "The wiki's rules", GAME: "The game's scripts" };
