import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { reportInWords } from '../../cli/import/report.ts';
import { runImport } from '../../cli/import/run.ts';
import { findFighter } from '../../core/names/lookups.ts';
import { valueIn } from '../../db/corrections.ts';
import { correctionsOperation } from '../../resolvers/corrections/index.ts';
import { COLUMNS_OF } from '../../seed/corrections/columns.ts';
import { writeCorrections, writeCorrectionsWorkbook, writeTemplate } from '../../seed/corrections/index.ts';
import { fighterOf, HOLY_FATHER, moveOf, open, priorityIn } from '../store/helpers.ts';
import { runCli } from '../support/cli.ts';
import { builtInSnapshot } from '../support/snapshots.ts';
import { EVERY_KIND, folderWith, inGbk, readAny } from './helpers.ts';

const priority = (value, part = 1) => `fighter,move,part,priority\nHoly Father,3,${part},${value}\n`;
const VALUES = { stance: 'defence', projectile: 'beam', damageType: 'fire', damageTypes: 'dark', costs: 'free' };
const load = (store, source, options = {}) => runImport(store, source, options, () => {});
const history = (store, input = {}) => correctionsOperation.run(store.snapshot(), input).results;

describe('a folder of sheets', () => {
  it('corrects names, stats, talents and moves, and is written back whole', async () => {
    const store = open();
    await load(store, folderWith({ ...EVERY_KIND, 'README.md': 'Ours', '~$moves.xlsx': 'lock', '.git/a.csv': '' }));
    const snapshot = store.snapshot();
    const holyFather = fighterOf(snapshot, HOLY_FATHER);
    expect(holyFather).toMatchObject({ name: 'Pontiff', slug: 'holy-father', translations: { de: 'Heiliger Vater' } });
    expect(holyFather.stats[0]).toMatchObject({
      hp: 3000,
      attack: 145,
      defence: 90,
      critRate: 200,
      resistances: { fire: 40 },
    });
    for (const name of ['big dad', 'Holy Father'])
      expect(findFighter(snapshot.facts, name, 'ENEMY', 'x')).toBe(holyFather);
    expect(moveOf(snapshot, HOLY_FATHER, 1)).toMatchObject({
      ...{ damageTypes: ['FIRE', 'PHYSICAL'], phases: [1, 2], aliases: ['Poke'], power: { min: 110, max: 110 } },
      parts: [{ power: 110, duration: 1.25 }],
    });
    expect(fighterOf(snapshot, 10001).talents.find(({ id }) => id === 11102)).toMatchObject({
      ...{ name: 'Flurry', maxLevel: 2, value: 1.5, startsUnlocked: true, effect: '-' },
      ...{ costs: ['IMMUNDUS', 'FREE'], translations: { zh: '多段突刺' } },
    });

    const records = store.records('CORRECTIONS');
    for (const write of [writeCorrections, writeCorrectionsWorkbook]) {
      const written = await readAny(await write(records, snapshot.facts));
      expect(store.preview('CORRECTIONS', written.records).facts.version).toBe(snapshot.facts.version);
    }
  });

  it('can correct every column of every kind of row', async () => {
    const valueFor = (column) => VALUES[column] ?? (column.endsWith('Start') ? '0.5' : '1');
    const sheetOf = (keys, facts) => {
      const columns = Object.keys(facts).filter(
        (column) => !(column in keys) && !/Name$|^journey$|^phase$/.test(column),
      );
      return [[...Object.keys(keys), ...columns], [...Object.values(keys), ...columns.map(valueFor)], ''].join('\n');
    };
    const folder = folderWith({
      'moves.csv': sheetOf({ fighter: 'Terrence', move: 11, part: 1 }, COLUMNS_OF.move),
      'stats.csv': sheetOf({ fighter: 'Terrence', stats: 'start' }, COLUMNS_OF.stats),
      'talents.csv': sheetOf({ fighter: 'Terrence', talent: 11102 }, COLUMNS_OF.talent),
    });
    const store = open();
    const { changes } = await load(store, folder);
    expect(changes.length).toBeGreaterThan(65);
    for (const correction of store.snapshot().corrections.entries) {
      expect(valueIn(store.snapshot().facts, correction), correction.field).toEqual(correction.value);
    }
  });

  it('replaces the corrections, keeps a backup, and gives what it gives on a new database', async () => {
    const [store, fresh] = [open(), open()];
    const old =
      'fighter,move,part,priority,counter_start\nHoly Father,3,1,1,\nHoly Father,3,2,3,\nTerrence,11,1,,0.2\n';
    await load(store, folderWith({ 'old.csv': old }));
    const folder = folderWith({
      'a.csv': priority(5),
      'heroes/b.csv': 'fighter,move,part,counter_end\nTerrence,11,1,0.3\n',
    });
    const { backup, changes } = await load(store, folder, { replace: true });
    await load(fresh, folder, { replace: true });

    expect(store.snapshot().facts.version).toBe(fresh.snapshot().facts.version);
    expect(priorityIn(open(backup).snapshot())).toBe(1);
    expect(changes).toMatchObject([
      { action: 'REPLACED', fact: 'counter window', before: '0.2-0.255', after: '0.117-0.3' },
      { action: 'REPLACED', part: 1, before: '1', after: '5', source: 'a.csv', replacedSource: 'old.csv' },
      { action: 'REMOVED', part: 2, before: '3', after: null, source: null },
    ]);
    expect(await load(store, folder, { replace: true })).toMatchObject({ backup: null, changes: [] });
    await expect(load(store, folderWith({}), { replace: true })).rejects.toThrow('holds no sheets. Add --force');
  });

  it('is refused where two sheets disagree, naming both, and changes nothing', async () => {
    const store = open();
    const bytes = readFileSync(store.path);
    const folder = folderWith({ 'a.csv': priority(1), 'b.csv': priority(1), 'c.csv': priority(3), 'd.xls': 'x' });
    const { message } = await load(store, folder, { replace: true }).catch((error) => error);
    expect(message.replaceAll(`${folder}/`, '').split('\n')).toEqual([
      'd.xls: no header was found. It needs the column fighter.',
      'c.csv, row 2, column priority: a.csv, row 2 gives this another value.',
      'Nothing was imported.',
    ]);
    expect(readFileSync(store.path).equals(bytes)).toBe(true);
  });

  it('names the file of each doubtful row', async () => {
    const folder = folderWith({ 'a.csv': priority(1), 'b.csv': `${priority(1)}Checked\n` });
    const { warnings } = await load(open(), folder, { dryRun: true });
    expect(warnings).toEqual([expect.stringContaining('b.csv, row 3: "Checked"')]);
  });

  it('reads a sheet saved as .txt, names the other files, and refuses a spreadsheet that it cannot read', async () => {
    const text = Buffer.from(`\ufeff${priority(1).replaceAll(',', '\t')}`, 'utf16le');
    const files = { 'a.txt': text, 'todo.txt': 'Check each fighter', 'README.md': 'Ours' };
    expect(await load(open(), folderWith(files), { replace: true })).toMatchObject({
      changes: [{ after: '1' }],
      warnings: [expect.stringMatching(/no sheets were left out: 1 .*todo\.txt/)],
    });
    await expect(load(open(), folderWith({ ...files, 'b.numbers': 'PK\x03\x04' }))).rejects.toThrow(
      'Save the sheet as CSV',
    );
  });

  it("counts no correction for a value that is known, and measures a hero's damage on the first boss", async () => {
    const sheet = 'fighter,move,part,power\nHoly Father,1,1,100\nTerrence,1,1,77\n';
    const report = await load(open(), folderWith({ 'a.csv': sheet }), { dryRun: true });
    expect(reportInWords(report)).toMatch(/1 value only confirmed.*\n1 correction would change:\n {2}Terrence/);
    const { facts } = builtInSnapshot();
    const first = facts.storyFights.find(({ journey, order }) => journey === 1 && order === 1);
    expect(report.damage).toMatchObject([{ defender: fighterOf({ facts }, first.enemy).name }]);
  });

  it('takes --encoding for the sheets that are not UTF-8', async () => {
    const named = (move) => `fighter,move,name\nHoly Father,${move},三连地刺\n`;
    const folder = folderWith({ 'a.csv': named(3), 'b.csv': inGbk('fighter,move,name\nHoly Father,4,') });
    const { changes } = await load(open(), folder, { encoding: 'gbk', dryRun: true });
    expect(changes.map(({ after }) => after)).toEqual(['三连地刺', '三连地刺']);
    await expect(load(open(), folder, { encoding: 'klingon' })).rejects.toThrow('There is no encoding "klingon"');
  });

  it("is not confused with the game's tables", async () => {
    const dump = folderWith({ 'list.csv': priority(1), 'gamedata/playerconfig/a.txt': '' });
    await expect(load(open(), dump, { replace: true })).rejects.toThrow('--replace is for sheets of corrections');
  });
});

describe('the history', () => {
  it('keeps what a later sheet replaces and what a reset removes, and the report shows it', async () => {
    const store = open();
    const folder = folderWith({ 'first.csv': priority(1), 'second.csv': priority(3) });
    await load(store, join(folder, 'first.csv'));
    const report = await load(store, join(folder, 'second.csv'));
    expect(reportInWords(report)).toContain('(Triple ground stab), part 1: priority 1 to 3, replacing "first.csv"');
    const date = expect.stringMatching(/^\d{4}-\d\d-\d\dT[\d:]{8}Z$/);
    expect(history(store)).toMatchObject([
      { status: 'CURRENT', field: 'priority', value: '3', source: 'second.csv', addedAt: date, endedAt: null },
      { status: 'REPLACED', value: '1', source: '', addedAt: date, endedAt: date },
    ]);

    store.reset('CORRECTIONS');
    expect(store.snapshot().facts.version).toBe(builtInSnapshot().facts.version);
    expect(history(store).map(({ status }) => status)).toEqual(['REMOVED', 'REPLACED']);
    expect(history(store, { fighter: 'Holy Father', status: 'replaced' })).toMatchObject([{ value: '1' }]);
    expect(history(store, { fighter: 'Edith' })).toEqual([]);
  });
});

describe('riposte import --dry-run --format markdown', () => {
  const dryRun = (files) =>
    runCli(['import', '.', '--replace', '--dry-run', '--format', 'markdown'], { cwd: folderWith(files) });

  it('shows the values, verdicts and damage before and after, with names as text', async () => {
    const { code, stdout } = await dryRun({
      'a.csv': 'fighter,move,power,priority,counterable,name\nHoly Father,1,110,1,yes,<b>|*\n',
    });
    expect(code).toBe(0);
    expect(stdout).toContain('| Holy Father, move 1 (Ground stab), part 1 | power | 100 | 110 | a.csv |');
    expect(stdout).toMatch(/\| Terrence \| Counter \| uncertain \| yes \|/);
    // raw² / (raw + 4 x Terrence's defence of 63), rounded up, where raw is 145 + power.
    expect(stdout).toMatch(/\| 1 \| Terrence \| usual \| 121 \| 129 \|/);
    expect(stdout).not.toMatch(/<b>|[^\\]\|\*/);
  });

  it('lists the mistakes, and exits with 1', async () => {
    const { code, stdout } = await dryRun({ 'a.csv': priority('high') });
    expect([code, stdout]).toEqual([1, expect.stringContaining('| a.csv | 2 | priority | "high" is not a number |')]);
  });
});

describe('a template', () => {
  it('shows the figure of a move that has one part', () => {
    const [header, first] = writeTemplate(fighterOf(builtInSnapshot(), HOLY_FATHER), builtInSnapshot().facts)
      .split('\n')
      .map((line) => line.split(','));
    expect(first[header.indexOf('power')]).toBe('known: 100');
  });

  it('is a workbook if its name says so, and is read as one under any name', async () => {
    const cwd = folderWith({});
    await runCli(['export', '--template', 'Holy Father', '--out', 'a.xlsx'], { cwd });
    const bytes = readFileSync(join(cwd, 'a.xlsx'));
    expect(bytes.toString('latin1', 0, 2)).toBe('PK');
    writeFileSync(join(cwd, 'a.csv'), bytes);
    expect(await load(open(), join(cwd, 'a.csv'))).toMatchObject({ layer: 'CORRECTIONS', warnings: [], changes: [] });
  });
});
