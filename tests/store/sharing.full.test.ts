import { chmodSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { packagePath } from '../../db/package-root.ts';
import { correctionsOperation } from '../../resolvers/corrections/index.ts';
import { restoreBackup } from '../../seed/restore.ts';
import { runCli } from '../support/cli.ts';
import { tempDatabase } from '../support/snapshots.ts';
import { editedSeed, fighterOf, HOLY_FATHER, open, priorityIn, priorityRecords, seededDatabase } from './helpers.ts';

const otherCheckout = () => editedSeed('stats.csv', '10001,start,,,,849', '10001,start,,,,850');
const hpIn = (store) => fighterOf(store.snapshot(), 10001).stats[0].hp;

describe('two checkouts on one database', () => {
  it('one that only asks has its own facts, and leaves the file as it is', () => {
    const path = seededDatabase();
    const before = readFileSync(path);
    expect(hpIn(open(path, { seedFolder: otherCheckout(), onlyAsking: true }))).toBe(850);
    expect(readFileSync(path).equals(before)).toBe(true);
  });

  it("a server takes up the other's import, but not its built-in facts", () => {
    const path = seededDatabase();
    const server = open(path);
    open(path, { seedFolder: otherCheckout() }).replaceLayer('CORRECTIONS', priorityRecords(3));
    expect([hpIn(server), priorityIn(server.snapshot())]).toEqual([849, 3]);
  });

  it("asking leaves an older release's database to that release", async () => {
    const path = tempDatabase();
    const before = gunzipSync(readFileSync(packagePath('baselines/databases/0.1.0.db.gz')));
    writeFileSync(path, before);
    expect(await runCli(['ask', 'terrence hp'], { env: { RIPOSTE_DB: path } })).toMatchObject({ code: 0, stderr: '' });
    expect(readFileSync(path).equals(before)).toBe(true);
  });
});

it.each([
  ['backup', 'copy.db'],
  ['reset', 'corrections'],
  ['export', '--corrections'],
])('%s refuses a mistyped database, and makes none', async (...args) => {
  const path = tempDatabase();
  const result = await runCli(args, { env: { RIPOSTE_DB: path } });
  expect(result).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining('does not exist') });
  expect(existsSync(path)).toBe(false);
});

it('every copy of a private database is private', () => {
  const path = seededDatabase();
  chmodSync(path, 0o600);
  const [backup, restored] = ['backup.db', 'restored.db'].map((name) => join(dirname(path), name));
  const store = open(path);
  store.backup(backup);
  restoreBackup(restored, backup);
  const copies = [backup, restored, store.reset('CORRECTIONS')];
  expect(copies.map((file) => statSync(file).mode & 0o777)).toEqual([0o600, 0o600, 0o600]);
});

it('a withdrawn note and its source are kept, but not served', () => {
  const store = open();
  store.replaceLayer('CORRECTIONS', {
    moves: [{ fighter: HOLY_FATHER, move: 3, note: 'secret', source: 'secret.csv' }],
  });
  store.replaceLayer('CORRECTIONS', {});
  expect(correctionsOperation.run(store.snapshot(), {}).results).toMatchObject([{ status: 'REMOVED' }]);
  expect(JSON.stringify(store.snapshot().corrections)).not.toContain('secret');
  expect(readFileSync(store.path).includes('secret.csv')).toBe(true);
});
