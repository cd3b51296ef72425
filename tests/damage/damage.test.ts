import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { damage } from '../../resolvers/damage/damage.ts';
import { askCounter, askDamage, BASIC_SWING } from '../article/questions.ts';
import { argsOf, idsIn, unworded } from '../fights/said.ts';
import { startServer } from '../support/server.ts';
import { snapshotWith } from '../verdicts/support.ts';

const exactly = (value) => ({ min: value, max: value });
const LIGHT = { attacker: 'terrence', move: 1, defender: 'club-fiend' };
const STAB = { attacker: 'holy-father', move: 1, defender: 'terrence' };
/** Raw 200 against defence 50: a factor of 0.5, and 100 damage. */
const OWN = { attack: 100, rate: 1.5, power: 50, defence: 50 };

const assumed = (query) => idsIn(unworded(damage, query).assumptions);

describe('damage', () => {
  test('gives each part and their total', () => {
    const answer = askDamage(LIGHT);
    expect(answer.parts.map(({ damage }) => damage.min)).toEqual([44, 46, 52]);
    expect(answer).toMatchObject({
      damage: exactly(142),
      reason: null,
      attack: 59,
      defence: 43,
      attackerStats: 'start',
    });
    expect(answer.summary).toBe(
      "Terrence's Light combo (move 1) deals 142 damage to the Club Fiend (by part: 44, 46, 52).",
    );
    expect(answer.critChance).toBeCloseTo(35 / 1001, 6);
    expect(answer.leftOut).toEqual(expect.arrayContaining(['damage over time', 'blocks']));
  });

  test.each([
    ['no defence lets all through', { defence: 0 }, 200],
    ['a defence above the attack lets 30% through', { defence: 500 }, 60],
    ['past ten times the defence, the defence is simply taken off', { defence: 10 }, 190],
    ['a hit deals at least 1', { attack: 0, power: 1 }, 1],
    ['no rate and no power deal nothing', { rate: 0, power: 0 }, 0],
    ['exactly 90 degrees is in front', { bearing: -90 }, 100],
    ['a reduction cannot heal', { reduction: 1200 }, 0],
  ])('%s', (_, change, damage) => {
    expect(askDamage({ ...OWN, ...change })).toMatchObject({
      damage: exactly(damage),
      attacker: null,
      assumptions: [],
    });
  });

  test("shows the multipliers in the game's order, and rounds once", () => {
    const modifiers = { critical: true, critDamage: 500, bearing: 135, backMultiplier: 2, backDamageRate: 1.1 };
    const [{ steps, damage }] = askDamage({ ...OWN, ...modifiers, reduction: 250, bonus: 100, casual: true }).parts;
    expect(steps.map(({ code, multiplier, damage }) => [code, multiplier, damage.min])).toEqual([
      ['CRITICAL', 1.5, 150],
      ['FROM_BEHIND', 2.2, 330],
      ['REDUCTION', 0.75, 247.5],
      ['TALENTS', 1.1, 272.25],
      ['CASUAL', 0.65, 176.9625],
    ]);
    expect(damage).toEqual(exactly(177));
  });

  test("says so when it assumes the usual x1.25, and uses a move's own figure where there is one", () => {
    expect(assumed({ ...STAB, bearing: 180 })).toContain('damage.assumed.usualBack');
    const chop = unworded(damage, { ...LIGHT, move: 111, part: 1, rate: 1, power: 0, bearing: 180 });
    expect(chop.parts[0].steps).toMatchObject([{ code: 'FROM_BEHIND', multiplier: 2 }]);
    expect(idsIn(chop.assumptions)).not.toContain('damage.assumed.usualBack');
  });

  test('Casual spares only the player', () => {
    expect(askDamage({ ...STAB, casual: true }).damage.min).toBe(79);
    expect(askDamage({ ...LIGHT, casual: true }).damage.min).toBe(142);
  });

  test('a move that cannot crit does not', () => {
    const counter = { ...LIGHT, move: 105 };
    const answer = unworded(damage, { ...counter, critical: true });
    expect(answer).toMatchObject({ damage: askDamage(counter).damage, critChance: 0 });
    expect(idsIn(answer.assumptions)).toContain('damage.assumed.neverCritical');
  });

  test('picks stats by journey, phase or context', () => {
    const father = { ...LIGHT, defender: 'holy-father' };
    expect(askDamage({ ...father, journey: 2, phase: 2 })).toMatchObject({ attack: 59, defence: 302 });
    expect(askDamage({ ...father, journey: 9 }).defenderStats).toBe('journey 4 phase 1');
    expect(askDamage({ ...father, attackerStats: 'Attributes 30' })).toMatchObject({
      attack: 130,
      attackerStats: 'attributes-30',
    });
  });

  test('a published range gives a range, and says that it covers the whole move', () => {
    const answer = unworded(damage, { ...STAB, move: 'Triple ground stab', part: 2 });
    expect(answer).toMatchObject({ damage: { min: 93, max: 170 }, parts: [{ part: 2, power: { min: 60, max: 160 } }] });
    expect(idsIn(answer.assumptions)).toContain('damage.assumed.wholeMove');
  });

  test('an unknown figure is null, with the parameter that supplies it', () => {
    const spit = { attacker: 'black-sprite', move: 1, defender: 'terrence', critical: true };
    const answer = askDamage(spit);
    expect(answer).toMatchObject({ damage: null, reason: 'UNKNOWN_FIGURE', critChance: null });
    expect(answer.missing.map(({ parameter }) => parameter)).toEqual(['rate', 'power', 'critDamage']);
    expect(askDamage({ ...spit, rate: 1, power: 180, critDamage: 0 }).damage).toEqual(exactly(138));
    expect(askDamage({ ...LIGHT, defender: 'wheel-monster' }).missing).toMatchObject([{ parameter: 'defence' }]);
  });

  test('one unknown part leaves the total unknown, and the rest stand', () => {
    const lessKnown = snapshotWith('terrence', ({ moves }) => {
      moves[1].parts[0].harmless = null;
    });
    const answer = unworded(damage, { ...LIGHT, move: 2 }, lessKnown);
    expect(answer).toMatchObject({ damage: null, parts: [{ damage: null }, { damage: exactly(280) }] });
    expect(argsOf(answer.summary, 'damage.deals')).toMatchObject({ isFloor: true, amount: 280 });
  });

  test.each([
    [{ move: 31 }, 'NO_SUCH_MOVE', 'The Holy Father has no move 31 (his moves are 1-22).'],
    [{ part: 2 }, 'NO_SUCH_PART', 'The Holy Father has no part 2 in move 1.'],
    [{ using: 11, usingPart: 9 }, 'NO_SUCH_PART', 'Terrence has no part 9 in move 11.'],
  ])('%j is an answer', (change, reason, summary) => {
    expect(askDamage({ ...STAB, ...change })).toMatchObject({ damage: null, parts: [], reason, summary });
  });

  test.each([
    [{}, 'MISSING_PARAMETER', 'attacker'],
    [{ ...OWN, defence: undefined }, 'MISSING_PARAMETER', 'defender'],
    [{ ...STAB, move: undefined }, 'MISSING_PARAMETER', 'move'],
    [{ ...OWN, move: 1 }, 'MISSING_PARAMETER', 'attacker'],
    [{ ...OWN, part: 1 }, 'MISSING_PARAMETER', 'move'],
    [{ ...OWN, journey: 2 }, 'MISSING_PARAMETER', 'attacker'],
    [{ ...OWN, defence: -1 }, 'INVALID_PARAMETER', 'defence'],
    [{ ...STAB, phase: 3 }, 'INVALID_PARAMETER', 'phase'],
    [{ ...STAB, defenderStats: 'level 7' }, 'INVALID_PARAMETER', 'defenderStats'],
  ])('refuses %j', (input, code, parameter) => {
    expect(() => askDamage(input)).toThrow(
      expect.objectContaining({ code, details: expect.objectContaining({ parameter }) }),
    );
  });

  test.each([10001, 10002, 10004, 10007])("agrees with the outcome of hero %i's counter", (hero) => {
    const { outcome } = askCounter({ defender: hero, ...BASIC_SWING });
    expect(askDamage({ attacker: hero, move: 105, defender: BASIC_SWING.attacker }).damage).toEqual(outcome.damage);
  });

  test('more defence never means more damage', () => {
    const stat = fc.integer({ min: 0, max: 3000 });
    const holds = fc.property(stat, stat, stat, (attack, defence, more) => {
      const against = (value) => askDamage({ ...OWN, attack, defence: value }).damage.min;
      return against(defence + more) <= against(defence);
    });
    fc.assert(holds, { seed: 5, numRuns: 300 });
  });

  test('is served at GET /v1/damage', async ({ onTestFinished }) => {
    const server = await startServer();
    onTestFinished(server.close);
    const { status, body } = await server.get('/v1/damage?attacker=Terrence&move=1&defender=club+fiend&critical=true');
    expect(status).toBe(200);
    expect(body).toEqual(askDamage({ ...LIGHT, critical: true }));
  });
});
