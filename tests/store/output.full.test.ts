import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { writeOutputFile } from '../../cli/files.ts';
import { folderWith } from '../corrections/helpers.ts';
import { runCli } from '../support/cli.ts';
import { tempFolder } from '../support/snapshots.ts';
import { inShell, open, priorityIn } from './helpers.ts';

const SHEET = 'fighter,move,part,priority\nHoly Father,3,1,1\n';

describe.skipIf(process.platform !== 'linux')('a write that fails', () => {
  it.each([
    'ulimit -f 1; riposte export --template terrence > all.csv',
    'ulimit -f 1; riposte --help > help.txt',
    'riposte export --corrections > /dev/full',
    'riposte --version > /dev/full',
  ])('gives one line and exit code 1: %s', (script) => {
    const { status, stderr } = inShell(script, open().path, tempFolder());
    expect([status, stderr.split('\n').slice(-2)]).toEqual([
      1,
      ['riposte: The output is incomplete: there is no room for it.', ''],
    ]);
  });

  it.each(['export --template terrence --out old.csv --force', 'backup old.csv --force'])(
    'leaves the old file whole: %s',
    (command) => {
      const folder = folderWith({ 'old.csv': 'precious' });
      const { status, stderr } = inShell(`ulimit -f 1; riposte ${command}`, open().path, folder);
      expect([status, stderr]).toEqual([1, expect.stringMatching(/riposte: Can't write .*full.*\n$/)]);
      expect(readdirSync(folder)).toEqual(['old.csv']);
      expect(readFileSync(join(folder, 'old.csv'), 'utf8')).toBe('precious');
    },
  );
});

describe('a file that exists', () => {
  it('is replaced by --changes only with --force', async () => {
    const cwd = folderWith({ 'fix.csv': SHEET, 'old.csv': 'precious' });
    const command = ['import', 'fix.csv', '--dry-run', '--changes', 'old.csv'];
    const refused = await runCli(command, { cwd });
    expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('exists already. Add --force') });
    expect(readFileSync(join(cwd, 'old.csv'), 'utf8')).toBe('precious');
    expect((await runCli([...command, '--force'], { cwd })).code).toBe(0);
    expect(readFileSync(join(cwd, 'old.csv'), 'utf8')).toContain('attacker,move');
  });

  it.skipIf(process.platform === 'win32')('keeps its permissions, and a link stays a link', () => {
    const folder = folderWith({ real: 'old' });
    const [real, link] = [join(folder, 'real'), join(folder, 'link')];
    chmodSync(real, 0o600);
    symlinkSync('real', link);
    writeOutputFile(link, 'new', { force: true });
    expect([readFileSync(real, 'utf8'), statSync(real).mode & 0o777, lstatSync(link).isSymbolicLink()]).toEqual([
      'new',
      0o600,
      true,
    ]);
  });
});

describe('a flag that npm kept for itself', () => {
  it.each([
    ['--dry-run', { npm_config_dry_run: 'true' }],
    ['--db', { npm_config_db: 'other.db' }],
    ['--replace', { npm_config_replace_registry_host: '--dry-run' }],
  ])('stops the command: %s', async (flag, trace) => {
    const store = open();
    const options = { cwd: folderWith({ 'fix.csv': SHEET }), env: { RIPOSTE_DB: store.path, ...trace } };
    const { code, stderr } = await runCli(['import', 'fix.csv'], options);
    expect([code, stderr]).toEqual([1, expect.stringContaining(`npm kept ${flag} for itself`)]);
    expect(priorityIn(store.snapshot())).toBeNull();
  });

  it('is told from a setting of npm, and from a flag that also arrived', async () => {
    const env = { npm_config_replace_registry_host: 'always', npm_config_force: 'true', npm_config_dry_run: 'true' };
    const { code } = await runCli(['import', 'fix.csv', '--dry-run'], { cwd: folderWith({ 'fix.csv': SHEET }), env });
    expect(code).toBe(0);
  });
});
