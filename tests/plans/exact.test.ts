import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readBuild } from '../../core/builds/read.ts';
import { ATTRIBUTES } from '../../core/facts.ts';
import { opponentOf } from '../../core/fights/opponent.ts';
import { bossesOf, playableHeroes } from '../../core/lookup.ts';
import { figuresOf, headlineOf } from '../../core/plans/figures.ts';
import { plan } from '../../core/plans/plan.ts';
import { GOALS } from '../../core/plans/types.ts';
import { describeWithTables, importedSnapshot } from '../support/game-tables.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

/** Debris, rubble and crystal, from +0 to each enhancement. */
const COSTS = [
  [0, 0, 0],
  [1, 0, 0],
  [3, 0, 0],
  [3, 1, 0],
  [3, 3, 0],
  [3, 3, 1],
];

function spreads(scores, points, names = ATTRIBUTES) {
  const [name, ...rest] = names;
  if (rest.length === 0) return [{ ...scores, [name]: scores[name] + points }];
  return Array.from({ length: points + 1 }, (_, spent) =>
    spreads({ ...scores, [name]: scores[name] + spent }, points - spent, rest),
  ).flat();
}

/** Every way to take none or one from each list. */
function picks([first, ...rest]) {
  return first ? picks(rest).flatMap((others) => [others, ...first.map((each) => [each, ...others])]) : [[]];
}

function worthOf(goal, { expectedDamage, hardestHit }, hp) {
  const [damage, survival] = [expectedDamage?.min || 1, hardestHit ? hp.min / hardestHit.max : 1];
  return { DAMAGE: damage, SURVIVAL: survival, BALANCED: damage * survival }[goal];
}

function expectTrueBest(facts, { hero, enemy, goal, points, extra }, query, kits) {
  const floor = { ...hero.attributes, strength: hero.attributes.strength + extra };
  const level = 1 + extra + points;
  const planned = plan(facts, { hero: hero.id, against: enemy.id, goal, level, ...floor, ...query });
  const opponent = opponentOf(facts, enemy, {});
  const worth = (scores, trophies) => {
    const sheet = readBuild(facts, hero, { ...scores, trophies, health: query.health });
    const figures = figuresOf(sheet, opponent, headlineOf(sheet, opponent, planned.attack.move));
    return worthOf(goal, figures, sheet.stats.hp);
  };
  const wearable = kits.filter((trophies) => {
    try {
      return readBuild(facts, hero, { trophies });
    } catch {
      return false;
    }
  });
  const most = Math.max(...spreads(floor, points).flatMap((scores) => wearable.map((kit) => worth(scores, kit))));
  const [best] = planned.results;
  const entries = best.trophies.map(({ entry }) => entry);
  expect(planned.optimal).toBe(true);
  expect(worth(best.attributes, entries) / most).toBeCloseTo(1, 8);
}

function cases(facts, mostPoints) {
  return fc.record({
    hero: fc.constantFrom(...playableHeroes(facts).filter(({ attributes }) => attributes)),
    enemy: fc.constantFrom(...bossesOf(facts)),
    goal: fc.constantFrom(...GOALS),
    points: fc.integer({ min: 0, max: mostPoints }),
    extra: fc.integer({ min: 0, max: 25 }),
  });
}

function matchesBruteForce(snapshotOf, numRuns) {
  const options = { seed: 23, numRuns, endOnFailure: true };
  const fixed = (facts) => facts.trophies.filter(({ bonuses }) => bonuses.every(({ values }) => values.length > 0));

  test('the best plan for owned trophies is that of brute force', async () => {
    const { facts } = await snapshotOf();
    const trophies = fc.shuffledSubarray(fixed(facts), { minLength: 5, maxLength: 5 });
    const property = fc.property(cases(facts, 2), trophies, fc.constantFrom(1, 0.4), (each, chosen, health) => {
      const owned = chosen.map(({ id, maxPlus }) => `${id}:${id % (maxPlus + 1)}`);
      expectTrueBest(facts, each, { owned, health }, picks(owned.map((entry) => [entry])));
    });
    fc.assert(property, options);
  });

  test('so is it when the bonuses and rolls are fractions', async () => {
    const { facts: whole } = await snapshotOf();
    const stats = ['attack', 'defence', 'hp', 'vsBeast', 'vsSendril'];
    const higgins = bossesOf(whole).find(({ slug }) => slug === 'proxy-higgins');
    const bonus = fc.record({ stat: fc.constantFrom(...stats), tenths: fc.nat(39), isRolled: fc.boolean() });
    const bonusOf = ({ stat, tenths, isRolled }) => {
      const value = tenths / 10 + 20;
      return isRolled ? { stat, values: [], roll: { min: value, max: 99 } } : { stat, values: [value], roll: null };
    };
    const bonuses = fc.uniqueArray(bonus, { selector: ({ stat }) => stat, minLength: 4 });
    const property = fc.property(cases(whole, 1), fc.array(bonuses, { minLength: 4, maxLength: 4 }), (each, lists) => {
      const trophies = lists.map((list, index) => ({
        ...whole.trophies[index],
        category: 'SCARS',
        maxPlus: 0,
        bonuses: list.map(bonusOf),
      }));
      const owned = trophies.map(({ id }) => String(id));
      expectTrueBest({ ...whole, trophies }, { ...each, enemy: higgins }, { owned }, picks(owned.map((id) => [id])));
    });
    fc.assert(property, options);
  });

  test("so is it with a player's own rolls", async () => {
    const { facts } = await snapshotOf();
    const rolled = facts.trophies.filter(({ bonuses }) => bonuses.every(({ values }) => values.length === 0));
    const trophies = fc.shuffledSubarray(rolled, { minLength: 5, maxLength: 5 });
    const property = fc.property(cases(facts, 1), trophies, fc.nat(15), (each, chosen, luck) => {
      const owned = chosen.map(({ id, bonuses }) =>
        [id, ...bonuses.flatMap(({ stat, roll }) => [stat, (roll?.min ?? 30) + luck])].join(':'),
      );
      expectTrueBest(facts, each, { owned }, picks(owned.map((entry) => [entry])));
    });
    fc.assert(property, options);
  });

  test('so is the best way to spend more points', async () => {
    const { facts } = await snapshotOf();
    const property = fc.property(cases(facts, 6), (each) => expectTrueBest(facts, each, { owned: 'none' }, [[]]));
    fc.assert(property, options);
  });

  test('so is the best way to share the stones', async () => {
    const { facts: whole } = await snapshotOf();
    const lasting = fixed(whole).filter(({ effect }) => effect?.type !== 114);
    const trophies = fc.shuffledSubarray(lasting, { minLength: 4, maxLength: 4 });
    const stocks = fc.tuple(fc.nat(7), fc.nat(4), fc.nat(1));
    const property = fc.property(cases(whole, 0), trophies, stocks, (each, chosen, stock) => {
      const [BLACKWATER_DEBRIS, BLACKWATER_RUBBLE, BLACKWATER_CRYSTAL] = stock;
      const upgradeStones = { BLACKWATER_DEBRIS, BLACKWATER_RUBBLE, BLACKWATER_CRYSTAL };
      const source = { chapter: 1, firstFight: whole.storyFights[0].fight, how: 'PICKUP', needsLuck: false };
      const facts = {
        ...whole,
        storyFights: whole.storyFights.map((fight) => ({ ...fight, upgradeStones })),
        trophySources: chosen.map(({ id }) => ({ ...source, trophy: id })),
      };
      const kits = picks(chosen.map(({ id, maxPlus }) => COSTS.slice(0, maxPlus + 1).map((_, plus) => [id, plus])))
        .filter((kit) =>
          stock.every((count, stone) => kit.reduce((sum, [, plus]) => sum + COSTS[plus][stone], 0) <= count),
        )
        .map((kit) => kit.map((entry) => entry.join(':')));
      expectTrueBest(facts, each, {}, kits);
    });
    fc.assert(property, options);
  });
}

const RUNS = 8;

matchesBruteForce(builtInSnapshot, RUNS);
describeWithTables("with the game's tables", () => matchesBruteForce(importedSnapshot, RUNS));
