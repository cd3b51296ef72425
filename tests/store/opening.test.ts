import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { checkDriver } from '../../db/driver.ts';
import { StoreError } from '../../db/store-error.ts';
import { openStore } from '../../seed/open.ts';
import { builtInSnapshot, tempDatabase, tempFolder } from '../support/snapshots.ts';
import { BAD_FILES, interruptWrite, open, priorityRecords, seededDatabase, withSqlite } from './helpers.ts';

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
  const [before, since] = [
    { node: '22.13.1', napi: '9' },
    { node: '22.14.0', napi: '10' },
  ];
  expect(() => checkDriver(before, () => '13.0.1')).toThrow(/Node 22.14 or later.*npm install better-sqlite3@12/);
  expect(() => checkDriver(before, () => '12.11.1')).not.toThrow();
  expect(() => checkDriver(since, () => '13.0.1')).not.toThrow();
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
});
