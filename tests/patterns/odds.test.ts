import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isEnemy } from '../../core/lookup.ts';
import { bandsOf, openersAt, quietBeyond, sectorsOf } from '../../core/patterns/map.ts';
import { triggersOf } from '../../core/patterns/odds.ts';
import { patterns } from '../../core/patterns/patterns.ts';
import { sceneOf, stancesOf } from '../../core/patterns/scene.ts';
import { phasesIn } from '../../core/stats.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

const { facts } = builtInSnapshot();
const enemies = facts.fighters.filter(isEnemy);
const named = (slug) => enemies.find((enemy) => enemy.slug === slug);

/** The Dog, with a made-up AI. */
function oddsWith(rows, distance = 1, given = {}) {
  const enemy = { ...named('dog'), openers: rows.map((row, index) => ({ order: index + 1, chance: 100, ...row })) };
  const odds = openersAt(enemy, sceneOf(enemy, given), distance);
  return Object.fromEntries(
    odds.map(({ move, chance: { min, max } }) => [move.number, min === max ? min : [min, max]]),
  );
}

describe('the odds', () => {
  const group = (pick) => [
    { move: 1, group: 1, pick, weight: 3, distanceFrom: 5 },
    { move: 2, group: 1, pick, weight: 1 },
    { move: 3 },
  ];

  it.each([
    ['go down the rows in order', [{ move: 1, chance: 40 }, { move: 2 }, { move: 3 }], { 1: 0.4, 2: 0.6 }],
    [
      'share out what failed rolls leave',
      [
        { move: 1, chance: 50 },
        { move: 2, chance: 25 },
      ],
      { 1: 0.8, 2: 0.2 },
    ],
    ["pass on the portion of a group's row that can't start", group('ONCE'), { 2: 0.25, 3: 0.75 }],
    ['keep it in a group that circles', group('CIRCLE'), { 2: 1 }],
    ['leave reactions out', [{ move: 1, when: ['PLAYER_ATTACKING'] }, { move: 2 }], { 2: 1 }],
    [
      "range over what we can't see",
      [{ move: 1, chance: 30, onlyIf: ['x'] }, { move: 2 }],
      { 1: [0, 0.3], 2: [0.7, 1] },
    ],
    [
      'never take a clause as both true and false',
      [{ move: 1, onlyIf: ['x'] }, { move: 1, unless: ['x'] }, { move: 2 }],
      { 1: 1 },
    ],
  ])('%s', (_, rows, odds) => expect(oddsWith(rows)).toEqual(odds));

  it('include their bounds, but for the lower one of HP', () => {
    const rows = [{ move: 1, distanceTo: 5, angleTo: 45, hpAbove: 20, hpAtMost: 55 }];
    expect(oddsWith(rows, 5, { angle: 45, health: 0.55 })).toEqual({ 1: 1 });
    expect(oddsWith(rows, 5, { health: 0.2 })).toEqual({});
  });

  it('settle a side that is given', () => {
    const rows = [
      { move: 1, when: ['LEFT'] },
      { move: 2, when: ['RIGHT'] },
    ];
    expect(oddsWith(rows)).toEqual({ 1: [0, 1], 2: [0, 1] });
    expect(oddsWith(rows, 1, { side: 'RIGHT' })).toEqual({ 2: 1 });
  });
});

describe('for any enemy and moment', () => {
  const stages = enemies.flatMap((enemy) =>
    phasesIn(enemy, enemy.encounters?.[0].name).flatMap((phase) => {
      const stances = stancesOf(enemy, phase, enemy.encounters?.[0].name);
      return (stances.length > 0 ? stances : [undefined]).map((stance) => ({ enemy, phase, stance }));
    }),
  );
  const moments = fc.record({
    stage: fc.constantFrom(...stages),
    distance: fc.integer({ min: 0, max: 100 }).map((steps) => steps / 4),
    angle: fc.oneof(fc.integer({ min: 0, max: 180 }), fc.integer({ min: 0, max: 30 })),
    health: fc.integer({ min: 1, max: 20 }).map((steps) => steps / 20),
    truths: fc.func(fc.boolean()),
  });
  const always = (holds) => fc.assert(fc.property(moments, holds), { seed: 22, numRuns: 1500 });
  const sceneAt = ({ stage: { enemy, ...stage }, angle, health }) => sceneOf(enemy, { ...stage, angle, health });

  /** The enemy with each thing that we can't see decided one way. */
  function settled(enemy, truths) {
    const holds = (each) => (each === 'RIGHT' ? !truths('LEFT') : truths(each));
    const openers = enemy.openers?.map(({ when = [], onlyIf = [], unless = [], ...row }) => {
      const isOn = triggersOf({ when }).length === 0 && [...when, ...onlyIf].every(holds) && !unless.some(holds);
      return isOn ? row : { ...row, chance: 0 };
    });
    return { ...enemy, openers };
  }

  it('settled odds sum to 1 or are empty, and every range holds them', () =>
    always((moment) => {
      const [{ enemy }, scene] = [moment.stage, sceneAt(moment)];
      const exact = openersAt(settled(enemy, moment.truths), scene, moment.distance);
      if (exact.length > 0) expect(exact.reduce((sum, { chance }) => sum + chance.min, 0)).toBeCloseTo(1, 4);
      for (const ranges of [openersAt(enemy, scene, moment.distance), openersAt(enemy, scene)]) {
        for (const move of new Set([...exact, ...ranges].map((odds) => odds.move))) {
          const chanceIn = (all) => all.find((odds) => odds.move === move)?.chance ?? { min: 0, max: 0 };
          const { min, max } = chanceIn(ranges);
          expect(chanceIn(exact).min).toBeGreaterThanOrEqual(min);
          expect(chanceIn(exact).max).toBeLessThanOrEqual(max);
        }
      }
    }));

  it('the map has no gap, and gives the odds of each spot off its bounds', () =>
    always((moment) => {
      const [{ enemy }, scene] = [moment.stage, { ...sceneAt(moment), angle: Math.abs(moment.angle - 0.1) }];
      const distance = moment.distance + 0.01;
      const holding = (stretches, at) => stretches.filter(({ from, to }) => from < at && at < (to ?? Infinity));
      const spots = holding(sectorsOf(enemy, scene), scene.angle).flatMap(({ bands }) => holding(bands, distance));
      const figures = (openers) => openers.map(({ move, chance }) => [move?.number, chance]);
      expect(spots.map(({ openers }) => figures(openers))).toEqual([figures(openersAt(enemy, scene, distance))]);
    }));

  it.each(stages.map((stage) => [stage.enemy.slug, stage.phase, stage.stance, stage]))(
    "%s in phase %i (%s): what follows a part adds up, and nothing attacks where it's quiet",
    (slug, phase, stance, { enemy }) => {
      for (const { next } of patterns(facts, { enemy: enemy.id, phase, stance, distance: 3 }).followUps) {
        const total = (end) => next.reduce((sum, { chance }) => sum + chance[end], 0);
        expect(total('min'), slug).toBeLessThan(1.0001);
        expect(total('max'), slug).toBeGreaterThan(0.9999);
      }
      const quiet = quietBeyond(enemy, { phase }) ?? Infinity;
      const beyond = bandsOf(enemy, sceneOf(enemy, { phase, stance })).filter(({ to }) => (to ?? Infinity) > quiet);
      expect(beyond.flatMap(({ openers }) => openers).filter(({ move }) => move?.attacks ?? !move)).toEqual([]);
    },
  );
});
