import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { packagePath } from '../../db/package-root.ts';
import { restoreBackup } from '../../seed/restore.ts';
import { runCli } from '../support/cli.ts';
import { tempDatabase } from '../support/snapshots.ts';
import { BAD_FILES, interruptWrite, open, priorityIn, priorityRecords, seededDatabase, withSqlite } from './helpers.ts';

function withPriority(priority) {
  const store = open();
  store.replaceLayer('CORRECTIONS', priorityRecords(priority));
  return store;
}

describe('restoring', () => {
  it('gives the backup to a store that has the file open, and keeps what it replaces', async () => {
    const [store, backup] = [withPriority(1), withPriority(3)];
    const [inode, bytes] = [statSync(store.path).ino, readFileSync(backup.path)];
    const seen = [];
    open(store.path, { readonly: true }).watch(
      (snapshot) => seen.push(priorityIn(snapshot)),
      (error) => seen.push(error),
    );

    const { code, stdout } = await runCli(['restore', backup.path], { env: { RIPOSTE_DB: store.path } });
    const kept = `${store.path}.before-restore-1.db`;
    expect([code, stdout]).toEqual([
      0,
      expect.stringContaining(`1 correction.\nThe database as it was is kept in ${kept}`),
    ]);
    expect(store.snapshot()).toEqual(backup.snapshot());
    expect(priorityIn(open(kept).snapshot())).toBe(1);
    expect(statSync(store.path).ino).toBe(inode);
    expect(readFileSync(backup.path).equals(bytes)).toBe(true);
    await expect.poll(() => seen, { timeout: 30_000 }).toEqual([3]);

    withSqlite(store.path, (sqlite) => sqlite.exec('update parts set priority = 5 where fighter = 20014 and move = 3'));
    expect(priorityIn(store.snapshot())).toBe(5);
  });

  it.each([
    ['is there', () => {}, 1],
    ['was deleted', rmSync, null],
    ['was emptied', (path) => writeFileSync(path, ''), null],
  ])('is not undone by a leftover journal, when the database %s', (_how, spoil, keptPriority) => {
    const { path } = withPriority(1);
    interruptWrite(path);
    spoil(path);
    const backup = withPriority(3);
    const { kept } = restoreBackup(path, backup.path);
    expect(open(path).snapshot()).toEqual(backup.snapshot());
    expect(withSqlite(path, (sqlite) => sqlite.pragma('integrity_check', { simple: true }))).toBe('ok');
    expect(kept && priorityIn(open(kept).snapshot())).toBe(keptPriority);
  });

  it.each(BAD_FILES.filter(([kind]) => !/another|empt/.test(kind)))(
    'replaces %s, and keeps its bytes',
    (_kind, spoil) => {
      const path = seededDatabase();
      spoil(path);
      const bytes = readFileSync(path);
      const { kept } = restoreBackup(path, withPriority(3).path);
      expect(priorityIn(open(path).snapshot())).toBe(3);
      expect(readFileSync(kept).equals(bytes)).toBe(true);
    },
  );

  it("leaves another program's database alone", () => {
    const path = tempDatabase();
    withSqlite(path, (sqlite) => sqlite.exec('create table recipes (name text)'));
    expect(() => restoreBackup(path, seededDatabase())).toThrow("another program's database");
  });

  it.each([...BAD_FILES, ['a missing file', rmSync, 'does not exist']])(
    'refuses %s as the backup',
    (_kind, spoil, cause) => {
      const [path, backup] = [seededDatabase(), seededDatabase()];
      const bytes = readFileSync(path);
      spoil(backup);
      expect(() => restoreBackup(path, backup)).toThrow(
        new RegExp(`^Can't restore .*${cause}[^.]*\\. Nothing was changed\\.$`),
      );
      expect(readFileSync(path).equals(bytes)).toBe(true);
      expect(readdirSync(dirname(path))).toEqual(['riposte.db']);
    },
  );

  it('refuses the database itself', () => {
    const path = seededDatabase();
    expect(() => restoreBackup(path, path)).toThrow('it is the database itself');
  });

  it('upgrades a backup from the first release, so that a read-only server can serve it', () => {
    const [path, backup] = [seededDatabase(), tempDatabase()];
    writeFileSync(backup, gunzipSync(readFileSync(packagePath('baselines/databases/0.1.0.db.gz'))));
    restoreBackup(path, backup);
    expect(readdirSync(dirname(backup))).toEqual(['riposte.db']);
    expect(open(path, { readonly: true }).snapshot()).toEqual(open(backup).snapshot());
  });
});
