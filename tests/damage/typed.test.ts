import { describe, expect, test } from 'vitest';
import { damage } from '../../resolvers/damage/damage.ts';
import { exchange } from '../../resolvers/damage/exchange.ts';
import { askBlock, askCounter, askDamage, askReflect, play } from '../article/questions.ts';
import { argsOf, idsIn, refusalOf, unworded } from '../fights/said.ts';
import { describeWithTables, importedSnapshot } from '../support/game-tables.ts';
import { snapshotWith } from '../verdicts/support.ts';

const exactly = (value) => ({ min: value, max: value });
const FIRE = { attacker: 'holy-father', move: 2, defender: 'terrence' };
const STAB = { ...FIRE, move: 1 };
const CUT = { attacker: 'terrence', move: 1, part: 1, defender: 'club-fiend' };
const summaryIds = (query) => idsIn(unworded(damage, query).summary);
const stepsOf = (query) =>
  askDamage(query)
    .parts.at(-1)
    .steps.map(({ code, multiplier }) => [code, multiplier]);

describe('damage by type', () => {
  test('a fire move uses the fire attack, and meets fire resistance', () => {
    expect(askDamage(FIRE)).toMatchObject({ damage: exactly(161), defence: 50, parts: [{ type: 'FIRE' }] });
    expect(argsOf(unworded(damage, FIRE).summary, 'hit.type')).toEqual({ type: 'FIRE' });
    expect(askDamage({ ...FIRE, journey: 4 }).parts[0].raw).toEqual(exactly(1337));
  });

  test("a resistance of the hero's changes only hits of its type", () => {
    const warded = { statuses: 'Elixir of Inertia' };
    expect(askDamage({ ...FIRE, ...warded })).toMatchObject({ defence: 105, damage: exactly(110) });
    expect(askDamage({ ...STAB, ...warded }).damage).toEqual(askDamage(STAB).damage);
    expect(askDamage({ ...FIRE, fireResistance: 105 }).damage).toEqual(exactly(110));
  });

  test('`defence` stands in for whatever the hit meets, as it did', () => {
    expect(askDamage({ ...FIRE, defence: 63 }).damage).toEqual(exactly(141));
  });

  test('a move of two types gives a range that holds both', () => {
    const grab = { ...FIRE, move: 19, part: 1, power: 200 };
    const [physical, fire] = ['physical', 'fire'].map((damageType) => askDamage({ ...grab, damageType }).damage.min);
    expect(askDamage(grab)).toMatchObject({ damage: { min: physical, max: fire }, parts: [{ type: null }] });
    expect(physical).toBeLessThan(fire);
  });

  test.each([
    ['a type', (father) => Object.assign(father.moves[1], { damageTypes: null }), 'hit.ifPhysical'],
    ['an attack', (father) => Object.assign(father.stats[0], { attacks: null }), 'hit.ifAttackAlike'],
  ])('the sentence says when %s is unknown', (_, forget, clause) => {
    const answer = unworded(damage, FIRE, snapshotWith('holy-father', forget));
    expect(idsIn(answer.summary)).toContain(clause);
    expect(idsIn(answer.caveat)).toContain(clause);
  });

  test('the sentence says when a resistance is unknown, or a part may be a wind-up', () => {
    expect(summaryIds({ ...FIRE, defender: 'club-fiend' })).toContain('hit.ifResistanceAlike');
    expect(summaryIds({ ...FIRE, move: 19 })).toContain('hit.ifAllParts');
    expect(askDamage(STAB).caveat).toBeNull();
  });

  test('the working can be redone by hand', () => {
    const [{ raw, factor, base }] = askDamage({ ...CUT, move: 5 }).parts;
    expect(raw.min * factor.min).toBeCloseTo(base.min, 3);
  });
});

describe('whose stats a move takes', () => {
  test("an encounter's name picks its stats", () => {
    const lunge = { attacker: 'terrence', move: 7 };
    expect(askDamage({ ...lunge, defender: 'Maddened Ascetic (rematch)' }).damage).toEqual(exactly(94));
    const usual = unworded(damage, { ...lunge, defender: 'Maddened Ascetic' });
    expect(usual.damage).toEqual(exactly(158));
    expect(argsOf(usual.assumptions, 'damage.assumed.stats').context).toBe('journey 1 phase 1');
    const defences = ['Elmar', 'the Butcher'].map((defender) => askDamage({ ...lunge, defender }).defenderStats);
    expect(argsOf(unworded(damage, { ...lunge, defender: 'Butcher' }).summary, 'damage.deals').defender).toBe(
      'Butcher',
    );
    expect(defences[0]).not.toBe(defences[1]);
  });

  test.each([{}, { phase: 1 }])('a move of phase 2 takes that phase, given %j', (stage) => {
    const answer = unworded(damage, { ...FIRE, move: 19, journey: 3, ...stage });
    expect(answer.attackerStats).toBe('journey 3 phase 2');
    expect(argsOf(answer.assumptions, 'damage.assumed.stats').move).toBe('Burning grab');
  });

  test('a phase that the encounter lacks is refused', () => {
    expect(refusalOf(() => askDamage({ ...CUT, defender: 'Ascetic (rematch)', phase: 1 }))).toEqual([
      'phase',
      'error.noSuchPhase',
    ]);
  });
});

describe('harmless parts', () => {
  test("deal nothing, and don't spoil a total", () => {
    const father = { defender: 'holy-father' };
    expect(askDamage({ ...father, attacker: 'terrence', move: 2 })).toMatchObject({
      damage: exactly(191),
      parts: [{ harmless: true, damage: exactly(0) }, { harmless: false }],
    });
    expect(askDamage({ ...father, attacker: 'benita', move: 1 }).damage).toEqual(exactly(218));
    expect(summaryIds({ ...father, attacker: 'terrence', move: 2, part: 1 })).toContain('damage.none');
  });

  test('a part that only a beat-back or a talent leads to is left out of the total', () => {
    const hits = (query) => askDamage({ defender: 'dog', move: 1, ...query }).parts.map((part) => part.hits);
    expect(hits({ attacker: 'norwood' })).toEqual([0, 0, 1, 0, 0]);
    expect(hits({ attacker: 'jerold', talents: 'Soul Sword: Finale' }).slice(3)).toEqual([1, 0, 0]);
    expect(hits({ attacker: 'jerold', talents: 'all' }).slice(3)).toEqual([1, 1, 1]);
    expect(hits({ attacker: 'jerold' }).slice(3)).toEqual([1, 0, 0]);
    expect(hits({ attacker: 'benita', move: 23, talents: '13201' })).toEqual([1, 0]);
  });
});

describe('a build, on either side', () => {
  test('attributes and trophies raise the attack, and Corrosion halves the defence', () => {
    expect(askDamage({ ...CUT, strength: 30, dexterity: 10, trophies: 'Sinister Claw:5' }).attack).toBe(170);
    expect(askDamage({ ...STAB, statuses: 'corrosion' }).defence).toBe(31);
    expect(askDamage({ ...CUT, enemyStatuses: 'corrosion' }).defence).toBe(21);
  });

  test('makes "Elena" the hero, even as the attacker', () => {
    expect(
      [{}, { vigor: 40 }].map((fields) => askDamage({ ...CUT, attacker: 'Elena', ...fields }).attacker.id),
    ).toEqual([20039, 10007]);
  });

  test('a race bonus spares the flat power, and is a range against an unknown race', () => {
    const raw = (defender) => askDamage({ ...CUT, defender, trophies: '60021' }).parts[0].raw;
    expect([raw('club-fiend'), raw('dog')]).toEqual([exactly(110.56), exactly(108.2)]);
    expect(raw('holy-father')).toEqual({ min: 108.2, max: 110.56 });
  });

  test("a trophy's condition turns on the health left", () => {
    const raw = (health) => askDamage({ ...CUT, trophies: 'Pale Egg', attack: 100, health }).parts[0].raw.min;
    expect([raw(undefined), raw('99%')]).toEqual([155.1, 141]);
  });

  test('damage talents count by level, and only for the moves that they cover', () => {
    const execution = { attacker: 'terrence', move: 108, defender: 'dog' };
    expect(stepsOf({ ...execution, talents: 'Execution: Enhanced:2' })).toEqual([['TALENTS', 1.14]]);
    expect(stepsOf({ ...execution, talents: 'all' })).toEqual([['TALENTS', 1.21]]);
    expect([stepsOf(execution), stepsOf({ ...CUT, talents: 'all' })]).toEqual([[], []]);
  });

  test("Viola's coloured bullets match talents by their own number", () => {
    const shots = (move) => stepsOf({ attacker: 'viola', move, defender: 'dog', talents: '12205' });
    expect([shots(3), shots(2003)]).toEqual([[], [['TALENTS', 1.1]]]);
  });

  test('weak points, the Egg and distance', () => {
    expect(stepsOf({ ...CUT, defender: 'edith', weakPoint: true })).toEqual([['WEAK_POINT', 6]]);
    expect(askDamage({ ...CUT, weakPoint: true }).missing).toMatchObject([{ parameter: 'weakMultiplier' }]);
    expect(askDamage({ ...STAB, egg: true }).damage).toEqual(exactly(61));
    const shot = { attacker: 'viola', move: 3, part: 2, defender: 'dog', distance: 8 };
    expect(summaryIds(shot)).toContain('hit.beforeFalloff');
    expect(askDamage({ ...shot, falloffMin: 2, falloffMax: 12 })).toMatchObject({
      caveat: null,
      parts: [{ falloff: 0.8 }],
    });
  });

  test('Bloody raises the critical chance on a bleeding enemy', () => {
    const chance = (bleeding) =>
      askDamage({ ...CUT, attacker: 'viola', move: 5, talents: 'Bloody', bleeding }).critChance;
    expect([chance(false) * 1001, chance(true) * 1001].map(Math.round)).toEqual([65, 77]);
  });

  test.each([
    [{ ...STAB, defender: 'dog', vigor: 20 }, ['vigor', 'build.refusal.noHero']],
    [{ ...CUT, attackerStats: 'attributes-30', vigor: 20 }, ['vigor', 'build.refusal.withStatBlock']],
    [{ ...CUT, falloffMin: 2 }, ['falloffMax', 'error.requiredWith']],
  ])('refuses %j', (query, refusal) => {
    expect(refusalOf(() => askDamage(query))).toEqual(refusal);
  });
});

describe('verdicts and exchanges use the same code', () => {
  const sides = { defender: 'terrence', attacker: 'holy-father' };

  test('a guard that is broken lets the whole typed hit through', () => {
    expect(askBlock({ ...FIRE, fraction: 0.6, guardBreak: 100 }).outcome.damageTaken).toEqual(exactly(161));
  });

  test('a reflected bolt meets the fire resistance', () => {
    const bolt = { attacker: 'holy-father', move: 14 };
    const { outcome } = askReflect({ ...bolt, defender: 'elena', rules: 'game' });
    expect(outcome.damage).toEqual(askDamage({ ...bolt, defender: 'holy-father' }).damage);
  });

  test('a counter strikes the phase and the encounter in which the move is used', () => {
    const counter = (attacker, move) =>
      askCounter({ defender: 'terrence', attacker, move, counterable: true, priority: 1 });
    const strike = (defender, phase) => askDamage({ attacker: 'terrence', move: 105, defender, phase }).damage;
    expect(counter('holy-father', 18).outcome.damage).toEqual(strike('holy-father', 2));
    expect(counter('Ascetic (rematch)', 1).outcome.damage).toEqual(strike('Ascetic (rematch)'));
  });

  test('an exchange takes a build, and its trophies follow the HP down', () => {
    expect(play({ ...sides, hits: [{ move: 2 }] }).defender.change.hp).toBe(-161);
    const defenderState = { vigor: 20, vitality: 15, strength: 15, dexterity: 10, trophies: 'Pale Egg', egg: true };
    const cut = { by: 'DEFENDER', move: 1 };
    const { log, defender } = play({ ...sides, defenderState, hits: [cut, { move: 1 }, cut] });
    const [fresh, taken, hurt] = log.map(({ steps }) => steps.at(-1).damage);
    const cutAt = (health) => askDamage({ ...CUT, defender: 'holy-father', ...defenderState, health }).damage.min;
    expect([fresh, taken, hurt]).toEqual([cutAt(1), askDamage({ ...STAB, ...defenderState }).damage.min, cutAt(0.9)]);
    expect(fresh).toBeGreaterThan(hurt);
    expect(defender.hp).toBeGreaterThan(1000);
  });

  test('talents add Poise damage and armour in an exchange', () => {
    const poiseLeft = (talents) =>
      play({ ...sides, defenderState: { talents }, hits: [{ by: 'DEFENDER', move: 2, part: 2 }] }).attacker.poise;
    expect([poiseLeft('Rising Slash'), poiseLeft('Rising Slash,Rising Slash: Inhibition')]).toEqual([100, 80]);
    const stab = { move: 1, using: 2, usingPart: 2, critical: false };
    const flinches = (talents) =>
      unworded(exchange, { ...sides, defenderState: { talents }, hits: [stab] }).log[0].steps.at(-1).detail.args
        .flinches;
    expect([flinches('Rising Slash'), flinches('Rising Slash: Tenacity')]).toEqual([true, false]);
  });

  test("a mistake in an exchange's build names its place", () => {
    expect(() => play({ ...sides, defenderState: { trophies: 'nothing' }, hits: [{ move: 1 }] })).toThrow(
      expect.objectContaining({ details: expect.objectContaining({ parameter: 'defenderState.trophies' }) }),
    );
  });
});

describeWithTables("with the game's tables", () => {
  const ask = async (query) => damage.run(await importedSnapshot(), query);

  test('wind-ups drop out, and an Execution strikes twice', async () => {
    expect(await ask({ ...FIRE, move: 19 })).toMatchObject({ damage: { min: 161, max: 288 }, caveat: null });
    expect(await ask({ attacker: 'terrence', move: 108, defender: 'dog' })).toMatchObject({
      damage: exactly(234),
      parts: [{ hits: 2, damage: exactly(117) }],
    });
  });

  test("Norwood's Fortress protects only while his armour is up", async () => {
    const swing = { ...STAB, defender: 'norwood', using: 1, usingPart: 3, talents: '14109:2' };
    const { fighters } = (await importedSnapshot()).facts;
    const [armour] = fighters.find(({ slug }) => slug === 'norwood').moves[0].parts[2].timing.armour;
    const codesAt = async (fraction) =>
      (await ask({ ...swing, fraction })).parts[0].steps.map(({ multiplier }) => multiplier);
    expect([await codesAt(armour.start), await codesAt(armour.end)]).toEqual([[0.7], []]);
  });
});
