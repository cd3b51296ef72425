import { expect, onTestFinished, test } from 'vitest';
import { describeWithTables, GAME_TABLES } from '../support/game-tables.ts';
import { startServer } from '../support/server.ts';
import { newDatabase } from './command.ts';
import { fileWith, folderWith, HERO, madeUpTables, OGRE } from './made-up.ts';

/** A database with a server on it. */
async function service() {
  const database = newDatabase();
  const server = await startServer({ snapshot: database.snapshot() });
  onTestFinished(() => server.close());
  return {
    counter: async (query) => (await server.get(`/v1/verdicts/counter?${new URLSearchParams(query)}`)).body,
    get: async (path) => (await server.get(path)).body,
    async load(source) {
      const report = await database.load(source);
      server.swap(database.snapshot());
      return report;
    },
  };
}

const priorities = (rows) => fileWith('fixes.csv', ['fighter,move,part,priority', ...rows].join('\n'));

test('imported rows are answered exactly, under any of their names', async () => {
  const { load, counter } = await service();
  await load(folderWith(madeUpTables()));
  const ask = (part, fraction) => counter({ defender: 'prüferin', attacker: OGRE, move: 'Swing', part, fraction });
  expect(await ask(1, 0.25)).toMatchObject({ verdict: 'YES', defender: { id: HERO, name: "Tess O'Tester" } });
  expect(await ask(1, 0.5)).toMatchObject({ verdict: 'NO', reason: 'WINDOW' });
  expect(await ask(2, 0.25)).toMatchObject({ verdict: 'NO', reason: 'PRIORITY' });
});

describeWithTables("verdicts on the game's tables", () => {
  const row = { attacker: 'holy-father', move: 3, part: 1 };
  const norwood = { ...row, defender: 'norwood', fraction: 0.5 };
  const terrence = { ...row, defender: 'terrence', fraction: 0.2 };

  test("the Holy Father's move 3 is settled by the import, and then by corrections", async () => {
    const { load, counter, get } = await service();
    expect((await counter(norwood)).verdict).toBe('UNCERTAIN');

    const report = await load(GAME_TABLES);
    expect(report).toMatchObject({ read: { fighters: 75, rows: 1832 }, warnings: [], totalsDifferences: [] });
    const settled = await counter(norwood);
    expect(settled.verdict).toBe('YES');
    expect(settled.checks).toContainEqual(
      expect.objectContaining({ code: 'COUNTERABLE', layer: 'GAME_TABLES', source: 'Hero20014_Config.lua' }),
    );
    expect((await counter({ ...terrence, lang: 'de' })).attacker.name).toBe('Heiliger Vater');
    expect((await get('/v1/dataset')).totals).toMatchObject({
      enemies: { rows: 1217, counterable: 790, parryable: 674 },
      heroes: { rows: 615, counterable: 306, parryable: 300 },
    });

    await load(priorities(['Heiliger Vater,3,1,1']));
    expect(await counter(terrence)).toMatchObject({ verdict: 'YES', window: { start: 0.117, end: 0.255 } });
    await load(priorities(['圣父,3,1,3']));
    expect(await counter(terrence)).toMatchObject({ verdict: 'NO', reason: 'PRIORITY' });
  });
});
