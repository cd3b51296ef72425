import { readFileSync, writeFileSync } from 'node:fs';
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

  it('refuses any other layer', async () => {
    const { code, stderr } = await correctedStore().riposte('reset', 'built-in');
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

    const { stdout } = await riposte('backup', file, '--force');
    expect(stdout).toContain(store.snapshot().facts.version);
    expect(open(file, { readonly: true }).snapshot()).toEqual(store.snapshot());
  });
});
