import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { openStore, StoreError } from '../../seed/store.ts';
import { builtInSnapshot, tempDatabase, tempFolder } from '../support/snapshots.ts';
import { open, priorityRecords, seededDatabase, startChild, withSqlite } from './helpers.ts';

const rewrite = (change) => (path) => writeFileSync(path, change(readFileSync(path)));

const BAD_FILES = [
  ['text', rewrite(() => 'fighter,move,part\n'.repeat(100)), 'not a Riposte database'],
  ['one byte', rewrite(() => 'x'), 'not a Riposte database'],
  ['a truncated database', rewrite((bytes) => bytes.subarray(0, bytes.length / 2)), 'corrupt'],
  ['a database with damaged pages', rewrite((bytes) => bytes.fill(0xab, 200_000, 240_000)), 'corrupt'],
  [
    "another program's database",
    (path) => {
      writeFileSync(path, '');
      withSqlite(path, (sqlite) => sqlite.exec('create table recipes (name text)'));
    },
    'not a Riposte database',
  ],
  [
    'a database from a newer release',
    (path) => withSqlite(path, (sqlite) => sqlite.exec("insert into __drizzle_migrations values (99, 'later', 9e12)")),
    'newer release',
  ],
];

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
