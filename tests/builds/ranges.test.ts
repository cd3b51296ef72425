import fc from 'fast-check';
import { expect, test } from 'vitest';
import { grownStat } from '../../core/builds/growth.ts';
import { build } from '../../core/builds/index.ts';
import { InputError } from '../../core/errors.ts';
import { ATTRIBUTES, STAT_NAMES } from '../../core/facts.ts';
import { playableHeroes } from '../../core/lookup.ts';
import { describeWithTables, importedSnapshot } from '../support/game-tables.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

const SCORES = Array.from({ length: 99 }, (_, index) => index + 1);
const holds = (range, truth) => range.min <= truth.min && truth.max <= range.max;
const flattened = ({ resistances, raceBonus, ...plain }) => ({ ...plain, ...resistances, ...raceBonus });

/** The scores at which a curve lies furthest above and below the straight line between the wiki's scores. */
function worstScores(sparse, full) {
  const error = (score) => {
    const [below, above] = [sparse.findLast(([at]) => at <= score), sparse.find(([at]) => at >= score)];
    const line = below[1] + ((above[1] - below[1]) * (score - below[0])) / (above[0] - below[0] || 1);
    return full[score - 1][1] - Math.round(line);
  };
  const ranked = SCORES.toSorted((a, b) => error(a) - error(b));
  return [ranked[0], ranked.at(-1)];
}

describeWithTables("on the built-in facts, each true stat lies in Riposte's range", () => {
  test('at every score of each attribute, with the others at the start and at their least favourable', async () => {
    const [built, { facts: real }] = [builtInSnapshot().facts, await importedSnapshot()];
    const misses = [];
    for (const [index, hero] of playableHeroes(built).entries()) {
      // Without its published stats, so that the truth comes from the tables alone.
      const truly = { ...playableHeroes(real)[index], stats: [] };
      for (const stat of STAT_NAMES.filter((name) => built.attributeCurves[name])) {
        const worst = worstScores(built.attributeCurves[stat], real.attributeCurves[stat]);
        const others = [
          hero.attributes,
          ...worst.map((score) => Object.fromEntries(ATTRIBUTES.map((name) => [name, score]))),
        ];
        const builds = others.flatMap((rest) =>
          ATTRIBUTES.flatMap((name) => SCORES.map((score) => ({ ...rest, [name]: score }))),
        );
        for (const scores of builds) {
          const [range, truth] = [grownStat(built, hero, scores, stat), grownStat(real, truly, scores, stat)];
          if (truth.min !== truth.max || !holds(range, truth)) misses.push([hero.name, stat, scores, range, truth]);
        }
      }
    }
    expect(misses.slice(0, 3)).toEqual([]);
  });

  test('for whole builds, with talents, trophies and statuses', async () => {
    const [built, { facts: real }] = [builtInSnapshot().facts, await importedSnapshot()];
    const trophy = fc.tuple(fc.constantFrom(...built.trophies), fc.nat(5));
    const query = fc.record({
      hero: fc.constantFrom(...playableHeroes(built).map(({ id }) => id)),
      ...Object.fromEntries(ATTRIBUTES.map((name) => [name, fc.constantFrom(...SCORES)])),
      hypothetical: fc.constant(true),
      talents: fc.constantFrom('starting', 'all'),
      trophies: fc.array(
        trophy.map(([{ id, maxPlus }, plus]) => `${id}:${Math.min(plus, maxPlus)}`),
        { maxLength: 3 },
      ),
      statuses: fc.array(fc.constantFrom(...built.statuses.map(({ id }) => id)), { maxLength: 2 }),
      casual: fc.boolean(),
      abnormal: fc.boolean(),
    });
    let compared = 0;
    for (const fields of fc.sample(query, { seed: 12, numRuns: 1500 })) {
      let truth;
      try {
        truth = flattened(build(real, fields).stats);
      } catch (error) {
        if (error instanceof InputError) continue;
        throw error;
      }
      // A rolled trophy's stat is unknown before an import, and so has no range.
      const known = Object.entries(flattened(build(built, fields).stats)).filter(([, range]) => range);
      expect([fields, known.filter(([stat, range]) => !holds(range, truth[stat]))]).toEqual([fields, []]);
      compared += known.length;
    }
    expect(compared).toBeGreaterThan(20_000);
  });
});
