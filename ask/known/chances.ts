import { isUnknown, liveItems } from '../reading/items.ts';
import type { Reading } from '../reading/read.ts';
import type { Nearest } from './nearest.ts';

// How likely a reading is to give a useful answer. The weights are logistic regressions on about 1,500 model-judged
// questions that neither the classifier nor the index had seen.

const logistic = (odds: number): number => 1 / (1 + Math.exp(-odds));

export function chanceOfKnown({ likeness, plainness }: Nearest): number {
  return logistic(15.2 * likeness - 3.4 * plainness - 1.6);
}

export function chanceOfOwn({ score, clues, tips }: Reading, { plainness }: Nearest): number {
  const signs = 0.7 * Number(clues.enemy !== undefined) + 1.7 * Number(tips.length > 0);
  return logistic(
    4 * plainness +
      2.2 * Math.min(score, 1) -
      0.4 * Math.min(liveItems(clues.items).filter(isUnknown).length, 2) +
      signs -
      1.1,
  );
}
