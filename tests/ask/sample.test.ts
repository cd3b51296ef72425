import { expect, it } from 'vitest';
import { GAME_TABLES, importedSnapshot } from '../support/game-tables.ts';
import { resultText, score } from './scoring.ts';

const file = process.env.RIPOSTE_QUESTIONS;

it.skipIf(!file || !GAME_TABLES)(
  'gets at least 90% of the labelled questions right, and misreads at most 2% (needs RIPOSTE_QUESTIONS and RIPOSTE_GAME_TABLES)',
  async () => {
    const { results, total, right, misread } = score(await importedSnapshot(), file);
    const misses = results
      .filter(({ result }) => result !== 'right')
      .map(resultText)
      .join('\n');
    expect(right / total, misses).toBeGreaterThanOrEqual(0.9);
    expect(misread / total, misses).toBeLessThanOrEqual(0.02);
  },
);
