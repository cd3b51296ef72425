import { beforeAll, expect, test } from 'vitest';
import { isHarmless } from '../../core/facts.ts';
import { differencesFromTotals } from '../../resolvers/changes/totals.ts';
import { describeWithTables, importedSnapshot } from '../support/game-tables.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

const partsOf = (fighter) => fighter.moves.flatMap((move) => move.parts);
const count = (parts, ...flags) => parts.filter((part) => flags.every((flag) => part[flag] === true)).length;
const tally = (parts) => [parts.length, count(parts, 'counterable'), count(parts, 'parryable')];

describeWithTables("the game's tables", () => {
  let snapshot = null;
  let fighters = [];
  const fighter = (id) => fighters.find((candidate) => candidate.id === id);
  const part = (id, move, number) => fighter(id).moves.find((found) => found.number === move).parts[number - 1];
  const ofKind = (kind) => fighters.filter((candidate) => candidate.kind === kind);

  beforeAll(async () => {
    snapshot = await importedSnapshot();
    fighters = snapshot.facts.fighters;
  });

  test("give the article's totals, row by row", () => {
    const enemies = ofKind('ENEMY').flatMap(partsOf);
    expect(tally(enemies)).toEqual([1217, 790, 674]);
    expect(count(enemies, 'counterable', 'counterRebound')).toBe(704);
    expect(tally(ofKind('HERO').flatMap(partsOf))).toEqual([615, 306, 300]);
    expect(tally(partsOf(fighter(20014)))).toEqual([56, 54, 38]);
  });

  test("give every fighter's published moves and counts", () => {
    const published = builtInSnapshot().facts.fighters.filter(({ totals }) => totals);
    expect(published.map(({ id }) => id)).toEqual(fighters.filter(({ moves }) => moves.length > 0).map(({ id }) => id));
    for (const { id, moves, totals } of published) {
      const parts = partsOf(fighter(id));
      const idle = fighter(id).moves.filter(({ number }) => [106, 109, 110, 114, 115, 116].includes(number));
      const sources = new Set(parts.map(({ origins }) => snapshot.facts.sources[origins.counterable]?.name));
      expect([...sources]).toEqual([`Hero${id}_Config.lua`]);
      expect(fighter(id).moves.map(({ number }) => number)).toEqual(moves.map(({ number }) => number));
      expect(totals).toMatchObject({
        rows: parts.length,
        idleRows: partsOf({ moves: idle }).length,
        counterable: count(parts, 'counterable'),
        counterableAndRebound: count(parts, 'counterable', 'counterRebound'),
        parryable: count(parts, 'parryable'),
        parryableAndRebound: count(parts, 'parryable', 'parryRebound'),
        blockable: count(parts, 'blockable'),
        beatsBack: count(parts, 'beatsBack'),
      });
    }
    expect(differencesFromTotals(snapshot.facts)).toEqual([]);
  });

  test('tell the harmless parts from those that hit, and leave the shooters open', () => {
    const parts = fighters.flatMap(partsOf);
    expect(parts.filter(({ timing }) => timing)).toHaveLength(1832);
    expect(parts.filter(({ harmless }) => harmless === false)).toHaveLength(982);
    expect([1, 3, 11, 21, 23].map((move) => part(10007, move, 2).harmless)).toEqual(Array(5).fill(true));
    expect(part(20002, 1, 3).harmless).toBeNull();
    expect(part(10001, 1, 1).timing).toMatchObject({ active: [{ start: 0.279, end: 0.322 }], exit: 0.437 });
  });

  test('overturn no part that the built-in facts call harmless, and leave each shot a part that may fire it', () => {
    for (const { id, moves } of builtInSnapshot().facts.fighters) {
      for (const move of moves) {
        const label = `fighter ${id} move ${move.number}`;
        const imported = move.parts.map(({ number }) => part(id, move.number, number));
        expect(
          imported.filter(({ harmless }, index) => harmless === false && isHarmless(move, move.parts[index])),
          label,
          // The box of Higgins's heal is aimed at himself.
        ).toHaveLength(id === 20040 && move.number === 14 ? 1 : 0);
        if (move.shots?.length)
          expect(
            imported.every(({ harmless }) => harmless),
            label,
          ).toBe(false);
      }
    }
  });

  test("agree with the wiki's attributes, talent costs, trophies, statuses and races", () => {
    expect(new Set(snapshot.conflicts.map(({ field }) => field))).toEqual(new Set(['counter', 'parry', 'covers']));
    const { attributeCurves, trophies } = builtInSnapshot().facts;
    for (const [stat, points] of Object.entries(attributeCurves)) {
      expect(snapshot.facts.attributeCurves[stat]).toHaveLength(99);
      expect(snapshot.facts.attributeCurves[stat]).toEqual(expect.arrayContaining(points));
    }
    expect(snapshot.facts.trophies.map(({ name }) => name)).toEqual(trophies.map(({ name }) => name));
    expect(snapshot.facts.trophies.find(({ id }) => id === 60058).otherIds).toContain(60258);
  });

  test('have 11 keep rows', () => {
    const rows = fighters.flatMap(({ id, moves }) =>
      moves.flatMap((move) =>
        move.parts.filter(({ keep }) => keep).map(({ number }) => `${id} ${move.number}.${number}`),
      ),
    );
    const norwood = ['23.1', '23.2', '23.3', '23.4', '23.5', '24.1', '24.2', '25.1', '25.2'];
    expect(rows).toEqual([...norwood.map((row) => `10004 ${row}`), '10005 44.1', '20034 14.3']);
  });

  test('have nine enemies with nothing parryable', () => {
    const unparryable = ofKind('ENEMY').filter(
      (enemy) => enemy.moves.length > 0 && !count(partsOf(enemy), 'parryable'),
    );
    expect(unparryable.map(({ id }) => id)).toEqual([20003, 20004, 20005, 20027, 20031, 20047, 20057, 90003, 90007]);
  });

  test("give Terrence's window, and say where it came from", () => {
    const { curves, origins, stance } = part(10001, 11, 1);
    expect(curves.counter.flat()).toEqual([0.117, 1, 0.255, 0]);
    expect(stance).toBe('DEFENCE');
    expect(snapshot.facts.sources[origins.counter]).toEqual({ layer: 'GAME_TABLES', name: 'ES_AnimalAnimator.lua' });
  });

  test.each([6, 18])("take the window from Elena's move %d, and list the conflict", (move) => {
    expect(part(10007, move, 1).curves.counter).toEqual([]);
    expect(snapshot.conflicts.filter((conflict) => conflict.fighter === 10007 && conflict.move === move)).toMatchObject(
      [{ field: 'counter', overridden: { layer: 'BUILT_IN' }, inUse: { layer: 'GAME_TABLES', value: 'none' } }],
    );
  });

  test('give 75 fighters with a slug each, 211 talents and 60 traps', () => {
    expect(new Set(fighters.map(({ slug }) => slug)).size).toBe(75);
    expect(fighters.flatMap(({ talents }) => talents)).toHaveLength(211);
    expect(snapshot.facts.traps).toHaveLength(60);
    expect(snapshot.facts.traps.filter(({ priority }) => priority !== 5).map(({ id }) => id)).toEqual([10041, 10060]);
  });

  test("keep the wiki's names, bosses and playable heroes", () => {
    const identity = ({ id, slug, name, boss, playable }) => ({ id, slug, name, boss, playable });
    const builtIn = builtInSnapshot().facts.fighters;
    expect(builtIn.map(({ id }) => identity(fighter(id)))).toEqual(builtIn.map(identity));
    expect(fighter(20017).aliases).toContain('Rosen Cavailer Patrick');
  });

  test('name a fighter in the languages that translate it', () => {
    expect(fighter(20014).translations).toEqual({ de: 'Heiliger Vater', ja: '父なる神', zh: '圣父' });
    expect(fighter(20001).translations).toEqual({ zh: '棒子怪' });
  });
});
