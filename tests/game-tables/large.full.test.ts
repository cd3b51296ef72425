import { expect, test } from 'vitest';
import { config, dataTable, madeUpTables, OGRE, PATHS, readMadeUp, skill } from './made-up.ts';

test('ES_SkillData is read at 10 MB, among columns that we do not know', async () => {
  const moves = Array.from({ length: 900 }, (_, index) => index + 1);
  const others = Object.fromEntries(Array.from({ length: 110 }, (_, n) => [`Effect${n}`, n % 2 ? n : 'vfx_none']));
  const skills = moves.flatMap((move) =>
    [1, 2, 3, 4, 5].map((part) => skill(OGRE, move, part, { ...others, CounterAttack: part, Attack: move })),
  );
  const text = dataTable('ES_SkillData', skills);
  expect(text.length).toBeGreaterThan(10_000_000);
  const lines = moves.map((move) => `skillComboMax[${move}] = 5`);
  const { records } = await readMadeUp(madeUpTables({ [PATHS.skills]: text, [PATHS.ogreConfig]: config(OGRE, lines) }));
  const figures = records.parts.filter(({ source }) => source === 'ES_SkillData.lua');
  expect(figures).toHaveLength(4500);
  expect(figures.every(({ move, part, priority, power }) => priority === part && power === move)).toBe(true);
});
