import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { hasGameTables } from '../../db/import-state.ts';
import { packagePath, RELEASE } from '../../db/package-root.ts';
import { readCorrections, writeCorrections } from '../../seed/corrections/index.ts';
import { openStore } from '../../seed/open.ts';
import { fighterOf, moveOf, open, withSqlite } from '../store/helpers.ts';
import { tempDatabase } from '../support/snapshots.ts';

const FOLDER = packagePath('baselines/databases');
const releases = readdirSync(FOLDER).flatMap((name) => /^(.+)\.db\.gz$/.exec(name)?.[1] ?? []);

function unpacked(file) {
  const path = tempDatabase();
  writeFileSync(path, gunzipSync(readFileSync(file)));
  return path;
}

function snapshotOf(path, layers = {}) {
  const store = openStore(path);
  for (const [layer, records] of Object.entries(layers)) store.replaceLayer(layer, records);
  // The history has the date of each import.
  const { corrections, ...snapshot } = store.snapshot();
  store.close();
  return { ...snapshot, corrections: corrections?.entries.map(({ addedAt: _addedAt, ...entry }) => entry) };
}

it('there is a stored database for this release (if not: npm run baselines)', () =>
  expect(releases).toContain(RELEASE));

describe.each(releases)('a filled database of release %s', (release) => {
  const layers = JSON.parse(readFileSync(`${FOLDER}/${release}.json`, 'utf8'));

  const unpack = () => unpacked(`${FOLDER}/${release}.db.gz`);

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

it("keeps a correction to a stat block whose chapter's number has changed", () => {
  const path = unpacked(`${FOLDER}/0.2.0.db.gz`);
  withSqlite(path, (sqlite) =>
    sqlite.exec(`insert into stats (source_id, fighter, context, hp)
      select id, 20001, 'Ch.5 Katib Forest, journey 1', 777 from sources where layer = 'CORRECTIONS' limit 1`),
  );
  const { stats } = fighterOf(open(path).snapshot(), 20001);
  expect(stats.filter(({ hp }) => hp === 777)).toMatchObject([{ context: 'Ch.4 Katib Forest, journey 1' }]);
});

/** A folder with databases that releases filled from the game's own tables, and their exports of the corrections. */
const RELEASED = process.env.RIPOSTE_RELEASED;

describe.skipIf(!RELEASED).each(['acab6db', '36e824c'])(
  "a database of %s with the game's tables (needs RIPOSTE_RELEASED)",
  (commit) => {
    const fileEnding = (ending) =>
      `${RELEASED}/${readdirSync(RELEASED).find((name) => name.startsWith(commit) && name.endsWith(ending))}`;
    const TABLES = ['fighters', 'stats', 'moves', 'parts', 'windows', 'talents', 'traps'];

    /** Every imported row, with its source and without its empty cells. */
    const importedRows = (path) =>
      withSqlite(path, (sqlite) =>
        TABLES.flatMap((table) =>
          sqlite
            .prepare(
              `select '${table}' as list, sources.name as source, layer, row.* from ${table} as row
             join sources on sources.id = source_id where layer <> 'BUILT_IN' order by row.id`,
            )
            .all()
            .map((row) => Object.fromEntries(Object.entries(row).filter(([, cell]) => cell !== null))),
        ),
      );

    it('keeps every imported row, and a backup of the file as it was', () => {
      const path = unpacked(fileEnding('.db.gz'));
      const [rows, bytes] = [importedRows(path), readFileSync(path)];
      const snapshot = open(path).snapshot();
      expect(rows.length).toBeGreaterThan(3000);
      expect(importedRows(path)).toEqual(rows);
      expect(readFileSync(`${path}.before-upgrade-1.db`).equals(bytes)).toBe(true);

      const holyFather = snapshot.facts.fighters.find(({ slug }) => slug === 'holy-father');
      expect(Object.keys(holyFather.translations).sort()).toEqual(['de', 'ja', 'zh']);
      expect(holyFather.moves.flatMap(({ parts }) => parts).filter(({ parryable }) => parryable === null)).toEqual([]);
      expect(hasGameTables(snapshot.facts)).toBe(true);
    });

    it('applies its corrections, exports them as that release did, and keeps them in the history', () => {
      const store = open(unpacked(fileEnding('.db.gz')));
      const { facts, corrections } = store.snapshot();
      const exported = readFileSync(fileEnding('.csv'));
      const { records } = readCorrections('export.csv', exported, facts);
      expect(store.records('CORRECTIONS')).toMatchObject(records);
      for (const { fighter, move, part, source: _source, ...stated } of records.parts) {
        expect(moveOf({ facts }, fighter, move).parts[part - 1]).toMatchObject(stated);
      }
      expect(writeCorrections(store.records('CORRECTIONS'), facts)).toBe(exported.toString());

      store.reset('CORRECTIONS');
      const factsIn = (entries) =>
        entries.map(({ fighter, field, addedAt }) => `${fighter} ${field} ${addedAt}`).sort();
      const { entries } = store.snapshot().corrections;
      expect(factsIn(entries)).toEqual(factsIn(corrections.entries));
      expect(entries.filter(({ status }) => status === 'CURRENT')).toEqual([]);
    });
  },
);
