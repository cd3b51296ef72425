import { heroSheet } from '../../builds/read.ts';
import type { Fighter, Talent } from '../../facts.ts';
import { memoize } from '../../memo.ts';
import { ownedAfter, type Path } from '../talent-paths.ts';
import { ANSWERS } from './answers.ts';
import { ATTACKS } from './attacks.ts';
import type { Baseline, Measure, WeighedGain } from './measure.ts';
import { SURVIVAL } from './survival.ts';

export type { WeighedGain };

const MEASURES = [ANSWERS, ATTACKS, SURVIVAL];

const measuresOf = memoize((hero: Fighter) =>
  memoize((talent: Talent) => MEASURES.filter((measure) => measure.reads(hero, talent))),
);

/** Whether any figure here counts the talent's effect. */
export function isModelled(hero: Fighter, talent: Talent): boolean {
  return measuresOf(hero)(talent).length > 0;
}

/** Gives a function that weighs what a path of talents adds to the baseline. */
export function appraiser(baseline: Baseline): (path: Path) => WeighedGain[] {
  const { facts, hero } = baseline;
  const { fighter, scores, loadout } = hero;
  const weigherOf = memoize((measure: Measure) => measure.from(baseline));
  return (path) => {
    const bought = [...new Set(path.map(({ talent }) => talent))];
    const after = heroSheet(facts, fighter, scores, { ...loadout, talents: ownedAfter(loadout.talents, path) });
    return MEASURES.flatMap((measure) => {
      const talents = bought.filter((talent) => measuresOf(fighter)(talent).includes(measure));
      return talents.length > 0 ? weigherOf(measure)(talents, after) : [];
    });
  };
}
