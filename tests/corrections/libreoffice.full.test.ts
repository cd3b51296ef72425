import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parse } from 'csv-parse/sync';
import { beforeAll, expect, it } from 'vitest';
import { writeCorrectionsWorkbook, writeTemplateWorkbook } from '../../seed/corrections/index.ts';
import { runCli } from '../support/cli.ts';
import { describeWith } from '../support/programs.ts';
import { builtInSnapshot, tempFolder } from '../support/snapshots.ts';
import { EVERY_KIND, folderWith, read, readAny, stated } from './helpers.ts';

/** Commas, UTF-8 and English, with percentages, dates and formulas taken as if they were typed. */
const AS_TYPED = 'CSV:44,34,76,1,,1033,false,true,false,false,false,-1,true';

const TYPED = {
  'stats.csv': EVERY_KIND['stats.csv'],
  'names.csv': EVERY_KIND['names.csv'],
  'moves.csv':
    'fighter,move,part,priority,counterable,rate,note\nHoly Father,3,1,=1+1,TRUE,160%,"三连\n\n<b> & ""c"""\n',
  'wrong.csv': 'fighter,move,part,priority,phases\nHoly Father,3,1,=1/0,1/2\n',
};

const TRICKY = 'fighter,move,name,note\nHoly Father,3,0-1,=1+1\nHoly Father,4,三连地刺,007\n';

describeWith(['soffice'], 'LibreOffice', () => {
  let folder;
  const saved = (name) => readFileSync(join(folder, 'saved', name));

  beforeAll(async () => {
    const { facts } = builtInSnapshot();
    const ours = {
      'template.xlsx': await writeTemplateWorkbook(
        facts.fighters.find(({ id }) => id === 20014),
        facts,
      ),
      'tricky.xlsx': await writeCorrectionsWorkbook(read(TRICKY).records, facts),
    };
    folder = folderWith({ ...TYPED, ...ours });
    const profile = `-env:UserInstallation=${pathToFileURL(tempFolder())}`;
    const save = (type, ...files) =>
      execFileSync('soffice', [profile, '--headless', '--convert-to', type, '--outdir', 'saved', ...files], {
        cwd: folder,
        stdio: 'ignore',
      });
    save('xlsx', `--infilter=${AS_TYPED}`, ...Object.keys(TYPED));
    save('ods', 'template.xlsx', ...Object.keys(TYPED).map((name) => `saved/${name.replace('csv', 'xlsx')}`));
    save('fods', 'saved/moves.xlsx', 'saved/wrong.xlsx', 'saved/stats.xlsx', 'saved/names.xlsx');
    save('csv:Text - txt - csv (StarCalc):44,34,76', 'tricky.xlsx');
  });

  it.each(['xlsx', 'ods', 'fods'])('saves .%s files that read as what was typed', async (type) => {
    for (const kind of ['stats', 'names']) {
      expect(stated(await readAny(saved(`${kind}.${type}`)))).toEqual(stated(read(TYPED[`${kind}.csv`])));
    }
    expect(stated(await readAny(saved(`moves.${type}`)))).toEqual([
      '3.1 counterable=true',
      '3.1 note=三连\n\n<b> & "c"',
      '3.1 priority=2',
      '3.1 rate=1.6',
    ]);
    await expect(readAny(saved(`wrong.${type}`))).rejects.toThrow(/priority: "#DIV\/0!".*\n.*phases: .* into a date/);
  });

  it('saves a template again that imports without a word', async () => {
    const { stdout, stderr } = await runCli(['import', 'saved/template.ods', '--dry-run', '--json'], { cwd: folder });
    expect(JSON.parse(stdout)).toMatchObject({ read: { facts: 0 }, warnings: [] });
    expect(stderr).toBe('Opening saved/template.ods\nComparing verdicts\n');
  });

  it('shows our text as it is: no date, no formula and no number', () => {
    expect(parse(saved('tricky.csv'), { columns: true })).toMatchObject([
      { name: '0-1', note: '=1+1' },
      { name: '三连地刺', note: '007' },
    ]);
  });
});
