import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { identifySource } from '../../seed/game-tables/sources/index.ts';
import { newDatabase } from './command.ts';
import { edited, fileWith, folderWith, madeUpTables, OGRE, PATHS, zipOf } from './made-up.ts';

const sheet = (...rows) => fileWith('fixes.csv', ['fighter,move,part,priority,counterable', ...rows].join('\n'));

test('shows progress, then says what it read, what was missing and what changed', async () => {
  const { code, stdout, stderr } = await newDatabase().run(folderWith(madeUpTables({ [PATHS.skills]: null })));
  expect(code).toBe(0);
  expect(stderr).toContain(`Reading ${PATHS.animator}`);
  expect(stdout).toContain(
    '2 fighters, 4 moves, 6 rows (0 with a priority), 2 talents, 1 trap, 2 trophies, 1 status, names in de, en, zh.',
  );
  expect(stdout).toMatch(/Missing: ES_SkillData\.lua\. .*priorities fall back to the published totals/);
  expect(stdout).toContain("Tess O'Tester: 3 rows; the totals say 0");
  expect(stdout).toMatch(/[1-9][\d,]* of \d\d,\d{3} verdicts changed/);
});

test('a dry run foretells the import and writes nothing; a second import changes nothing', async () => {
  const database = newDatabase();
  const folder = folderWith(madeUpTables());
  const untouched = database.bytes();
  const foretold = await database.report(folder, '--dry-run');
  expect(database.bytes().equals(untouched)).toBe(true);

  expect(await database.report(folder)).toEqual({ ...foretold, dryRun: false });
  const version = database.version();
  expect(version).toBe(foretold.version.after);

  const again = await database.load(fileWith('tables.zip', zipOf(madeUpTables())));
  expect(again).toMatchObject({ verdicts: { changed: 0 }, version: { before: version, after: version } });
});

test('--changes lists each changed verdict, with names that a spreadsheet will not run', async () => {
  const file = join(folderWith(), 'changes.csv');
  const fixes = fileWith('fixes.csv', 'fighter;move;part;priority;counterable;name\nHoly Father;3;1;1;yes;=Slam\n');
  const report = await newDatabase().report(fixes, '--changes', file);
  const rows = parse(readFileSync(file), { columns: true, bom: true });
  expect(rows).toHaveLength(report.verdicts.changed);
  expect(rows).toContainEqual({
    ...{ attacker: 'Holy Father', move: '3', moveName: "'=Slam", part: '1', defender: 'Terrence' },
    ...{ mechanic: 'COUNTER', before: 'UNCERTAIN', after: 'YES' },
  });
  expect(report).toMatchObject({ layer: 'CORRECTIONS', read: { rows: 1, facts: 3 } });
});

test('--changes that cannot be written, or that names a file in use, stops the import', async () => {
  const database = newDatabase();
  const untouched = database.bytes();
  const fixes = sheet('Holy Father,3,1,1,yes');
  const cases = [
    [join(fixes, 'changes.csv'), 'cannot be written'],
    [fixes, 'would overwrite'],
    [database.path, 'would overwrite'],
  ];
  for (const [file, problem] of cases) {
    expect(await database.run(fixes, '--changes', file)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(problem),
    });
  }
  expect(database.bytes().equals(untouched)).toBe(true);
});

test('a copy without priorities goes over one with them only by force', async () => {
  const database = newDatabase();
  await database.load(folderWith(madeUpTables()));
  const poorer = folderWith(madeUpTables({ [PATHS.skills]: null }));

  const refused = await database.run(poorer);
  expect(refused.code).toBe(1);
  expect(refused.stderr).toMatch(/priority.*6[\s\S]*Add --force/);
  expect((await database.run(poorer, '--dry-run')).stdout).toContain('The import would need --force.');
  expect(database.part(OGRE, 1, 2).priority).toBe(3);

  await database.report(poorer, '--force');
  expect(database.part(OGRE, 1, 2).priority).toBeNull();
});

test('corrections add up, and outlive a new import of the tables', async () => {
  const database = newDatabase();
  await database.load(folderWith(madeUpTables()));
  await database.load(sheet(`${OGRE},1,1,5,`));
  await database.load(sheet('乙,Swing,1,,no'));
  await database.report(folderWith(edited(PATHS.skills, 'CounterAttack = 3', 'CounterAttack = 4')));
  expect(database.part(OGRE, 1, 1)).toMatchObject({ priority: 5, counterable: false });
  expect(database.part(OGRE, 1, 2).priority).toBe(4);
});

test('facts lost from the same rows share a line, so that the list has room for them all', async () => {
  const database = newDatabase();
  await database.load(folderWith(madeUpTables()));
  const poorer = folderWith(madeUpTables({ [PATHS.skills]: null }));
  const { message } = await database.load(poorer).catch((error) => error);
  expect(message).toMatch(/priority, .*rate, power, .* in parts: 6/);
  expect(message).not.toMatch(/and \d+ more/);
});

test('a sheet with nothing filled in says so', async () => {
  const { stdout } = await newDatabase().run(sheet('Holy Father,3,1,,'));
  expect(stdout).toContain('Nothing changed: no cell of the file states a fact.');
});

test('a git URL may be written as npm writes it', () => {
  expect(identifySource('git+file:///dump')).toMatchObject({ kind: 'GIT', location: 'file:///dump' });
});
