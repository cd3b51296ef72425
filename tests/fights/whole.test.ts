import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playOut } from '../../core/fights/play.ts';
import { fight } from '../../resolvers/fights/index.ts';
import { snapshotWith } from '../verdicts/support.ts';
import { argsOf, idsIn, unworded } from './said.ts';

const exactly = (value) => ({ min: value, max: value });
const ask = (enemy, query, snapshot) => unworded(fight, { hero: 'terrence', enemy, level: 1, ...query }, snapshot);
const usesOf = ({ whole }) => whole.stages.map(({ uses }) => uses?.max ?? null);
const mainOf = ({ attacks, attack }) => attacks.find(({ move }) => move === attack);

describe('the hero of a fight', () => {
  const arriving = (enemy, query) => ask(enemy, { level: undefined, ...query });

  test('is at the usual level for the enemy and journey, and the answer says so', () => {
    const handel = arriving('the-first-fallen-handel');
    expect(argsOf(handel.summary, 'build.assumed.usualLevel')).toEqual({ hero: 'Terrence', level: 63 });
    expect(handel.attacks).toEqual(ask('the-first-fallen-handel', { level: 63 }).attacks);
    const levels = [arriving('holy-father'), arriving('holy-father', { journey: 2 }), arriving('Ascetic (rematch)')];
    expect(levels.map(({ level }) => level)).toEqual([12, 51, 43]);
  });

  test('is as given with a level or any attribute', () => {
    for (const answer of [ask('holy-father'), arriving('holy-father', { strength: 15 })]) {
      expect(answer).toMatchObject({ level: 1, heroHp: exactly(849) });
      expect(idsIn(answer.summary)).not.toContain('build.assumed.usualLevel');
    }
  });

  test("gets an answer, with the reason, where they can't be", () => {
    const norwood = arriving('usurper', { hero: 'norwood' });
    expect([norwood.absence.id, norwood.whole.uses.min > 0]).toEqual(['party.away', true]);
    expect(idsIn(norwood.summary)).toContain('party.away');
    expect(arriving('holy-father', { hero: 'norwood' }).absence).toBeNull();
  });
});

describe('Sanity', () => {
  test('turns the hero Abnormal, then starts the next phase and heals the boss', () => {
    expect(ask('holy-father')).toMatchObject({
      sanity: { abnormalAfter: 0.3529, lunaticAfter: 0.5882, abnormalHp: exactly(595) },
      phaseChange: { phase: 2, removed: 0.5882, healsTo: 0.5 },
      whole: { uses: exactly(28) },
    });
    expect(ask('usurper').phaseChange).toMatchObject({ removed: 0.3846, healsTo: 0.6154 });
  });

  test('starts from the bar on screen, and a low one is Abnormal already', () => {
    expect(ask('holy-father', { sanityBar: 0.5 })).toMatchObject({
      phaseChange: { removed: 0.2941 },
      heroHp: exactly(849),
    });
    const lunatic = ask('holy-father', { sanityBar: 0 });
    expect(lunatic).toMatchObject({ phaseChange: { removed: 0, healsTo: 1, putOff: null }, heroHp: exactly(595) });
    expect(usesOf(lunatic)).toEqual([0, mainOf(ask('holy-father', { phase: 2, abnormal: true })).usesToKill.max]);
    expect(ask('holy-father', { abnormal: true }).phaseChange.removed).toBe(0.2353);
  });

  test('lasts longer with talents, and the answer says what skips the phase', () => {
    expect(ask('holy-father', { talents: 'Sanity:3,Devout' }).phaseChange.removed).toBe(0.7889);
    const { putOff } = ask('holy-father').phaseChange;
    expect(argsOf(putOff, 'sanity.drink')).toEqual({ item: 'Elixir of Sanity', count: 3, points: 15 });
    expect(argsOf(putOff, 'sanity.talent').talent).toBe('Devout');
  });

  test('starts no phase after a killing blow, in a rematch, or for a boss that has none', () => {
    const answers = [ask('holy-father', { attack: 100_000 }), ask('Ascetic (rematch)'), ask('frollo')];
    for (const answer of answers) {
      expect([answer.phaseChange, answer.whole.uses]).toEqual([null, mainOf(answer).usesToKill]);
    }
  });

  test('makes what comes only after the phase change meet an Abnormal hero', () => {
    const { summary, threats, threat } = ask('holy-father', { phase: 2 });
    const hardest = threats.find(({ move }) => move === threat);
    expect(hardest.usesToDieAbnormal.min).toBe(Math.ceil(595 / hardest.damage.max));
    expect(argsOf(summary, 'fight.deathAbnormal').uses).toEqual(hardest.usesToDieAbnormal);
  });
});

describe('the whole fight', () => {
  test("is five rounds of Edith's hands and an Execution, and she is never Weakened otherwise", () => {
    const edith = ask('edith');
    expect(edith).toMatchObject({ whole: { uses: exactly(100), stages: [{ rounds: exactly(5) }] }, phaseChange: null });
    expect(argsOf(edith.summary, 'whole.round')).toMatchObject({ uses: exactly(10), damage: exactly(4308) });
    expect(edith.attacks.map(({ usesToWeaken }) => usesToWeaken).filter(Boolean)).toEqual([]);
    const { attacks, curve } = ask('edith', { rising: 'STRENGTH' });
    expect(new Set([...attacks, ...curve].map(({ usesToKill }) => usesToKill))).toEqual(new Set([null]));
    expect(idsIn(edith.execution)).toEqual(expect.arrayContaining(['fight.execution.gated', 'fight.execution.factor']));
    expect(ask('edith', { sanityBar: 0.5 }).whole.stages.map(({ rounds }) => rounds.max)).toEqual([4, 3]);
  });

  test("is the sum of the First Messenger's three bars", () => {
    const bars = [1, 2, 3].map((phase) => mainOf(ask('the-first-messenger', { phase })).usesToKill.max);
    const messenger = ask('the-first-messenger');
    expect([usesOf(messenger), messenger.whole.uses]).toEqual([bars, exactly(bars[0] + bars[1] + bars[2])]);
    expect(idsIn(messenger.summary)).toContain('whole.plusSummons');
  });

  test("is null with the reason while Higgins's clones can't be counted", () => {
    const higgins = ask('proxy-higgins');
    expect([higgins.whole.uses, higgins.phaseChange.removed, usesOf(higgins)]).toEqual([null, null, [0, null, 47, 12]]);
    expect(argsOf(higgins.summary, 'whole.race')).toMatchObject({ seconds: 13, hp: 1211 });
    expect(ask('proxy-higgins', { sanityBar: 0 }).whole.uses.min).toBeGreaterThan(50);
  });

  test('needs no damage once Handel bleeds out', () => {
    const handel = ask('the-first-fallen-handel');
    expect(usesOf(handel)).toEqual([47, 50, 0]);
    expect(argsOf(handel.summary, 'whole.bleeds').seconds).toBeCloseTo(61.7, 1);
  });

  test('is null where a figure is unknown, and still says when the phase changes', () => {
    const lessKnown = snapshotWith('holy-father', ({ stats }) => {
      for (const block of stats) if (block.phase === 2) block.defence = null;
    });
    expect(ask('holy-father', {}, lessKnown)).toMatchObject({
      whole: { uses: null },
      phaseChange: { removed: 0.5882 },
    });
    expect(ask('holy-father', { trophies: 'Daemon Mask' })).toMatchObject({ whole: { uses: null }, sanity: null });
  });

  test('takes as many uses as playing it one hit at a time', () => {
    const damages = fc.array(fc.integer({ min: 1, max: 400 }), { minLength: 3, maxLength: 3 });
    const fights = fc.record({
      hp: fc.integer({ min: 1, max: 5000 }),
      cost: fc.integer({ min: 0, max: 150 }),
      start: fc.integer({ min: 50, max: 100 }),
      byPhase: fc.tuple(damages, damages),
    });
    const agrees = ({ hp, cost, start, byPhase }) => {
      let [left, phase, hits] = [hp, start === 50 ? 1 : 0, 0];
      while (left > 0) {
        left -= byPhase[phase][hits++ % 3];
        if (phase === 1 || left <= 0 || (hp - left) * cost < (start - 50) * hp) continue;
        [phase, left] = [1, Math.max(left, hp / 2)];
      }
      const bouts = byPhase.map((each, index) => ({ leg: { floors: [], healsTo: [0.5][index] }, hp, hits: each }));
      const { stages } = playOut(bouts, { start, abnormal: 70, lunatic: 50, cost });
      expect(stages.reduce((sum, { uses }) => sum + uses, 0)).toBe(Math.ceil(hits / 3));
    };
    fc.assert(fc.property(fights, agrees), { seed: 21, numRuns: 500 });
  });
});
