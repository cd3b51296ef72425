import { patterns } from '../../core/patterns/patterns.ts';
import { defineRule, fraction, number } from './rule.ts';

/** The cases count ten thousand throws of the game's own dice. */
const TOLERANCE = 0.02;

export const PATTERN_RULES = {
  openers: defineRule(
    {
      fighter: number,
      phase: number,
      distance: number,
      angle: number,
      health: fraction,
      trials: number,
      started: number,
    },
    ({ fighter, phase, distance, angle, health }, facts) => {
      const { openers } = patterns(facts, { enemy: fighter, phase, distance, angle, health });
      const odds = openers.map(({ move, chance }) => [move, chance.min === chance.max ? chance.min : chance]);
      return { odds: Object.fromEntries(odds) };
    },
    { needs: 'builtIn', tolerance: TOLERANCE, flat: { marker: 'odds', expected: ['odds'] } },
  ),
};
