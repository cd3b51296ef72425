import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { describe, expect, it } from 'vitest';
import { runCli } from '../support/cli.ts';
import { tempDatabase } from '../support/snapshots.ts';
import { open, priorityIn, priorityRecords } from './helpers.ts';

function correctedStore() {
  const store = open();
  store.replaceLayer('GAME_TABLES', priorityRecords(1, 'tables.lua'));
  store.replaceLayer('CORRECTIONS', priorityRecords(3));
  return { store, riposte: (...args) => runCli(args, { env: { RIPOSTE_DB: store.path } }) };
}

describe('riposte reset', () => {
  it('removes one layer and says where the backup is', async () => {
    const { store, riposte } = correctedStore();
    const result = JSON.parse((await riposte('reset', 'corrections', '--json')).stdout);
    expect(result).toMatchObject({ layer: 'CORRECTIONS', removed: 1, version: store.snapshot().facts.version });
    expect(priorityIn(store.snapshot())).toBe(1);
    expect(priorityIn(open(result.backup).snapshot())).toBe(3);

    const again = await riposte('reset', 'CORRECTIONS');
    expect(again).toMatchObject({ code: 0, stdout: 'The corrections layer is empty, so nothing was changed.\n' });
  });

  it('takes "tables" for the game tables', async () => {
    const { stdout } = await correctedStore().riposte('reset', 'tables', '--json');
    expect(JSON.parse(stdout)).toMatchObject({ layer: 'GAME_TABLES', removed: 1 });
  });

  it.each([[['built-in']], [[]]])('lists the layers when given %j', async (words) => {
    const { code, stderr } = await correctedStore().riposte('reset', ...words);
    expect(code).toBe(1);
    expect(stderr).toContain('game-tables and corrections');
  });
});

describe('riposte backup', () => {
  it('writes a copy with the same version, and replaces a file only when forced', async () => {
    const { store, riposte } = correctedStore();
    const file = tempDatabase();
    writeFileSync(file, 'precious');
    expect(await riposte('backup', file)).toMatchObject({ code: 1, stderr: expect.stringContaining('--force') });
    expect(readFileSync(file, 'utf8')).toBe('precious');

    const { stdout, stderr } = await riposte('backup', file, '--force');
    expect(stderr).toBe('');
    expect(stdout).toContain(store.snapshot().facts.version);
    expect(open(file, { readonly: true }).snapshot()).toEqual(store.snapshot());
  });

  it('warns when the database holds no import', async () => {
    const { code, stderr } = await runCli(['backup', tempDatabase()]);
    expect(code).toBe(0);
    expect(stderr).toContain('holds only the built-in facts');
  });
});

describe('riposte export', () => {
  it('never writes a sheet over the database', async () => {
    const { store, riposte } = correctedStore();
    const result = await riposte('export', '--corrections', '--out', store.path, '--force');
    expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining('is the database itself') });
    expect(priorityIn(store.snapshot())).toBe(3);
  });
});

describe("the database's path", () => {
  it('may start with a tilde that no shell has expanded', async () => {
    const file = tempDatabase();
    const env = { HOME: dirname(file), USERPROFILE: dirname(file), RIPOSTE_DB: `~/${basename(file)}` };
    await runCli(['ask', 'terrence hp'], { env });
    expect(existsSync(file)).toBe(true);
  });

  it('is not :memory:, which would become a file of that name', async () => {
    const result = await runCli(['reset', 'corrections'], { env: { RIPOSTE_DB: ':memory:' } });
    expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining('keeps its facts in a file') });
  });
});
