import { describe, expect, test } from 'vitest';
import { damage } from '../../resolvers/damage/damage.ts';
import { fight } from '../../resolvers/fights/index.ts';
import { describeWithTables, importedSnapshot } from '../support/game-tables.ts';
import { refusalOf, unworded } from './said.ts';

const exactly = (value) => ({ min: value, max: value });
const ask = (query, snapshot) =>
  unworded(fight, { hero: 'terrence', enemy: 'holy-father', level: 1, ...query }, snapshot);
const rowOf = (rows, number) => rows.find(({ move }) => move === number);

describe('expected damage', () => {
  test.each([
    ['terrence', 'holy-father', {}],
    ['viola', 'the-first-fallen-handel', { talents: 'all', bleeding: true }],
    ['norwood', 'dog', { critRate: 1000, talents: 'all' }],
  ])('of %s against %s weighs the plain hit and the critical by their odds', (hero, enemy, build) => {
    for (const { move, bearing, expectedDamage } of ask({ hero, enemy, ...build }).attacks) {
      const query = { attacker: hero, defender: enemy, move, bearing, ...build };
      const [plain, critical] = [false, true].map((each) => unworded(damage, { ...query, critical: each }));
      if (!plain.damage) continue;
      const mean = (1 - plain.critChance) * plain.damage.min + plain.critChance * critical.damage.min;
      expect(expectedDamage.min).toBeCloseTo(mean, 1);
    }
  });

  test("goes by the enemy's resistance to criticals, and is null where a rolled stat is unknown", () => {
    const bonusOn = (defender) =>
      unworded(damage, { attacker: 'terrence', move: 1, defender, critical: true }).parts[0].steps[0].multiplier - 1;
    expect(bonusOn('the-first-fallen-handel') / bonusOn('holy-father')).toBeCloseTo(0.6, 4);
    expect(rowOf(ask({ trophies: 'Hunting Claw' }).attacks, 1)).toMatchObject({
      damage: exactly(114),
      expectedDamage: null,
    });
  });
});

describe('damage over time', () => {
  const bleedOf = (move, query) => rowOf(ask({ hero: 'viola', attack: 100, ...query }).attacks, move).overTime;

  test("is Bleed from Viola's red bullets, which Snipe starts at once and Condemn draws out", () => {
    const tick = Math.ceil(((100 * 0.1 + 5) * 100) / (100 + 79));
    expect(bleedOf(1003)).toMatchObject([{ hits: 6, tick: exactly(tick), damage: { min: 10 * tick, max: 11 * tick } }]);
    expect(bleedOf(1003, { talents: 'Condemn:2' })).toMatchObject([{ seconds: 20 }]);
    expect(bleedOf(1002, { talents: 'all' })).toMatchObject([{ hits: 1, seconds: 8, tick: exactly(17) }]);
    expect([bleedOf(3), bleedOf(2003)]).toEqual([[], []]);
  });

  test("meets the hero's base resistance, and Casual softens it", () => {
    const tickOf = (query) =>
      ask({ enemy: 'poison-fiend', ...query }).threats.flatMap(({ overTime }) => overTime)[0].tick;
    expect(tickOf({ statuses: 'Antitoxin Potion' })).toEqual(tickOf({}));
    expect(tickOf({ poisonResistance: 200 }).max).toBeLessThan(tickOf({}).min);
    expect(tickOf({ casual: true }).max).toBe(Math.ceil(tickOf({}).max * 0.65));
  });
});

describeWithTables("a rolled trophy, with the game's tables", () => {
  test("spans its range, takes the player's own roll, and refuses one outside it", async () => {
    const snapshot = await importedSnapshot();
    const { roll } = snapshot.facts.trophies
      .find(({ name }) => name === 'Raw Gem Amulet')
      .bonuses.find(({ stat }) => stat === 'attack');
    const damageWith = (trophies) => rowOf(ask({ trophies }, snapshot).attacks, 1).damage;
    expect(damageWith(`Raw Gem Amulet:attack:${roll.max}`)).toEqual(exactly(damageWith('Raw Gem Amulet').max));
    expect(refusalOf(() => damageWith(`Raw Gem Amulet:attack:${roll.max + 1}`))).toEqual([
      'trophies',
      'build.refusal.roll',
    ]);
  });
});
