import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { packagePath, RELEASE } from '../../db/package-root.ts';
import { openStore } from '../../seed/store.ts';
import { tempDatabase } from '../support/snapshots.ts';

const FOLDER = packagePath('baselines/databases');
const releases = readdirSync(FOLDER).flatMap((name) => /^(.+)\.db\.gz$/.exec(name)?.[1] ?? []);

function snapshotOf(path, layers = {}) {
  const store = openStore(path);
  for (const [layer, records] of Object.entries(layers)) store.replaceLayer(layer, records);
  const snapshot = store.snapshot();
  store.close();
  return snapshot;
}

it('there is a stored database for this release (if not: npm run baselines)', () =>
  expect(releases).toContain(RELEASE));

describe.each(releases)('a filled database of release %s', (release) => {
  const layers = JSON.parse(readFileSync(`${FOLDER}/${release}.json`, 'utf8'));

  function unpack() {
    const path = tempDatabase();
    writeFileSync(path, gunzipSync(readFileSync(`${FOLDER}/${release}.db.gz`)));
    return path;
  }

  it('opens with nothing lost: it equals a new one that is given the same imports', () => {
    const snapshot = snapshotOf(unpack());
    expect(snapshot).toEqual(snapshotOf(tempDatabase(), layers));
    expect(snapshot.facts.fighters.find(({ id }) => id === 29990).moves[0].parts).toMatchObject([
      { priority: 3, rate: 1.25 },
      { priority: 0 },
    ]);
  });

  it('would be noticed losing a row', () => {
    const path = unpack();
    const sqlite = new Sqlite(path);
    expect(sqlite.prepare("DELETE FROM traps WHERE name = 'Rake'").run().changes).toBe(1);
    sqlite.close();
    expect(snapshotOf(path)).not.toEqual(snapshotOf(tempDatabase(), layers));
  });
});
