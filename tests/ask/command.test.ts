import { expect, it } from 'vitest';
import { askOperation } from '../../resolvers/ask/index.ts';
import { runCli } from '../support/cli.ts';
import { builtInSnapshot, tempDatabase } from '../support/snapshots.ts';

const env = { RIPOSTE_DB: tempDatabase() };
const ask = (...args) => runCli(['ask', ...args], { env });

it('prints the summary, checks, parts and caveats of a question that was not quoted', async () => {
  const q = 'can Elena parry the Usurper move 3 at 0.2 if it is parryable';
  const { code, stdout } = await ask(...q.split(' '));
  const { summary, checks, caveats } = askOperation.run(builtInSnapshot(), { q });
  expect([code, stdout.split('\n')[0]]).toEqual([0, 'YES: Elena vs Usurper, parry, move 3, at 0.2']);
  expect(caveats).not.toEqual([]);
  for (const text of [summary, ...checks.map(({ detail }) => detail), ...caveats]) expect(stdout).toContain(text);
  expect(stdout).toContain('Parts\n  YES: move 3 parts 1-4');
});

it('prints with --json what the API gives', async () => {
  const q = "can Terrence counter the Holy Father's move 31 at fraction 0.2?";
  const { code, stdout } = await ask(q, '--json', '--rules', 'game');
  expect([code, JSON.parse(stdout)]).toEqual([0, askOperation.run(builtInSnapshot(), { q, rules: 'GAME' })]);
});

it('fails with suggestions and no stack trace', async () => {
  const { code, stdout, stderr } = await ask('can terence counter the dog', '--json');
  expect([code, JSON.parse(stdout).code]).toEqual([1, 'UNKNOWN_FIGHTER']);
  expect(stderr).toBe('riposte: There is no fighter "terence". Did you mean Terrence?\nTry:\n  terrence\n');
});
