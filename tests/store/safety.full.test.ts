import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { StoreError } from '../../db/store-error.ts';
import { builtInSnapshot, tempDatabase } from '../support/snapshots.ts';
import {
  HOLY_FATHER,
  interruptWrite,
  open,
  priorityIn,
  priorityRecords,
  seededDatabase,
  startChild,
  withSqlite,
} from './helpers.ts';

const ready = (...children) =>
  expect.poll(() => children.every(({ output }) => output.text === 'ready\n'), { timeout: 50_000 }).toBe(true);

/** A database with something in the layer that the test is about to replace. */
function filledDatabase() {
  const store = open();
  store.replaceLayer('GAME_TABLES', priorityRecords(5));
  return { store, path: store.path, bytes: readFileSync(store.path) };
}

describe('a write', () => {
  it('is undone by a row that breaks a check', () => {
    const { store, path, bytes } = filledDatabase();
    const bad = { fighter: HOLY_FATHER, move: 3, part: 0, priority: 1, source: 'bad' };
    const write = () => store.replaceLayer('GAME_TABLES', { parts: [...priorityRecords(1).parts, bad] });
    expect(write).toThrow(StoreError);
    expect(write).toThrow('parts_count_from_1');
    expect(priorityIn(store.snapshot())).toBe(5);
    expect(readFileSync(path).equals(bytes)).toBe(true);
  });

  it('is undone, and forgotten, when its transaction fails later', () => {
    const { store } = filledDatabase();
    const work = () => {
      store.replaceLayer('GAME_TABLES', priorityRecords(1));
      throw new Error(`stopped at priority ${priorityIn(store.snapshot())}`);
    };
    expect(() => store.transaction(work)).toThrow('stopped at priority 1');
    expect(priorityIn(store.snapshot())).toBe(5);
  });

  it('is undone after SIGKILL, although part of it had reached the file', async () => {
    const { path, bytes } = filledDatabase();
    const writer = startChild(['stallMidWrite', path]);
    await ready(writer);
    writer.child.kill('SIGKILL');
    await writer.ended;
    expect(statSync(path).size).toBeGreaterThan(bytes.length);

    expect(priorityIn(open(path).snapshot())).toBe(5);
    expect(readFileSync(path).equals(bytes)).toBe(true);
  });

  it('is undone when the file can grow no further', async () => {
    const { path, bytes } = filledDatabase();
    const { code, text } = await startChild(['writeBulk', path], Math.ceil(bytes.length / 512) + 100).ended;
    expect(text).toMatch(/^StoreError: Can't write to the database .* full\. Nothing was changed\.\n$/);
    expect(code).toBe(1);
    expect(priorityIn(open(path).snapshot())).toBe(5);
    expect(readFileSync(path).equals(bytes)).toBe(true);
  });

  it("loses nothing of another process's, made at the same time", async () => {
    const path = seededDatabase();
    const writers = ['20001', '20002', '20005'].map((fighter) => startChild(['correctMoves', path, fighter]));
    await ready(...writers);
    for (const { child } of writers) child.stdin.end('go');
    for (const { ended } of writers) expect(await ended).toEqual({ code: 0, text: 'ready\n' });
    expect(open(path).snapshot().layers[2]).toMatchObject({ layer: 'CORRECTIONS', facts: 9 });
  });

  it('leaves the other layers alone', () => {
    const store = open();
    store.replaceLayer('CORRECTIONS', priorityRecords(3));
    store.replaceLayer('GAME_TABLES', priorityRecords(1, 'tables.lua'));
    store.replaceLayer('GAME_TABLES', priorityRecords(5, 'tables.lua'));
    expect(priorityIn(store.snapshot())).toBe(3);
    expect(store.records('GAME_TABLES').parts).toEqual(priorityRecords(5, 'tables.lua').parts);
  });
});

describe('backups', () => {
  it('are kept by each reset, and never overwritten by the next', () => {
    const store = open();
    const backups = [1, 3].map((priority) => {
      store.replaceLayer('CORRECTIONS', priorityRecords(priority));
      return store.reset('CORRECTIONS');
    });
    expect(store.snapshot().facts.version).toBe(builtInSnapshot().facts.version);
    expect(backups.map((backup) => priorityIn(open(backup).snapshot()))).toEqual([1, 3]);
  });

  it('leave no half-written file when the disk is full', async () => {
    const target = tempDatabase();
    const { text } = await startChild(['backUp', seededDatabase(), target], 1000).ended;
    expect(text).toMatch(/^StoreError: Can't write the backup .* full/);
    expect(readdirSync(dirname(target))).toEqual([]);
  });

  it('are not written beside a journal, which would be replayed into them', () => {
    const target = seededDatabase();
    interruptWrite(target);
    expect(() => open().backup(target)).toThrow('-journal would damage it');
  });

  it('refuse to overwrite the database itself', () => {
    const store = open();
    expect(() => store.backup(store.path)).toThrow('it is the database itself');
  });
});

describe('a database', () => {
  it('is created once by several processes that start at once', async () => {
    const path = tempDatabase();
    const children = [1, 2, 3].map(() => startChild(['open', path]));
    await expect.poll(() => children.every(({ output }) => output.text !== ''), { timeout: 50_000 }).toBe(true);
    for (const { child } of children) child.stdin.end('go');
    for (const { ended } of children) {
      expect(await ended).toEqual({ code: 0, text: `ready\n${builtInSnapshot().facts.version}\n` });
    }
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
