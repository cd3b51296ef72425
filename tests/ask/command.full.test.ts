import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, openSync } from 'node:fs';
import { expect, it } from 'vitest';
import { askOperation } from '../../ask/index.ts';
import { runCli } from '../support/cli.ts';
import { builtInSnapshot, tempDatabase } from '../support/snapshots.ts';

const env = { RIPOSTE_DB: tempDatabase() };
const ask = (...args) => runCli(['ask', ...args], { env });

it('prints the summary, checks, parts and caveats of a question that was not quoted', async () => {
  const q = 'can Elena parry the Usurper move 3 at 0.2 if it is parryable by the article';
  const { code, stdout } = await ask(...q.split(' '));
  const { headline, summary, checks, caveats } = askOperation.run(builtInSnapshot(), { q });
  expect([code, stdout.split('\n')[0]]).toEqual([0, headline]);
  expect(caveats).not.toEqual([]);
  for (const text of [summary, ...checks.map(({ detail }) => detail), ...caveats]) expect(stdout).toContain(text);
  expect(stdout).toContain('Parts\n  Yes: move 3 parts 1-4');
});

it('prints with --json what the API gives', async () => {
  const q = "can Terrence counter the Holy Father's move 31 at fraction 0.2?";
  const { code, stdout } = await ask(q, '--json', '--rules', 'game');
  expect([code, JSON.parse(stdout)]).toEqual([0, askOperation.run(builtInSnapshot(), { q, rules: 'GAME' })]);
});

it.skipIf(!existsSync('/dev/full'))('exits with 1 and one line when the answer cannot be written', () => {
  const full = openSync('/dev/full', 'w');
  const options = { env: { ...process.env, ...env }, stdio: ['ignore', full, 'pipe'], encoding: 'utf8' };
  const { status, stderr } = spawnSync(process.execPath, ['dist/cli.js', 'ask', 'Edith hp'], options);
  closeSync(full);
  expect([status, stderr]).toEqual([1, 'riposte: The output is incomplete: there is no room for it.\n']);
});

it('fails with suggestions and no stack trace', async () => {
  const { code, stdout, stderr } = await ask('can Terrence counter the horse', '--json');
  expect([code, JSON.parse(stdout).code]).toEqual([1, 'AMBIGUOUS_NAME']);
  expect(stderr).toMatch(/^riposte: "horse" fits 2 fighters.*\nTry:\n {2}Claw Horse\n {2}Machete Horse\n$/);
});

it.each([
  ["can Norwood counter the Holy Father's ground stab", [/^Probably \(9 in 10\): Norwood/, /press/]],
  [
    'tips for the Holy Fathr --hero viola',
    [/As Viola/, /When to press\n/, /Read "Holy Fathr" as the Holy Father/, /What to do\n {2}Ground stab/],
  ],
  [
    'how many hits to kill the Dog --hero viola',
    [/^Viola kills the Dog in \d/, /hardest first\n {2}.*: [\d-]+ damage, kills in \d/],
  ],
])('shows the answer to: %s', async (command, patterns) => {
  const { stdout } = await ask(...command.split(' '));
  for (const pattern of patterns) expect(stdout).toMatch(pattern);
});
