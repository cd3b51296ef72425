import { chmodSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { checkDriver } from '../../db/driver.ts';
import { openStore, StoreError } from '../../seed/store.ts';
import { builtInSnapshot, tempDatabase, tempFolder } from '../support/snapshots.ts';
import { BAD_FILES, interruptWrite, open, priorityRecords, seededDatabase, startChild, withSqlite } from './helpers.ts';

function failureOf(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
}

describe.each([false, true])('opening with readonly %s', (readonly) => {
  it.each(BAD_FILES)('refuses %s in one line, and leaves it untouched', (_kind, spoil, cause) => {
    const path = seededDatabase();
    spoil(path);
    const before = readFileSync(path);
    const error = failureOf(() => openStore(path, { readonly }));

    expect(error).toBeInstanceOf(StoreError);
    expect(error.message).toContain(path);
    expect(error.message).toContain(cause);
    expect(error.message).not.toContain('\n');
    expect(readFileSync(path).equals(before)).toBe(true);
    expect(readdirSync(dirname(path))).toEqual(['riposte.db']);
  });

  it('refuses a folder, and a path through a file', () => {
    expect(() => openStore(tempFolder(), { readonly })).toThrow('it is a folder');
    expect(() => openStore(join(seededDatabase(), 'a.db'), { readonly })).toThrow('a part of its path is a file');
  });
});

describe('a new database', () => {
  it('is created with its folders', () => {
    const store = open(join(tempFolder(), 'a b', 'ü', 'riposte.db'));
    expect(store.snapshot().facts.version).toBe(builtInSnapshot().facts.version);
  });

  it("takes nothing from a deleted one's journal", () => {
    const path = seededDatabase();
    open(path).replaceLayer('CORRECTIONS', priorityRecords(1));
    interruptWrite(path);
    rmSync(path);
    expect(open(path).snapshot()).toEqual(builtInSnapshot());
  });

  it('opens in several processes that start at once', async () => {
    const path = tempDatabase();
    const children = [1, 2, 3].map(() => startChild(['open', path]));
    await expect.poll(() => children.every(({ output }) => output.text !== ''), { timeout: 50_000 }).toBe(true);
    for (const { child } of children) child.stdin.end('go');
    for (const { ended } of children) {
      expect(await ended).toEqual({ code: 0, text: `ready\n${builtInSnapshot().facts.version}\n` });
    }
  });
});

describe('a saved snapshot with a changed figure', () => {
  it.each([true, false])('is rebuilt from the records, with readonly %s', (readonly) => {
    const path = seededDatabase();
    const saved = () => withSqlite(path, (sqlite) => sqlite.prepare('select json from saved_snapshot').pluck().get());
    const sound = saved();
    withSqlite(path, (sqlite) => sqlite.exec("update saved_snapshot set json = replace(json, '0.255', '0.355')"));
    expect(saved() === sound).toBe(false);
    expect(open(path, { readonly }).snapshot()).toEqual(builtInSnapshot());
    expect(saved() === sound).toBe(!readonly);
  });
});

it('a driver that would crash this Node is refused', () => {
  expect(() => checkDriver('20.19.0', () => '13.0.1')).toThrow('npm install better-sqlite3@12');
  expect(() => checkDriver('20.19.0', () => '12.11.1')).not.toThrow();
  expect(() => checkDriver('22.1.0', () => '13.0.1')).not.toThrow();
});

describe('a read-only store', () => {
  it('creates nothing and writes nothing', () => {
    const missing = tempDatabase();
    expect(() => openStore(missing, { readonly: true })).toThrow('does not exist');
    expect(existsSync(missing)).toBe(false);

    const store = open(seededDatabase(), { readonly: true });
    expect(() => store.replaceLayer('CORRECTIONS', priorityRecords(1))).toThrow('it was opened read-only');
    expect(() => store.reset('CORRECTIONS')).toThrow('it was opened read-only');
  });

  it('opens a backup in a read-only folder, which a writable store refuses', async () => {
    const store = open();
    store.replaceLayer('CORRECTIONS', priorityRecords(1));
    withSqlite(store.path, (sqlite) => sqlite.pragma('journal_mode = wal'));
    const replica = tempDatabase();
    const version = store.backup(replica);
    chmodSync(replica, 0o444);
    chmodSync(dirname(replica), 0o555);
    chmodSync(dirname(dirname(replica)), 0o755);
    onTestFinished(() => chmodSync(dirname(replica), 0o755));

    const [reading, writing] = ['readonly', 'writable'].map((mode) => startChild(['openUnprivileged', replica, mode]));
    expect(await reading.ended).toEqual({ code: 0, text: `${version}\n` });
    expect(await writing.ended).toEqual({
      code: 1,
      text: expect.stringMatching(/^StoreError: .*it is not writable.*\n$/),
    });
    expect(version).toBe(store.snapshot().facts.version);
  });
});
