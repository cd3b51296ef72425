import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { packagePath } from '../../db/package-root.ts';
import { describeWith } from '../support/programs.ts';
import { seededDatabase, tempFolder } from '../support/snapshots.ts';
import { folderWith } from './helpers.ts';

const { jobs } = parse(readFileSync(packagePath('deploy/corrections-workflow.yml'), 'utf8'));
const sheet = (power) => `fighter,move,power,name\nHoly Father,1,${power},Floor poke\n`;

/** Runs the job's own commands, in a repository whose last commit has a power of 110 and whose files have `power`. */
function run(job, power) {
  const cwd = folderWith({ 'corrections/holy-father.csv': sheet(110) });
  const git = 'git init -q; git add .; git -c user.name=a -c user.email=a@example.invalid commit -qm Start';
  spawnSync('bash', ['-ec', git], { cwd });
  writeFileSync(join(cwd, 'corrections/holy-father.csv'), sheet(power));

  const temp = tempFolder();
  const summary = join(temp, 'summary.md');
  const env = { RIPOSTE_DB: seededDatabase(), RUNNER_TEMP: temp, GITHUB_STEP_SUMMARY: summary, BASE: 'HEAD' };
  const npx = `npx() { shift; "${process.execPath}" "${packagePath('dist/cli.js')}" "$@"; }; : > "${summary}"`;
  const commands = jobs[job].steps.flatMap((step) => (step.run?.includes('npx riposte') ? step.run : []));
  const { status } = spawnSync('bash', ['-ec', [npx, ...commands].join('\n')], {
    cwd,
    env: { ...process.env, ...env },
  });
  return { status, cwd, summary: readFileSync(summary, 'utf8') };
}

describeWith(['git', 'bash'], 'the example workflow', () => {
  it('shows a pull request what it changes, and no more', () => {
    const { status, summary } = run('check', 120);
    expect([status, summary]).toEqual([0, expect.stringContaining('| power | 110 | 120 | holy-father.csv |')]);
    expect(summary).not.toContain('| name |');
  });

  it('fails a pull request with a mistake', () => {
    expect(run('check', 'lots')).toMatchObject({
      status: 1,
      summary: expect.stringContaining('"lots" is not a number'),
    });
  });

  it('builds a site with the corrections in it', { timeout: 180_000 }, () => {
    const { status, cwd } = run('publish', 110);
    expect(status).toBe(0);
    expect(spawnSync('grep', ['-rl', '--include=*.html', 'Floor poke', 'site'], { cwd }).status).toBe(0);
  });
});
